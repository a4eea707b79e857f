package sorting

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/diagram/diagramtest"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// anySort has distinct elements whose weights are there, missing or dead, and returns which are which.
func anySort(t *rapid.T) (s *show, reply []string, source []string, states map[string]string) {
	r := diagramtest.NewServer(1)
	r.Run("DEBUG", "SET-ACTIVE-EXPIRE", "0")
	source = rapid.SliceOfNDistinct(rapid.StringMatching(`[a-f]{1,2}`), 1, playedSteps, rapid.ID).Draw(t, "source")
	states = map[string]string{}
	for _, element := range source {
		r.Run("RPUSH", "source", element)
		key := "w:" + element
		states[key] = rapid.SampledFrom([]string{"there", "there", "missing", "dead"}).Draw(t, "state")
		if states[key] != "missing" {
			r.Run("SET", key, strconv.Itoa(rapid.IntRange(-3, 3).Draw(t, "weight")))
		}
		if states[key] == "dead" {
			r.Run("PEXPIRE", key, "1")
		}
	}
	r.Advance(10)
	command := []string{"SORT", "source", "BY", "w:*"}
	anyOption := rapid.SampledFrom([]string{"DESC", "ALPHA", "LIMIT 1 3"})
	for _, option := range rapid.SliceOfDistinct(anyOption, rapid.ID).Draw(t, "options") {
		command = append(command, strings.Fields(option)...)
	}
	s, replied := recordSort(r, command...)
	for _, item := range replied.Items {
		reply = append(reply, item.Text)
	}
	return s, reply, source, states
}

var pathStart = regexp.MustCompile(`^.(.) ([a-f]+)( |$)`)

// readPaths is what a reader sees: the elements from the top, their rows, and the one at work.
func readPaths(lines []styled.Line) (elements, rows []string, atWork string) {
	for _, line := range lines {
		if match := pathStart.FindStringSubmatch(line.String()); match != nil {
			elements = append(elements, match[2])
			rows = append(rows, line.String())
			if match[1] == diagram.Looked.Sign().Text {
				atWork = match[2]
			}
		}
	}
	return elements, rows, atWork
}

var roomyBox = diagram.Box{Width: 129, Height: 18, Lang: text.English, KeysHidden: true}

func TestSortRowsMoveOneAtATimeFromTheSourceToTheReply(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, reply, before, _ := anySort(t)
		var rows []string
		for step := range s.Steps() {
			var now []string
			var moved string
			now, rows, moved = readPaths(s.Draw(step, roomyBox))
			others := func(all []string) []string {
				return slices.DeleteFunc(slices.Clone(all), func(e string) bool { return e == moved })
			}
			if !slices.Equal(others(before), others(now)) {
				t.Fatalf("step %d goes from %v to %v, with %q at work", step, before, now, moved)
			}
			before = now
		}
		var kept []string
		for i, row := range rows {
			if !strings.Contains(row, strconv.Itoa(i+1)+". "+before[i]) {
				t.Fatalf("row %d lacks its place: %s", i+1, row)
			}
			if !s.Limited || strings.Contains(row, "keep") {
				kept = append(kept, before[i])
			}
		}
		if !slices.Equal(kept, reply) {
			t.Fatalf("the picture ends with %v, and the reply is %v", kept, reply)
		}
	})
}

func TestSortLightsTheKeyThatItReads(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, _, source, states := anySort(t)
		marks := map[string]diagram.Mark{"there": diagram.Looked, "dead": diagram.Leaving}
		var lit, want []diagram.MarkedKey
		for _, element := range source {
			if mark, stored := marks[states["w:"+element]]; stored {
				want = append(want, diagram.MarkedKey{DB: 0, Key: "w:" + element, Mark: mark})
			}
		}
		for step := 1; step < s.Steps(); step++ {
			scene := s.Scene(step)
			lines := s.Draw(step, roomyBox)
			for _, key := range scene.Marked {
				_, _, atWork := readPaths(lines)
				listed := slices.ContainsFunc(lines, func(l styled.Line) bool {
					return strings.Contains(l.String(), "│"+key.Mark.Sign().Text+key.Key)
				})
				if key.Key != "w:"+atWork || !listed {
					t.Fatalf("step %d marks %v:\n%v", step, key, lines)
				}
			}
			lit = append(lit, scene.Marked...)
			// A dead key stays in the key panel until the step that reads it is over.
			for _, key := range want {
				waits := key.Mark == diagram.Leaving && (!slices.Contains(lit, key) || slices.Contains(scene.Marked, key))
				if key.Mark == diagram.Leaving && inScene(scene, key.Key) != waits {
					t.Fatalf("step %d: %s should be in the scene: %v", step, key.Key, waits)
				}
			}
		}
		lit = slices.Compact(lit)
		if !slices.Equal(lit, want) {
			t.Fatalf("lit %v, want %v", lit, want)
		}
	})
}

func inScene(scene diagram.Scene, key string) bool {
	return scene.Past != nil && slices.ContainsFunc(scene.Past.Keys, func(k engine.KeyInfo) bool { return k.Name == key })
}

func TestSortShowsTheOldDestinationUntilItStores(t *testing.T) {
	s := sortOf(t, fiveElements+"SET out old; SORT list BY s:* STORE out")
	for step := range s.Steps() - 2 {
		past := s.Scene(step).Past
		isOld := func(k engine.KeyInfo) bool { return k.Name == "out" && k.Type == "string" }
		if past == nil || !slices.ContainsFunc(past.Keys, isOld) {
			t.Errorf("step %d lacks the old key: %+v", step, past)
		}
	}
	want := []diagram.MarkedKey{{Key: "out", Mark: diagram.Looked}}
	if scene := s.Scene(s.Steps() - 2); scene.Past != nil || !slices.Equal(scene.Marked, want) {
		t.Errorf("the step that stores has %+v", scene)
	}
}

func TestSortStaysInAnyBoxWithAnyWeights(t *testing.T) {
	extremes := []string{"inf", "-inf", "1e308", "-1e308", "1e-300", "0.5", "-7"}
	weights := rapid.OneOf(diagramtest.AnyName, rapid.SampledFrom(extremes))
	options := []string{
		"BY w*", "BY w*", "BY nosort", "ALPHA", "DESC", "LIMIT 1 3", "LIMIT 500 1",
		"GET #", "GET w*", "GET x", "STORE out",
	}
	rapid.Check(t, func(t *rapid.T) {
		r := diagramtest.NewServer(1)
		for _, name := range rapid.SliceOfN(diagramtest.AnyName, 1, 12).Draw(t, "names") {
			r.Run("RPUSH", "source", name)
			r.Run("SET", "w"+name, weights.Draw(t, "weight"))
		}
		for i := range rapid.SampledFrom([]int{0, 0, 0, 110}).Draw(t, "filler") {
			r.Run("RPUSH", "source", strconv.Itoa(i))
		}
		chosen := rapid.SliceOfN(rapid.SampledFrom(options), 0, 5).Draw(t, "options")
		s, _ := recordSort(r, strings.Fields("SORT source "+strings.Join(chosen, " "))...)
		box := diagram.Box{
			Width: rapid.IntRange(1, 200).Draw(t, "width"), Height: rapid.IntRange(1, 20).Draw(t, "height"),
			Lang: rapid.SampledFrom(diagramtest.Languages).Draw(t, "lang"), KeysHidden: rapid.Bool().Draw(t, "keys hidden"),
		}
		for _, step := range []int{rapid.IntRange(0, s.Steps()-1).Draw(t, "step"), s.Steps() - 1} {
			s.Scene(step)
			diagramtest.CheckBox(t, s.Draw(step, box), box.Width, box.Height)
		}
	})
}

func BenchmarkDrawSort(b *testing.B) {
	for _, elements := range []int{5, 100, 1_000_000} {
		r := diagramtest.NewServer(1)
		push := []string{"RPUSH", "ids"}
		for i := range elements {
			push = append(push, strconv.Itoa(i))
		}
		r.Run(push...)
		s, _ := recordSort(r, "SORT", "ids", "BY", "w:*", "GET", "name:*")
		b.Run(strconv.Itoa(elements), func(b *testing.B) {
			for b.Loop() {
				s.Draw(s.Steps()-1, diagram.Box{Width: 76, Height: 8, Lang: text.English})
			}
		})
	}
}
