package repl

import (
	"os"
	"slices"
	"strings"
	"testing"

	"keyfall/internal/course/tutor"
	"keyfall/internal/repl/colon"
	"keyfall/internal/text"
)

// activities has the lines that open each kind of activity, and each stack of several.
var activities = map[string]string{
	"own keys":             "",
	"lesson":               ":lesson ttl 2",
	"question":             ":lesson ttl|",
	"review":               ":lesson ttl||a|:leave|:review",
	"talk":                 ":play talk.txt|",
	"demo":                 ":demo",
	"lesson over a talk":   ":play talk.txt||:lesson ttl",
	"review over a lesson": ":lesson ttl||a|:review",
	"demo over all":        ":lesson ttl||a|:review|:play talk.txt|:demo sort",
}

// depth is the number of activities above the learner's own keys.
func depth(s *Session) int {
	n := 0
	for a := s.below; a != nil; a = a.below {
		n++
	}
	return n
}

func inActivity(t *testing.T, lines string) *Session {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, name := range []string{"talk.txt", "there.txt"} {
		if err := os.WriteFile(name, []byte("# One\nSET a 1\n# Two\nGET a\nDEL a\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	s := New(testOptions())
	told(s, strings.Split("SET mine 1 EX 60|"+lines, "|")...)
	return s
}

// What each command does to the stack and to the keys follows from the traits of its row.
func TestEveryColonCommandInEveryActivity(t *testing.T) {
	for name, lines := range activities {
		for _, command := range colon.All() {
			t.Run(name+"/"+command.Name, func(t *testing.T) {
				line := command.Example
				switch {
				case command.Has(colon.Slow):
					line = ":" + command.Name + " --help"
				case command.Name == "load" || command.Name == "play":
					line = ":" + command.Name + " there.txt"
				}
				checkColonCommand(t, inActivity(t, lines), command, line)
			})
		}
	}
}

// isExpectedRefusal knows what these sessions lack: a replica, anything to redo, and some activities.
func isExpectedRefusal(command colon.Command, opener, problem string) bool {
	switch command.Name {
	case "on", "failover":
		return strings.Contains(problem, "no replica")
	case "stall":
		return strings.Contains(problem, "no client called")
	case "undo":
		return strings.Contains(problem, "where the step began")
	case "redo":
		return strings.Contains(problem, "nothing to redo")
	case "hint", "solution":
		return opener != ":lesson" && opener != ":review"
	case "next", "back", "leave":
		return opener == ""
	}
	return false
}

func checkColonCommand(t *testing.T, s *Session, command colon.Command, line string) {
	own := New(testOptions())
	enter(own, "SET mine 1 EX 60")
	before := s.activity
	keysBefore := snapshot(s)
	landsOn := before
	if before.throwaway && !command.Has(colon.OnlyLooks|colon.TakesBack) {
		landsOn = before.below
	}

	results := typeLine(s, line)
	if !slices.ContainsFunc(results, func(r Result) bool { return r.Input == line }) {
		t.Fatal("the line was not echoed")
	}
	for _, r := range results {
		if r.Problem != nil && !isExpectedRefusal(command, before.opener, r.Problem.In(text.English)) {
			t.Errorf("refused: %s", r.Problem.In(text.English))
		}
	}
	moves := slices.Contains([]string{"next", "back", "leave"}, command.Name)
	switch {
	case command.Name == "leave" && before.below != nil:
		if s.activity != before.below {
			t.Error(":leave did not go down by one")
		}
	case command.Has(colon.StartsActivity):
		nothingToReview := command.Name == "review" && tutor.Missed(s.Lessons()) == 0
		if nothingToReview != (s.activity == before) || !nothingToReview && s.opener != ":"+command.Name {
			t.Errorf("the activity on screen is %q", s.opener)
		}
	case !moves && s.activity != landsOn:
		t.Errorf("the activity on screen is %q, want %q", s.opener, landsOn.opener)
	case !moves && command.Has(colon.OnlyLooks) && snapshot(s) != keysBefore:
		t.Error("a command that only looks has changed the keys")
	}

	view := s.Look(0, 9)
	if (view.Caption == nil) != s.onOwnKeys() {
		t.Errorf("%q has the caption %+v", s.opener, view.Caption)
	}
	for range depth(s) {
		typeLine(s, ":leave")
	}
	ranOnOwnKeys := landsOn.below == nil && !command.Has(colon.OnlyLooks|colon.StartsActivity)
	if !s.onOwnKeys() || !ranOnOwnKeys && snapshot(s) != snapshot(own) {
		t.Errorf("leaving everything gives\n%s\nwant\n%s", snapshot(s), snapshot(own))
	}
}

func TestTheStackHoldsNoTwoOfAKind(t *testing.T) {
	for lines, want := range map[string]string{
		activities["demo over all"]:                 ":demo :play :review :lesson",
		":lesson ttl|:play talk.txt|:lesson lru":    ":lesson :play",
		":play talk.txt|:demo|:play there.txt":      ":play",
		":demo|:demo sort":                          ":demo",
		":lesson ttl||a|:review|:lesson lru":        ":lesson",
		":play talk.txt|:lesson nothing|:review":    ":play",
		":play talk.txt|:lesson ttl 8|:leave|:demo": ":demo :play",
	} {
		var openers []string
		for a := inActivity(t, lines).activity; a.below != nil; a = a.below {
			openers = append(openers, a.opener)
		}
		if got := strings.Join(openers, " "); got != want {
			t.Errorf("after %s the stack is %s, want %s", lines, got, want)
		}
	}
}

func TestAReloadKeepsTheWholeStack(t *testing.T) {
	s := New(testOptions())
	s.OfferScript(t.Context(), "PING", "script=abc", func(Result) {})
	told(s, ":lesson ttl", ":demo")
	want := []Bookmark{{Address: "script=abc"}, {Line: ":lesson ttl", Address: "lesson=ttl"}}
	if kept := s.Keep(); !slices.Equal(kept.Activities, want) || kept.Address != "lesson=ttl" {
		t.Errorf("kept %+v", kept)
	}
}

func TestALessonJumpsToAStep(t *testing.T) {
	jumped, opened := New(testOptions()), New(testOptions())
	got := told(jumped, ":lesson ttl", "FLUSHALL", ":next 5")
	told(opened, ":lesson ttl 5")
	if !strings.Contains(got, "step 5\n") || snapshot(jumped) != snapshot(opened) {
		t.Errorf("%s\n%s\nwant\n%s", got, snapshot(jumped), snapshot(opened))
	}
}
