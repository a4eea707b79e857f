package engine

// Active defragmentation. Redis walks over all keys, a few at each tick, and moves each object to an
// older slab that has a hole. That empties the newer slabs, which can then go back.

// defrag is a walk that is under way.
type defrag struct {
	effort int64 // the percentage of the time that the walk may take; 0 if there is no walk
	db     int
	cursor uint64
}

// wantsDefrag says whether a walk is under way or due.
func (e *Engine) wantsDefrag() bool {
	m := e.machine
	if m == nil || e.role != primary {
		return false
	}
	if m.defrag.effort > 0 {
		return true
	}
	passesThresholds := m.heap.holes() >= e.config.defragBytes && e.holesPercent() >= int64(e.config.defragPercent)
	return e.config.activeDefrag && passesThresholds && m.heap.couldFreeASlab()
}

// allocated is what INFO calls allocator_allocated.
func (e *Engine) allocated() int64 { return programInAllocator + e.active() - e.machine.heap.holes() }

func (e *Engine) holesPercent() int64 { return 100 * e.machine.heap.holes() / e.allocated() }

// defragEffort rises from 1% of the time at the lower threshold to 25% where holes are as large as the data.
func (e *Engine) defragEffort() int64 {
	const least, most = 1, 25
	const upper = 100 // active-defrag-threshold-upper
	lower := int64(e.config.defragPercent)
	return min(least+(most-least)*(e.holesPercent()-lower)/max(upper-lower, 1), most)
}

// defragment runs one tick's part of the walk.
func (e *Engine) defragment() {
	const microsecondsPerKey = 3
	d := &e.machine.defrag
	if !e.config.activeDefrag {
		*d = defrag{}
		return
	}
	if d.effort == 0 {
		d.effort = e.defragEffort()
		e.markMemory(MarkDefragmenting, "")
	}
	budget := e.config.period() * 1000 * d.effort / 100 / microsecondsPerKey
	var keys []*key
	for budget > 0 && d.db < Databases {
		keys, d.cursor = e.dbs[d.db].keys.scan(d.cursor, keys[:0])
		for _, k := range keys {
			e.stats.defragHits += e.machine.heap.moveDown(k)
		}
		budget -= int64(len(keys))
		e.work.pass(len(keys))
		if d.cursor == 0 {
			d.db++
		}
	}
	if d.db == Databases {
		*d = defrag{}
	}
}

// moveDown moves each of a key's objects to the oldest slab with room, if that is older than its own.
func (h *heap) moveDown(k *key) (moved int64) {
	p := h.placements[k.id]
	for i, at := range p.objects {
		if at == 0 {
			continue
		}
		class := &h.classes[at.class()]
		if oldest, found := class.withRoom.Min(); found && oldest < at.slab() {
			p.objects[i] = h.allocate(class.size)
			h.free(at)
			moved++
		}
	}
	h.placements[k.id] = p
	return moved
}

// couldFreeASlab keeps a threshold of nearly 0 from starting one useless walk after another.
func (h *heap) couldFreeASlab() bool {
	for i := range h.classes {
		if h.classes[i].couldFreeASlab() {
			return true
		}
	}
	return false
}
