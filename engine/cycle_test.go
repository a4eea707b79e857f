package engine_test

import (
	"testing"

	"keyfall/engine"
)

func TestCycleGoesOnOnlyWhileManyAreDead(t *testing.T) {
	r := newRig(t)
	r.fill(2000, "SET long{i} v EX 1000")
	r.fill(400, "SET short{i} v PX 1")
	r.must(":skip 20s")
	deleted := 0
	stops := map[engine.Stop]int{}
	for _, cycle := range raised[engine.Cycle](r) {
		if cycle.DeadKeys != 400-deleted || cycle.Keys != 2400-deleted || cycle.To <= cycle.From {
			t.Fatalf("after %d deletions: %+v", deleted, cycle)
		}
		deleted += cycle.TotalDeleted
		stops[cycle.Stop]++
		for _, round := range cycle.Rounds {
			last := round.Number == cycle.TotalRounds
			if last && cycle.Stop == engine.EndOfTable {
				continue
			}
			if few := 100*round.Deleted/len(round.Keys) <= 10; few != last || len(round.Keys) < 20 {
				t.Errorf("round %d of %d deleted %d of %d", round.Number, cycle.TotalRounds, round.Deleted, len(round.Keys))
			}
		}
	}
	if deleted != 400 || len(raised[engine.Removed](r)) != 400 || stops[engine.FewDead] == 0 {
		t.Errorf("%d deleted; stops %v", deleted, stops)
	}
}

func TestCycleReportIsBoundedAndItsTotalsExact(t *testing.T) {
	r := newRig(t, "CONFIG SET hz 500", ":skip 100ms")
	r.fill(2000, "SET k{i} v PX 2")
	r.must(":skip 2ms")
	cycle := theOne[engine.Cycle](r)
	if cycle.Stop != engine.OutOfTime || cycle.TotalRounds != 32 || len(cycle.Rounds) != 16 || cycle.Rounds[15].Number != 32 ||
		cycle.TotalDeleted != 2000-r.State().Keys || len(cycle.Ahead) < 100 || len(cycle.Ahead) > 150 {
		t.Errorf("%+v", cycle)
	}
}

func TestQuietSkipReportsOnlyItsLastCycle(t *testing.T) {
	r := newRig(t, "SET k v EX 100000000", ":skip 8760h")
	if cycle := theOne[engine.Cycle](r); cycle.At != r.Now() || cycle.TotalSeen != 1 || cycle.Stop != engine.EndOfTable {
		t.Errorf("%+v", cycle)
	}
}
