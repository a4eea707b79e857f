package trafficchart

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"keyfall/internal/teach/diagram/diagramtest"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

func TestChart(t *testing.T) {
	const small = ":traffic start --workload uniform --keys 300 --rate 200 --ttl 20s "
	for name, script := range map[string]string{
		"young":     small + "; :skip 5s",
		"avalanche": small + "--db-limit 40 --preload; :skip 30s; :traffic set --jitter 10s; :skip 30s",
		"stalled":   ":repeat 20000 RPUSH l {1..99999}; " + small + "; :skip 8s; SORT l STORE d; :skip 8s",
		"evicting":  "CONFIG SET maxmemory 10kb maxmemory-policy allkeys-lru; " + small + "; :skip 20s; :traffic stop",
	} {
		t.Run(name, func(t *testing.T) {
			w := diagramtest.World(t, script)
			golden.RequireEqual(t, diagramtest.LastStep(New(w.Traffic, w.Engine.State(), 180, 0)))
		})
	}
}

func TestNarrow(t *testing.T) {
	w := diagramtest.World(t, "CONFIG SET maxmemory 1mb; "+
		":traffic start --workload uniform --keys 300 --rate 200 --ttl 20s --db-limit 40 --preload; :skip 30s; "+
		":traffic set --refill lock --jitter 10s --db-time 100ms; :skip 30s")
	var s diagramtest.Sheet
	s.AddNarrow("avalanche", New(w.Traffic, w.Engine.State(), 180, 0), 0)
	golden.RequireEqual(t, s.String())
}

// limitRow is the row of the limit's line, after ten seconds of about 500 queries each and ten more
// with a changed flag.
func limitRow(t *testing.T, before, after string) styled.Line {
	t.Helper()
	w := diagramtest.World(t, ":traffic start --missing 100% "+before+"; :skip 10s; :traffic set "+after+"; :skip 10s")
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
	overload := strings.Repeat("!", width/2)
	calm := strings.Repeat(".", width/2)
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
		if got := red.String()[labelWidth:][:width]; got != c.want {
			t.Errorf("%s, then %s: the red cells are %s in\n%s", c.before, c.after, got, row)
		}
	}
}

func TestAHigherLimitLeavesAnOldOverloadAsTall(t *testing.T) {
	past := func(after string) string {
		row := []rune(limitRow(t, "--db-limit 100", after).String())
		return string(row[labelWidth:][:20])
	}
	if kept, raised := past("--db-limit 100"), past("--db-limit 100000"); kept != raised {
		t.Errorf("the overload %s became %s", kept, raised)
	}
}
