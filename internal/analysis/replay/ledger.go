package replay

import (
	"keyfall/engine"
	"keyfall/internal/analysis/groups"
	"keyfall/internal/analysis/trace"
)

// A server's keys may take far more than an engine can hold, and a key of a sample stands for many. No policy
// goes by size. So the engine gets each such key empty, and the rest of its memory as overhead.

// A ledger has the true size of each key that the engine holds empty.
type ledger struct {
	held     []trace.Holding            // by the key's id
	tables   [engine.Databases][2]table // those of all keys, and of the keys with a TTL
	overhead int64
}

// rest is the memory that a key stands for, beyond its empty self.
func (r *Replay) rest(id int32) int64 {
	h := r.ledger.held[id]
	if h.Size == 0 {
		return 0
	}
	return int64(r.Weight(id)*h.Size - r.HoldingOf(id, 0, h.Deadline).Size)
}

// enter notes what the cache now holds of a key, which may be nothing.
func (r *Replay) enter(id int32, h trace.Holding) {
	r.ledger.overhead += r.countInTables(id, r.ledger.held[id], h) - r.rest(id)
	r.ledger.held[id] = h
	r.ledger.overhead += r.rest(id)
	r.SetOverhead(r.ledger.overhead)
}

// enterDeadline follows a change of a key's TTL, which takes room too.
func (r *Replay) enterDeadline(id int32) {
	k := r.Keys[id]
	if info, there := r.Inspect(k.DB, k.Name); there {
		r.enter(id, r.HoldingOf(id, r.ledger.held[id].ValueBytes(k.Name), info.Deadline))
	}
}

func (r *Replay) groupOf(id int32) *OfGroup {
	g := r.Groups[id]
	if r.outcome.Groups[g] == nil {
		r.outcome.Groups[g] = new(OfGroup)
	}
	return r.outcome.Groups[g]
}

// restart forgets what has been counted.
func (r *Replay) restart() {
	r.outcome = Outcome{}
	if r.ledger != nil {
		r.outcome.Groups = map[*groups.Group]*OfGroup{}
	}
}

// count changes the totals, and the counts of the key's group.
func (r *Replay) count(id int32, change func(c *Counts, weight int)) {
	change(&r.outcome.Counts, r.Weight(id))
	if r.ledger != nil {
		change(&r.groupOf(id).Counts, r.Weight(id))
	}
}

// removed follows each key that leaves the engine.
func (r *Replay) removed(db int, name string, cause engine.Cause) {
	if cause == engine.Evicted {
		r.noteFirst(&r.outcome.FullIn)
	}
	if r.ledger == nil {
		r.outcome.remove(cause, 1)
		return
	}
	id := r.IDs[trace.Key{DB: db, Name: name}]
	r.count(id, func(c *Counts, weight int) {
		c.remove(cause, weight)
		if cause == engine.Evicted {
			c.Add(weight, r.ledger.held[id].Deadline != 0, r.setup.Keep.Match(name))
		}
	})
	r.enter(id, trace.Holding{})
}

func (r *Replay) noteFirst(moment **int64) {
	if *moment == nil {
		*moment = new(r.Now() - r.Steps[0].At)
	}
}

func (r *Replay) mayEvictKept() bool {
	if r.setup.Keep == nil || r.ledger == nil {
		return false
	}
	for id, k := range r.Keys {
		if (!r.setup.Policy.Volatile() || r.ledger.held[id].Deadline != 0) && r.setup.Keep.Match(k.Name) {
			return true
		}
	}
	return false
}
