package tutor_test

import (
	"context"
	"strings"
	"testing"

	"keyfall/internal/course/coursetest"
	"keyfall/internal/course/lesson"
	"keyfall/internal/course/tutor"
	"keyfall/internal/repl"
	"keyfall/internal/text"
)

// checked returns what `keyfall lessons check` says of a lesson, which is empty if all is well.
func checked(source string) string {
	l, mistakes := tutor.Read(strings.NewReader(source))
	if l != nil {
		mistakes = repl.CheckLesson(context.Background(), l, text.English)
	}
	return coursetest.Report(mistakes)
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

func TestEachProbeAnswersInALesson(t *testing.T) {
	source := lessonSource(`## Probes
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
`)
	if got := checked(source); got != "" {
		t.Error(got)
	}
}
