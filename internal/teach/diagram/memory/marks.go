package memory

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// turns has the words and the colour of each mark under the chart.
var turns = map[engine.MemoryMark]struct {
	words text.Message
	role  styled.Role
}{
	engine.MarkStalled:       {text.TurnStalled, styled.Pool},
	engine.MarkResumed:       {text.TurnResumed, styled.Pool},
	engine.MarkClosed:        {text.TurnClosed, styled.Pool},
	engine.MarkEvicting:      {text.TurnEvicting, styled.Bad},
	engine.MarkExpiring:      {text.TurnExpiring, styled.Dead},
	engine.MarkDefragmenting: {text.TurnDefrag, styled.Good},
	engine.MarkKilled:        {text.TurnKilled, styled.Bad},
	engine.MarkRestarted:     {text.TurnRestarting, styled.Warn},
}

// A mark is an arrow at a column, with its words.
type mark struct {
	column int
	words  styled.Line
}

func marksOf(pen diagram.Pen, timeline []engine.MemorySample, width int) (all []mark) {
	var before engine.MemoryMark
	for i, sample := range timeline {
		// A kill is always followed by a restart, which needs no mark of its own.
		if turn, isMarked := turns[sample.Began]; isMarked && before != engine.MarkKilled {
			words := pen.Say(turn.role, turn.words.With(text.ClientOrReplica(sample.Client)))
			all = append(all, mark{i * width / len(timeline), words})
		}
		before = sample.Began
	}
	return all
}

// marks sets the marks from the latest back. Words stand at the right of their arrow or else at its left.
// A mark with room for neither is left out, since a bare arrow would seem to belong to other words.
func marks(pen diagram.Pen, timeline []engine.MemorySample, width int) (line styled.Line) {
	free := width // The columns from here on are taken.
	for _, m := range slices.Backward(marksOf(pen, timeline, width)) {
		arrow := styled.Of(m.words[0].Role, "↑")
		label := styled.Join(1, arrow, m.words)
		start := m.column
		if start+label.Width() > free {
			label = styled.Join(1, m.words, arrow)
			start = m.column + 1 - label.Width()
		}
		if start >= 0 && start+label.Width() <= free {
			line = slices.Concat(label, line.AlignRight(width-start-label.Width()))
			free = start - 1
		}
	}
	return line.AlignRight(width)
}
