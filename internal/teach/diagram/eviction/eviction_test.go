package eviction

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/diagram/diagramtest"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// filled is a script that stores n pages under a policy.
func filled(policy string, n int, pause, options string) string {
	return fmt.Sprintf("CONFIG SET maxmemory-policy %s; %dx%s SET page:{i} x %s; ", policy, n, pause, options)
}

// evictOne is a script in which one more key passes the limit.
const evictOne = "full; SET new:1 x; GET page:9"

var evictionExamples = []example{
	{"lru", true, filled("allkeys-lru", 59, "1s", "") + evictOne + "; watch; SET new:2 x; PING"},
	{"few", true, filled("allkeys-lru", 3, "10s", "") + evictOne},
	{"several", false, filled("allkeys-lru", 14, "2s", "") + "CONFIG SET maxmemory 680; SETRANGE big 60 x; GET page:9"},
	{"many", false, filled("allkeys-lru", 40, "1s", "") + "full; 20x1s SET new:{i} x"},
	{"large", false, filled("allkeys-lru", 5000, "1s", "") + evictOne},
	{"large-burst", false, filled("allkeys-lru", 5000, "1s", "") + "CONFIG SET maxmemory 240000"},
	{"ties", false, filled("allkeys-lru", 14, "0s", "") + "+3s; " + evictOne},
	{"stale", false, filled("allkeys-lru", 3, "10s", "") + evictOne + "; GET page:2; watch; SET new:2 x; PING"},
	{"ghosts", false, filled("allkeys-lru", 14, "2s", "") + evictOne +
		"; 14x DEL page:{i}; 14x1s SET next:{i} x; watch; PING"},
	{"policy-changed", false, filled("allkeys-lru", 14, "2s", "") + evictOne +
		"; CONFIG SET maxmemory-policy allkeys-lfu; watch; SET new:2 x; PING"},
	{"lfu", false, filled("allkeys-lfu", 14, "1s", "") + "7x GET page:{i}; 900x GET page:2; 90x GET page:3; " + evictOne},
	{"lrm", false, filled("allkeys-lrm", 14, "1s", "") + "7x GET page:{i}; " + evictOne},
	{"ttl", false, filled("volatile-ttl", 14, "3s", "EX 60") + evictOne},
	{"volatile", false, "10x3s SET order:{i} x; " + filled("volatile-lru", 49, "1s", "EX 600") + evictOne},
	{"random", false, filled("allkeys-random", 14, "1s", "") + evictOne},
	{"chinese", false, "CONFIG SET maxmemory-policy allkeys-lru; 14x1s SET 用户:{i} x; full; SET 新:1 x; PING"},
}

var roleLetters = map[styled.Role]string{
	styled.Current: "L", styled.Pool: "P", styled.Bad: "X", styled.Strong: "B",
	styled.Good: "g", styled.Faint: ".", styled.Code: "*",
}

// inLetters puts a letter for its role in place of each cell that has a colour.
func inLetters(lines []styled.Line) (letters []styled.Line) {
	for _, line := range lines {
		var row strings.Builder
		for _, span := range line {
			for _, r := range span.Text {
				if letter, coloured := roleLetters[span.Role]; coloured && r != ' ' {
					row.WriteString(strings.Repeat(letter, styled.Width(string(r))))
				} else {
					row.WriteRune(r)
				}
			}
		}
		letters = append(letters, styled.Of(styled.Normal, row.String()))
	}
	return letters
}

func checkLineupGolden(t *testing.T, d diagram.Diagram, everyStep bool) {
	t.Helper()
	var s diagramtest.Sheet
	last := d.Steps() - 1
	for _, lang := range diagramtest.Languages {
		for step := 0; everyStep && step < last; step++ {
			s.Add(d.Draw(step, diagram.Box{Width: 76, Height: 8, Lang: lang}), "%s 76x8 step %d", lang, step+1)
		}
		sizes := [][2]int{{76, 8}, {76, 6}, {78, 13}, {129, 18}}
		if !everyStep {
			sizes = sizes[:2]
		}
		for _, size := range sizes {
			lines := d.Draw(last, diagram.Box{Width: size[0], Height: size[1], Lang: lang})
			s.Add(lines, "%s %dx%d step %d, the last", lang, size[0], size[1], last+1)
			if everyStep || lang == text.English && size[1] == 8 {
				s.Add(inLetters(lines), "its roles")
			}
		}
		s.Add(d.Print(78, lang), "%s printed", lang)
	}
	golden.RequireEqual(t, s.String())
}

func TestEviction(t *testing.T) {
	for _, e := range evictionExamples {
		t.Run(e.name, func(t *testing.T) { checkLineupGolden(t, play(t, e.script).Last(), e.everyStep) })
	}
	for _, policy := range []string{"noeviction", "volatile-lru"} {
		t.Run("oom-"+policy, func(t *testing.T) {
			s := play(t, filled(policy, 21, "1s", "")+"CONFIG SET maxmemory 1000")
			s.Run("SET", "page:22", "x")
			checkLineupGolden(t, s.Last(), false)
		})
	}
	t.Run("live", func(t *testing.T) {
		s := play(t, filled("allkeys-lru", 20, "1s", "")+evictOne+"; +5s; 10x GET page:{i}")
		checkLineupGolden(t, Live(s.Engine), false)
	})
}

func TestNarrow(t *testing.T) {
	var s diagramtest.Sheet
	for _, e := range evictionExamples {
		if slices.Contains([]string{"lru", "stale", "many", "volatile"}, e.name) {
			d := play(t, e.script).Last()
			s.AddNarrow(e.name, d, d.Steps()-1)
		}
	}
	golden.RequireEqual(t, s.String())
}

// An example is a script, and whether its golden file has every step.
type example struct {
	name      string
	everyStep bool
	script    string
}

func play(t *testing.T, script string) *diagramtest.Server {
	t.Helper()
	return diagramtest.Play(t, script, NewRecorder)
}
