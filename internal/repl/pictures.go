package repl

import (
	"fmt"
	"slices"
	"strconv"

	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/tabs"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// KeptPicture is a diagram kept so that it can be opened again.
type KeptPicture struct {
	Number   int
	Line     text.Text // that it came from
	Diagram  diagram.Diagram
	position int // in the history
}

func (s *keyspace) keepPictures(line string, diagrams []diagram.Diagram) {
	for _, d := range diagrams {
		number := 1
		if len(s.pictures) > 0 {
			number = s.pictures[len(s.pictures)-1].Number + 1
		}
		if len(s.pictures) == maxKeptPictures {
			s.pictures = slices.Delete(s.pictures, 0, 1)
		}
		s.pictures = append(s.pictures, KeptPicture{number, text.Abridged(line), d, s.history.Position()})
	}
}

func init() { handle("trace", (*turn).trace) }

func (t *turn) trace(args []string) error {
	if len(t.pictures) == 0 {
		t.Answer = []text.Block{text.Paragraph(styled.Normal, text.Flush, text.NoTraces)}
		return nil
	}
	if len(args) == 0 {
		for _, trace := range t.pictures {
			t.Answer = append(t.Answer, text.Paragraph(styled.Normal, text.Plain(fmt.Sprintf("%3d  ", trace.Number)),
				tabs.Find(trace.Diagram.Tab()).Kept.With(trace.Line)))
		}
		t.say(text.OpenTrace.With(text.N(t.pictures[len(t.pictures)-1].Number)))
		return nil
	}
	number, _ := strconv.Atoi(args[0])
	at := number - t.pictures[0].Number
	if number < 1 || at < 0 || at >= len(t.pictures) {
		return text.NoSuchTrace.With(text.Key(args[0]))
	}
	t.Asked = t.pictures[at].Diagram
	return nil
}
