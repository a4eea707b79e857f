package repl

import (
	"strings"
	"testing"

	"keyfall/engine"
	"keyfall/internal/text"
)

const cycleOff = "DEBUG SET-ACTIVE-EXPIRE 0; "

func TestWhatMakesNoSenseChangesNothing(t *testing.T) {
	s := New(testOptions())
	enter(s, "SET k v")
	before := snapshot(s)
	for line, want := range map[string]string{
		":on replica GET k": ":replica on", ":failover": ":replica on", ":replica off": ":replica on", ":replica": ":replica on",
		":replica on lag -1s": "cannot be negative", ":replica on lag": "lag 200ms", ":replica on lag soon": "soon", ":replica on skew -90y": "y",
		":on primary GET k": ":on replica DBSIZE", ":restart 10m": "after 10m", ":restart after -1s": "-1s",
		":overhead -1": "512kb", ":overhead 1.5mb": "512kb", ":overhead 99999999999gb": "512kb",
	} {
		if r := enter(s, line); r.Problem == nil || !strings.Contains(r.Problem.In(text.English), want) || snapshot(s) != before || s.world.Replica != nil {
			t.Errorf("%s: %q", line, shown(r, text.English))
		}
	}
}

func TestWhyKnowsEachEnd(t *testing.T) {
	const lagging, stored = "SET old 1; :replica on lag 1s; ", "SET old 1; SET k v EX 5; SAVE; "
	for script, want := range map[string]string{
		lagging + "SET k v; :why k":                                           "On the replica: k has not arrived.\nOn its way: SET k v",
		cycleOff + lagging + "SET k v EX 2; :skip 5s; :why k":                 "The replica hides it",
		lagging + "SET k v; :failover; :why k":                                "lost in a failover",
		lagging + "INCR old; :failover; :why old":                             "its later changes were lost in a failover",
		lagging + "DEL old; :failover; :why old":                              "old is alive",
		"SET k v EX 60; :replica on skew 20s; :failover; :why k":              "t+00:00  created by SET",
		stored + ":restart after 1m; :why k":                                  "dropped on load",
		stored + "PERSIST k; :restart after 1m; :why k":                       "lost in a restart",
		stored + "DEL old; :restart; :why old":                                "its later changes were lost in a restart",
		stored + "SET new 1; CONFIG SET hz 5; :restart after 1m":              "Came back: 1 key, from the snapshot of t+00:00.\n  Died meanwhile, and dropped on load: 1.\n  Lost: 1 key (new).\n  Settings that were not rewritten are back as stored: hz.",
		"CONFIG SET appendonly yes; SET k v; :restart":                        "The AOF was not read",
		"SET k v; :replica on; :restart; :on replica DBSIZE":                  "(integer) 0",
		`CONFIG SET save "60 2"; MSET a 1 b 2; :skip 2m; :restart`:            "from the snapshot of t+01:01",
		`CONFIG SET save "60 3"; MSET a 1 b 2; :skip 2m; :restart`:            "It had stored nothing",
		"SCRIPT LOAD return; SELECT 2; :restart":                              "The script cache is empty.\n  Every client has a new connection",
		"SELECT 2; SET k v; :replica on; :on replica GET k":                   `"v"`,
		":every 10s INCR n; :replica on skew 1h; :failover; :skip 25s; GET n": `"2"`,
	} {
		t.Run(script, func(t *testing.T) {
			expectShown(t, enter(New(testOptions()), strings.ReplaceAll(script, "; ", "\n")), want)
		})
	}
}

func TestAConfigFileOutlastsARestart(t *testing.T) {
	options := testOptions()
	options.Settings = []string{"maxmemory-policy", "allkeys-lru"}
	s := New(options)
	enter(s, "CONFIG SET maxmemory-policy allkeys-lfu\n:restart")
	if s.world.Engine.State().Config.Policy != engine.AllKeysLRU {
		t.Errorf("the policy is %v", s.world.Engine.State().Config.Policy)
	}
}
