package repl

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"keyfall/engine"
	"keyfall/internal/sim/story"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
)

// The golden files are there to be read: they are what a learner is told.
func TestExplanations(t *testing.T) {
	script, err := os.ReadFile("testdata/tour.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, lang := range []text.Lang{text.English, text.Chinese} {
		t.Run(lang.String(), func(t *testing.T) {
			var out strings.Builder
			s := New(testOptions())
			for line := range strings.Lines(string(script)) {
				if r := enter(s, line); r.Input == "" {
					out.WriteString(line)
				} else {
					fmt.Fprintf(&out, "> %s%s\n", line, shown(r, lang))
				}
			}
			golden.RequireEqual(t, out.String())
		})
	}
}

func TestPeriodicDeletionOfFieldsIsTold(t *testing.T) {
	for script, want := range map[string]string{
		"HSET h a 1 b 2\nHEXPIRE h 1 FIELDS 1 a\n:skip 2s":               "Field a of h died at t+00:01, and the periodic cycle deleted it.",
		"HSETEX h PX 50 FIELDS 1 a 1\n:tick":                             "h is empty, so the key itself is gone.",
		"HSET h b 1\n:repeat 150 HSETEX h EX 1 FIELDS 1 {i} v\n:skip 2s": "deleted 150 dead hash fields: h->1, h->10, h->100 and 147 more.",
		":repeat 2 HSETEX h{i} EX 1 FIELDS 1 a v\n:skip 2s":              "That left 2 hashes empty, so their keys are gone: h1, h2.",
	} {
		if got := shown(enter(New(testOptions()), script), text.English); !strings.HasSuffix(got, want) {
			t.Errorf("%q showed\n%s\nwant it to end with\n%s", script, got, want)
		}
	}
}

func TestASortThatOrdersOnlyItsWindowSaysSo(t *testing.T) {
	s := New(testOptions())
	enter(s, ":repeat 40 RPUSH l {i}")
	expectShown(t, enter(s, "SORT l BY w:* LIMIT 5 3"), "for 40 elements, but had to order only the 3 that")
	expectShown(t, enter(s, "SORT l BY w:* LIMIT 0 50"), "Ordered 40 elements")
	expectShown(t, enter(s, "SORT l LIMIT 5 3"), "Ordered 40 elements")
}

func TestAMisreadKeyIsCalledSo(t *testing.T) {
	const toLFU, toLRU = "CONFIG SET maxmemory-policy allkeys-lfu maxmemory 1kb\n", "CONFIG SET maxmemory-policy allkeys-lru\n"
	for script, want := range map[string]string{
		"SET k v\n" + toLFU + ":why k":                                 "misread as a counter of 0",
		"SET k v\n" + toLFU + "GET k\n:why k":                          "its counter is 1",
		"SET k v\n" + toLFU + "CONFIG SET maxmemory 1":                 "false counter 0",
		toLFU + "SET k v\n" + toLRU + ":why k":                         "misread as an idle time",
		toLFU + "SET k v\n" + toLRU + "GET k\n:why k":                  "idle for 0s",
		toLFU + "SET k v\n" + toLRU + "CONFIG SET maxmemory 1\n:why k": "Its score was false",
	} {
		expectShown(t, enter(New(testOptions()), script), want)
	}
}

func TestWhyTellsOfTTLsThatNeverReachedTheKey(t *testing.T) {
	for script, wants := range map[string][]string{
		"HSET s a 1; EXPIRE s 1; :skip 2s; HSET s b 1": {
			"an earlier key of this name: given a TTL of 1s by EXPIRE", "The TTL from the EXPIRE at t+00:00 went with the earlier key",
		},
		"SET s 1 EX 9; :skip 1; PEXPIRE s 2000; SET s 2 KEEPTTL; :skip 5; INCR s": {"given a TTL of 2s by PEXPIRE"},
		"EXPIRE s 9; :skip 1h; SET s v":                                           {"EXPIRE found no such key", "The EXPIRE at t+00:00 came before the key existed"},
		"EXPIRE s 9":                                                              {"There has been no key s", "EXPIRE found no such key"},
		"SET s v; DEL s; PEXPIRE s 9":                                             {"deleted by DEL\n  t+00:00  PEXPIRE found no such key"},
		"HSETEX s EX 9 FIELDS 1 a 1":                                              {"will go with its last field in 9s"},
	} {
		r := enter(New(testOptions()), strings.ReplaceAll(script+"; :why s", "; ", "\n"))
		for _, want := range wants {
			expectShown(t, r, want)
		}
	}
	for _, script := range []string{"SET s 1 EX 9; PERSIST s; DEL s; SET s 2", "TTL s; SET s 1"} {
		why := enter(New(testOptions()), strings.ReplaceAll(script+"; :why s", "; ", "\n")).Why
		if why.EarlierTTL != nil || why.MissedExpire != nil {
			t.Errorf("%s: %v, %v", script, why.EarlierTTL, why.MissedExpire)
		}
	}
}

func TestANewLimitCountsTheOverhead(t *testing.T) {
	expectShown(t, enter(New(testOptions()), ":overhead 1mb\nCONFIG SET maxmemory 2mb"), "1 MB of 2 MB is in use, and 1 MB of it is not data.")
}

func TestASkippedSortOwnsUpToDESC(t *testing.T) {
	expectShown(t, enter(New(testOptions()), "RPUSH l a b\nSORT l BY nosort DESC"), "which DESC reversed")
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
		got := enter(New(testOptions()), strings.ReplaceAll(script+"; :why k", "; ", "\n")).Why
		if got.State != want.State || got.Cause != want.Cause {
			t.Errorf("%s: %s %s, want %s %s", script, got.State, got.Cause, want.State, want.Cause)
		}
	}
}

func TestStoriesReachBackTenThousandRemovalsAndNoFurther(t *testing.T) {
	s := New(testOptions())
	enter(s, "SET k v EX 1\n:skip 2\n:repeat 10000 SET a:{i} v EX 1\n:skip 2")
	expectShown(t, enter(s, ":why k"), "created by SET, with a TTL of 1s")
	enter(s, fmt.Sprintf(":repeat %d SET b:{i} v\nFLUSHALL", story.MaxGone-10_000))
	expectShown(t, enter(s, ":why k"), "no longer knows")
}

func TestABusyKeyKeepsTheMomentThatClearedItsTTL(t *testing.T) {
	s := New(testOptions())
	r := enter(s, "SET k 1 EX 60\n:skip 1\nSET k 2\n:repeat 99 every 1s SET k {i}\n:why k")
	for _, want := range []string{"t+00:00  created by SET", "t+00:01  replaced by SET, which cleared its TTL (59s left)", "93 more changes"} {
		expectShown(t, r, want)
	}
}

func TestSaveSaysWhatARestartWouldRead(t *testing.T) {
	expectShown(t, enter(New(testOptions()), "CONFIG SET appendonly yes\nSAVE"), ":restart would load it")
	expectShown(t, enter(New(testOptions()), "CONFIG SET appendonly yes\nCONFIG REWRITE\nSAVE"), "would read the AOF instead")
}
