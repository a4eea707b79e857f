package lab

import "keyfall/engine"

// Strings come only in the allocator's sizes, which are up to a quarter apart. So a collection, and
// any key of a dump, is replayed as an opaque value of its exact size. No command writes such a
// value, and these functions do what a command would: evict, refuse, count the use and store.

var outOfMemory = engine.Error("OOM")

// restore stores a key of the snapshot. It evicts nothing, as a server that loads a dump does not.
func (r *replay) restore(s step, use engine.Use) engine.Reply {
	c := r.contents[s.content]
	return r.put(r.keys[s.key], r.holding(s.key, c.length, c.deadline(r.Now())), use)
}

// setOpaque is SET.
func (r *replay) setOpaque(id int32, c content) engine.Reply {
	if !r.makeRoom() {
		return outOfMemory
	}
	k := r.keys[id]
	r.do(k.db, "TOUCH", k.name)
	_, use := r.held(k)
	use.Idle = 0
	return r.replace(k, r.holding(id, c.length, c.deadline(r.Now())), use)
}

func (r *replay) change(s step) engine.Reply {
	e := r.edits[s.edit]
	source := r.keys[e.source]
	if fits := r.makeRoom(); e.refusable && (!fits || r.fullWithNoVictim()) {
		return outOfMemory
	}
	if !e.unused {
		r.do(source.db, "TOUCH", source.name)
	}
	had, use := r.held(source)
	next := r.edited(s, had)
	if next.size == 0 || e.unchanged && next == had {
		return engine.Reply{}
	}
	if e.moves {
		r.do(source.db, "DEL", source.name)
	}
	if e.source != s.key {
		use = engine.Use{} // to eviction, a key is new under a new name
	} else if !e.unused {
		use.Idle = 0 // also under LRM, where TOUCH does not count
	}
	return r.replace(r.keys[s.key], next, use)
}

// makeRoom evicts as Redis does before any command, and says whether the cache is within its limit.
func (r *replay) makeRoom() bool {
	r.do(0, "PING")
	return r.State().Used <= int64(r.room.bytes)
}

func (r *replay) held(k key) (holding, engine.Use) {
	info, there := r.Inspect(k.db, k.name)
	if !there || info.Dead {
		return holding{}, engine.Use{}
	}
	return holding{int(info.Size), info.Deadline}, engine.Use{Idle: info.Idle / 1000, Counter: new(uint8(info.Counter))}
}

func (r *replay) replace(k key, h holding, use engine.Use) engine.Reply {
	r.do(k.db, "DEL", k.name)
	return r.put(k, h, use)
}

func (r *replay) put(k key, h holding, use engine.Use) engine.Reply {
	usage := int64(h.size) - engine.Room(0, h.deadline != 0)
	err := r.Restore(k.db, engine.Stored{Name: k.name, Type: "opaque", Deadline: h.deadline, Use: use, Bytes: usage})
	if err != nil {
		return engine.Error(err.Error())
	}
	return engine.Reply{}
}
