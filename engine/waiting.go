package engine

import (
	"maps"
	"math"
	"slices"
)

// A blocking pop that finds nothing leaves a waiter. When one of its keys appears, the command is
// run again, after the one that made the key. The first to wait is served first.

// waiting holds the clients whose blocking pop has no reply yet, in the order in which they came.
type waiting struct {
	waiters []*waiter
	keys    map[watchedKey]int // how many clients wait for each key
	soonest int64              // the soonest timeout of any waiter, or 0
	ready   []watchedKey       // the awaited keys that have appeared during this command
}

// A waiter is one blocking pop. It never changes, so a clone of the engine can share it.
type waiter struct {
	recipient
	givenName string // for SLOWLOG
	db        int
	args      []string
	keys      []string
	typeName  string
	until     int64
}

// client stands for the one that waits, which the engine does not keep.
func (w *waiter) client() *Client {
	return &Client{Name: w.name, Multiplexed: true, db: w.db, ticket: w.ticket, givenName: w.givenName}
}

// Wait is a blocking command that has no reply yet.
type Wait struct {
	Args  []string
	Until int64 // 0 is for ever
}

// Waits lists what a client is waiting for: at most one thing, unless it is Multiplexed.
func (e *Engine) Waits(client *Client) (waits []Wait) {
	for _, w := range e.waiting.waiters {
		if w.ticket == client.ticket {
			waits = append(waits, Wait{slices.Clone(w.args), w.until})
		}
	}
	return waits
}

// Waiting counts the blocking commands that have no reply yet.
func (e *Engine) Waiting() int { return len(e.waiting.waiters) }

func (w waiting) clone() waiting {
	return waiting{waiters: slices.Clone(w.waiters), keys: maps.Clone(w.keys), soonest: w.soonest}
}

func (c *call) wait(keys []string, typeName string, until int64) Reply {
	c.checkLimit("waiting clients", int64(len(c.waiting.waiters)+1), maxWaiting)
	c.checkLimit("keys that a client waits for", int64(len(keys)), maxWaiting)
	w := &waiter{
		recipient: c.client.asRecipient(),
		givenName: c.client.givenName,
		db:        c.db.number,
		args:      slices.Clone(c.args),
		keys:      slices.Clone(keys),
		typeName:  typeName,
		until:     until,
	}
	if c.waiting.keys == nil {
		c.waiting.keys = map[watchedKey]int{}
	}
	for _, name := range keys {
		c.waiting.keys[watchedKey{w.db, name}]++
	}
	c.waiting.waiters = append(c.waiting.waiters, w)
	c.waiting.noteTimeout(w)
	c.emit(func() Event { return Blocked{c.subject(c.db, keys[0]), until} })
	return Reply{Type: WaitingReply}
}

// checkNotWaiting stands in for Redis, which would not read the command until the wait is over.
func (c *call) checkNotWaiting() {
	if waits := c.Waits(c.client); waits != nil && !c.command.flags.has(whileWaiting) {
		refuse("ERR this client is still waiting for the reply to " + upper(waits[0].Args[0]))
	}
}

func (w *waiting) noteTimeout(one *waiter) {
	if one.until != 0 && one.until < w.nextTimeout() {
		w.soonest = one.until
	}
}

func (w *waiting) nextTimeout() int64 {
	if w.soonest == 0 {
		return math.MaxInt64
	}
	return w.soonest
}

func (w *waiting) remove(chosen func(*waiter) bool) (removed []*waiter) {
	w.soonest = 0
	w.waiters = slices.DeleteFunc(w.waiters, func(one *waiter) bool {
		if !chosen(one) {
			w.noteTimeout(one)
			return false
		}
		for _, name := range one.keys {
			key := watchedKey{one.db, name}
			w.keys[key]--
			if w.keys[key] == 0 {
				delete(w.keys, key)
			}
		}
		removed = append(removed, one)
		return true
	})
	return removed
}

// offer follows a key's getting a whole new value.
func (w *waiting) offer(db *database, name string) {
	if len(w.waiters) > 0 && w.keys[watchedKey{db.number, name}] > 0 {
		w.ready = append(w.ready, watchedKey{db.number, name})
	}
}

func (e *Engine) serveWaiting() {
	for i := 0; i < len(e.waiting.ready); i++ { // A BLMOVE may make another key ready.
		for e.serveFirst(e.waiting.ready[i]) {
		}
	}
	e.waiting.ready = nil
}

func (e *Engine) serveFirst(ready watchedKey) (served bool) {
	k := e.dbs[ready.db].find(ready.name)
	at := slices.IndexFunc(e.waiting.waiters, func(w *waiter) bool {
		return w.db == ready.db && w.typeName == typeOf(k) && slices.Contains(w.keys, ready.name)
	})
	if at < 0 || k.dead(e.now) {
		return false
	}
	w := e.waiting.waiters[at]
	e.waiting.remove(func(one *waiter) bool { return one == w })
	e.call = call{Engine: e, client: w.client(), db: &e.dbs[w.db], args: w.args, resumed: true}
	e.stats.Commands-- // The command was counted as it began to wait.
	e.call.dispatch()
	e.sendEffects()
	if e.call.reply.Type != WaitingReply { // The client waits again if its key was evicted just now.
		e.push(w.recipient, NormalClient, Push{Reply: e.call.reply, Ends: e.call.command.Name})
	}
	return true
}

func (e *Engine) endTimedOut() {
	if e.now < e.waiting.nextTimeout() {
		return
	}
	for _, w := range e.waiting.remove(func(w *waiter) bool { return w.until != 0 && w.until <= e.now }) {
		e.countTimeout(w)
		e.push(w.recipient, NormalClient, Push{Reply: Reply{Type: NilArrayReply}, Ends: upper(w.args[0])})
	}
	e.checkMemory()
}
