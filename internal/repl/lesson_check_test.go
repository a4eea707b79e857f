package repl

import (
	"bytes"
	"context"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"time"

	"keyfall/internal/course/lesson"
	"keyfall/internal/course/tutor"
	"keyfall/internal/text"
	"keyfall/lessons"
)

func report(mistakes []lesson.Mistake) string {
	var out strings.Builder
	for _, m := range mistakes {
		out.WriteString(m.In("f").In(text.English) + "\n")
	}
	return out.String()
}

func checked(source string) string {
	l, mistakes := tutor.Read(strings.NewReader(source))
	if l != nil {
		mistakes = CheckLesson(context.Background(), l, text.English)
	}
	return report(mistakes)
}

func readBuiltIn(t *testing.T, id string, lang text.Lang) *lesson.Lesson {
	t.Helper()
	source, err := fs.ReadFile(lessons.Files(), lesson.FileName(id, lang))
	if err != nil {
		t.Fatal(err)
	}
	l, mistakes := tutor.Read(bytes.NewReader(source))
	if l == nil {
		t.Fatal(report(mistakes))
	}
	return l
}

func TestCourse(t *testing.T) {
	for _, b := range lesson.Course() {
		t.Run(b.ID, func(t *testing.T) {
			t.Parallel()
			en, zh := readBuiltIn(t, b.ID, text.English), readBuiltIn(t, b.ID, text.Chinese)
			if mistakes := CheckLesson(t.Context(), en, text.English); mistakes != nil {
				t.Errorf("in English:\n%s", report(mistakes))
			}
			mistakes := slices.Concat(zh.Warnings, tutor.TallScreens(zh, text.Chinese))
			if m, departs := lesson.Departure(zh, en, "the English"); departs {
				mistakes = append(mistakes, m)
			}
			if mistakes != nil {
				t.Errorf("in Chinese:\n%s", report(mistakes))
			}
			takeAsALearner(t, b.ID)
		})
	}
}

func atLastScreen(s *Session) bool {
	next := s.Look(0, 0).Caption.Next
	return next == text.Text(text.LessonDoNextLesson) || next == text.Text(text.LessonDoLeave)
}

// takeAsALearner goes through a lesson at the prompt, with the right answers and the last solutions.
func takeAsALearner(t *testing.T, id string) {
	s := New(testOptions())
	enter(s, ":lesson "+id)
	for _, screen := range lesson.Course()[lesson.Index(id)].In(text.English).Screens() {
		lines, was := make([]lesson.Command, max(len(screen.Run), 1)), s.Look(0, 0).Caption.Revision
		if atLastScreen(s) {
			break
		} else if screen.Prediction != nil {
			lines[0].Text = string(rune('a' + screen.Prediction.Marked))
		} else if screen.Task != nil {
			lines = screen.Task.Solutions[len(screen.Task.Solutions)-1]
		}
		for _, c := range lines {
			if said := told(s, tutor.Filled(s.world, c)); strings.Contains(said, "did not go as") || strings.Contains(said, "You chose") {
				t.Fatalf("line %d:\n%s", screen.Line, said)
			}
		}
		if s.Look(0, 0).Caption.Revision == was {
			t.Fatalf("stuck at line %d:\n%s", screen.Line, told(s))
		}
	}
	if !s.Lessons()[lesson.Index(id)].Done {
		t.Error("it is not marked as done")
	}
}

func TestCheckFindsEachKindOfMistake(t *testing.T) {
	example := string(lesson.Example(text.English))
	for _, lang := range []text.Lang{text.English, text.Chinese} {
		if got := checked(string(lesson.Example(lang))); got != "" {
			t.Errorf("the example has mistakes:\n%s", got)
		}
	}
	for _, c := range []struct{ old, new, want string }{
		{"INCR visits => 2", "INCR visits => 3", "f:21: INCR visits gives 2, not 3."},
		{"INCR visits => 2", "INCR visits\n@alive * => 0", "f:22: @alive * gives 1, not 0."},
		{"INCR visits => 2", "INCR visits\nINCRR x", "f:22: INCRR x fails with ERR unknown command"},
		{":skip 20s", ":repeat 2 SETT a b", "f:20: :repeat 2 SETT a b fails"},
		{":skip 20s", ":speed fast", "f:20: "},
		{"INCR visits => 2", "INCR visits\n:repeat 1 SET n {1..2}\nGET n => 2\n:repeat 1 SET n {1..999}\nGET n => ..499", "depends on chance"},
		{"[x] `40`", "[x] `41`", "f:32: This choice is marked right, but it is not"},
		{"`=> -1`", "`=> 1..`", "f:33: This choice is not marked, but it is right"},
		{":skip 59m", ":skip 1s", "f:42: The task is solved before"},
		{"EXPIRE visits 3600", "EXPIRE visits 36", "f:57: This solution leaves a goal unmet. Line 47"},
		{"EXPIRE visits 3600", "EXPIRE visits 3600\nPING", "f:58: The task is solved here"},
		{"PERSIST visits", "EXPIRE visits 3599\nDEL visits", "f:62: This shortcut solves"},
		{"What did INCR do", strings.Repeat("word ", 70), "f:24: warning: This screen needs 9 rows"},
		{"What did INCR do", "What did [INCR](incr.html) do", "f:24: warning: keyfall does not draw this Markdown"},
		{"GET visits => 2", "@nope => 2", "f:44: There is no probe @nope"},
		{"GET visits => 2", "@alive => 2", "f:44: This probe is written @alive PATTERN"},
		{"GET visits => 2", "@info nope => 2", "f:44: @info knows nothing called nope"},
		{"INCR visits => 2", "INCR visits\n@elapsed => 20", "f:22: @elapsed is only for tasks"},
		{"INCR visits => 2", "INCR visits\n@replay GET visits => 3", "f:22: @replay is only for tasks"},
		{":skip 59m", ":pause", "f:46: :pause cannot be used in this kind"},
		{":skip 20s", ":skip 20s => OK", "f:20: A colon command has no reply"},
		{":skip 20s", ":repeat 500001 PING", "f:20: The lesson runs more than the limit"},
	} {
		if got := checked(strings.Replace(example, c.old, c.new, 1)); !strings.Contains(got, c.want) {
			t.Errorf("with %q:\n%swant %q", c.new, got, c.want)
		}
	}
}

func TestProbes(t *testing.T) {
	if got := checked(lessonSource(`## Probes
Text.
~~~run
DEBUG SET-ACTIVE-EXPIRE 0
MSET a 1 b 2
SET c 3 EX 1
SET d 4 EX 100
DEL b
:skip 2s
@alive * => 2
@dead * => 1
@stored [a-c] => 2
@timed * => 1
@gone a => alive
@gone b => deleted
@gone c => dead
@gone e => unknown
@config hz => 10
@info expired_keys => 0
RPUSH list a d
@again => 4
@reply => 2
sort list BY * GET # GET * => a 1 d 4
@command => SORT LIST ...
@sort by-lookups => 2
@sort get-lookups => 2..4
@sort elements => 2
:repeat 100 SET k:{i} v
SCAN 0 COUNT 1
SCAN {cursor} COUNT 1
@command => not SCAN 0 ...
~~~
~~~task
# goal
@elapsed => 3
@used :skip => 1
@used PING => 2
~~~
~~~hint
Hint.
~~~
~~~solution
:skip 1s
5 ping
:repeat 3 every 1s PING
~~~
`)); got != "" {
		t.Error(got)
	}
}

func TestALessonCannotReachAFile(t *testing.T) {
	example := string(lesson.Example(text.English))
	for _, line := range []string{
		":save x", ":SAVE! x", "：load x", "> :save x", "redis> :load x", ":lesson x", ":quit", "exit", ":undo", ":lang zh", ":next",
		":reset start now", ":lab policies --trace x", `:lab policies "--p\x61ce=x"`, ":repeat 1 :save x",
	} {
		for _, place := range []string{"SET visits 1 EX 60", ":skip 20s", "TTL visits", ":skip 59m", "EXPIRE visits 3600", "PERSIST visits"} {
			if l, _ := tutor.Read(strings.NewReader(strings.Replace(example, place, line, 1))); l != nil {
				t.Errorf("%q is accepted in place of %q", line, place)
			}
		}
	}
}

// FuzzLesson reads anything. What is accepted must be safe to check, and to show.
func FuzzLesson(f *testing.F) {
	example := string(lesson.Example(text.English))
	f.Add(example)
	f.Add(string(lesson.Example(text.Chinese)))
	f.Add(strings.NewReplacer("counter", "\x1b[2J", "visit", "\u009b\a", "INCR", "\x1b]0;x").Replace(example))
	f.Add(lessonSource("## a\n- b\n  1. c\n\n---\n~~~text\n\x1b\n~~~\n<!-- panel: none -->"))
	f.Fuzz(func(t *testing.T, source string) {
		l, mistakes := tutor.Read(strings.NewReader(source))
		if (l == nil) == (mistakes == nil) {
			t.Fatalf("lesson %v with mistakes %v", l, mistakes)
		}
		said := report(mistakes)
		if l != nil {
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			said = l.Title + report(CheckLesson(ctx, l, text.English))
			s := New(testOptions())
			s.options.Files = oneFile(source)
			s.Run(ctx, ":lesson f 1", func(Result) {})
			for _, line := range slices.Repeat([]string{"", "", "", "a", ":hint", ":solution", ":next"}, 3) {
				if ctx.Err() == nil && !s.onOwnKeys() {
					said += s.Look(0, 0).Caption.Heading.In(text.English) + told(s, line)
				}
			}
		}
		if at := strings.IndexFunc(said, func(r rune) bool { return r < ' ' && r != '\n' || r >= 0x7f && r < 0xa0 }); at >= 0 {
			t.Fatalf("a control byte is shown: %q", said[max(at-40, 0):at+1])
		}
	})
}
