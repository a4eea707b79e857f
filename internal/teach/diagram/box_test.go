package diagram_test

import (
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/diagram/diagramtest"
	"keyfall/internal/teach/diagram/eviction"
	"keyfall/internal/teach/diagram/expiry"
	"keyfall/internal/teach/diagram/keytable"
	"keyfall/internal/teach/diagram/sorting"
	"keyfall/internal/teach/tabs"
)

// anyRecording has keys with awkward names sorted, expired in both ways and evicted.
func anyRecording(t *rapid.T) (*diagramtest.Server, []string) {
	s := diagramtest.NewServer(rapid.Uint64().Draw(t, "seed"), expiry.NewRecorder, eviction.NewRecorder, sorting.NewRecorder)
	s.Recorders[0].(*expiry.Recorder).AnyCycle = true
	names := rapid.SliceOfN(diagramtest.AnyName, 1, 12).Draw(t, "names")
	for i := range rapid.SampledFrom([]int{0, 0, 0, 110}).Draw(t, "filler") {
		names = append(names, strconv.Itoa(i))
	}
	s.Run("CONFIG", "SET", "maxmemory-policy", rapid.SampledFrom(engine.Policies()).Draw(t, "policy").String())
	weights := rapid.SliceOfN(rapid.OneOf(rapid.StringMatching(`[0-3]`), diagramtest.AnyName), 1, 3).Draw(t, "weights")
	for i, name := range names {
		s.Run("RPUSH", "source", name)
		s.Run("SET", "w"+name, weights[i%len(weights)], "PX", strconv.Itoa(50+i%4*700))
	}
	s.Advance(rapid.Int64Range(0, 1000).Draw(t, "wait"))
	s.Run("DEBUG", "SET-ACTIVE-EXPIRE", "0")
	s.Advance(rapid.Int64Range(0, 1000).Draw(t, "wait again"))
	options := [][]string{
		{"BY", "w*"}, {"BY", "w*->f"}, {"BY", "nosort"}, {"ALPHA"}, {"DESC"}, {"LIMIT", "1", "3"}, {"LIMIT", "0", "0"},
		{"GET", "#"}, {"GET", "w*"}, {"GET", names[0]}, {"STORE", names[0]}, strings.Fields(strings.Repeat("GET w* ", 17)),
	}
	command := []string{"SORT", "source"}
	for _, option := range rapid.SliceOfN(rapid.SampledFrom(options), 0, 5).Draw(t, "options") {
		command = append(command, option...)
	}
	s.Run(command...)
	s.Run("CONFIG", "SET", "maxmemory", strconv.FormatInt(s.State().Used*3/4, 10))
	s.Run("GET", names[0])
	return s, names
}

func TestNothingLeavesItsBox(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, names := anyRecording(t)
		width := rapid.IntRange(1, 130).Draw(t, "width")
		height := rapid.IntRange(1, 20).Draw(t, "height")
		lang := rapid.SampledFrom(diagramtest.Languages).Draw(t, "lang")
		for _, d := range s.Diagrams() {
			if d.Steps() < 1 || d.Steps() > 30 {
				t.Fatalf("%d steps", d.Steps())
			}
			for _, step := range []int{rapid.IntRange(0, d.Steps()-1).Draw(t, "step"), d.Steps() - 1} {
				lines := d.Draw(step, diagram.Box{Width: width, Height: height, Lang: lang})
				diagramtest.CheckBox(t, lines, width, height)
				if len(lines) == 0 {
					t.Fatalf("step %d is blank", step)
				}
			}
			diagramtest.CheckBox(t, d.Print(max(width, 40), lang), max(width, 40), 120)
			diagramtest.CheckBox(t, tabs.Find(d.Tab()).Idle(s.State(), width, height, lang), width, height)
		}

		for i := range names {
			names[i] = "w" + names[i]
		}
		keys := s.InspectAll(append(names, "source")...)
		table := keytable.Table{Keys: keys, Gone: s.Removed, State: s.State()}.Draw(width, lang)[1:]
		diagramtest.CheckBox(t, table, width, len(table))
		if len(table) != len(keys)+len(s.Removed) {
			t.Fatalf("%d rows for %d keys and %d gone", len(table), len(keys), len(s.Removed))
		}
	})
}
