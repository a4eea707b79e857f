package traffic_test

import (
	"math"
	"strings"
	"testing"

	"keyfall/internal/host/work"
	"keyfall/internal/sim"
	"keyfall/internal/sim/traffic"
	"keyfall/internal/text/span"
)

func play(t testing.TB, script string) *sim.World {
	t.Helper()
	w := sim.New(sim.Reset{Seed: 1, Start: span.DefaultStart})
	for line := range strings.SplitSeq(script, "; ") {
		step, err := sim.Parse(line)
		if err == nil {
			err = w.Check(step)
		}
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		w.Run(step, work.Meter{}, nil)
	}
	return w
}

func total(app *traffic.App) traffic.Figures {
	record := app.Record()
	return record.Total()
}

func figures(t testing.TB, script string) traffic.Figures {
	t.Helper()
	return total(play(t, script).Traffic)
}

// near wants got within a share of want.
func near[T int | int64](t *testing.T, what string, got T, want, share float64) {
	t.Helper()
	if math.Abs(float64(got)-want) > want*share {
		t.Errorf("%s: %d, want %.0f within %.0f%%", what, got, want, 100*share)
	}
}

func TestAStampedeIsRateTimesQueryTime(t *testing.T) {
	for _, c := range []struct {
		flags string
		gap   float64
	}{
		{"--rate 1000 --db-time 200ms", 1000 * 0.2},
		{"--rate 300 --db-time 1s", 300 * 1},
		{"--rate 100000 --db-time 50ms", 100_000 * 0.05},
	} {
		start := ":traffic start --keys 1 --ttl 2s --preload " + c.flags
		direct := figures(t, start+"; :skip 4s")
		lock := figures(t, start+" --refill lock; :skip 4s")
		stale := figures(t, start+" --refill stale; :skip 4s")
		near(t, c.flags+": rebuilds", direct.Queries, c.gap, 0.02)
		near(t, c.flags+": waiting for the lock", lock.Waiting, c.gap, 0.02)
		near(t, c.flags+": old values", stale.Stale, c.gap, 0.02)
		if lock.Queries != 1 || stale.Queries != 1 || stale.Waiting != 0 || lock.Failed != 0 {
			t.Errorf("%s: under a lock %+v, and with old values %+v", c.flags, lock, stale)
		}
	}
}

func TestThePeakOfAnAvalanche(t *testing.T) {
	const start = ":traffic start --workload uniform --keys 20000 --rate 10000 --ttl 5s --db-time 0ms --preload"
	// A second of r requests over n keys wants n(1 - e^(-r/n)) different ones.
	near(t, "with no jitter", figures(t, start+"; :skip 8s").PeakQueries, 20_000*(1-math.Exp(-0.5)), 0.03)
	// With jitter they die at n / jitter a second, and are wanted soon after. Those stored again die
	// again, and raise that by less than half within the first 20 s.
	near(t, "with jitter", figures(t, start+" --jitter 40s; :skip 20s").PeakQueries, 20_000/40*1.25, 0.2)
}

func TestQueriesPastTheLimitFailAndStoreNothing(t *testing.T) {
	w := play(t, ":traffic start --workload loop --keys 5000 --rate 1000 --db-limit 100 --db-time 0ms; :skip 3s")
	if f := total(w.Traffic); f.Queries != 3000 || f.Failed != 3*900 || w.Engine.Census(0).Keys != 3*100 {
		t.Errorf("%+v, with %d keys", f, w.Engine.Census(0).Keys)
	}
}

func TestQueriesForAbsentIDs(t *testing.T) {
	const start = ":traffic start --keys 20000 --rate 5000 --ttl 1h --db-time 0ms --preload --missing 40%"
	const absent = 5000 * 0.4 * 30
	near(t, "with no cure, each one", figures(t, start+"; :skip 30s").Queries, absent, 0.02)
	distinctIDs := 20_000 * (1 - math.Exp(-absent/20_000))
	near(t, "with misses cached, each id once", figures(t, start+" --cache-misses 1h; :skip 30s").Queries, distinctIDs, 0.02)
	near(t, "with a filter of 1%", figures(t, start+" --filter 1%; :skip 30s").Queries, absent*0.01, 0.25)
	near(t, "with a filter of 10%", figures(t, start+" --filter 10%; :skip 30s").Queries, absent*0.1, 0.1)
}

func TestTheFilterRefusesNoRealID(t *testing.T) {
	w := play(t, ":traffic start --workload loop --keys 3000 --rate 3000 --db-time 0ms --filter 1%; :skip 1s")
	if w.Engine.Census(0).Keys != 3000 {
		t.Errorf("%d keys were stored", w.Engine.Census(0).Keys)
	}
}

func TestMarks(t *testing.T) {
	for script, want := range map[string]traffic.Mark{
		":traffic start --preload --ttl 5s; :skip 8s":                                        {Kind: traffic.DiedTogether, N: 1000},
		":traffic start --keys 1 --preload --ttl 5s --db-time 100ms; :skip 8s":               {Kind: traffic.Stampede, N: 50, Text: "item:1"},
		":traffic start --preload; :skip 1s; DEL item:1; GET item:2; SET mine 1":             {Kind: traffic.Did, Text: "DEL item:1"},
		"CONFIG SET maxmemory 9kb; :traffic start; :skip 8s":                                 {Kind: traffic.WritesRefused, Text: "OOM"},
		"CONFIG SET maxmemory 9kb maxmemory-policy allkeys-random; :traffic start; :skip 8s": {Kind: traffic.EvictionBegan},
	} {
		marks := play(t, script).Traffic.Record().Marks
		if len(marks) != 1 || marks[0].Kind != want.Kind || marks[0].N != want.N || marks[0].Text != want.Text {
			t.Errorf("%s: got %+v, want %+v", script, marks, want)
		}
	}
}

func TestALongRunKeepsItsTotals(t *testing.T) {
	record := play(t, ":traffic start --rate 2; :skip 3h").Traffic.Record()
	if all, last := record.Total(), record.Between(3*3600-60, 3*3600); all.Requests != 2*3*3600 || last.Requests != 2*60 {
		t.Errorf("%d requests, and %d in the last minute", all.Requests, last.Requests)
	}
}
