package engine_test

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"keyfall/engine"
)

// What a switch makes of a key depends on the time of day, so the engine starts at Redis's time.
func TestASwitchOfPolicyMisreadsKeysAsRedisDoes(t *testing.T) {
	const (
		toLFU = "CONFIG SET maxmemory-policy allkeys-lfu lfu-log-factor 0"
		toLRU = "CONFIG SET maxmemory-policy allkeys-lru"
		toLRM = "CONFIG SET maxmemory-policy volatile-lrm"
		freq  = "OBJECT FREQ k"
		idle  = "OBJECT IDLETIME k"
	)
	theirs := redisSubject(t)
	second := func() (now int64) {
		if _, err := fmt.Sscanf(theirs.ask("TIME"), "[%d", &now); err != nil {
			t.Fatal(err)
		}
		return now
	}
	for _, script := range [][]string{
		{"SET k v", "GET k", toLFU, freq, "GET k", freq, "SET k w", freq},
		{"SET k v", toLFU, "CONFIG SET lfu-decay-time 0", freq, "CONFIG SET lfu-decay-time 1000", freq, "GET k", freq},
		{"SET k v", toLFU, "RENAME k j", "OBJECT FREQ j"},
		{"SET k v", toLFU, freq, toLRU, idle},
		{toLFU, "SET k v", "GET k", toLRU, idle, "TTL k", idle, "GET k", idle, toLFU, freq},
		{toLFU, "SET k v", "GET k", "CONFIG SET maxmemory-policy noeviction", idle, toLFU, freq},
		{toLFU, "SET k v", toLRM, idle, "GET k", idle, "APPEND k w", idle},
		{toLFU, "SET k v", "GET k", "CONFIG SET maxmemory-policy volatile-lfu", freq},
	} {
		// Redis reads its clocks once a tick, so a run at the turn of a second proves nothing.
		var differences []string
		for range 5 {
			theirs.ask("FLUSHALL")
			theirs.ask("CONFIG SET maxmemory-policy noeviction lfu-decay-time 1 hz 500")
			r := newRig(t)
			r.Engine = engine.New(1, second()*1000)
			differences = nil
			for _, line := range script {
				got, want := r.run(line), theirs.ask(line)
				if _, err := strconv.Atoi(want); err == nil && got != "(integer) "+want {
					differences = append(differences, fmt.Sprintf("%s: %s, but %s in Redis", line, got, want))
				}
			}
			if differences == nil {
				break
			}
			theirs.wait(110 * time.Millisecond)
		}
		if differences != nil {
			t.Errorf("%q: %q", script, differences)
		}
	}
}

func TestMisreadValuesRecordedFromRedis(t *testing.T) {
	r := newRig(t)
	r.Engine = engine.New(1, 1_798_303_222_000)
	for _, step := range [][2]string{
		{"SET a 1", "OK"},
		{"CONFIG SET maxmemory-policy allkeys-lfu", "OK"},
		{"OBJECT FREQ a", "(integer) 0"},
		{"CONFIG SET lfu-decay-time 0", "OK"},
		{"OBJECT FREQ a", "(integer) 246"},
		{"SET b 1", "OK"},
		{"CONFIG SET maxmemory-policy allkeys-lrm", "OK"},
		{"OBJECT IDLETIME b", "(integer) 14345712"},
	} {
		if got := r.run(step[0]); got != step[1] {
			t.Errorf("%s: %s, want %s", step[0], got, step[1])
		}
	}
}

func TestAfterASwitchToLFUAHotKeyGoesBeforeANewOne(t *testing.T) {
	r := newRig(t, "SET hot v", "1000 GET hot", "CONFIG SET maxmemory-policy allkeys-lfu", "SET new v")
	r.must(fmt.Sprint("CONFIG SET maxmemory ", r.State().Used-1))
	if _, stored := r.Inspect(0, "hot"); stored || r.State().Keys != 1 {
		t.Errorf("hot is stored: %v, among %d keys", stored, r.State().Keys)
	}
}

func TestWithoutASwitchTheClocksDoNotWrap(t *testing.T) {
	r := newRig(t, "SET k v", ":skip 4800h")
	if got := r.run("OBJECT IDLETIME k"); got != "(integer) 17280000" {
		t.Errorf("idle for %s after 200 days", got)
	}
	r = newRig(t, "CONFIG SET maxmemory-policy allkeys-lfu", "SET k v", ":skip 65537m")
	if got := r.run("OBJECT FREQ k"); got != "(integer) 0" {
		t.Errorf("the counter is %s after 45 days", got)
	}
}
