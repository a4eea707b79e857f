package traffic

import (
	"math/rand/v2"
	"strconv"

	"keyfall/engine"
)

const (
	// A request that waits for a lock looks again four times in the time of a query, and gives up
	// after the time of three.
	triesPerQuery = 4
	maxTries      = 3 * triesPerQuery
	// A lock outlives its query by far, and still frees itself if its owner is gone.
	lockQueries   = 10
	leastLockTime = 1000
)

// A request is a read that the cache could not answer with a fresh value.
type request struct {
	id       int
	tries    int  // how often the request has looked at the cache again
	locked   bool // The request holds the key's lock.
	answered bool // The request got an old value, so nobody waits for its query.
}

// handle is cache-aside: ask the cache, and on a miss ask the database and store its answer.
func (a *App) handle(id int) {
	count := &a.record.open
	count.Requests++
	count.Limit = max(count.Limit, a.DBLimit)
	found, old := a.get(id)
	switch {
	case found && !old:
		count.Hits++
	case found && a.Refill == Stale:
		count.Hits++
		count.Stale++
		a.refill(request{id: id, answered: true})
	case a.filter == nil || a.mayExist(id):
		a.refill(request{id: id})
	}
}

func (a *App) get(id int) (found, old bool) {
	reply := a.do("GET", keyName(id))
	until, stamped := freshUntil(reply.Text)
	return reply.Type == engine.BulkReply, stamped && a.now > until
}

// refill is simpler than a real application's, which also needs a token in the lock and a second
// look at the cache once it has the lock. Here no time passes between the miss and the SET, and no
// query outlasts the lock's TTL.
func (a *App) refill(r request) {
	if a.Refill != Direct {
		ttl := strconv.FormatInt(max(lockQueries*a.DBTime, leastLockTime), 10)
		// An error, such as OOM, says that nobody can have the lock, so all go on without it.
		reply := a.do("SET", lockName(r.id), "1", "NX", "PX", ttl)
		if reply.Type == engine.NilReply {
			a.waitForLock(r)
			return
		}
		r.locked = reply.Type == engine.StatusReply
	}
	a.query(r)
}

func (a *App) waitForLock(r request) {
	switch {
	case r.answered:
	case r.tries == maxTries:
		a.record.open.Failed++
	default:
		r.tries++
		a.wait(pending{request: r, at: a.now + max((a.DBTime+triesPerQuery-1)/triesPerQuery, 1)})
	}
}

func (a *App) query(r request) {
	count := &a.record.open
	count.Queries++
	if a.DBLimit > 0 && count.Queries-count.Refused > int64(a.DBLimit) {
		count.Refused++
		if !r.answered {
			count.Failed++
		}
		a.unlock(r)
		return
	}
	if a.DBTime == 0 {
		a.store(r.id)
		a.unlock(r)
		return
	}
	a.querying[r.id]++
	a.record.noteQueries(a.now, r.id, a.querying[r.id])
	a.wait(pending{request: r, at: a.now + a.DBTime, query: true})
}

// resume goes on with a request whose query has ended, or that looks at the cache again.
func (a *App) resume(p pending) {
	if !p.answered {
		a.waiting--
	}
	if !p.query {
		if found, old := a.get(p.id); !found || old {
			a.refill(p.request)
		}
		return
	}
	a.querying[p.id]--
	if a.querying[p.id] == 0 {
		delete(a.querying, p.id)
	}
	a.store(p.id)
	a.unlock(p.request)
}

// store caches what the database says of an id.
func (a *App) store(id int) {
	value, ttl := a.filler, a.TTL
	if id < 0 {
		value = notFound
		ttl = a.CacheMisses
		if ttl == 0 {
			return
		}
	}
	if a.Jitter > 0 && id > 0 {
		ttl += rand.New(&a.generator).Int64N(a.Jitter + 1)
	}
	switch {
	case ttl == 0:
		a.do("SET", keyName(id), value)
	case a.Refill == Stale && id > 0: // Redis must keep the old value, so the deadline goes inside the value.
		a.do("SET", keyName(id), stamp(value, a.now+ttl))
	default:
		a.do("SET", keyName(id), value, "PX", strconv.FormatInt(ttl, 10))
	}
}

func (a *App) unlock(r request) {
	if r.locked {
		a.do("DEL", lockName(r.id))
	}
}
