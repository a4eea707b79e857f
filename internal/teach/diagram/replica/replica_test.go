package replica

import (
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"keyfall/internal/teach/diagram/diagramtest"
)

func TestReplica(t *testing.T) {
	for name, script := range map[string]string{
		"copied":     "SET a 1; RPUSH list x y; :replica on",
		"on-the-way": ":replica on lag 4s; SET a 1; :skip 3s; SET code 42 EX 60; :skip 2s",
		"hidden":     "DEBUG SET-ACTIVE-EXPIRE 0; :replica on skew 5s; SET code 42 EX 3; SET a 1 EX 60",
		"expired":    ":replica on lag 4s; SET code 42 EX 5; :skip 6s",
		"stalled":    ":replica on lag 1s; :stall replica; SET a 1; SET b 2; :skip 25s",
		"crowded":    ":repeat 60 SET k:{i} v; :replica on lag 4s; MULTI; DEL k:50; SET k:7 w; EXEC; INCR n; :skip 1s",
	} {
		t.Run(name, func(t *testing.T) {
			w := diagramtest.World(t, script)
			r := w.Replica
			golden.RequireEqual(t, diagramtest.LastStep(New(w.Engine, r.Engine, 0, r.Lag, r.OnTheWay, r.Arrived)))
		})
	}
}

func TestNarrow(t *testing.T) {
	w := diagramtest.World(t, "MSET x 1 y 2; :replica on lag 4s skew 30s; SET a 1; :skip 3s; SET code 42 EX 60; :skip 2s")
	r := w.Replica
	var s diagramtest.Sheet
	s.AddNarrow("on-the-way", New(w.Engine, r.Engine, 0, r.Lag, r.OnTheWay, r.Arrived), 0)
	golden.RequireEqual(t, s.String())
}

func TestEffectsOnPicksOneKeyOfOneDatabase(t *testing.T) {
	w := diagramtest.World(t, ":replica on lag 4s; SET k 1; SET other k; INCR k; SELECT 1; SET k 3")
	effects := EffectsOn(w.Replica.OnTheWay, 0, "k")
	if len(effects) != 2 || effects[0].Args[0] != "SET" || effects[1].Args[0] != "INCR" {
		t.Errorf("got %v, want the first SET and the INCR", effects)
	}
}
