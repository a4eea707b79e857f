package repl

import (
	"context"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keyfall/engine"
	"keyfall/internal/redis/glob"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
)

// expectSaid checks the answer to a script's last line, wherever its rows break.
func expectSaid(t *testing.T, script string, wanted ...string) {
	t.Helper()
	r := enter(New(testOptions()), strings.ReplaceAll(script, "; ", "\n"))
	got := strings.Join(strings.Fields(shown(r, text.English)), " ")
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("%.200s\nlacks %q in: %s", script, want, got)
		}
	}
}

func TestWhyTellsOfAGroup(t *testing.T) {
	const mixed = "SET k:1 v; SET k:2 v EX 60; SET k:3 v EX 90; "
	const limit = "CONFIG SET maxmemory 1mb maxmemory-policy "
	const flood = ":repeat 12001 SET k:{i} v PX 1; :skip 1m; "
	for _, c := range [][]string{
		{mixed + ":why k:*", "fits 3 stored keys", "100% of the data", "1m to 1m 30s left", "1 will never expire", "is noeviction.", ":why k:1"},
		{"SET k:1 v; SELECT 1; SET k:2 v; :why k:?", "fits 1 stored key:", "50% of the data", "None has a TTL", ":why k:2"},
		{"SET k:1 v EX 9; :why k:[0-9]", "9s left", "All will have expired in 9s"},
		{"DEBUG SET-ACTIVE-EXPIRE 0; SET k:1 v EX 1; :skip 2; :why k*", "dead, still in memory", "cycle is off"},
		{"HSETEX k:1 EX 9 FIELDS 1 a 1; :why k*", "1 with no TTL will go with its last field"},
		{mixed + limit + "noeviction; :why k*", "writes fail"},
		{mixed + limit + "volatile-lru; :why k*", "only the 2 with a TTL"},
		{mixed + limit + "volatile-lru; :why k*1", "spares keys that have no TTL"},
		{mixed + limit + "allkeys-lfu; :why k*", "At the maxmemory of 1 MB, allkeys-lfu can evict any"},
		{mixed + "CONFIG SET maxmemory-policy allkeys-lru; :why k*", "while maxmemory is 0"},
		{mixed + "CONFIG SET maxmemory-policy volatile-ttl maxmemory 150; :why k*", "1 more is gone", "gone: evicted", ":why k:2"},
		{mixed + "DEL k:1; :skip 2m; :why k*", "no stored key, and 3 that are gone", "gone: periodic cycle", "gone: deleted", ":why k:3"},
		{flood + ":why k*", "12,000 that are gone", "only the last 12,000 removals"},
		{flood + ":why x*", "fits x* now", "only the last 12,000 removals"},
		{`SET "a b\x1b" v; :why a*`, `:why "a b\x1b"`},
		{":replica on lag 1s; SET k:1 v; :why k*", "fits 1 stored key:"},
		{":why k*", "No key in this database fits k*"},
		{"SET k:1 v; SELECT 3; :why k*", "try SELECT 0"},
		{"SET k:1 v; EXPIRE k:* 60; :why k:*", "not a pattern"},
		{"SET k* v; SET k1 v; :why k*", "k* is alive"},
		{":why " + strings.Repeat("*", glob.MaxPatternBytes+1), "longer than the limit of 4 kB"},
	} {
		expectSaid(t, c[0], c[1:]...)
	}
}

func TestAQuestionMarkStillAsks(t *testing.T) {
	for _, question := range []string{"oom?", "键为什么不过期?", "为什么?", "my key never expires?"} {
		if r := enter(New(testOptions()), "SET k v\n:why "+question); r.Why != nil || r.Answer == nil {
			t.Errorf("%s got: %s", question, shown(r, text.English))
		}
	}
	expectSaid(t, ":why 用户购物车[12]", "No key in this database fits")
}

func TestAGroupAddsUpTheStoriesOfItsKeysAndChangesNothing(t *testing.T) {
	lines := []string{
		"SET k1 v", "SET k2 v PX 50", "SET k3 v EX 9", "SET other v", "GET k2", "DEL k1", "RENAME k3 k1", "MOVE k1 1",
		"PEXPIRE k1 -1", "FLUSHDB", "SWAPDB 0 1", "SAVE", ":restart", ":replica on lag 1s", ":failover", ":skip 60ms", ":skip 10s", ":undo",
		"CONFIG SET maxmemory-policy allkeys-random maxmemory 160",
	}
	rapid.Check(t, func(t *rapid.T) {
		s := New(testOptions())
		for _, line := range rapid.SliceOfN(rapid.SampledFrom(lines), 0, 30).Draw(t, "lines") {
			enter(s, line)
		}
		states := map[explain.KeyState]int{}
		causes := map[engine.Cause]int{}
		for _, key := range []string{"k1", "k2", "k3"} {
			why := tell(s.world, key)
			states[why.State]++
			causes[why.Cause]++
		}
		before := snapshot(s)
		g := enter(s, ":why k?").Why.Group
		if snapshot(s) != before {
			t.Fatal("looking changed the world")
		}
		if g.Stored()-g.Dead.Keys != states[explain.Alive] || g.Dead.Keys != states[explain.DeadInMemory] || g.GoneKeys() != states[explain.Gone] {
			t.Fatalf("%+v is not %v", g, states)
		}
		for _, ending := range g.Gone {
			if ending.Keys != causes[ending.Cause] {
				t.Fatalf("%+v is not %v", g.Gone, causes)
			}
		}
	})
}

func TestCtrlCStopsASearchForAPattern(t *testing.T) {
	s := New(testOptions())
	enter(s, ":repeat 2000 SET k:{i} v\n:colour k:*")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, command := range []string{":why ", ":colour "} {
		var last Result
		s.Run(ctx, command+strings.Repeat("*x", 500), func(r Result) { last = r })
		if groups := s.Look(0, 0).Groups; !last.Stopped || last.Answer != nil || groups[0] != "k:*" {
			t.Errorf("%sstopped: %v, with the colours %q", command, last.Stopped, groups)
		}
	}
}
