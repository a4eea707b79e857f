package engine

// Memory is where the memory of a process goes, in bytes. The parts do not overlap.
type Memory struct {
	// These parts count against maxmemory.
	Living   int64
	Dead     int64          // keys that have expired, and are still stored
	Unread   []OutputBuffer // one for each client that does not read
	Backlog  int64
	Overhead int64 // whatever else is not data

	// ReplicaUnread is a replica's buffer beyond the backlog. It is in used_memory, but does not count.
	ReplicaUnread int64

	// These parts are outside used_memory, and are 0 with no machine.
	Holes   int64 // room between the keys, in pages that are in use
	Freed   int64 // empty pages that have not gone back yet
	Program int64

	MaxMemory int64 // 0 for no limit
	Machine   int64 // 0 for no machine
}

// OutputBuffer is the memory that a client's unread replies take.
type OutputBuffer struct {
	Client string
	Bytes  int64
}

// Keys is the memory of all stored keys.
func (m Memory) Keys() int64 { return m.Living + m.Dead }

// UnreadBytes is the memory of all that clients have not read.
func (m Memory) UnreadBytes() (bytes int64) {
	for _, b := range m.Unread {
		bytes += b.Bytes
	}
	return bytes
}

// Counted is what Redis compares with maxmemory.
func (m Memory) Counted() int64 { return m.Keys() + m.UnreadBytes() + m.Backlog + m.Overhead }

// Used is used_memory.
func (m Memory) Used() int64 { return m.Counted() + m.ReplicaUnread }

// Process is used_memory_rss, which the machine limits.
func (m Memory) Process() int64 { return m.Used() + m.Holes + m.Freed + m.Program }

// Memory says where the memory goes now. It visits only the keys that have died since the last call.
func (e *Engine) Memory() Memory { return e.memoryWith((*database).deadBytes) }

func (e *Engine) memoryWith(deadBytes func(db *database, now int64) int64) Memory {
	m := Memory{
		Backlog:       e.backlog.counted,
		Overhead:      e.overhead,
		ReplicaUnread: e.backlog.uncounted,
		MaxMemory:     asInt(e.config.MaxMemory),
	}
	for i := range e.dbs {
		m.Dead += deadBytes(&e.dbs[i], e.now)
	}
	m.Dead = min(m.Dead, e.data())
	m.Living = e.data() - m.Dead
	for _, o := range e.outputs {
		m.Unread = append(m.Unread, OutputBuffer{o.client, o.memory()})
	}
	if e.machine != nil {
		m.Holes = e.active() - e.usedMemory()
		m.Freed = e.machine.freed(e.active(), e.now)
		m.Program = ProgramBytes
		m.Machine = e.machine.limit
	}
	return m
}

// MemoryPart is a sort of memory that counts against maxmemory, and is not data.
type MemoryPart string

// The parts.
const (
	UnreadPart   MemoryPart = "unread"
	BacklogPart  MemoryPart = "backlog"
	OverheadPart MemoryPart = "overhead"
)

// MemoryShare is one part of the memory, with its size.
type MemoryShare struct {
	Part  MemoryPart
	Bytes int64

	// An UnreadPart is all the buffers together.
	Clients int    // how many clients have something unread
	Client  string // whose buffer is the largest
}

// LargestShare is what takes the most room from the keys. With nothing but keys, its Bytes are 0.
func (e *Engine) LargestShare() MemoryShare {
	largest := MemoryShare{Part: OverheadPart, Bytes: e.overhead}
	if e.backlog.counted > largest.Bytes {
		largest = MemoryShare{Part: BacklogPart, Bytes: e.backlog.counted}
	}
	if e.outputsMemory() > largest.Bytes {
		return e.unreadShare()
	}
	return largest
}

func (e *Engine) unreadShare() MemoryShare {
	share := MemoryShare{Part: UnreadPart, Bytes: e.outputsMemory(), Client: e.largestOutput().client}
	for _, o := range e.outputs {
		if o.memory() > 0 {
			share.Clients++
		}
	}
	return share
}

// data is the memory of the keys.
func (e *Engine) data() int64 { return e.used - e.overhead - e.buffers }

func (e *Engine) usedMemory() int64 { return e.used + e.backlog.uncounted }

func (e *Engine) notePeak() { e.stats.peakMemory = max(e.stats.peakMemory, e.usedMemory()) }

// SetOverhead says how much memory is taken by what is neither data nor modelled, such as cached scripts.
// It counts in used_memory, so the next command may evict for it.
func (e *Engine) SetOverhead(bytes int64) {
	e.used = e.used - e.overhead + max(bytes, 0)
	e.overhead = max(bytes, 0)
	e.notePeak()
	e.checkMemory()
}

// checkMemory follows each command and each tick, and applies the limits other than maxmemory.
func (e *Engine) checkMemory() {
	if e.machine != nil || len(e.outputs) > 0 || e.backlog.exists {
		e.applyLimits()
	}
	if e.history.kept && e.role != crashed {
		e.sampleMemory()
	}
}

func (e *Engine) applyLimits() {
	if e.role == crashed {
		return
	}
	if e.machine != nil {
		e.machine.notePages(e.active(), e.now)
	}
	if e.isTooLarge() {
		e.kill(false)
		return
	}
	if len(e.outputs) > 0 {
		e.limitOutputs()
	}
	if e.backlog.exists {
		e.limitBacklog()
	}
	if e.machine != nil { // A client that was closed has freed its buffer.
		e.machine.notePages(e.active(), e.now)
	}
}

// nextMemoryCheck is when time alone will next give checkMemory something to do.
func (e *Engine) nextMemoryCheck() int64 {
	if e.role == crashed {
		return MaxTime
	}
	due := min(e.nextBacklogLimit(), e.history.nextLook())
	for _, o := range e.outputs {
		due = min(due, e.config.outputLimits[o.class].softDeadline(o.overSoft))
	}
	return due
}
