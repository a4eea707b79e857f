package lessons_test

import (
	"bytes"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"keyfall/internal/course/coursetest"
	"keyfall/internal/course/lesson"
	"keyfall/internal/course/progress"
	"keyfall/internal/course/tutor"
	"keyfall/internal/dev/testenv"
	"keyfall/internal/repl"
	"keyfall/internal/text"
	"keyfall/lessons"
)

// slowToCheck has the lessons that take about a second or more to check, since they run much traffic
// or make many keys.
var slowToCheck = []string{
	"avalanche", "big-keys", "case-vanished", "choosing-a-policy", "fragmentation", "lfu", "lru", "one-thread",
	"penetration", "periodic", "reading-info", "stampede", "where-memory-goes", "your-own-keys",
}

// forEachLesson runs a test on every lesson of the course, in parallel.
func forEachLesson(t *testing.T, test func(t *testing.T, id string)) {
	for _, id := range lesson.IDs() {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			test(t, id)
		})
	}
}

// leaveSlowToCI skips a test that goes through a slow lesson many times, unless CI=true.
func leaveSlowToCI(t *testing.T, id string) {
	t.Helper()
	if !testenv.Long() && slices.Contains(slowToCheck, id) {
		t.Skip("this lesson is slow: set CI=true")
	}
}

func readBuiltIn(t *testing.T, id string, lang text.Lang) *lesson.Lesson {
	t.Helper()
	source, err := fs.ReadFile(lessons.Files(), lesson.FileName(id, lang))
	if err != nil {
		t.Fatal(err)
	}
	l, mistakes := tutor.Read(bytes.NewReader(source))
	if l == nil {
		t.Fatal(coursetest.Report(mistakes))
	}
	return l
}

// TestCourse proves every stated reply, answer and task under each seed, as `keyfall lessons check` does.
func TestCourse(t *testing.T) {
	forEachLesson(t, func(t *testing.T, id string) {
		leaveSlowToCI(t, id)
		l := readBuiltIn(t, id, text.English)
		if mistakes := repl.CheckLesson(t.Context(), l, text.English); mistakes != nil {
			t.Error(coursetest.Report(mistakes))
		}
	})
}

func TestEveryScreenFitsAndIsDrawnAsMeant(t *testing.T) {
	forEachLesson(t, func(t *testing.T, id string) {
		for _, lang := range []text.Lang{text.English, text.Chinese} {
			l := readBuiltIn(t, id, lang)
			if warnings := slices.Concat(l.Warnings, tutor.TallScreens(l, lang)); warnings != nil {
				t.Errorf("in %s:\n%s", lang, coursetest.Report(warnings))
			}
		}
	})
}

// A lesson in Chinese needs no check of its own, since only its words may differ from the English.
func TestTheChineseFollowsTheEnglish(t *testing.T) {
	forEachLesson(t, func(t *testing.T, id string) {
		english := readBuiltIn(t, id, text.English)
		chinese := readBuiltIn(t, id, text.Chinese)
		if mistake, departs := lesson.Departure(chinese, english, "the English"); departs {
			t.Error(coursetest.Report([]lesson.Mistake{mistake}))
		}
	})
}

func TestALearnerCanFinishEveryLesson(t *testing.T) {
	forEachLesson(t, func(t *testing.T, id string) {
		learner := coursetest.NewLearner(coursetest.Options())
		learner.Type(":lesson " + id)
		for _, screen := range readBuiltIn(t, id, text.English).Screens() {
			if atLastScreen(learner) {
				break
			}
			passScreen(t, learner, screen)
		}
		if !learner.Lessons()[lesson.Index(id)].Done {
			t.Error("the lesson is not marked as done")
		}
	})
}

func atLastScreen(learner *coursetest.Learner) bool {
	next := learner.Caption().Next
	return next == text.Text(text.LessonDoNextLesson) || next == text.Text(text.LessonDoLeave)
}

// passScreen types what a screen asks for, and fails unless the lesson then goes on.
func passScreen(t *testing.T, learner *coursetest.Learner, screen *lesson.Screen) {
	t.Helper()
	revision := learner.Caption().Revision
	for _, c := range linesToPass(screen) {
		said := learner.Type(c.WithCursor(learner.Cursor))
		if strings.Contains(said, "did not go as") || strings.Contains(said, "You chose") {
			t.Fatalf("line %d:\n%s", screen.Line, said)
		}
	}
	if learner.Caption().Revision == revision {
		t.Fatalf("stuck at line %d:\n%s", screen.Line, learner.Type())
	}
}

// linesToPass is the right answer, the last solution, or else Enter as often as the screen needs.
func linesToPass(screen *lesson.Screen) []lesson.Command {
	switch {
	case screen.Prediction != nil:
		return []lesson.Command{{Text: rightLetter(screen.Prediction)}}
	case screen.Task != nil:
		return screen.Task.Solutions[len(screen.Task.Solutions)-1]
	}
	return make([]lesson.Command, max(len(screen.Run), 1))
}

func rightLetter(p *lesson.Prediction) string { return string(rune('a' + p.Marked)) }

// With only what came before it as its setup, each question must have the answer that it has in its lesson.
func TestEveryQuestionCanBeReviewed(t *testing.T) {
	forEachLesson(t, func(t *testing.T, id string) {
		leaveSlowToCI(t, id)
		questions := readBuiltIn(t, id, text.English).Questions()
		options := coursetest.Options()
		options.Progress = progressWithAllMissed(t, id, len(questions))
		learner := coursetest.NewLearner(options)
		learner.Type(":review")
		for i, q := range questions {
			said := learner.Type(rightLetter(q.Prediction))
			left := len(questions) - i - 1
			if tutor.Missed(learner.Lessons()) != left || strings.Contains(said, ":review:") {
				t.Fatalf("question %d:\n%s", i+1, said)
			}
			for learner.Caption().Offer != "" {
				if said := learner.Type(""); strings.Contains(said, "did not go as") {
					t.Fatalf("after question %d:\n%s", i+1, said)
				}
			}
			learner.Type("") // Enter asks the next question, or ends the review.
		}
		if learner.Caption() != nil || tutor.Missed(repl.New(options).Lessons()) > 0 {
			t.Error("the review is not over")
		}
	})
}

// progressWithAllMissed writes the progress of a learner who skipped each question of a lesson, and
// returns the path of the file.
func progressWithAllMissed(t *testing.T, id string, questions int) string {
	skipped := map[int]progress.Answer{}
	for number := 1; number <= questions; number++ {
		skipped[number] = progress.Answer{}
	}
	path := filepath.Join(t.TempDir(), "progress.json")
	progress.Open(path).Record(id, progress.Lesson{Answers: skipped})
	return path
}
