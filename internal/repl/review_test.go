package repl

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"keyfall/internal/course/lesson"
	"keyfall/internal/course/progress"
	"keyfall/internal/course/results"
	"keyfall/internal/course/tutor"
	"keyfall/internal/repl/colon"
	"keyfall/internal/text"
)

// With only what came before it as its setup, each question must have the answer that it has in its lesson.
func TestEveryQuestionCanBeReviewed(t *testing.T) {
	for _, l := range lesson.Course() {
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			questions, missed := l.In(text.English).Questions(), map[int]progress.Answer{}
			for i := range questions {
				missed[i+1] = progress.Answer{}
			}
			file, _ := json.Marshal(progress.Lesson{Answers: missed})
			options := testOptions()
			options.Progress = filepath.Join(t.TempDir(), "progress.json")
			if err := os.WriteFile(options.Progress, []byte(`{"version": 1, "lessons": {"`+l.ID+`": `+string(file)+"}}"), 0o600); err != nil {
				t.Fatal(err)
			}
			s, goOn := New(options), ":review"
			for i, q := range questions {
				if got := told(s, goOn, string(rune('a'+q.Prediction.Marked))); tutor.Missed(s.Lessons()) != len(questions)-i-1 || strings.Contains(got, ":review:") {
					t.Fatalf("question %d:\n%s", i+1, got)
				}
				goOn = ""
				for s.Look(0, 0).Caption.Offer != "" {
					if got := told(s, ""); strings.Contains(got, "did not go as") {
						t.Fatalf("after question %d:\n%s", i+1, got)
					}
				}
			}
			told(s, "")
			if !s.onOwnKeys() || tutor.Missed(New(options).Lessons()) > 0 {
				t.Error("the review is not over")
			}
		})
	}
}

// inOrder fails unless the parts all stand in got, one after another.
func inOrder(t *testing.T, got string, parts ...string) {
	t.Helper()
	rest := strings.Join(strings.Fields(got), " ")
	for _, part := range parts {
		_, after, found := strings.Cut(rest, part)
		if !found {
			t.Fatalf("%q is missing or out of place in\n%s", part, got)
		}
		rest = after
	}
}

// missedInACourse has skipped the one question of a course, whose words lean on the screen before.
func missedInACourse(t *testing.T) *Session {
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
	s := New(testOptions())
	s.courses = tutor.NewCourses("", course)
	told(s, ":lesson watch 2", "", "", "", ":next", ":leave")
	return s
}

func TestAReviewShowsWhatTheQuestionLeansOn(t *testing.T) {
	s := missedInACourse(t)
	got := told(s, ":review")
	inOrder(t, got, "Question 1 of watch, from step 2.", "Ann watches k", "OK", "OK", "OK", "That led up to the question.", "What does EXEC do?")
	if strings.Contains(got, "Long ago") {
		t.Errorf("another step is shown:\n%s", got)
	}
	inOrder(t, told(s, "a"), "Right: a)", "WATCH saw the write. Read k.", "offer: GET k")
	inOrder(t, told(s, ""), "That was the last.", "Bob's value stays.")
}

func TestAClassSeesWhatAQuestionLeansOn(t *testing.T) {
	handedIn, err := results.Read(strings.NewReader(missedInACourse(t).courses.Results(text.English).JSON()))
	if err != nil {
		t.Fatal(err)
	}
	var class results.Class
	class.Add("ann", handedIn)
	const earlier = "SET k 1; :as ann WATCH k; :as bob SET k 2; :as ann MULTI"
	inOrder(t, shown(Result{Answer: []text.Block{class.Lines}}, text.English),
		"Step 2, Watching: What does EXEC do?", "After: "+earlier, ":as ann EXEC", "Answer: It is cancelled", "WATCH saw the write.")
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
		s := New(testOptions())
		told(s, ":lesson lru 2", "")
		said := told(s, strings.Split(lines, "|")...)
		got := ""
		for _, a := range s.courses.Results(text.English).Lessons[lesson.Index("lru")].Answers {
			got += fmt.Sprint(a.First, " ", a.Right)
		}
		if got != want || strings.Contains(said, "does not count") != (want == "") {
			t.Errorf("%s stored %q, want %q, and said\n%s", lines, got, want, said)
		}
	}
}

func TestAnAnswerOnChangedKeysEndsNoReview(t *testing.T) {
	s := New(testOptions())
	told(s, ":lesson lru 2", "", "a", ":review", "GET k:often", "b")
	if tutor.Missed(s.Lessons()) != 1 {
		t.Error("an answer on other keys has ended the review")
	}
	told(s, ":back", "c")
	if tutor.Missed(s.Lessons()) != 0 {
		t.Error("the right answer has not ended the review")
	}
}

func TestTheListsFitASmallScreen(t *testing.T) {
	for _, line := range []string{"help", "help colon", "help topics"} {
		for _, lang := range []text.Lang{text.English, text.Chinese} {
			rows := text.LayOut(enter(New(testOptions()), line).Answer, 80, lang)
			if all := fmt.Sprint(rows); len(rows) > 23 || strings.Contains(all, "…") {
				t.Errorf("%s takes %d rows, or is cut: %s", line, len(rows), all)
			}
		}
	}
	listed := strings.Fields(shown(enter(New(testOptions()), "help colon"), text.English))
	for _, name := range colon.Names() {
		if !slices.Contains(listed, name) {
			t.Errorf("help colon lacks %s", name)
		}
	}
}
