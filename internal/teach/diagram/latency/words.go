package latency

import (
	"keyfall/engine"
	"keyfall/internal/sim/thread"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// nameOf says what a block is. keys counts those that it deleted, together with the blocks like it.
func nameOf(b thread.Block, keys int) text.Text {
	switch {
	case b.Task == engine.CommandTask:
		return text.Command(b.Words...)
	case b.Task == engine.SnapshotTask:
		return text.LaneSnapshot
	case b.Task == engine.EvictionTask && b.IsMostlyOneValue():
		return text.LaneEvictKey.With(text.Key(b.Largest.Key))
	case b.Task == engine.EvictionTask:
		return text.LaneEviction.With(text.N(keys))
	case b.IsMostlyOneValue():
		return text.LaneCycleKey.With(text.Key(b.Largest.Key))
	case b.Part(engine.DeletePart).Count >= 2*b.Keys: // The deletions that are no keys are fields.
		return text.LaneFields
	}
	return text.LaneCycle.With(text.N(keys))
}

// title always says that the times are a model.
func (f *frame) title(rows int) []styled.Line {
	sum := f.Total(f.main.Task)
	keys := f.main.Keys
	cost := text.Cost(f.main.Cost())
	choices := []styled.Line{f.Dim(text.LaneNotMeasured.With(cost)), f.Dim(text.LaneAbout.With(cost)), f.Dim(text.LaneAboutShort.With(cost))}
	if f.isOneOfMany() {
		choices[0] = f.Dim(text.LaneAboutEach.With(text.N(sum.Blocks), cost))
		keys = sum.Keys
	}
	name := f.Say(styled.Strong, nameOf(f.main, keys))
	if about := diagram.FirstFit(f.Width-name.Width()-diagram.Gap, choices...); about != nil {
		return []styled.Line{styled.Spread(name, about, diagram.Gap, f.Width)}
	}
	if rows > 1 {
		return diagram.Flow(f.Width, append(name.WrapInto(f.Width, 0, rows-1), diagram.FirstFit(f.Width, choices...))...)
	}
	about := choices[len(choices)-1]
	return []styled.Line{styled.Spread(name.Cut(f.Width-about.Width()-diagram.Gap), about, diagram.Gap, f.Width)}
}

// isOneOfMany says that the main block is one of a row, and no big key or burst that stands out.
func (p *picture) isOneOfMany() bool {
	sum := p.Total(p.main.Task)
	isMassExpiry := p.main.Task == engine.CycleTask && sum.Blocks > 1 && !p.main.IsMostlyOneValue()
	return isMassExpiry || p.main.Turns == 1 && sum.Cost > p.main.Cost()*3/2
}

// sentence says what there is to learn from the main block.
func (p *picture) sentence() text.Text {
	b := p.main
	switch {
	case b.IsCutShort:
		return text.LaneCutShort
	case p.IsOverloaded():
		return text.CostIsTooMuch
	case b.Awaited:
		return text.LaneAwaited
	case b.IsMostlyLazy():
		return text.LaneLazy
	case b.Turns > 1 && b.LongestWait(p.Rate) > 10*b.LongestTurn:
		return text.LaneTurnsPile.With(text.Cost(b.LongestTurn))
	case b.Turns > 1:
		return text.LaneTurns.With(text.Cost(b.LongestTurn))
	case b.Part(engine.CallPart).Count > 1 && b.Cost() >= thread.Noticeable:
		return text.LaneAtomic
	case withoutLimit(b) != nil && b.Part(engine.LoadPart).Saved == 0:
		return aboutLimit(b)
	case b.Cost() < thread.Noticeable:
		return text.LaneTooShort
	case b.Task == engine.CycleTask && p.isOneOfMany() && p.tick() > 0:
		return text.LaneTicks.With(text.Cost(b.Cost()), text.Cost(p.tick()))
	case b.Task != engine.CommandTask:
		return text.LaneNoCommand
	case b.IsMostlyOneValue() && b.Largest.Type != "list" && b.Largest.Type != "string":
		return text.LaneMembers
	}
	return text.LaneOneThing
}

func aboutLimit(b thread.Block) text.Text {
	elements := text.N(b.Part(engine.LoadPart).Count)
	switch {
	case b.Part(engine.ByPart).Count > 0 && b.Part(engine.GetPart).Saved > 0:
		return text.LaneLimitByGet.With(elements)
	case b.Part(engine.ByPart).Count > 0:
		return text.LaneLimitBy.With(elements)
	case b.Part(engine.OrderPart).Count > 0:
		return text.LaneLimitPlain.With(elements)
	}
	return text.LaneLimitSet.With(elements)
}

// tick is the time from the main block to the cycle's next. It is 0 unless the cycle used up its budget.
func (p *picture) tick() engine.Cost {
	for _, b := range p.Blocks[p.Main()+1:] {
		if tick := engine.Cost(b.At-p.main.At) * engine.Millisecond; b.Task == engine.CycleTask && tick > 0 {
			if cost := p.main.Cost(); cost < tick/5 || cost > tick/2 {
				return 0
			}
			return tick
		}
	}
	return 0
}
