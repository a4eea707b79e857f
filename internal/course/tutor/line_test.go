package tutor_test

import (
	"strings"
	"testing"

	"keyfall/internal/course/lesson"
	"keyfall/internal/text"
)

func TestTakingALesson(t *testing.T) {
	// These lines lead to the question and to the task of the example.
	const question, task = "\n\n", ":next\n"
	for name, c := range map[string]struct{ lines, want, not string }{
		"Enter runs the offer":             {"\n", "step 1\nWhat did INCR", ""},
		"so does typing it":                {"：SKIP 20s\nincr 'visits'", "What did INCR", ""},
		"an open quote is not the offer":   {"\nINCR \"visits", "offer: INCR visits", ""},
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
			learner := taking(t, string(lesson.Example(text.English)))
			got := learner.Type(strings.Split(c.lines, "\n")...)
			if !strings.Contains(got, c.want) || c.not != "" && strings.Contains(got, c.not) {
				t.Errorf("got\n%s\nwant %q and not %q", got, c.want, c.not)
			}
		})
	}
}

func TestLanguageChangesInMidLesson(t *testing.T) {
	got := newLearner().Type(":lesson TTL", "", "a", ":lang zh")
	if !strings.Contains(got, "正确答案是 b) -1\n-1 不是时间") {
		t.Error(got)
	}
}

func TestBadLessonCommandsChangeNothing(t *testing.T) {
	for line, want := range map[string]string{
		":next":            "No lesson is open",
		":leave":           "No lesson is open",
		":lesson tll":      "Did you mean ttl?",
		":lesson ttl 0":    "1 to 8, not 0",
		":lesson ttl x":    "1 to 8, not x",
		":lesson .":        "Cannot read",
		":lesson tutor.go": "tutor.go:1: A lesson starts",
	} {
		learner := newLearner()
		if got := learner.Type(line); !strings.Contains(got, want) {
			t.Errorf("%s gave\n%s\nwant %q", line, got, want)
		}
		if learner.Caption() != nil {
			t.Errorf("%s opened a lesson", line)
		}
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
		"SORT list":                   "Solved.",
		"LRANGE list 0 -1":            "Not yet: a real query",
		":repeat 2 KEYS *\nSORT list": "Not yet: no KEYS",
		"KEYS *\n:undo\nSORT list":    "Solved.",
		"KEYS *\n:back\nSORT list":    "Solved.",
	} {
		if got := taking(t, source).Type(strings.Split(lines, "\n")...); !strings.Contains(got, want) {
			t.Errorf("%q gave\n%s\nwant %q", lines, got, want)
		}
	}
}
