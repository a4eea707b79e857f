package repl

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"keyfall/internal/redis/rediscli"
	"keyfall/internal/sim"
	"keyfall/internal/text"
)

var changingLines = []string{
	"SET a 1 EX 2", "SET b 2", "INCR a", "3 INCR n", "GET a", "DEL b", "SADD s 1 2 3 x", "SPOP s", "RANDOMKEY",
	`SET "two words" "\x1b\xff\n\"" PX 700`, "SET 用户 汤姆", `"#no" comment`, `":skip" 5`, `"redis>" GET a`, `1 2 INCR n`, `""`,
	"MULTI", "EXEC", "WATCH a", "SELECT 1", "SELECT 0", "FLUSHALL", "DEBUG SET-ACTIVE-EXPIRE 0",
	"CONFIG SET maxmemory 900 maxmemory-policy allkeys-lru", "CONFIG SET maxmemory-policy allkeys-lfu hz 3",
	":skip 450ms", ":skip 3s", ":tick", ":repeat 20 SET k:{i} {1..99} EX {1..9}", ":repeat 9 every 300ms GET k:{1..20}",
	":repeat 2 every 0 every", ":reset seed 5 start 2030-01-01",
	":as bob", ":as you", ":as bob WATCH a", ":as bob MULTI", ":as bob EXEC", ":as ann SELECT 1", ":as ann SET a 9 PX 900", ":as bob QUIT",
	":every 250ms SET j:{1..9} {now+5} PX 600", ":every 100ms 4 times INCR a", ":every 1s SPOP s",
}

func TestUndoGivesBackEachEarlierState(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, wall := liveSession()
		var before []string
		for range rapid.IntRange(1, 25).Draw(t, "lines") {
			if len(before) > 0 && rapid.IntRange(0, 2).Draw(t, "undo") == 0 {
				after := snapshot(s)
				enter(s, ":undo")
				if rapid.Bool().Draw(t, "redo") {
					wall.wait(700 * time.Millisecond) // the running clock does not cancel it
					enter(s, ":redo")
					if snapshot(s) != after {
						t.Fatalf("after :redo\n%s\nwant\n%s", snapshot(s), after)
					}
					enter(s, ":undo")
				}
				if got, want := snapshot(s), before[len(before)-1]; got != want {
					t.Fatalf("after :undo\n%s\nwant\n%s", got, want)
				}
				before = before[:len(before)-1]
			} else {
				before = append(before, snapshot(s))
				enter(s, rapid.SampledFrom(changingLines).Draw(t, "line"))
			}
			wall.wait(time.Duration(rapid.IntRange(0, 900).Draw(t, "ms")) * time.Millisecond)
			s.Tick()
		}
	})
}

func TestASavedScriptReplaysExactly(t *testing.T) {
	file := rediscli.Word(filepath.Join(t.TempDir(), "my demo.txt"))
	rapid.Check(t, func(t *rapid.T) {
		s, wall := liveSession()
		s.options.Settings = []string{"hz", "50", "maxmemory-samples", "3"}
		enter(s, ":reset")
		for _, line := range rapid.SliceOfN(rapid.SampledFrom(append(changingLines, ":undo", ":redo", ":every stop", ":every stop 1", "# a comment", ":why a")), 0, 25).Draw(t, "lines") {
			wall.wait(time.Duration(rapid.IntRange(0, 900).Draw(t, "ms")) * time.Millisecond)
			enter(s, line)
		}
		if r := enter(s, ":save! "+file); r.Problem != nil {
			t.Fatal(r.Problem)
		}
		other := New(Options{Seed: 99, Start: func() int64 { return 0 }})
		enter(other, "SET mine 1")
		mine := snapshot(other)
		enter(other, ":load "+file)
		if snapshot(other) != snapshot(s) {
			t.Fatalf("replayed\n%s\nwant\n%s", snapshot(other), snapshot(s))
		}
		enter(other, ":undo")
		if snapshot(other) != mine {
			t.Fatal("one :undo does not take back a :load")
		}
	})
}

func TestResetSaysWhenAConfigFileStillApplies(t *testing.T) {
	s := New(testOptions())
	if got := shown(enter(s, ":reset seed 2"), text.English); strings.Contains(got, "--config") {
		t.Errorf("without a config file: %s", got)
	}
	s.options.Settings = []string{"hz", "50"}
	expectShown(t, enter(s, ":reset seed 2"), "--config still apply")
}

// stopAfter is a context that is cancelled once it has been asked so many times.
type stopAfter struct {
	context.Context
	asks int
}

func (c *stopAfter) Err() error {
	c.asks--
	if c.asks < 0 {
		return context.Canceled
	}
	return nil
}

func TestStoppedWorkIsRecordedAsFarAsItWent(t *testing.T) {
	for _, line := range []string{":repeat 1000 every 1s SET k:{i} {1..9} EX 3", "1000 INCR n", ":skip 1h", ":undo"} {
		for asks := range 12 {
			s := New(testOptions())
			enter(s, ":repeat 100 SET t:{i} v EX {1..99}\nMULTI\nDISCARD\nDEL t:1") // A change makes :undo long.
			s.Run(&stopAfter{context.Background(), asks}, line, func(r Result) {
				if !r.Stopped {
					t.Errorf("%s was not stopped after %d", line, asks)
				}
			})
			stopped := snapshot(s)
			enter(s, "PING\n:undo")
			if snapshot(s) != stopped {
				t.Errorf("%s stopped after %d does not replay", line, asks)
			}
		}
	}
}

func TestALongHistoryIsTrimmedAndSaysSo(t *testing.T) {
	s := New(testOptions())
	expectShown(t, enter(s, ":undo"), "nothing to undo")
	big := "SET k " + strings.Repeat("x", sim.MaxStepBytes/4)
	for range 4 {
		enter(s, big)
	}
	expectShown(t, enter(s, ":undo"), "history was too long")
	expectShown(t, enter(s, ":save "+filepath.Join(t.TempDir(), "f")), "history was too long")
	expectShown(t, enter(s, "DEL k\n:undo\nEXISTS k"), "(integer) 1")
	expectShown(t, enter(s, ":reset\n:save "+filepath.Join(t.TempDir(), "f")), "Saved 1 line.")
}

func TestFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	write := func(name, content string) {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	problems := func(s *Session, line string) string {
		var all []string
		s.Run(context.Background(), line, func(r Result) {
			if r.Problem != nil {
				all = append(all, r.Problem.In(text.English))
			}
		})
		return strings.Join(all, "\n")
	}
	write("notes", "precious")
	write("self", "\ufeffINCR n\r\n\r\n:load self\r\n:save! notes\r\nquit\r\nINCR n")
	for i := range maxLoadDepth + 1 {
		write(fmt.Sprint("deep", i), fmt.Sprint(":load deep", i+1))
	}
	s := New(testOptions())
	for line, want := range map[string]string{
		":save notes":     "notes already exists. To replace it: :save! notes",
		":save! .":        "not an ordinary file",
		":save nowhere/f": "Cannot write nowhere/f: no such file",
		":load self":      "self, line 3: self is already being loaded, and cannot load itself.\nself, line 4: :save! cannot be run",
		":load deep0":     "limit of 8 deep",
	} {
		if got := problems(s, line); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
	expectShown(t, enter(s, "GET n"), `"1"`)
	if content, _ := os.ReadFile("notes"); string(content) != "precious" {
		t.Errorf("notes now holds %q", content)
	}
}

func TestUndoOfAScriptsLineThatChangedNothingKeepsTheKeys(t *testing.T) {
	s := New(Options{Start: func() int64 { return 1 }})
	told(s, ":repeat 5000 SET k{i} v")
	before := s.world.Engine
	s.source.arrival = pasted
	told(s, "PING", ":undo", "DBSIZE", ":undo")
	if s.world.Engine == before || !s.world.Engine.SharesKeysWith(before) {
		t.Error("the keys were built again")
	}
}
