package engine

// Redis does one thing at a time, so every client waits while its thread is busy. This file cuts the
// count of work into blocks: the stretches in which the thread serves nobody else.

// A Block is one thing that the thread does, with what that would cost in Redis.
type Block struct {
	At    int64
	Task  Task
	Words []string // the first words of the command, as SLOWLOG has them
	Parts []Part   // one for each kind, as a rule in the order of the work
	Keys  int      // the keys that expired or were evicted
	// IsLaterTurn says that the block takes up an unfinished cycle or eviction. It is reported however short it is.
	IsLaterTurn bool
	// IsCutShort says that a Lua script met one of keyfall's limits. In Redis it would have run on.
	IsCutShort bool

	Largest  Freed // the value that took longest to free, on either thread
	LazyFree Cost  // the freeing that was left to a second thread
	Awaited  bool  // The client's reply waits for that freeing, though nobody else does.
}

// A Task is a kind of thing that the thread does.
type Task uint8

// The tasks.
const (
	CommandTask  Task = iota // one command, or all those of an EXEC or a Lua script
	CycleTask                // one tick of periodic deletion
	EvictionTask             // one turn of eviction
	SnapshotTask             // the fork for a save point
)

// A Part is one kind of work inside a Block.
type Part struct {
	Kind  PartKind
	Count int // the elements, keys or lookups
	Cost  Cost
	Saved Cost // how much more the part would have cost with no LIMIT
}

// PartKind says what the time of a Part went on.
type PartKind uint8

// The kinds of part. A later release may add more, and number them anew.
const (
	RunPart  PartKind = iota // whatever no other kind names
	CallPart                 // the commands inside an EXEC or a Lua script
	LuaPart
	WalkPart // KEYS or SCAN goes through the keys.
	LoadPart
	ByPart
	OrderPart
	GetPart
	StorePart
	AddPart // members that go into a large collection
	CopyPart
	SamplePart
	DeletePart
	FreePart
	SavePart
	ForkPart
	ReplyPart
	partKinds
)

// Cost is how long the thread is held.
func (b Block) Cost() (cost Cost) {
	for _, part := range b.Parts {
		cost += part.Cost
	}
	return cost
}

// Part is the block's part of a kind, or the zero Part if it has none.
func (b Block) Part(kind PartKind) Part {
	for _, part := range b.Parts {
		if part.Kind == kind {
			return part
		}
	}
	return Part{}
}

// thread is the block that is under way, and who hears of it.
type thread struct {
	tally
	task     Task
	elements int64 // the count of elements when work was last assigned
	began    Cost  // the cost of all work when the block began
	assigned Cost  // the cost of all work that is in some part, or in an earlier block

	awaited Cost // all the lazy freeing that replies have waited for

	follower func(Block)
	shortest Cost // the shortest block that the follower hears of
}

// A tally is a Block as it is being counted. It has room for every part, so counting allocates nothing.
type tally struct {
	parts       [partKinds]partTally
	keys        int
	largest     Freed
	lazy        Cost
	isAwaited   bool
	isLaterTurn bool
	isCutShort  bool
}

type partTally struct {
	count       int
	cost, saved Cost
}

// FollowThread has f called with each block as it ends. f may use the engine's views, but not Do or Advance.
func (e *Engine) FollowThread(f func(Block)) { e.thread.follower = f }

// SetShortestBlock keeps a block from the follower, unless it costs this much on one thread or the other.
func (e *Engine) SetShortestBlock(cost Cost) { e.thread.shortest = cost }

// Spent is the cost of all work so far, with the lazy freeing that a reply has waited for.
func (e *Engine) Spent() Cost { return e.work.Cost() + e.thread.awaited }

func (e *Engine) beginBlock(task Task) {
	t := &e.thread
	t.task = task
	t.elements = e.work.Elements
	t.tally = tally{}
	t.began = e.work.Cost()
	t.assigned = t.began
}

// blockCost is what the block has cost so far.
func (e *Engine) blockCost() Cost { return e.work.Cost() - e.thread.began }

// assign gives a part all the work that has been counted since the last call.
func (e *Engine) assign(kind PartKind, count int) {
	cost := e.work.Cost()
	part := &e.thread.parts[kind]
	part.count += count
	part.cost += cost - e.thread.assigned
	e.thread.assigned = cost
	e.thread.elements = e.work.Elements
}

// assignRest is assign for work that has no step of its own.
func (e *Engine) assignRest() {
	switch {
	case e.thread.task != CommandTask:
		e.assign(DeletePart, 0)
	case e.call.atomic:
		e.assign(CallPart, 0)
	default:
		e.assign(RunPart, int(e.work.Elements-e.thread.elements))
	}
}

// spareShare takes back a share of the work that no part has yet, which Redis would not have done.
func (e *Engine) spareShare(share, whole int) {
	unassigned := e.work.Cost() - e.thread.assigned
	e.work.add(-times(share, unassigned) / Cost(max(whole, 1)))
}

// addToPart adds a cost to one part, in the middle of the work of another.
func (e *Engine) addToPart(kind PartKind, count int, cost Cost) {
	e.work.add(cost)
	e.thread.assigned += cost
	e.thread.parts[kind].count += count
	e.thread.parts[kind].cost += cost
}

// endBlock tells the follower of the block, if that is long enough.
func (e *Engine) endBlock(at int64) {
	t := &e.thread
	isLaterTurn := t.isLaterTurn && t.keys > 0
	if t.follower == nil || max(e.blockCost(), t.lazy) < t.shortest && !isLaterTurn {
		return
	}
	e.assignRest()
	block := Block{
		At:          at,
		Task:        t.task,
		Keys:        t.keys,
		IsLaterTurn: isLaterTurn,
		IsCutShort:  t.isCutShort,
		Largest:     t.largest,
		LazyFree:    t.lazy,
		Awaited:     t.isAwaited,
	}
	for kind, part := range t.parts {
		if part.cost > 0 || part.saved > 0 {
			block.Parts = append(block.Parts, Part{Kind: PartKind(kind), Count: part.count, Cost: part.cost, Saved: part.saved})
		}
	}
	if t.task == CommandTask {
		block.Words = e.call.loggedWords()
	}
	if block.Parts != nil {
		t.follower(block)
	}
}
