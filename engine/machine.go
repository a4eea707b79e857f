package engine

// maxmemory limits what Redis has asked the allocator for. The machine limits what the process really
// holds: that, the holes between the keys, pages that have not gone back yet, and the program itself.

// The figures of an empty Redis 8.8 on Linux.
const (
	// ProgramBytes is what the process holds before it has any key.
	ProgramBytes = 12 << 20

	programInAllocator = 3 << 20   // the part of ProgramBytes that allocator_active counts
	emptyUsedMemory    = 720 << 10 // the used_memory that the size model leaves out
)

// decaySeconds is how long jemalloc takes to give a free page back.
const decaySeconds = 10

// A machine follows the pages of the process, and kills the process at a limit.
type machine struct {
	limit  int64
	heap   heap
	defrag defrag

	emptyBuckets [Databases]int64 // bytes that the size model gave up with the keys, and that the tables still hold
	inTables     int64            // the sum of emptyBuckets

	lastActive int64
	falls      [decaySeconds + 1]fall // one for each of the last seconds
}

// A fall is the most that was in use in one second, before pages were freed.
type fall struct{ at, from int64 }

// Killed is the process passing the machine's limit. The server is down until Restart.
type Killed struct {
	At      int64
	Memory  Memory
	NotData MemoryShare // the largest part that maxmemory counts, and that is not data
	Loading bool        // The stored keys alone were too many.
}

// SetMachine says how much memory the process may hold, or 0 for no machine. With a first machine,
// the present keys are laid out with no holes, as after a restart.
func (e *Engine) SetMachine(limit int64) {
	switch {
	case limit <= 0:
		e.machine = nil
	case e.machine == nil:
		e.machine = e.newMachine(limit)
	default:
		if limit < e.machine.limit { // The free pages might not fit.
			e.machine.purge()
		}
		e.machine.limit = limit
	}
	e.markMemory("", "")
	e.checkMemory()
}

func (e *Engine) newMachine(limit int64) *machine {
	m := &machine{limit: limit, heap: heap{placements: make(map[uint32]placement, e.countKeys())}}
	for i := range e.dbs {
		for _, k := range e.dbs[i].oldestFirst() {
			m.heap.place(k)
		}
		m.noteTables(&e.dbs[i])
	}
	e.work.pass(e.countKeys())
	return m
}

func (m *machine) clone() *machine {
	if m == nil {
		return nil
	}
	twin := *m
	twin.heap = m.heap.clone()
	return &twin
}

// active is the bytes of the pages that are in use, without the program's. All that is not in a
// slab counts as tightly packed.
func (e *Engine) active() int64 {
	if e.machine == nil {
		return e.usedMemory()
	}
	return e.usedMemory() - e.machine.heap.keyBytes + e.machine.heap.slabBytes + e.machine.inTables
}

// noteTables follows a change to a database. A hash table keeps its size until it is nearly empty.
func (m *machine) noteTables(db *database) {
	if m == nil {
		return
	}
	const bucketSize = 8
	spare := func(t *table) int64 { return int64(max(bucketSize*(len(t.buckets)-minBuckets)-tableSlot*t.len, 0)) }
	bytes := spare(&db.keys) + spare(&db.volatile)
	m.inTables += bytes - m.emptyBuckets[db.number]
	m.emptyBuckets[db.number] = bytes
}

// notePages remembers a fall, since the freed pages stay with the process for a while.
func (m *machine) notePages(active, now int64) {
	if active < m.lastActive {
		f := &m.falls[now/1000%int64(len(m.falls))]
		if f.at/1000 != now/1000 {
			*f = fall{at: now}
		}
		f.from = max(f.from, m.lastActive)
	}
	m.lastActive = active
}

// freed is the bytes of free pages that have not gone back yet. New objects take those pages first.
func (m *machine) freed(active, now int64) (bytes int64) {
	for _, f := range m.falls {
		bytes = max(bytes, (f.from-active)*stillHeld(now-f.at)/1000)
	}
	return bytes
}

// stillHeld is the thousandths of freed pages that are left after so many milliseconds. They go slowly
// at first and at last, and quickly in between.
func stillHeld(ms int64) int64 {
	x := min(ms/decaySeconds, 1000)
	return 1000 - x*x*(3000-2*x)/1_000_000
}

// purge gives the free pages back at once, as MEMORY PURGE and a flush do. The holes stay.
func (m *machine) purge() {
	if m != nil {
		clear(m.falls[:])
		m.lastActive = 0
	}
}

func (e *Engine) isTooLarge() bool {
	return e.machine != nil && e.role != crashed && ProgramBytes+e.active() > e.machine.limit
}

// kill does what the kernel does, with no warning to Redis.
func (e *Engine) kill(whileLoading bool) {
	event := Killed{At: e.now, Memory: e.Memory(), NotData: e.LargestShare(), Loading: whileLoading}
	e.markMemory(MarkKilled, "")
	e.call.effects = nil // Neither the AOF nor a replica hears of the last write.
	e.Crash()
	e.killed = true
	e.emit(func() Event { return event })
}

func (e *Engine) place(db *database, k *key) {
	if e.machine != nil {
		e.machine.heap.place(k)
		e.machine.noteTables(db)
	}
}

// letGo comes before a key loses its whole value.
func (e *Engine) letGo(k *key) {
	e.unshare(k)
	if e.machine != nil {
		e.machine.heap.release(k)
	}
}

// HasMachine says whether pages are followed.
func (e *Engine) HasMachine() bool { return e.machine != nil }
