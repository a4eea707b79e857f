package tutor

import (
	"slices"

	"keyfall/internal/course/lesson"
	"keyfall/internal/text"
)

// GoTo begins a step of the open lesson, counted from 1.
func (t *Turn) GoTo(step int) {
	if t.replayTo(step - 1) {
		t.beginStep(step - 1)
	}
}

// Next passes over the question, or the rest of the step.
func (t *Turn) Next() {
	l := t.lesson
	switch {
	case l.currentScreen().Prediction != nil:
		t.reveal(noChoice)
	case !l.atLastStep():
		if slices.ContainsFunc(l.screens()[l.screen:], runsCommands) {
			l.diverged = true // The next step may count on the commands that are passed over.
		}
		t.nextStep()
	case l.atEnd():
		t.goPastEnd()
	default: // No step follows the last, so :next goes to the end of that step.
		l.screen = len(l.screens()) - 1
		l.verdict = nil
		t.beginScreen()
	}
}

func runsCommands(s lesson.Screen) bool { return !s.Waits() || s.Setup != nil }

// Back begins the step again. If the learner has not touched the step, Back begins the step before.
func (t *Turn) Back() {
	step := t.lesson.step
	if !t.stepIsTouched() {
		step--
	}
	if step < 0 {
		t.say(text.LessonAtFirst)
		return
	}
	if t.replayTo(step) {
		t.say(text.LessonStepAgain.With(text.N(step + 1)))
		t.beginStep(step)
	}
}

func (t *Turn) stepIsTouched() bool {
	l := t.lesson
	return l.screen > 0 || l.offered > 0 || t.prompt.History().CanUndo() || t.fingerprint() != l.expected
}

// nextStep goes on, and first puts the keyspace right if the next step is going to use it.
func (t *Turn) nextStep() {
	next := t.lesson.step + 1
	usesKeys := func(s lesson.Screen) bool { return s.Commands() != nil }
	if slices.ContainsFunc(t.lesson.steps()[next].Screens, usesKeys) && t.hasDiverged() {
		before := t.engineState()
		if !t.replayTo(next) {
			return
		}
		if !looksAlike(before, t.engineState()) {
			t.say(text.LessonTidied)
		}
	}
	t.beginStep(next)
}

// beginStep shows a step's first screen on the present keyspace. :undo goes back no further.
func (t *Turn) beginStep(step int) {
	l := t.lesson
	l.stepState = stepState{step: step, diverged: t.hasDiverged(), expected: t.fingerprint()}
	t.prompt.PauseClock()
	t.beginScreen()
	t.prompt.History().StopUndo(text.LessonUndoStops)
	l.undo = nil
	l.redo = nil
	if !l.atEnd() { // At the end, beginScreen has saved the progress already.
		t.saveProgress()
	}
}

// nextScreen goes on within the step. A next screen always exists, since the last screen of a step
// has nothing to do.
func (t *Turn) nextScreen(verdict text.Block) {
	t.lesson.screen++
	t.lesson.verdict = verdict
	t.beginScreen()
}

// beginScreen runs the current screen's setup, and starts its task if it has a task.
func (t *Turn) beginScreen() {
	l := t.lesson
	screen := l.currentScreen()
	t.courses.revision++
	l.offered = 0
	l.unmetGoal = 0
	l.hintsShown = 0
	if screen.Resets() {
		l.keysEdited = false
	}
	t.asWritten(func() bool { return t.runAll(screen.Setup, Unseen) })
	if screen.Task != nil {
		l.attempt = newAttempt(t.prompt.World())
		t.testGoals(screen.Task)
	}
	switch {
	case !l.atEnd():
	case l.review != nil:
		t.sumUpReview()
	default:
		t.saveProgress()
		t.sumUpLesson()
	}
}

// sumUpLesson tells the learner at the last screen how the lesson went, and what comes next.
func (t *Turn) sumUpLesson() {
	l := t.lesson
	if score := l.score(); score != nil {
		t.say(score)
	}
	if step := l.firstUnsolvedStep(); step >= 0 {
		number := text.N(step + 1)
		t.say(text.LessonTaskOpen.With(number, text.Command(":lesson", l.name, number.In(text.English))))
		if l.onShortPath {
			t.say(l.whatFollows())
		}
		return
	}
	if next := l.whatFollows(); next != nil {
		t.say(text.Sentences(text.LessonComplete, next))
	} else {
		t.say(text.LessonComplete)
	}
}

// goPastEnd opens the next lesson, or asks the next question of a review. With neither, it leaves.
func (t *Turn) goPastEnd() {
	l := t.lesson
	if next := l.following(); next != nil {
		state := t.newLessonState(next, l.course, next.ID)
		state.onShortPath = l.onShortPath && next.OnShortPath // Another terminal may be on another route.
		t.resume(state)
		return
	}
	if l.review != nil {
		if next, found := t.courses.listed.missedAfter(*l.review); found {
			t.askAgain(next)
			return
		}
	}
	t.closeLesson()
}
