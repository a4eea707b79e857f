package repl

import (
	"context"
	"encoding/json"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"pgregory.net/rapid"

	"keyfall/internal/text"
)

// someFiles is a host that reads from memory.
type someFiles struct {
	oneFile
	contents map[string][]byte
}

func (f someFiles) Open(name string) (fs.File, error) {
	if f.contents[name] == nil {
		return nil, fs.ErrNotExist
	}
	return fstest.MapFS{"f": {Data: f.contents[name]}}.Open("f")
}

func withFiles(t *testing.T) Options {
	sample, err := os.ReadFile("../redis/dump/sample.rdb")
	if err != nil {
		t.Fatal(err)
	}
	example, err := os.ReadFile("../course/lesson/example.en.md")
	if err != nil {
		t.Fatal(err)
	}
	options := testOptions()
	options.Files = someFiles{contents: map[string][]byte{
		"my dump": sample, "mine": example, "talk": []byte("SET spoken 1\nPING\n"), "post.md": []byte("Title\nredis> SET spoken 1\n"),
		"work": []byte("\ufeff:reset seed 1 start 2026-01-01T00:00:00Z\r\nSET work 1\r\n"),
	}}
	return options
}

// reloaded is a new session with what the old one kept, as it comes back from a browser's storage.
func reloaded(t rapid.TB, old *Session) (*Session, Kept) {
	var kept Kept
	encoded, _ := json.Marshal(old.Keep())
	if err := json.Unmarshal(encoded, &kept); err != nil {
		t.Fatal(err)
	}
	options := old.options
	options.Files = someFiles{contents: kept.Files}
	s := New(options)
	s.Restore(context.Background(), kept, func(r Result) {
		if r.Problem != nil {
			t.Fatal(r.Problem.In(text.English))
		}
	})
	return s, kept
}

func TestOwnKeysComeBackAfterAReload(t *testing.T) {
	options := withFiles(t)
	lines := []string{
		`SET "\xff" "\x00" EX 5`, ":repeat 9 SET k{1..50} v", ":skip 3s", "# note", "CONFIG SET maxmemory-policy allkeys-random", ":as bob INCR n",
		":undo", "MULTI", "nonsense", `:open "my dump"`, ":every 1s INCR n", ":why n", ":lesson ttl", ":play talk", ":leave",
	}
	rapid.Check(t, func(t *rapid.T) {
		old := New(options)
		told(old, "SET first 1")
		old.history.StopUndo(text.PageReloaded)
		told(old, rapid.SliceOfN(rapid.SampledFrom(lines), 0, 6).Draw(t, "lines")...)
		once, _ := reloaded(t, old)
		twice, _ := reloaded(t, once)
		old.LeaveAll(func(Result) {})
		if want := snapshot(old); snapshot(twice) != want {
			t.Fatalf("got\n%.2000s\nwant\n%.2000s", snapshot(twice), want)
		}
	})
}

func TestTheClockGoesOnThroughAReload(t *testing.T) {
	for line, want := range map[string]string{"PING": "(integer) 50", ":speed 2": "(integer) 40", ":pause": "(integer) 60", ":lesson ttl": "(integer) 60"} {
		old, wall := liveSession()
		enter(old, "SET k v EX 60\n"+line)
		wall.wait(10 * time.Second)
		s, _ := reloaded(t, old)
		expectShown(t, enter(s, "TTL k"), want)
	}
}

func TestWhatIsOpenIsKept(t *testing.T) {
	for line, want := range map[string]string{
		":lang zh": "", ":lesson lru 2": ":lesson lru", ":lesson ttl 8": ":lesson ttl 8", ":lesson mine 2": ":lesson mine 2", ":play talk": ":play talk",
	} {
		old := New(withFiles(t))
		enter(old, line)
		s, kept := reloaded(t, old)
		opener := ""
		for _, mark := range kept.Activities {
			opener += mark.Line
		}
		if opener != want || kept.Script != "" || kept.Lang != old.Lang().String() || enter(s, opener).Problem != nil {
			t.Errorf("after %s it keeps %q, in %s, and %q", line, opener, kept.Lang, kept.Script)
		}
	}
}

func TestTooMuchIsNotKept(t *testing.T) {
	for _, line := range []string{"SET k " + strings.Repeat("x", maxKeptBytes), "SETRANGE k 10000000 x\n:repeat 200 GET k"} {
		s := New(testOptions())
		enter(s, line)
		if kept := s.Keep(); !kept.TooMuch || kept.Script != "" {
			t.Errorf("%.30s is kept", line)
		}
	}
}

func TestADroppedDumpOrSavedScriptBecomesTheOwnKeys(t *testing.T) {
	for _, before := range []string{"PING", ":lesson ttl", ":play talk", ":demo"} {
		for name, want := range map[string]string{"work": "(integer) 1", "my dump": "(integer) 2901"} {
			s := New(withFiles(t))
			told(s, "MSET a 1 b 2", before)
			s.Drop(t.Context(), name, func(Result) {})
			expectShown(t, enter(s, "\n:leave\nDBSIZE"), want)
			expectShown(t, enter(s, ":undo\n:undo\nGET b"), `"2"`)
		}
	}
}

func TestOtherDroppedFilesPlayOrTeach(t *testing.T) {
	for name, want := range map[string]string{"talk": "offer: SET spoken 1", "post.md": "offer: SET spoken 1", "mine": "offer: :skip 20s"} {
		s := New(withFiles(t))
		s.Drop(t.Context(), name, func(Result) {})
		if got := told(s); !strings.Contains(got, want) {
			t.Errorf("%s gives\n%s", name, got)
		}
	}
}

func TestLoadingTheFileThatIsPlayingLeavesTheTalk(t *testing.T) {
	s := New(withFiles(t))
	if got := told(s, "SET mine 1", ":play talk", ":load talk", "", "DBSIZE"); got != "(integer) 2\n" {
		t.Errorf("got %s", got)
	}
}

func TestARestoreThatIsStoppedLosesNothing(t *testing.T) {
	old := New(testOptions())
	enter(old, "SET a 1\nSET b 2")
	stopped := New(testOptions())
	stopped.Restore(ended(), old.Keep(), func(Result) {})
	s, _ := reloaded(t, stopped)
	expectShown(t, enter(s, "DBSIZE"), "(integer) 2")
}

func TestAnIdleTabDoesNoWorkToKeep(t *testing.T) {
	s, wall := liveSession()
	enter(s, "SET k v EX 999999")
	before := s.world.Work()
	for range 1000 {
		wall.wait(100 * time.Millisecond)
		s.Tick()
	}
	if s.world.Work() != before {
		t.Errorf("its work has gone from %d to %d", before, s.world.Work())
	}
}

func TestALineThatMetALimitDoesNotEndTheRestore(t *testing.T) {
	old := New(testOptions())
	enter(old, "SET a 1\n:repeat 5 SETRANGE big 500000000 x\nSET b 2")
	s, _ := reloaded(t, old)
	expectShown(t, enter(s, "DBSIZE"), "(integer) 2")
}
