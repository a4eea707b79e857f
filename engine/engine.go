// Package engine is a model of Redis 8.8 that shows its work.
//
// An Engine has two inputs: Do runs a command, and Advance lets time pass. It keeps its own clock
// and its own seeded generator and does no I/O, so the same inputs always give the same state.
// It reports what it does as events. It is not safe for concurrent use.
//
// Times are Unix milliseconds and durations are milliseconds, as in Redis. A deadline of 0 means
// that there is no TTL.
//
// To read the source, start with lookup.go (lazy deletion), cycle.go (periodic deletion),
// evict.go and sort.go. A command goes from dispatch.go to its row and handler in a cmd_*.go file,
// finds its keys through lookup.go, and changes them through write.go.
package engine

import (
	"maps"
	"math/rand/v2"
	"slices"
)

// Databases is the number of databases that SELECT can choose from.
const Databases = 16

// Engine is one simulated Redis server.
type Engine struct {
	dbs        [Databases]database
	config     Config
	stats      Stats
	work       Work
	thread     thread
	start      int64
	now        int64
	used       int64 // what maxmemory counts: the keys by the model in size.go, the overhead and the buffers
	overhead   int64
	buffers    int64 // the outputs and the backlog
	dumpSizes  dumpSizes
	upSince    int64
	items      int64 // the sum of the keys' counts
	lastID     uint32
	source     rand.PCG
	random     *rand.Rand
	listener   func(Event)
	onRemoval  func(db int, name string, cause Cause)
	receiver   func(Push)
	clients    func() []*Client
	supervisor Supervisor
	lastClient int64

	expiry       expiry
	eviction     eviction
	pubSub       pubSub
	waiting      waiting
	scripts      scriptCache
	role         role
	killed       bool // The machine has killed this process.
	replication  replication
	disk         disk
	outputs      []*output // the buffers of the clients that do not read
	lastDetached valueID
	backlog      backlog
	machine      *machine // nil unless pages are followed
	history      memoryHistory
	slowlog      slowlog
	commandStats []commandStats // by the index of the command
	call         call           // One call is reused, since commands run one at a time.
	sink         uint32         // a sum of what is read ahead, so that the compiler keeps the reads

	// recent remembers a command for each first letter.
	recent [32]struct {
		word    string
		command *command
	}
	leftExpanded *key // the tiny collection that the last command used; see compact.go
}

// Stats are counters that INFO shows and CONFIG RESETSTAT clears.
type Stats struct {
	Commands     int64
	Hits, Misses int64
	Expired      int64 // keys deleted lazily or periodically
	Evicted      int64
	TimeCapped   int64 // cycles that ran out of budget

	expiredActive   int64 // the part of Expired that the periodic cycle found
	expiredFields   int64
	errors          int64
	saves, rewrites int64
	peakMemory      int64
	evictedClients  int64 // clients that maxmemory-clients closed
	closedAtLimit   int64 // clients that client-output-buffer-limit closed
	defragHits      int64
	lazyFreed       int64 // values that were left to the second thread
	slow            slowStats
}

// New returns an empty server with default settings, whose clock shows start.
func New(seed uint64, start int64) *Engine {
	e := &Engine{config: defaultConfig, start: start, now: start, upSince: start}
	e.disk.settings = defaultConfig
	e.disk.savedAt = start
	e.source.Seed(seed, seed)
	e.scripts.randomState = seed
	e.lastClient = firstClientID - 1
	e.random = rand.New(&e.source)
	e.expiry.next = start + e.config.period()
	salt := e.random.Uint64()
	for i := range e.dbs {
		e.dbs[i] = newDatabase(i, salt)
	}
	return e
}

// Listen has f called with each event as it happens. With no listener, no event is built.
// f may use the engine's views, but not Do or Advance.
func (e *Engine) Listen(f func(Event)) { e.listener = f }

// FollowRemovals has f called with each key that leaves on its own, which a flushed key does not. It is
// far quicker than Listen, since no report is built. f may call SetOverhead, and nothing else.
func (e *Engine) FollowRemovals(f func(db int, name string, cause Cause)) { e.onRemoval = f }

// Clone returns a copy, which reports to nobody, that would behave exactly as e does.
func (e *Engine) Clone() *Engine {
	twin := e.CloneSharingKeys()
	for i := range twin.dbs {
		twin.dbs[i].unshareKeys()
	}
	return twin
}

// SharesKeysWith says whether the keys that e shared with another engine are still as they were then.
func (e *Engine) SharesKeysWith(other *Engine) bool {
	for i := range e.dbs {
		if !e.dbs[i].sharesKeysWith(&other.dbs[i]) {
			return false
		}
	}
	// These totals follow the keys by other roads, so they would show an edit that went uncounted.
	return e.items == other.items && e.lastID == other.lastID && e.disk.changes == other.disk.changes
}

// CloneSharingKeys is Clone without the cost of copying the keys. Only one of the two engines may go
// on. The other is fit for use only while SharesKeysWith says so.
func (e *Engine) CloneSharingKeys() *Engine {
	twin := *e
	twin.random = rand.New(&twin.source)
	twin.disk.log = slices.Clip(e.disk.log)
	twin.pubSub = e.pubSub.clone()
	twin.waiting = e.waiting.clone()
	twin.scripts = e.scripts.clone()
	twin.outputs = cloneOutputs(e.outputs)
	twin.machine = e.machine.clone()
	twin.history.samples = slices.Clip(e.history.samples)
	twin.slowlog.entries = slices.Clip(e.slowlog.entries)
	twin.commandStats = slices.Clone(e.commandStats)
	twin.dumpSizes.replaced = maps.Clone(e.dumpSizes.replaced)
	for i := range e.dbs {
		twin.dbs[i] = e.dbs[i].cloneSharingKeys()
	}

	// The copy has none of the caller's functions.
	twin.listener = nil
	twin.onRemoval = nil
	twin.thread.follower = nil
	twin.supervisor = nil
	twin.receiver = nil
	twin.clients = nil
	twin.replication.send = nil

	// Nor does the copy share any scratch space.
	twin.call = call{}
	twin.leftExpanded = nil
	twin.expiry.seen = nil
	twin.expiry.dead = nil
	twin.eviction.sample = nil
	return &twin
}

// emit reports an event. It takes a function so that an engine nobody listens to builds none.
func (e *Engine) emit(event func() Event) {
	if e.listener != nil {
		e.listener(event())
	}
}
