package tutor

import (
	"slices"

	"keyfall/internal/course/lesson"
	"keyfall/internal/course/progress"
	"keyfall/internal/text"
)

// A lessonState is a lesson that is open, with all that the learner has done in it. A review is a
// lesson too, made of one question.
type lessonState struct {
	*lesson.Bilingual
	name   string    // The name is the lesson's id, or the path of its file.
	course *Course   // The course is nil for a lesson from a file, and in a review.
	review *question // In a review, this is the question that is being asked again.

	solved      []int                   // These are the numbers of the tasks that are solved.
	answers     map[int]progress.Answer // These are the first answers, by the question's number.
	savedStep   int                     // The progress had this step when this session last read or wrote it.
	onShortPath bool                    // The learner is following the short path.
	reviewable  bool                    // :review would ask the questions that are missed here.

	stepState
	undo, redo    []undoPoint
	undoOrRedoRan bool // The line now running was :undo or :redo, and so is no new move.
}

// A stepState is where the learner is in a lesson. Each step starts with a new stepState, and :undo
// brings back an earlier stepState whole.
type stepState struct {
	step, screen int        // Both count from 0.
	offered      int        // This is the index of the screen's command that Enter runs.
	verdict      text.Block // The verdict is on the question or the task of the screen before.

	attempt    attempt
	unmetGoal  int // This is the index of the task's first goal that is not met.
	hintsShown int

	// The keyspace is as the lesson's author saw it, unless it has diverged or has lost the expected
	// fingerprint. See replay.go.
	diverged bool
	expected fingerprint
	// keysEdited says that a line of the learner's own, outside a task, has changed the keys in this
	// step. An answer is then no longer to the question that the lesson asks.
	keysEdited bool
}

// steps gives the shape of the lesson. Either language serves, since they differ only in words.
func (l *lessonState) steps() []lesson.Step { return l.In(text.English).Steps }

// screens returns the screens of the current step.
func (l *lessonState) screens() []lesson.Screen { return l.steps()[l.step].Screens }

func (l *lessonState) currentScreen() *lesson.Screen { return &l.screens()[l.screen] }

func (l *lessonState) atLastStep() bool { return l.step == len(l.steps())-1 }

func (l *lessonState) atEndOfStep() bool { return l.screen == len(l.screens())-1 }

func (l *lessonState) atEnd() bool { return l.atLastStep() && l.atEndOfStep() }

// firstUnsolvedStep is the first step with a task that is not solved, or -1.
func (l *lessonState) firstUnsolvedStep() int {
	for step, screen := range l.In(text.English).Screens() {
		if screen.Task != nil && !slices.Contains(l.solved, screen.Task.Number) {
			return step
		}
	}
	return -1
}

// A bilingualScreen is one screen in both languages. Text is laid out only when it is drawn, and by
// then the learner may have moved on or changed the language.
type bilingualScreen struct {
	lesson       *lesson.Bilingual
	step, screen int
}

// bilingualScreen returns the current screen.
func (l *lessonState) bilingualScreen() bilingualScreen {
	return bilingualScreen{lesson: l.Bilingual, step: l.step, screen: l.screen}
}

func (s bilingualScreen) in(lang text.Lang) *lesson.Screen {
	return &s.lesson.In(lang).Steps[s.step].Screens[s.screen]
}

func (s bilingualScreen) heading(lang text.Lang) string {
	return s.lesson.In(lang).Steps[s.step].Heading
}
