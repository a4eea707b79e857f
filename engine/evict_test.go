package engine_test

import (
	"fmt"
	"slices"
	"testing"

	"keyfall/engine"
)

// squeeze lowers maxmemory so that one key must go, and returns how it went.
func (r *rig) squeeze() engine.Removed {
	r.t.Helper()
	r.must(fmt.Sprint("CONFIG SET maxmemory ", r.State().Used-1))
	return theOne[engine.Removed](r)
}

func TestEachRuleTakesItsOwnVictim(t *testing.T) {
	for policy, want := range map[string]string{
		"allkeys-lru": "idle", "allkeys-lrm": "unchanged", "allkeys-lfu": "rare", "volatile-ttl": "soon",
		"volatile-lru": "soon", "volatile-lrm": "soon", "volatile-lfu": "rare",
	} {
		r := newRig(t, "CONFIG SET lfu-log-factor 0 maxmemory-policy "+policy,
			"SET unchanged v", ":skip 1s", "SET idle v", "3 GET idle", ":skip 1s", "SET soon v EX 50", "3 GET soon",
			":skip 1s", "SET rare v EX 99", "GET unchanged")
		got := r.squeeze()
		report := got.Eviction
		if got.Key != want || !report.Perfect || report.Exact.Key != want || report.Pool[report.Place].Key != want {
			t.Errorf("%s took %s, want %s: %+v", policy, got.Key, want, report)
		}
	}
}

func TestWriteOvershootsAndNextCommandPays(t *testing.T) {
	r := newRig(t, "CONFIG SET maxmemory-policy allkeys-lru maxmemory 100", "SET a v", ":skip 3s", "MSET b v c v")
	if got := theOne[engine.Overshot](r); got.Used != 144 || got.Grew != 96 || !got.CanEvict || r.State().Keys != 3 {
		t.Errorf("%+v", got)
	}
	r.expect("GET a", "(nil)")
	report := theOne[engine.Removed](r).Eviction
	if !slices.Equal(report.Before, []string{"GET", "a"}) || report.Excess != 44 || report.Among != 3 ||
		len(report.Sample) != 3 || report.Pool[0].Measure != 3000 || report.Ties != 0 {
		t.Errorf("%+v", report)
	}
}

func TestPoolKeepsStaleScoresAndDropsMissingNames(t *testing.T) {
	r := newRig(t, "CONFIG SET maxmemory-policy allkeys-lru")
	for _, name := range []string{"a", "b", "c", "d"} {
		r.must("SET "+name+" v", ":skip 1s")
	}
	r.squeeze()
	r.must("DEL b", "GET c")
	got := r.squeeze()
	report := got.Eviction
	if got.Key != "c" || !report.Stale || report.Place != 1 || !report.Pool[1].Earlier ||
		report.Perfect || report.Exact.Key != "d" {
		t.Errorf("took %s: %+v", got.Key, report)
	}
}

func TestKeysOfOneSecondTie(t *testing.T) {
	r := newRig(t, "CONFIG SET maxmemory-policy allkeys-lru", "SET a v", ":skip 900ms", "SET b v", "SET c v")
	if report := r.squeeze().Eviction; report.Ties != 2 {
		t.Errorf("%+v", report)
	}
}

func TestEvictionReportLeavesOutWhatWasNotDone(t *testing.T) {
	r := newRig(t, "CONFIG SET maxmemory-policy allkeys-random")
	r.fill(300, "SET k{i} v")
	if report := r.squeeze().Eviction; report.Sample != nil || report.Pool != nil || report.Exact != nil {
		t.Errorf("by chance: %+v", report)
	}
	r.must("CONFIG SET maxmemory-policy allkeys-lru")
	if report := r.squeeze().Eviction; len(report.Sample) != 5 || report.Exact != nil {
		t.Errorf("among many keys: %+v", report)
	}
}

func TestCounterDecaysOnTheMinute(t *testing.T) {
	r := newRig(t, "CONFIG SET maxmemory-policy allkeys-lfu", ":skip 59s", "SET k v", ":skip 1s")
	r.expect("OBJECT FREQ k", "(integer) 4")
	r.must(":skip 2m", "GET k")
	if got := theOne[engine.CounterDrawn](r); got.Before != 2 || got.After != 3 || got.Odds != 1 {
		t.Errorf("%+v", got)
	}
}
