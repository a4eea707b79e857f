package thread

import (
	"slices"

	"keyfall/engine"
)

// A Block is the engine's block in its place on the thread. The short turns of one eviction are one Block.
type Block struct {
	engine.Block
	Start  engine.Cost // from the start of its run
	Behind engine.Cost // how long it waited for the blocks of other senders

	Turns       int // Other clients are served between two turns.
	LongestTurn engine.Cost

	sender Sender
}

// End is when the thread is free again, from the start of the run.
func (b Block) End() engine.Cost { return b.Start + b.Cost() }

// Length is the block's cost or, if that is more, what it left to the second thread.
func (b Block) Length() engine.Cost { return max(b.Cost(), b.LazyFree) }

// IsMostlyOneValue says that freeing one value is most of the block, on either thread.
func (b Block) IsMostlyOneValue() bool { return b.Largest.Cost > b.Length()/2 }

// IsMostlyLazy says that the second thread got most of the work, and that the rest held nobody for long.
func (b Block) IsMostlyLazy() bool { return b.LazyFree > b.Cost() && b.Cost() < Slow }

// outlasts is false for two blocks that are much alike.
func (b Block) outlasts(other Block) bool { return b.Length() > other.Length()*21/20 }

// WaitAt is how long a request waits that arrives so long after the block was sent, with so many arriving
// each second. Under eviction a request waits for the present turn, and then takes a turn of its own. So
// the requests pile up only if they come faster than the turns.
func (b Block) WaitAt(since engine.Cost, rate int) engine.Cost {
	left := max(b.Behind+b.Cost()-since, 0)
	if b.Turns == 1 {
		return left
	}
	queue := max(engine.Cost(Arrivals(since, rate))*b.LongestTurn-since, 0)
	return min(left, 2*b.LongestTurn+queue)
}

// LongestWait is the most that WaitAt gives. Under eviction that is the wait of the last request to get a turn.
func (b Block) LongestWait(rate int) engine.Cost {
	turns := int64(b.Cost() / b.LongestTurn)
	lastServed := engine.Cost(turns * int64(engine.Second) / int64(max(rate, 1)))
	return max(b.WaitAt(0, rate), b.WaitAt(lastServed, rate))
}

// WaitingAt is how many requests wait, so long after the block was sent.
func (b Block) WaitingAt(since engine.Cost, rate int) int {
	if b.Turns == 1 {
		return Arrivals(since, rate)
	}
	served := int(since / b.LongestTurn)
	return max(Arrivals(since, rate)-served, Arrivals(2*b.LongestTurn, rate))
}

// Arrivals is how many requests come in a length of time.
func Arrivals(in engine.Cost, rate int) int {
	return int(in.Microseconds() * int64(rate) / 1_000_000)
}

// isLike says that two blocks are the same sender's, and the same kind of work.
func (b Block) isLike(other Block) bool { return b.sender == other.sender && b.Task == other.Task }

// isContinuedBy says whether next is one more turn of the same eviction. A turn that a big key has made
// long stays a block of its own.
func (b Block) isContinuedBy(next Block) bool {
	const longTurn = 5 * engine.Millisecond
	isTurn := func(b Block) bool { return b.Task == engine.EvictionTask && b.LongestTurn < longTurn }
	return isTurn(b) && isTurn(next) && b.At == next.At
}

func (b Block) joinedWith(next Block) Block {
	b.Turns++
	b.LongestTurn = max(b.LongestTurn, next.LongestTurn)
	b.Keys += next.Keys
	b.LazyFree += next.LazyFree
	if next.Largest.Cost > b.Largest.Cost {
		b.Largest = next.Largest
	}
	b.Parts = slices.Clone(b.Parts)
	for _, part := range next.Parts {
		at, found := slices.BinarySearchFunc(b.Parts, part, func(x, y engine.Part) int { return int(x.Kind) - int(y.Kind) })
		if !found {
			b.Parts = slices.Insert(b.Parts, at, engine.Part{Kind: part.Kind})
		}
		b.Parts[at].Count += part.Count
		b.Parts[at].Cost += part.Cost
	}
	return b
}
