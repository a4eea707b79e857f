package replay

import (
	"keyfall/engine"
	"keyfall/internal/analysis/trace"
)

// Strings come only in the allocator's sizes, which are up to a quarter apart. So a collection, and
// any key of a dump, is replayed as an opaque value of its exact size. No command writes such a
// value, and these functions do what a command would: evict, refuse, count the use and store.

var outOfMemory = engine.Error("OOM")

// restore stores a key of the snapshot. It evicts nothing, as a server that loads a dump does not.
func (r *Replay) restore(s trace.Step, use engine.Use) engine.Reply {
	c := r.Contents[s.Content]
	return r.create(s.Key, r.HoldingOf(s.Key, c.Length, c.Deadline(r.Now())), use)
}

// setOpaque does what SET does.
func (r *Replay) setOpaque(id int32, c trace.Content) engine.Reply {
	if !r.makeRoom() {
		return outOfMemory
	}
	k := r.Keys[id]
	r.Send(k.DB, "TOUCH", k.Name)
	_, use := r.held(id)
	use.Idle = 0
	return r.replace(id, r.HoldingOf(id, c.Length, c.Deadline(r.Now())), use)
}

// change applies an edit to as much of the value as this cache still has.
func (r *Replay) change(s trace.Step) engine.Reply {
	e := r.Edits[s.Edit]
	source := r.Keys[e.Source]
	fits := r.makeRoom()
	if e.Refusable && (!fits || r.fullWithNoVictim()) {
		return outOfMemory
	}
	if !e.NoAccess {
		r.Send(source.DB, "TOUCH", source.Name)
	}
	had, use := r.held(e.Source)
	next := r.Edited(s, had)
	if next.Size == 0 || e.Unchanged && next == had {
		return engine.Reply{}
	}
	if e.Moves {
		r.Send(source.DB, "DEL", source.Name)
	}
	if e.Source != s.Key {
		use = engine.Use{} // To eviction, a key is new under a new name.
	} else if !e.NoAccess {
		use.Idle = 0 // Under LRM the TOUCH above did not count.
	}
	return r.replace(s.Key, next, use)
}

// makeRoom evicts as Redis does before any command, and says whether the cache is within its limit.
func (r *Replay) makeRoom() bool {
	r.Send(0, "PING")
	return r.setup.Size.Bytes == 0 || r.State().Used <= int64(r.setup.Size.Bytes)
}

func (r *Replay) held(id int32) (trace.Holding, engine.Use) {
	info, there := r.Inspect(r.Keys[id].DB, r.Keys[id].Name)
	if !there || info.Dead {
		return trace.Holding{}, engine.Use{}
	}
	use := engine.Use{Idle: info.Idle / 1000, Counter: new(uint8(info.Counter))}
	if r.ledger != nil {
		return r.ledger.held[id], use
	}
	return trace.Holding{Size: int(info.Size), Deadline: info.Deadline}, use
}

func (r *Replay) replace(id int32, h trace.Holding, use engine.Use) engine.Reply {
	if r.Send(r.Keys[id].DB, "DEL", r.Keys[id].Name).Int == 0 {
		return r.create(id, h, use)
	}
	return r.put(id, h, use)
}

func (r *Replay) create(id int32, h trace.Holding, use engine.Use) engine.Reply {
	if r.ledger != nil {
		r.groupOf(id).Keys += r.Weight(id)
	}
	return r.put(id, h, use)
}

func (r *Replay) put(id int32, h trace.Holding, use engine.Use) engine.Reply {
	if r.ledger != nil {
		r.enter(id, h)
		h = r.HoldingOf(id, 0, h.Deadline)
	}
	k := r.Keys[id]
	usage := int64(h.Size) - engine.Room(0, h.Deadline != 0)
	err := r.Restore(k.DB, engine.Stored{Name: k.Name, Type: "opaque", Deadline: h.Deadline, Use: use, Bytes: usage})
	if err != nil {
		return engine.Error(err.Error())
	}
	return engine.Reply{}
}
