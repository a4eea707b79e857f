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

// A KeptPicture is a picture that :trace can open again.
type KeptPicture struct {
	Number   int
	Line     text.Text // The line that made the picture.
	Diagram  diagram.Diagram
	position int // The position of the history after that line.
}

func (k *keyspace) keepPictures(line string, diagrams []diagram.Diagram) {
	for _, d := range diagrams {
		number := 1
		if len(k.pictures) > 0 {
			number = k.pictures[len(k.pictures)-1].Number + 1
		}
		if len(k.pictures) == maxKeptPictures {
			k.pictures = slices.Delete(k.pictures, 0, 1)
		}
		k.pictures = append(k.pictures, KeptPicture{number, text.Abridged(line), d, k.history.Position()})
	}
}

func init() { handle("trace", (*turn).trace) }

func (t *turn) trace(args []string) error {
	if len(t.pictures) == 0 {
		t.Answer = []text.Block{text.Paragraph(styled.Normal, text.Flush, text.NoKeptPictures)}
		return nil
	}
	if len(args) == 0 {
		for _, kept := range t.pictures {
			t.Answer = append(t.Answer, text.Paragraph(styled.Normal, text.Plain(fmt.Sprintf("%3d  ", kept.Number)),
				tabs.Find(kept.Diagram.Tab()).Kept.With(kept.Line)))
		}
		t.say(text.OpenPicture.With(text.N(t.pictures[len(t.pictures)-1].Number)))
		return nil
	}
	number, _ := strconv.Atoi(args[0])
	at := number - t.pictures[0].Number
	if number < 1 || at < 0 || at >= len(t.pictures) {
		return text.NoSuchPicture.With(text.Key(args[0]))
	}
	t.Asked = t.pictures[at].Diagram
	return nil
}
