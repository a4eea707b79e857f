package thread

import (
	"slices"

	"keyfall/engine"
)

const (
	maxBlocks = 24
	// Background blocks belong together if no more than this lies between them, up to a run of a minute.
	longestGap = engine.Second
	longestRun = 60 * engine.Second
)

// A Run is blocks that belong together: those of one typed line, or a row that the background gave.
type Run struct {
	Serial int // counts up as runs begin
	At     int64
	Typed  bool
	Rate   int // the requests that arrived each second

	Blocks []Block // some blocks in a row, in their order on the thread; the longest is among them
	totals [engine.SnapshotTask + 1]Total
	last   Block
	queue  []Block // the last blocks, with no request served between them
}

// A Total sums up all of a run's blocks of one task.
type Total struct {
	Blocks   int
	Keys     int
	Cost     engine.Cost
	LazyFree engine.Cost
}

// Total counts the blocks that are not kept, too.
func (r Run) Total(task engine.Task) Total { return r.totals[task] }

// Longest is the length of the main block.
func (r Run) Longest() engine.Cost { return r.Blocks[r.Main()].Length() }

// IsSlow says whether the run is worth a remark.
func (r Run) IsSlow() bool { return r.Longest() >= Slow }

// LongestQueue is the longest that the thread went through waiting blocks with no request served between.
func (r Run) LongestQueue() (longest engine.Cost) {
	for _, b := range r.Blocks {
		longest = max(longest, b.Behind+b.Cost())
	}
	return longest
}

// IsOverloaded says that commands have come faster than the thread could run them.
func (r Run) IsOverloaded() bool {
	const blocksLate = 5
	late := r.last.Start - sinceMillis(r.At, r.last.At)
	return r.last.sender.Paced && r.last.Task == engine.CommandTask && late > r.last.Behind+blocksLate*r.Longest()
}

// IsSlight says that the run is everyday background work: not slow, and with no big key in it.
func (r Run) IsSlight() bool {
	return !r.Typed && !r.IsSlow() && r.Blocks[r.Main()].Largest.Cost < Noticeable
}

// Main is the index of the longest block. Of blocks that are much alike, it is the first.
func (r Run) Main() int {
	main := 0
	for i, b := range r.Blocks {
		if b.outlasts(r.Blocks[main]) {
			main = i
		}
	}
	return main
}

// takes says whether a block belongs to the run.
func (r Run) takes(b Block, typed, sameLine bool) bool {
	if typed != r.Typed {
		return false
	}
	if typed {
		return sameLine
	}
	start := sinceMillis(r.At, b.At)
	return b.At >= r.At && start <= r.last.End()+longestGap && start < longestRun
}

// add copies the blocks before it changes them, since earlier copies of the run share them.
func (r *Run) add(b Block) {
	total := &r.totals[b.Task]
	total.Blocks++
	total.Keys += b.Keys
	total.Cost += b.Cost()
	total.LazyFree += b.LazyFree

	// A run is drawn on its own, so a block waits only for the blocks of that run.
	sent := sinceMillis(r.At, b.At)
	b.Start = max(sent, r.last.End())
	b.Behind = min(b.Behind, b.Start-sent)
	b.Behind = min(b.Behind, r.last.Behind+r.last.Cost())
	// A sender waits for its reply, and the waiting requests are answered with that.
	if r.Typed || slices.ContainsFunc(r.queue, b.isLike) {
		b.Behind = 0
	}
	if b.Behind == 0 {
		r.queue = nil
	}
	r.queue = append(slices.Clip(r.queue), b)
	kept := r.Blocks
	if r.last.isContinuedBy(b) {
		b = r.last.joinedWith(b)
		if last := len(kept) - 1; kept[last].Start == b.Start {
			kept = kept[:last]
		}
	}
	switch {
	case len(kept) < maxBlocks:
		r.Blocks = append(slices.Clip(kept), b)
	case b.outlasts(kept[r.Main()]):
		r.Blocks = []Block{b}
	}
	r.last = b
}
