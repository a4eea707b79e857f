package explain_test

import (
	"fmt"
	"testing"

	"keyfall/engine"
	"keyfall/internal/sim/story"
	"keyfall/internal/teach/explain"
)

func TestAMisreadKeyIsCalledSo(t *testing.T) {
	const (
		toLFU = setPolicy + "allkeys-lfu maxmemory 1kb; "
		toLRU = setPolicy + "allkeys-lru; "
	)
	for script, want := range map[string]string{
		"SET k v; " + toLFU + ":why k":                                 "misread as a counter of 0",
		"SET k v; " + toLFU + "GET k; :why k":                          "its counter is 1",
		"SET k v; " + toLFU + "CONFIG SET maxmemory 1":                 "false counter 0",
		toLFU + "SET k v; " + toLRU + ":why k":                         "misread as an idle time",
		toLFU + "SET k v; " + toLRU + "GET k; :why k":                  "idle for 0s",
		toLFU + "SET k v; " + toLRU + "CONFIG SET maxmemory 1; :why k": "Its score was false",
	} {
		expectShown(t, play(t, script), want)
	}
}

func TestWhyTellsOfTTLsThatNeverReachedTheKey(t *testing.T) {
	for script, wants := range map[string][]string{
		"HSET s a 1; EXPIRE s 1; :skip 2s; HSET s b 1": {
			"an earlier key of this name: given a TTL of 1s by EXPIRE", "The TTL from the EXPIRE at t+00:00 went with the earlier key",
		},
		"SET s 1 EX 9; :skip 1; PEXPIRE s 2000; SET s 2 KEEPTTL; :skip 5; INCR s": {"given a TTL of 2s by PEXPIRE"},
		"EXPIRE s 9; :skip 1h; SET s v": {
			"EXPIRE found no such key", "The EXPIRE at t+00:00 came before the key existed",
		},
		"EXPIRE s 9":                  {"There has been no key s", "EXPIRE found no such key"},
		"SET s v; DEL s; PEXPIRE s 9": {"deleted by DEL\nt+00:00  PEXPIRE found no such key"},
		"HSETEX s EX 9 FIELDS 1 a 1":  {"will go with its last field in 9s"},
	} {
		r := play(t, script+"; :why s")
		for _, want := range wants {
			expectShown(t, r, want)
		}
	}
	for _, script := range []string{"SET s 1 EX 9; PERSIST s; DEL s; SET s 2", "TTL s; SET s 1"} {
		why := play(t, script+"; :why s").why
		if why.EarlierTTL != nil || why.MissedExpire != nil {
			t.Errorf("%s: %v, %v", script, why.EarlierTTL, why.MissedExpire)
		}
	}
}

func TestWhyKnowsEachStateAndCause(t *testing.T) {
	for script, want := range map[string]explain.Why{
		"PING":                                    {State: explain.Unknown},
		"SET k v; SELECT 1":                       {State: explain.Unknown},
		"SET k v; DEL k; SET k w":                 {State: explain.Alive},
		cycleOff + "SET k v EX 1; :skip 2":        {State: explain.DeadInMemory},
		cycleOff + "SET k v EX 1; :skip 2; GET k": {State: explain.Gone, Cause: engine.Lazy},
		"SET k v EX 1; :skip 2":                   {State: explain.Gone, Cause: engine.Periodic},
		"SET k v; EXPIRE k 0":                     {State: explain.Gone, Cause: engine.DeadlineInPast},
		"SET k v EXAT 1":                          {State: explain.Gone, Cause: engine.DeadlineInPast},
		"SET k v; UNLINK k":                       {State: explain.Gone, Cause: engine.Deleted},
		"RPUSH k v; LPOP k":                       {State: explain.Gone, Cause: engine.Emptied},
		"SET k v; RENAME k j":                     {State: explain.Gone, Cause: engine.Renamed},
		"SET k v; MOVE k 1":                       {State: explain.Gone, Cause: engine.Renamed},
		"SET k v; FLUSHALL":                       {State: explain.Gone, Cause: engine.Flush},
		"SET k v; CONFIG SET maxmemory 1 maxmemory-policy allkeys-lfu": {State: explain.Gone, Cause: engine.Evicted},
	} {
		got := play(t, script+"; :why k").why
		if got.State != want.State || got.Cause != want.Cause {
			t.Errorf("%s: %s %s, want %s %s", script, got.State, got.Cause, want.State, want.Cause)
		}
	}
}

func TestStoriesReachBackTenThousandRemovalsAndNoFurther(t *testing.T) {
	s := newWorld(t)
	s.play("SET k v EX 1; :skip 2; :repeat 10000 SET a:{i} v EX 1; :skip 2")
	expectShown(t, s.play(":why k"), "created by SET, with a TTL of 1s")
	s.play(fmt.Sprintf(":repeat %d SET b:{i} v; FLUSHALL", story.MaxGone-10_000))
	expectShown(t, s.play(":why k"), "no longer knows")
}

func TestABusyKeyKeepsTheMomentThatClearedItsTTL(t *testing.T) {
	s := newWorld(t)
	r := s.play("SET k 1 EX 60; :skip 1; SET k 2; :repeat 99 every 1s SET k {i}; :why k")
	for _, want := range []string{"t+00:00  created by SET", "t+00:01  replaced by SET, which cleared its TTL (59s left)", "93 more changes"} {
		expectShown(t, r, want)
	}
}
