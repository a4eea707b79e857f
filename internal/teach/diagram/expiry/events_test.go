package expiry

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keyfall/internal/teach/diagram"
	"keyfall/internal/text/styled"
)

// column is where a sign first stands in a frame.
func column(lines []styled.Line, sign string) int {
	for _, line := range lines {
		if before, _, found := strings.Cut(line.String(), sign); found {
			return styled.Width(before)
		}
	}
	return -1
}

func TestTheCursorMovesOnBetweenTicks(t *testing.T) {
	box := diagram.Box{Width: 76, Height: 8}
	script := "70x SET session:{i} x EX 3600"
	ended := 0
	for tick := range 3 {
		script += "; watch; +100ms"
		d := play(t, script).Last()
		first, last := d.Draw(0, box), d.Draw(d.Steps()-1, box)
		if from, to := column(first, "▲"), column(last, "▲"); from != ended || to <= from {
			t.Errorf("tick %d goes from column %d to %d, and the one before ended at %d", tick+1, from, to, ended)
		}
		ended = column(last, "▲")
	}
}

func TestTheBoardCountsTheKeysOfItsEvents(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		alive := rapid.IntRange(25, 70).Draw(rt, "alive")
		dead := rapid.IntRange(1, 30).Draw(rt, "dead")
		r := play(t, fmt.Sprintf("%dx SET a:{i} x EX 60; %dx SET d:{i} x PX 50; watch; +100ms", alive, dead))
		d := r.Last()
		count := func(step int, sign string) (n int) {
			lines := d.Draw(step, diagram.Box{Width: 76, Height: 8})
			ruler := slices.IndexFunc(lines, func(l styled.Line) bool { return strings.Contains(l.String(), "▲") })
			for _, line := range lines[1:ruler] {
				n += strings.Count(line.String(), sign)
			}
			return n
		}
		last := d.Steps() - 1
		deleted := len(r.Removed)
		got := [3]int{count(0, "o"), count(last, "o"), count(last, "x")}
		want := [3]int{dead, dead - deleted, deleted}
		if got != want {
			rt.Fatalf("dead before, dead after and deleted are drawn as %v, not %v", got, want)
		}
	})
}
