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
		if trace := got.Eviction; got.Key != want || !trace.Perfect || trace.Exact.Key != want || trace.Pool[trace.Place].Key != want {
			t.Errorf("%s took %s, want %s: %+v", policy, got.Key, want, trace)
		}
	}
}

func TestWriteOvershootsAndNextCommandPays(t *testing.T) {
	r := newRig(t, "CONFIG SET maxmemory-policy allkeys-lru maxmemory 100", "SET a v", ":skip 3s", "MSET b v c v")
	if got := theOne[engine.Overshot](r); got.Used != 144 || got.Grew != 96 || !got.CanEvict || r.State().Keys != 3 {
		t.Errorf("%+v", got)
	}
	r.expect("GET a", "(nil)")
	trace := theOne[engine.Removed](r).Eviction
	if !slices.Equal(trace.Before, []string{"GET", "a"}) || trace.Excess != 44 || trace.Among != 3 ||
		len(trace.Sample) != 3 || trace.Pool[0].Measure != 3000 || trace.Ties != 0 {
		t.Errorf("%+v", trace)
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
	trace := got.Eviction
	if got.Key != "c" || !trace.Stale || trace.Place != 1 || !trace.Pool[1].Earlier || trace.Perfect || trace.Exact.Key != "d" {
		t.Errorf("took %s: %+v", got.Key, trace)
	}
}

func TestKeysOfOneSecondTie(t *testing.T) {
	r := newRig(t, "CONFIG SET maxmemory-policy allkeys-lru", "SET a v", ":skip 900ms", "SET b v", "SET c v")
	if trace := r.squeeze().Eviction; trace.Ties != 2 {
		t.Errorf("%+v", trace)
	}
}

func TestEvictionTraceLeavesOutWhatWasNotDone(t *testing.T) {
	r := newRig(t, "CONFIG SET maxmemory-policy allkeys-random")
	r.fill(300, "SET k{i} v")
	if trace := r.squeeze().Eviction; trace.Sample != nil || trace.Pool != nil || trace.Exact != nil {
		t.Errorf("by chance: %+v", trace)
	}
	r.must("CONFIG SET maxmemory-policy allkeys-lru")
	if trace := r.squeeze().Eviction; len(trace.Sample) != 5 || trace.Exact != nil {
		t.Errorf("among many keys: %+v", trace)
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
