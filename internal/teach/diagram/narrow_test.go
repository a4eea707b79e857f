package diagram_test

import (
	"strings"
	"testing"

	"keyfall/internal/course/coursetest"
	"keyfall/internal/repl"
	"keyfall/internal/repl/demos"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/diagram/diagramtest"
	"keyfall/internal/teach/tabs"
)

// picturesOf plays a demo, and returns its pictures with the live ones after each part.
func picturesOf(t *testing.T, demo string) (all []diagram.Diagram) {
	learner := coursetest.NewLearner(coursetest.Options())
	for line := ":demo " + demo; line != "" || learner.Caption() != nil; line = "" {
		learner.Run(t.Context(), line, func(r repl.Result) { all = append(all, r.Diagrams...) })
		for _, tab := range tabs.All {
			if live := learner.Live(tab.ID); live != nil {
				all = append(all, live)
			}
		}
	}
	return all
}

func TestAPhoneCutsNothingInTheDemos(t *testing.T) {
	for _, demo := range demos.Names() {
		var s diagramtest.Sheet
		for _, d := range picturesOf(t, demo) {
			for step := range d.Steps() {
				for _, lang := range diagramtest.Languages {
					s.Add(d.Draw(step, diagram.Box{Width: 48, Height: 13, Lang: lang}), "%s", d.Tab())
				}
			}
		}
		if s.Len() == 0 {
			t.Errorf("%s has no picture", demo)
		}
		for row := range strings.Lines(s.String()) {
			if strings.Contains(row, "…") {
				t.Errorf("%s has %s", demo, row)
			}
		}
	}
}
