package trafficchart

import (
	"strings"
	"testing"

	"keyfall/internal/host/work"
	"keyfall/internal/sim"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// limitRow is the row of the limit's line, after ten seconds of about 500 queries each and ten more
// with a changed flag.
func limitRow(t *testing.T, before, after string) styled.Line {
	t.Helper()
	w := sim.New(sim.Reset{})
	for _, line := range []string{":traffic start --missing 100% " + before, ":skip 10s", ":traffic set " + after, ":skip 10s"} {
		step, err := sim.Parse(line)
		if err != nil {
			t.Fatal(err)
		}
		w.Run(step, work.Meter{}, nil)
	}
	for _, row := range New(w.Traffic, w.Engine.State(), 20, 0).Print(70, text.English) {
		if strings.HasPrefix(strings.TrimSpace(row.String()), "limit") {
			return row
		}
	}
	t.Fatal("the chart has no limit")
	return nil
}

func TestThePastIsDrawnAgainstTheLimitOfItsTime(t *testing.T) {
	const width = 40
	overload, calm := strings.Repeat("!", width/2), strings.Repeat(".", width/2)
	for _, c := range []struct{ before, after, want string }{
		{"--db-limit 100", "--db-limit 1000", overload + calm},
		{"--db-limit 100", "--db-limit off", overload + calm},
		{"--db-limit 1000", "--db-limit 100", calm + overload},
		{"--db-limit off", "--db-limit 100", calm + overload},
	} {
		row := limitRow(t, c.before, c.after)
		var red strings.Builder
		for _, span := range row {
			for _, cell := range span.Text {
				if span.Role == styled.Bad && cell != ' ' {
					red.WriteByte('!')
				} else {
					red.WriteByte('.')
				}
			}
		}
		if got := red.String()[trafficLabelWidth:][:width]; got != c.want {
			t.Errorf("%s, then %s: the red cells are %s in\n%s", c.before, c.after, got, row)
		}
	}
}

func TestAHigherLimitLeavesAnOldOverloadAsTall(t *testing.T) {
	past := func(after string) string {
		row := []rune(limitRow(t, "--db-limit 100", after).String())
		return string(row[trafficLabelWidth:][:20])
	}
	if kept, raised := past("--db-limit 100"), past("--db-limit 100000"); kept != raised {
		t.Errorf("the overload %s became %s", kept, raised)
	}
}
