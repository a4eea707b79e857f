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

	"keyfall/internal/course/lesson"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/text"
)

// lessonSource makes a lesson of a body in which ~ stands for a backtick.
func lessonSource(body string) string {
	return "---\nformat: 1\ntitle: Test\n---\n" + strings.ReplaceAll(body, "~", "`")
}

// taking opens a lesson from a file.
func taking(t *testing.T, source string) *Session {
	t.Helper()
	path := filepath.Join(t.TempDir(), "my lesson.md")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	s := New(testOptions())
	if r := enter(s, ":lesson "+rediscli.Word(path)); r.Problem != nil {
		t.Fatal(r.Problem.In(text.English))
	}
	return s
}

// told runs lines, and returns what the console says of the last and what the lesson then shows.
func told(s *Session, lines ...string) string {
	var out strings.Builder
	for _, line := range lines {
		out.Reset()
		s.Run(context.Background(), line, func(r Result) { fmt.Fprintln(&out, shown(r, r.Lang)) })
	}
	if v := s.Look(0, 0); v.Caption != nil {
		fmt.Fprintf(&out, "step %d\n%s\noffer: %s\n", v.Caption.Step, shown(Result{Answer: v.Caption.Body}, v.Lang), v.Caption.Offer)
	}
	return out.String()
}

func TestTakingALesson(t *testing.T) {
	const question, task = "\n\n", ":next\n"
	for name, c := range map[string]struct{ lines, want, not string }{
		"Enter runs the offer":             {"\n", "step 1\nWhat did INCR", ""},
		"so does typing it":                {"：SKIP 20s\nincr 'visits'", "What did INCR", ""},
		"another key is not the offer":     {"\nINCR VISITS", "offer: INCR visits", ""},
		"a right answer":                   {question + "B)", "Right: b) 40", "You chose"},
		"a full-width letter":              {question + "ｂ", "Right: b) 40", ""},
		"a wrong answer":                   {question + "c", "SET would clear the TTL", "Right"},
		"no such choice":                   {question + "d", "The choices are a to c", "The answer"},
		"a number is no answer":            {question + "2", "letter of your choice, a to c", "The answer"},
		"nor is a reply":                   {question + "(integer) -1", "letter of your choice", "unknown command"},
		"a number keeps the question open": {question + "２\nb", "Right: b) 40", ""},
		"a question mark is help":          {question + "?", "help EXPIRE", "unknown command"},
		"Enter is no answer":               {question, "Type a letter", "The answer"},
		"passing":                          {question + ":next", "The answer is b) 40", "You chose"},
		"the engine is the judge":          {question + "PERSIST visits\nc", "Right: c) It is gone", ""},
		"the marked choice can be wrong":   {question + "FLUSHALL\nb", "None of the choices", "Right"},
		"another reply than stated":        {"\nFLUSHALL\n", "did not go as the text says", ""},
		"the first unmet goal":             {task + "PERSIST visits", "Not yet: The counter is still there", ""},
		"any right way solves":             {task + "SET visits 2 PX 3600000", "Lesson complete", ""},
		"a solution seen solves nothing":   {task + ":solution\n", "not solved yet", "Solved."},
		"a skipped task stays open":        {task + ":next", "step 2 is still unsolved", "complete"},
		"hints run out":                    {task + ":hint\n:hint", "Hint 1 of 1: Which command", ""},
		"no hint without a task":           {":hint", "no task just now", ""},
		"back after FLUSHALL":              {task + "FLUSHALL\n:back\nTTL visits", "(integer) 40\nstep 2", ""},
		"back out of MULTI and a database": {task + "SELECT 3\nMULTI\n:back\nGET visits", "\"2\"\nstep 2", ""},
		"back twice":                       {task + "FLUSHALL\n:back\n:back\nTTL visits", "(integer) 60\nstep 1", ""},
		"the next step is put right":       {question + "b\nFLUSHALL\n\nGET visits", "\"2\"\nstep 2", ""},
		"undo offers the line again":       {"\n\n:undo", "offer: INCR visits", ""},
		"undo asks the question again":     {question + "a\n:undo\nb", "Right: b)", ""},
		"undo reopens a task":              {task + "EXPIRE visits 3600\n:undo", "Not yet", ""},
		"undo spares the setup":            {":undo", "where the step began", ""},
		"reset is to the lesson's start":   {":reset\nTIME", "1767225600", ""},
		"goals leave no trace":             {task + "PING\nTTL visits", "(integer) 40", ""},
		"goals spoil no WATCH":             {task + "WATCH visits\nMULTI\nEXPIRE visits 3600\nEXEC", "Solved.", ""},
		"Enter at the end leaves":          {task + ":next\n", "You have left", "step"},
	} {
		t.Run(name, func(t *testing.T) {
			got := told(taking(t, string(lesson.Example(text.English))), strings.Split(c.lines, "\n")...)
			if !strings.Contains(got, c.want) || c.not != "" && strings.Contains(got, c.not) {
				t.Errorf("got\n%s\nwant %q and not %q", got, c.want, c.not)
			}
		})
	}
}

func TestLanguageChangesInMidLesson(t *testing.T) {
	got := told(New(testOptions()), ":lesson TTL", "", "a", ":lang zh")
	if !strings.Contains(got, "正确答案是 b) -1\n-1 不是时间") {
		t.Error(got)
	}
}

// Whatever is typed in lessons, :back gives a step as it first was, and :leave the learner's own keys.
func TestWanderingLosesNothing(t *testing.T) {
	lines := []string{
		"", "", "", "", "a", "b", ":next", ":back", ":undo", ":redo", ":hint", ":solution", ":reset", ":skip 1h", ":lang zh", ":lesson ttl 7",
		"FLUSHALL", "SELECT 2", "MULTI", "WATCH mine", "SET user:1 x", "CONFIG SET maxmemory 1", "EXPIRE session:ann 1800", "PERSIST price:tea",
	}
	rapid.Check(t, func(t *rapid.T) {
		s := New(testOptions())
		enter(s, "SET mine 1 EX 5\nSELECT 1\nRPUSH list a")
		home := snapshot(s)
		enter(s, ":lesson ttl")
		for _, line := range rapid.SliceOfN(rapid.SampledFrom(lines), 0, 40).Draw(t, "lines") {
			if !s.onOwnKeys() && (!atLastScreen(s) || line != "" && line != ":next") {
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
	now, options := time.UnixMilli(testStart), testOptions()
	options.Wall = func() time.Time { return now }
	s := New(options)
	enter(s, "SET mine 1 EX 60\n:lesson ttl 6")
	now = now.Add(time.Hour)
	expectShown(t, enter(s, "TTL code:7"), "(integer) 10")
	told(s, "") // :resume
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

func TestProgressOutlivesTheSession(t *testing.T) {
	options := testOptions()
	options.Progress = filepath.Join(t.TempDir(), "progress.json")
	told(New(options), ":lesson ttl 7", ":solution", ":next")
	if e := New(options).Lessons()[0]; e.Done || e.Step != 8 || !e.Resume {
		t.Errorf("with the task skipped: %+v", e)
	}
	told(New(options), ":lesson ttl 7", "EXPIRE session:ann 1800", "PERSIST price:tea")
	if got := told(New(options), ":lesson ttl"); !strings.Contains(got, "left off at step 7") {
		t.Error(got)
	}
	told(New(options), ":lesson ttl", ":next")
	if e := New(options).Lessons()[0]; !e.Done {
		t.Errorf("with the task solved earlier: %+v", e)
	}
	if got := told(New(options), ":lesson ttl"); !strings.Contains(got, "step 1\n") {
		t.Errorf("a finished lesson opens with\n%s", got)
	}
}

func TestBadLessonCommandsChangeNothing(t *testing.T) {
	for line, want := range map[string]string{
		":next": "No lesson is open", ":leave": "No lesson is open", ":lesson tll": "Did you mean ttl?",
		":lesson ttl 0": "1 to 8, not 0", ":lesson ttl x": "1 to 8, not x", ":lesson .": "Cannot read", ":lesson lesson.go": "lesson.go:1: A lesson starts",
	} {
		s := New(testOptions())
		expectShown(t, enter(s, line), want)
		if !s.onOwnKeys() {
			t.Errorf("%s opened a lesson", line)
		}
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

func TestGoalsSeeWhatTheLearnerTyped(t *testing.T) {
	source := lessonSource(`## Scan
Walk, then query.
~~~setup
RPUSH list 2 1
~~~
~~~task
# no KEYS
@used keys => 0
# a real query
RPUSH list 0
@again => 0 1 2
~~~
~~~hint
h
~~~
~~~solution
SORT list
~~~
`)
	for lines, want := range map[string]string{
		"SORT list": "Solved.", "LRANGE list 0 -1": "Not yet: a real query", ":repeat 2 KEYS *\nSORT list": "Not yet: no KEYS",
		"KEYS *\n:undo\nSORT list": "Solved.", "KEYS *\n:back\nSORT list": "Solved.",
	} {
		if got := told(taking(t, source), strings.Split(lines, "\n")...); !strings.Contains(got, want) {
			t.Errorf("%q gave\n%s\nwant %q", lines, got, want)
		}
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

func TestAnOlderSessionSeesWhatANewerHasDone(t *testing.T) {
	t.Chdir(t.TempDir())
	options := testOptions()
	options.Progress = "progress.json"
	older, newer := New(options), New(options)
	told(older, ":lesson ttl", ":leave")
	told(newer, ":lesson ttl", "", "b", ":lesson ttl 5", ":lesson lru 2")
	told(older, ":results")
	if !strings.Contains(readFile("results.json"), `"first_answer": "b"`) {
		t.Errorf("its results are\n%s", readFile("results.json"))
	}
	told(newer, ":lesson ttl 6")
	for _, s := range []*Session{older, New(options)} {
		if got := told(s, ":lesson ttl"); !strings.Contains(got, "step 6\n") {
			t.Errorf("it resumes with\n%s", got)
		}
	}
}

func TestAnOlderSessionNeverStoresItsStepOverANewer(t *testing.T) {
	options := testOptions()
	options.Progress = t.TempDir() + "/progress.json"
	older, newer := New(options), New(options)
	told(older, ":lesson ttl")
	told(newer, ":lesson ttl 6")
	for _, c := range [][2]string{{":next|:next", "step 6\n"}, {":lesson ttl 3|:back", "step 2\n"}} {
		told(older, strings.Split(c[0], "|")...)
		if got := told(New(options), ":lesson ttl"); !strings.Contains(got, c[1]) {
			t.Errorf("after %s it resumes with\n%s", c[0], got)
		}
	}
}
