package tutor_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"keyfall/internal/course/coursetest"
	"keyfall/internal/course/lesson"
	"keyfall/internal/course/results"
	"keyfall/internal/course/tutor"
	"keyfall/internal/text"
)

// missedInACourse returns a course, and a learner who has skipped its one question. The words of
// that question lean on the screen before.
func missedInACourse(t *testing.T) (*tutor.Course, *coursetest.Learner) {
	t.Helper()
	folder := t.TempDir()
	source := lessonSource(`## Start
Long ago.
~~~run
SET old 1
~~~
## Watching
~~~setup
:reset
SET k 1
~~~
Ann watches k, and Bob writes to it.
~~~run
:as ann WATCH k
:as bob SET k 2
:as ann MULTI
~~~
What does EXEC do?
~~~predict
:as ann EXEC
~~~
- [x] It is cancelled ~=> (nil)~
- [ ] It runs ~=> (empty)~
  Bob wrote.

WATCH saw the write. Read k.
~~~run
GET k => 2
~~~
Bob's value stays.
`)
	if err := os.WriteFile(filepath.Join(folder, "watch.md"), []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	course, _, err := tutor.ReadCourse(folder, "")
	if err != nil {
		t.Fatal(err)
	}
	options := coursetest.Options()
	options.Course = course
	learner := coursetest.NewLearner(options)
	learner.Type(":lesson watch 2", "", "", "", ":next", ":leave")
	return course, learner
}

func TestAReviewShowsWhatTheQuestionLeansOn(t *testing.T) {
	_, learner := missedInACourse(t)
	got := learner.Type(":review")
	inOrder(t, got, "Question 1 of watch, from step 2.",
		"Ann watches k", "OK", "OK", "OK", "That led up to the question.", "What does EXEC do?")
	if strings.Contains(got, "Long ago") {
		t.Errorf("another step is shown:\n%s", got)
	}
	inOrder(t, learner.Type("a"), "Right: a)", "WATCH saw the write. Read k.", "offer: GET k")
	inOrder(t, learner.Type(""), "That was the last.", "Bob's value stays.")
}

func TestAClassSeesWhatAQuestionLeansOn(t *testing.T) {
	course, _ := missedInACourse(t)
	file := tutor.NewCourses("", course).Results(text.English).JSON()
	handedIn, err := results.Read(strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	var class results.Class
	class.Add("ann", handedIn)
	const earlier = "SET k 1; :as ann WATCH k; :as bob SET k 2; :as ann MULTI"
	inOrder(t, coursetest.Text([]text.Block{class.Lines}, text.English),
		"Step 2, Watching: What does EXEC do?", "After: "+earlier, ":as ann EXEC",
		"Answer: It is cancelled", "WATCH saw the write.")
	inOrder(t, fmt.Sprint(class.Table()), "What does EXEC do? ["+earlier+"; :as ann EXEC => It is cancelled]")
}

func TestAnAnswerOnChangedKeysIsNoFirstAnswer(t *testing.T) {
	for lines, want := range map[string]string{
		"c":                        "c true",
		"a":                        "a false",
		"TTL k:often|:keys|c":      "c true",
		"GET k:often|c":            "",
		"GET k:often|b":            "",
		"GET k:often|:next":        "",
		":skip 1s|c":               "",
		":skip 1s|:undo|c":         "c true",
		"GET k:often|c|:back||c":   "c true",
		"a|:back||GET k:often|b":   "a false",
		"DEL k:once|:back||PING|c": "c true",
	} {
		options := withProgressFile(t)
		learner := coursetest.NewLearner(options)
		learner.Type(":lesson lru 2", "")
		said := learner.Type(strings.Split(lines, "|")...)
		stored := tutor.NewCourses(options.Progress, nil).Results(text.English)
		got := ""
		for _, a := range stored.Lessons[lesson.Index("lru")].Answers {
			got += fmt.Sprint(a.First, " ", a.Right)
		}
		if got != want || strings.Contains(said, "does not count") != (want == "") {
			t.Errorf("%s stored %q, want %q, and said\n%s", lines, got, want, said)
		}
	}
}

func TestAnAnswerOnChangedKeysEndsNoReview(t *testing.T) {
	learner := newLearner()
	learner.Type(":lesson lru 2", "", "a", ":review", "GET k:often", "b")
	if tutor.Missed(learner.Lessons()) != 1 {
		t.Error("an answer on other keys has ended the review")
	}
	learner.Type(":back", "c")
	if tutor.Missed(learner.Lessons()) != 0 {
		t.Error("the right answer has not ended the review")
	}
}
