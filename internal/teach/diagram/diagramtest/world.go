package diagramtest

import (
	"strings"
	"testing"

	"keyfall/internal/host/work"
	"keyfall/internal/sim"
	"keyfall/internal/teach/diagram"
)

// World runs a script on a new world, for a picture that needs more than an engine. The lines are
// those of the prompt, and "; " sets them apart.
func World(t *testing.T, script string) *sim.World {
	t.Helper()
	w := sim.New(sim.Reset{Seed: 1, Start: start})
	for line := range strings.SplitSeq(script, "; ") {
		step, err := sim.Parse(line)
		if err != nil {
			t.Fatal(err)
		}
		w.Run(step, work.Meter{}, nil)
	}
	return w
}

// LastStep draws a diagram's last step for a golden file: in each language, at the sizes that the
// panel usually has, and as it is printed.
func LastStep(d diagram.Diagram) string {
	var s Sheet
	for _, lang := range Languages {
		for _, size := range [][2]int{{76, 6}, {76, 8}, {78, 13}, {129, 18}} {
			box := diagram.Box{Width: size[0], Height: size[1], Lang: lang}
			s.Add(d.Draw(d.Steps()-1, box), "%s %dx%d", lang, box.Width, box.Height)
		}
		s.Add(d.Print(78, lang), "%s printed", lang)
	}
	return s.String()
}

// NarrowBoxes are those of a narrow pane and of a phone, in each language.
func NarrowBoxes() (boxes []diagram.Box) {
	for _, lang := range Languages {
		boxes = append(boxes, diagram.Box{Width: 43, Height: 8, Lang: lang}, diagram.Box{Width: 48, Height: 15, Lang: lang})
	}
	return boxes
}

// AddNarrow writes a step of a diagram in each of the NarrowBoxes.
func (s *Sheet) AddNarrow(name string, d diagram.Diagram, step int) {
	for _, box := range NarrowBoxes() {
		s.Add(d.Draw(step, box), "%s, %s %dx%d step %d", name, box.Lang, box.Width, box.Height, step+1)
	}
}
