package tutor

import (
	"slices"

	"keyfall/internal/course/lesson"
	saved "keyfall/internal/course/progress"
	"keyfall/internal/text"
)

// lessonState is a lesson that is open.
type lessonState struct {
	*lesson.Bilingual
	name   string // its id or its file
	solved []int  // the numbers of its tasks

	savedStep   int     // that the progress had when this copy last read or wrote it
	course      *Course // nil for a lesson from a file, and in a review
	onShortPath bool    // The learner is following the short path.
	answers     map[int]saved.Answer
	reviewable  bool      // :review would ask what is missed here
	review      *question // that this lesson is made of

	place
	undo, redo []undoPoint
	travelled  bool // the present line was :undo or :redo
}

// A place is where the learner is in a lesson, with all that :undo has to bring back.
type place struct {
	step, screen int
	command      int // the one on offer
	verdict      text.Block
	attempt      attempt
	goal, hints  int // the first that is unmet; how many have been shown

	// The keyspace is as the lesson's own commands make it if it has not strayed and is still at own.
	strayed bool
	own     snapshot
	changed bool // a line of the learner's own, outside a task, has changed the keys in this step
}

// The two languages differ only in words, so either serves for the shape of a lesson.
func (l *lessonState) steps() []lesson.Step { return l.In(text.English).Steps }

func (l *lessonState) here() *lesson.Screen { return &l.steps()[l.step].Screens[l.screen] }

// hereIn gives the present screen in any language, even after the learner has moved on.
func (l *lessonState) hereIn() func(text.Lang) *lesson.Screen {
	both := l.Bilingual
	step := l.step
	screen := l.screen
	return func(lang text.Lang) *lesson.Screen { return &both.In(lang).Steps[step].Screens[screen] }
}

func (l *lessonState) atEnd() bool {
	return l.step == len(l.steps())-1 && l.screen == len(l.steps()[l.step].Screens)-1
}

// openTask is the first step with a task that is not solved, or -1.
func (l *lessonState) openTask() int {
	for step, screen := range l.In(text.English).Screens() {
		if screen.Task != nil && !slices.Contains(l.solved, screen.Task.Number) {
			return step
		}
	}
	return -1
}
