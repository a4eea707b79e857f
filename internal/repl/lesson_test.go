package repl

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"keyfall/internal/redis/rediscli"
	"keyfall/internal/text"
)

// The tests here are about what the session keeps around a lesson. Package tutor tests the taking of
// lessons, and lessons/ tests the course.

// Whatever is typed in lessons, :back gives a step as it first was, and :leave the learner's own keys.
func TestWanderingLosesNothing(t *testing.T) {
	lines := []string{
		"", "", "", "", "a", "b", ":next", ":back", ":undo", ":redo", ":hint", ":solution", ":reset",
		":skip 1h", ":lang zh", ":lesson ttl 7",
		"FLUSHALL", "SELECT 2", "MULTI", "WATCH mine", "SET user:1 x",
		"CONFIG SET maxmemory 1", "EXPIRE session:ann 1800", "PERSIST price:tea",
	}
	rapid.Check(t, func(t *rapid.T) {
		s := New(testOptions())
		enter(s, "SET mine 1 EX 5\nSELECT 1\nRPUSH list a")
		home := snapshot(s)
		enter(s, ":lesson ttl")
		for _, line := range rapid.SliceOfN(rapid.SampledFrom(lines), 0, 40).Draw(t, "lines") {
			if s.onOwnKeys() {
				break
			}
			leavesLesson := atLastScreen(s) && (line == "" || line == ":next")
			if !leavesLesson {
				told(s, line)
			}
		}
		enter(s, ":skip 1s\n:back")
		fresh := New(testOptions())
		enter(fresh, fmt.Sprint(":lesson ttl ", s.Look(0, 0).Caption.Step))
		if got, want := snapshot(s), snapshot(fresh); got != want {
			t.Fatalf("after :back\n%s\nwant\n%s", got, want)
		}
		enter(s, ":leave")
		if snapshot(s) != home {
			t.Fatalf("after :leave\n%s\nwant\n%s", snapshot(s), home)
		}
		if r := enter(s, ":undo"); r.Problem != nil {
			t.Fatal(r.Problem.In(text.English))
		}
	})
}

func TestTimeStandsStillForASlowReaderAndAtHome(t *testing.T) {
	now := time.UnixMilli(testStart)
	options := testOptions()
	options.Wall = func() time.Time { return now }
	s := New(options)
	enter(s, "SET mine 1 EX 60\n:lesson ttl 6")
	now = now.Add(time.Hour)
	expectShown(t, enter(s, "TTL code:7"), "(integer) 10")
	told(s, "") // The lesson offers :resume.
	now = now.Add(3 * time.Second)
	expectShown(t, enter(s, "TTL code:7"), "(integer) 7")
	told(s, "")
	if !s.Look(0, 0).Paused {
		t.Error("the next step began with the clock running")
	}
	expectShown(t, enter(s, ":leave\nTTL mine"), "(integer) 60")
}

func TestSaveInALessonReplaysItsKeys(t *testing.T) {
	s := New(testOptions())
	other := New(testOptions())
	file := rediscli.Word(filepath.Join(t.TempDir(), "saved"))
	told(s, "SET mine 1", ":lesson ttl 5", "a", ":save "+file)
	enter(other, ":load "+file)
	if snapshot(other) != snapshot(s) {
		t.Errorf("loaded\n%s\nsaved\n%s", snapshot(other), snapshot(s))
	}
}

func TestStoppingAnOpeningLessonKeepsTheLearnersKeys(t *testing.T) {
	s := New(testOptions())
	enter(s, "SET mine 1")
	home := snapshot(s)
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	s.Run(ctx, ":lesson ttl 7", func(Result) {})
	if !s.onOwnKeys() || snapshot(s) != home {
		t.Errorf("lesson %v, keys\n%s", s.Look(0, 0).Caption, snapshot(s))
	}
}

func TestANoteDoesNotPointToTheLessonThatIsOpen(t *testing.T) {
	for id, points := range map[string]bool{"ttl": true, "keep-or-clear": false} {
		said := told(New(testOptions()), ":lesson "+id, "SET k v EX 9", "SET k w")
		if !strings.Contains(said, "cleared its TTL") || strings.Contains(said, "See :lesson keep-or-clear") != points {
			t.Errorf("in %s:\n%s", id, said)
		}
	}
}

func atLastScreen(s *Session) bool {
	next := s.Look(0, 0).Caption.Next
	return next == text.Text(text.LessonDoNextLesson) || next == text.Text(text.LessonDoLeave)
}
