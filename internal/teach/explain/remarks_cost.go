package explain

import (
	"cmp"
	"slices"

	"keyfall/engine"
	"keyfall/internal/sim/thread"
	"keyfall/internal/text"
)

// Cost says where the time of a slow run went, and who waited.
func Cost(run thread.Run) text.Text {
	sentences := []text.Text{whoWaited(run)}
	if queue := run.LongestQueue(); queue > run.Longest()*11/10 {
		sentences = append(sentences, text.CostOfQueue.With(text.Cost(queue)))
	}
	if run.IsOverloaded() {
		sentences = append(sentences, text.CostIsTooMuch)
	}
	return text.Sentences(append(sentences, text.CostIsPictured)...)
}

func whoWaited(run thread.Run) text.Text {
	b := run.Blocks[run.Main()]
	sum := run.Total(b.Task)
	cost := text.Cost(b.Cost())
	switch {
	case b.Awaited:
		return text.CostOfAwaited.With(text.Cost(b.LazyFree))
	case b.IsMostlyLazy() && b.Task == engine.EvictionTask:
		return text.Sentences(text.CostOfLazy.With(text.Cost(sum.LazyFree)), text.CostOfLazyEviction)
	case b.IsMostlyLazy():
		return text.CostOfLazy.With(text.Cost(sum.LazyFree))
	case b.Task == engine.CommandTask && !run.Typed:
		return text.CostOfOther.With(cost, headline(b), largestParts(b))
	case b.Task == engine.CommandTask && sum.Blocks > 1:
		return text.CostOfEach.With(cost, text.Key(b.Words[0]), largestParts(b))
	case b.Task == engine.CommandTask:
		return text.CostOfCommand.With(cost, largestParts(b))
	case b.Task == engine.SnapshotTask:
		return text.CostOfFork.With(cost)
	case b.IsMostlyOneValue() && b.LazyFree == 0:
		return text.CostOfKey.With(cost, text.Key(b.Largest.Key))
	case b.Task == engine.EvictionTask:
		return text.CostOfEviction.With(text.Cost(sum.Cost), text.Cost(b.LongestWait(run.Rate)))
	case sum.Blocks == 1:
		return text.CostOfCycle.With(cost)
	}
	return text.CostOfCycles.With(text.N(sum.Blocks), cost)
}

func headline(b thread.Block) text.Text { return text.Command(b.Words[:min(len(b.Words), 2)]...) }

// largestParts names the few parts that took the most time, the largest first.
func largestParts(b thread.Block) text.Text {
	const mostParts = 3
	parts := slices.Clone(b.Parts)
	slices.SortStableFunc(parts, func(x, y engine.Part) int { return cmp.Compare(y.Cost, x.Cost) })
	var named []text.Text
	for _, part := range parts[:min(len(parts), mostParts)] {
		if part.Cost >= b.Cost()/20 {
			named = append(named, text.CostOfPart.With(text.WorkOf(part), text.Cost(part.Cost)))
		}
	}
	if len(named) == 1 {
		return text.WorkOf(parts[0])
	}
	return text.Clauses(named...)
}
