package engine

import (
	"slices"
	"strings"
)

var transactionCommands = []row{
	{
		name: "MULTI", arity: 1, flags: immediate | noScript, handler: multi,
		summary: "Starts a transaction: commands are queued until EXEC.",
		example: "MULTI",
	},
	{
		name: "EXEC", arity: 1, flags: immediate | noScript | runsQueue, handler: exec,
		summary: "Runs the queued commands together, with the clock standing still.",
		example: "EXEC",
	},
	{
		name: "DISCARD", arity: 1, flags: immediate | noScript, handler: discard,
		summary: "Drops the queued commands.",
		example: "DISCARD",
	},
	{
		name: "WATCH", arity: -2, flags: immediate | noScript | onlyNamesKeys, handler: watch,
		syntax:  "key [key ...]",
		summary: "Makes the next EXEC fail if one of these keys changes or expires first.",
		example: "WATCH stock",
	},
	{
		name: "UNWATCH", arity: 1, flags: noScript, handler: unwatch,
		summary: "Stops watching keys.",
		example: "UNWATCH",
	},
}

// A transaction is a client's state between WATCH or MULTI and EXEC.
type transaction struct {
	open    bool
	failed  bool // A command was refused as it was queued.
	grows   bool // A queued command needs memory.
	queue   []queued
	bytes   int64 // the bytes in the queue
	watched []watchedKey
	ticket  *ticket
}

// A ticket stands for a client among the watchers of a key, the subscribers or the
// waiting. Only its address counts. The engine holds no pointer to the client itself, so a clone of
// either shares nothing that changes.
type ticket struct{ _ byte }

type queued struct {
	command *command
	args    []string
}

type watchedKey struct {
	db   int
	name string
}

// A watcher is one client's WATCH on one key.
type watcher struct {
	ticket *ticket
	dead   bool // The key had died before WATCH, so its deletion changes nothing.
	dirty  bool // The key has changed.
}

// InTransaction says whether the client is between MULTI and EXEC.
func (c *Client) InTransaction() bool { return c.transaction.open }

// Watching is the number of keys that the client watches.
func (c *Client) Watching() int { return len(c.transaction.watched) }

func (e *Engine) endTransaction(client *Client) {
	e.unwatch(client)
	client.transaction = transaction{}
}

func multi(c *call) Reply {
	if c.client.transaction.open {
		refuse("ERR MULTI calls can not be nested")
	}
	c.client.transaction.open = true
	return okReply
}

func (c *call) queues() bool { return c.client.transaction.open && !c.command.flags.has(immediate) }

func (c *call) enqueue() Reply {
	t := &c.client.transaction
	if !t.failed {
		t.queue = append(t.queue, queued{c.command, slices.Clone(c.args)})
		t.bytes += argumentBytes(c.args)
	}
	t.grows = t.grows || c.command.flags.has(denyOOM)
	return Status("QUEUED")
}

// needsMemory says whether the command is refused when memory is short.
func (c *call) needsMemory() bool {
	return c.command.flags.has(denyOOM) || c.client.transaction.grows && c.command.flags.has(runsQueue)
}

// abortTransaction follows a command that was not admitted, and returns the error to reply.
func (c *call) abortTransaction(problem string) string {
	if c.command != nil && c.command.flags.has(runsQueue) {
		c.endTransaction(c.client)
		return "EXECABORT Transaction discarded because of: " + strings.TrimPrefix(problem, "ERR ")
	}
	c.client.transaction.failed = c.client.transaction.open
	return problem
}

func exec(c *call) Reply {
	if !c.client.transaction.open {
		refuse("ERR EXEC without MULTI")
	}
	t := c.client.transaction
	dirty := slices.ContainsFunc(t.watched, c.changedSinceWatch)
	c.endTransaction(c.client)
	if t.failed {
		refuse("EXECABORT Transaction discarded because of previous errors.")
	}
	if dirty {
		return Reply{Type: NilArrayReply}
	}
	replies := make([]Reply, len(t.queue))
	// The queued commands run in this same call, which is put back afterwards.
	self := c.command
	args := c.args
	c.atomic = true
	for i, q := range t.queue {
		c.command = q.command
		c.args = q.args
		c.db = &c.dbs[c.client.db]
		c.run()
		replies[i] = c.reply
		c.replied.add(replies[i])
	}
	c.command = self
	c.args = args
	return Array(replies...)
}

// changedSinceWatch also counts a key that has died since WATCH, though nothing has deleted it yet.
func (c *call) changedSinceWatch(watched watchedKey) bool {
	db := &c.dbs[watched.db]
	at := slices.IndexFunc(db.watchers[watched.name], c.client.is)
	if at < 0 {
		return true // The client was watching on another engine, and has missed any change here.
	}
	w := db.watchers[watched.name][at]
	return w.dirty || !w.dead && db.holdsDead(watched.name, c.now)
}

func discard(c *call) Reply {
	if !c.client.transaction.open {
		refuse("ERR DISCARD without MULTI")
	}
	c.endTransaction(c.client)
	return okReply
}

func watch(c *call) Reply {
	t := &c.client.transaction
	if t.open {
		refuse("ERR WATCH inside MULTI is not allowed")
	}
	c.checkLimit("watched keys", int64(len(t.watched)+len(c.args)-1), maxQueued)
	if c.db.watchers == nil {
		c.db.watchers = map[string][]watcher{}
	}
	if t.ticket == nil {
		t.ticket = new(ticket)
	}
	for _, name := range c.args[1:] {
		if watchers := c.db.watchers[name]; !slices.ContainsFunc(watchers, c.client.is) {
			c.db.watchers[name] = append(slices.Clip(watchers), watcher{ticket: t.ticket, dead: c.db.holdsDead(name, c.now)})
			t.watched = append(t.watched, watchedKey{c.db.number, name})
		}
	}
	return okReply
}

func unwatch(c *call) Reply {
	c.unwatch(c.client)
	return okReply
}

func (e *Engine) unwatch(client *Client) {
	for _, w := range client.transaction.watched {
		watchers := e.dbs[w.db].watchers
		// A clone of the engine may share the slice.
		rest := slices.DeleteFunc(slices.Clone(watchers[w.name]), client.is)
		if len(rest) == 0 {
			delete(watchers, w.name)
		} else {
			watchers[w.name] = rest
		}
	}
	client.transaction.watched = nil
	client.transaction.ticket = nil
}

func (c *Client) is(w watcher) bool { return w.ticket == c.transaction.ticket }

func (db *database) holdsDead(name string, now int64) bool {
	k := db.find(name)
	return k != nil && k.dead(now)
}

// alertWatchers follows any change to a key. The first change to a dead key is its deletion.
func (db *database) alertWatchers(name string) {
	if len(db.watchers[name]) == 0 {
		return
	}
	watchers := slices.Clone(db.watchers[name])
	for i, w := range watchers {
		watchers[i].dirty = w.dirty || !w.dead
		watchers[i].dead = false
	}
	db.watchers[name] = watchers
}
