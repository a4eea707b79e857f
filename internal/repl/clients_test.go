package repl

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"keyfall/internal/sim"
)

func TestNamedClientsHaveTheirOwnState(t *testing.T) {
	s := New(testOptions())
	enter(s, "SET stock 1\nWATCH stock\nMULTI\nDECR stock")
	if r := enter(s, ":as bob DECR stock"); r.ClientName != "bob" || r.Replies[0].Int != 0 {
		t.Errorf("%+v", r)
	}
	expectShown(t, enter(s, ":as bob SELECT 2\n:as"), "> you  database 0, in a transaction, watching 1 key\n  bob  database 2")
	expectShown(t, enter(s, "EXEC"), "(nil)")
	expectShown(t, enter(s, ":why stock"), "bob's DECR")
	if r := enter(s, ":as bob\nSET k 1"); r.ClientName != "bob" || s.Look(0, 0).DB != 2 {
		t.Errorf("%+v", r)
	}
	expectShown(t, enter(s, ":as bob QUIT"), "your own client again")
}

func TestJobsRunUnderSkipAndTheRunningClock(t *testing.T) {
	s, wall := liveSession()
	expectShown(t, enter(s, ":every 10s 3 times RPUSH l {i}:{now+60}"), "Job 1 runs every 10s, first at t+00:10")
	expectShown(t, enter(s, ":skip 19s"), "1 command ran in the background")
	wall.wait(5 * time.Second)
	if told := s.Tick(); len(told) != 0 || s.Look(0, 0).Jobs != 1 {
		t.Errorf("told %+v", told)
	}
	expectShown(t, enter(s, ":every"), "every 10s, ran 2 of 3 times, next at t+00:30")
	expectShown(t, enter(s, ":repeat 3 every 1h ECHO {now}"), "Job 1 has run for the last time")
	first := s.Look(0, 0).Start/1000 + 70
	expectShown(t, enter(s, "LRANGE l 0 -1"), fmt.Sprintf("1) \"1:%d\"\n2) \"2:%d\"\n3) \"3:%d\"", first, first+10, first+20))
	expectShown(t, enter(s, ":repeat 1 SET k {now}\nGET k"), "{now}")
}

func TestAnIntervalMayHaveSeveralWords(t *testing.T) {
	expectShown(t, enter(New(testOptions()), ":every 1h 30m 2 times PING"), "first at t+1:30:00")
}

func TestAFailingJobIsToldOnce(t *testing.T) {
	s, wall := liveSession()
	enter(s, "SET k v\n:every 1s INCR k")
	var told []Result
	for range 30 {
		wall.wait(time.Second)
		told = append(told, s.Tick()...)
	}
	if len(told) != 1 {
		t.Fatalf("told %d times", len(told))
	}
	expectShown(t, told[0], "not an integer")
}

func TestTooMuchBackgroundWorkIsRefused(t *testing.T) {
	s := New(testOptions())
	enter(s, ":every 1ms INCR n")
	before := snapshot(s)
	for _, line := range []string{":skip 1d", ":repeat 25 every 1h PING"} {
		expectShown(t, enter(s, line), "86,400,000 background commands")
		if snapshot(s) != before {
			t.Errorf("%s changed something", line)
		}
	}
	expectShown(t, enter(s, strings.Repeat(":every 1s PING\n", sim.MaxJobs)), "already 100 jobs")
}

// load runs the lines as a file, and returns what they showed.
func load(t *testing.T, s *Session, lines string) string {
	file := filepath.Join(t.TempDir(), "lines")
	writeFile(t, file, lines, 0o600)
	return told(s, ":load "+file)
}

const monitorLog = `OK
1798220135.100000 [2 127.0.0.1:50001] "EXPIRE" "visit:a" "900"
1798220135.100200 [2 127.0.0.1:50002] "HSET" "visit:a" "who" "ann"
1798220225.000000 [2 127.0.0.1:50001] "TTL" "visit:a"
`

func TestAMonitorLogRunsAtItsTimesAsItsClients(t *testing.T) {
	s := New(testOptions())
	enter(s, "CONFIG SET maxmemory 1mb")
	before := snapshot(s)
	if said := load(t, s, monitorLog); !strings.Contains(said, "(integer) -1") || strings.Contains(said, "error") {
		t.Errorf("showed\n%s", said)
	}
	if v := s.Look(0, 0); v.Start != 1798220135100 || v.Now != 1798220225000 || v.DB != 0 || v.Config.MaxMemory != 1<<20 {
		t.Errorf("%+v", v.State)
	}
	expectShown(t, enter(s, "SELECT 2\n:why visit:a"), "127.0.0.1:50002's HSET")
	enter(s, ":undo\n:undo")
	if snapshot(s) != before {
		t.Errorf("after :undo\n%s", snapshot(s))
	}

	enter(s, "SET mine 1")
	if said := load(t, s, monitorLog); !strings.Contains(said, "goes on from the present time") || s.Look(0, 0).Now != testStart+89_900 {
		t.Errorf("at %d, showed\n%s", s.Look(0, 0).Now, said)
	}
}

func TestASavedScriptReadsAsADemonstration(t *testing.T) {
	s, file := New(testOptions()), filepath.Join(t.TempDir(), "demo")
	enter(s, `# A key dies.
SET k v EX 1
:skip 1s
# Wait.
:skip 1s
:why k
# AUTH hunter2
XADD s * a 1
:repeat 2 every 1s XADD s * a {1..9}
MULTI
INFO cpu
SET j v
EXEC
:as bob MULTI
:as bob XLEN s
DEL j
# Taken back too.
:undo
:save `+file)
	want := `:reset seed 1 start 2026-01-01T00:00:00Z
# A key dies.
SET k v EX 1
:skip 1s
# Wait.
:skip 1s
:why k
# not modelled: XADD s * a 1
# not modelled: :repeat 2 every 1000ms XADD s * a {1..9}
:repeat 2 every 1000ms NOT-MODELLED "XADD s * a {1..9}"
MULTI
# not modelled: INFO cpu
SET j v
EXEC
:as bob MULTI
# not modelled: :as bob XLEN s
:as bob NOT-MODELLED "XLEN s"
`
	if got, _ := os.ReadFile(file); string(got) != want {
		t.Errorf("saved\n%s\nwant\n%s", got, want)
	}
}

func TestRedoInALessonBringsBackItsPlace(t *testing.T) {
	s := New(testOptions())
	enter(s, ":lesson ttl")
	first := s.Look(0, 0).Caption.Offer
	told(s, "")
	second := s.Look(0, 0).Caption.Offer
	for _, c := range [][2]string{{":undo", first}, {":redo", second}, {":undo", first}} {
		enter(s, c[0])
		if s.Look(0, 0).Caption.Offer != c[1] || first == second {
			t.Errorf("after %s the offer is %q, want %q", c[0], s.Look(0, 0).Caption.Offer, c[1])
		}
	}
}
