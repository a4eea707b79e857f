package tutor

import (
	"slices"

	"keyfall/internal/course/lesson"
	"keyfall/internal/text"
)

// nextStep goes on, and first puts the keyspace right if the step is going to use it.
func (t *Turn) nextStep() {
	l, was := t.lesson, t.World().Engine.State()
	screens := l.steps()[l.step+1].Screens
	needsKeys := slices.ContainsFunc(screens, func(s lesson.Screen) bool { return s.Commands() != nil })
	if needsKeys && (l.strayed || t.snapshot() != l.own) {
		if !t.replayTo(l.step + 1) {
			return
		}
		if !alike(was, t.World().Engine.State()) {
			t.say(text.LessonTidied)
		}
	}
	t.beginStep(l.step + 1)
}

func (t *Turn) beginStep(step int) {
	l := t.lesson
	l.place = place{step: step, strayed: l.strayed || t.snapshot() != l.own, own: t.snapshot()}
	t.PauseClock()
	t.beginScreen()
	t.History().StopUndo(text.LessonUndoStops)
	l.undo, l.redo = nil, nil
	if !l.atEnd() {
		t.saveProgress()
	}
}

// nextScreen goes on within the step, whose last screen always waits.
func (t *Turn) nextScreen(verdict text.Block) {
	t.lesson.screen++
	t.lesson.verdict = verdict
	t.beginScreen()
}

func (t *Turn) beginScreen() {
	l := t.lesson
	t.revision++
	l.command, l.hints = 0, 0
	l.goal = 0
	l.changed = l.changed && !l.here().Resets()
	t.onPath(func() {
		if !t.unseen(l.here().Setup) {
			l.strayed = true
		}
	})
	if task := l.here().Task; task != nil {
		l.attempt = newAttempt(t.World())
		t.testGoals(task)
	}
	if l.atEnd() {
		t.finish()
	}
}

func (t *Turn) finish() {
	l := t.lesson
	if l.review != nil {
		if left := len(t.course.missed(nil)); left > 0 {
			t.say(text.ReviewLeft.With(text.N(left)))
		} else {
			t.say(text.ReviewOver)
		}
		return
	}
	t.saveProgress()
	if score := l.score(); score != nil {
		t.say(score)
	}
	if step := l.openTask(); step >= 0 {
		t.say(text.LessonTaskOpen.With(text.N(step+1), text.Command(":lesson", l.name, text.N(step+1).In(text.English))))
		if l.onShortPath {
			t.say(l.whatFollows())
		}
	} else if next := l.whatFollows(); next != nil {
		t.say(text.Sentences(text.LessonComplete, next))
	} else {
		t.say(text.LessonComplete)
	}
}

func (t *Turn) goPastEnd() {
	l := t.lesson
	if next := l.following(); next != nil {
		state := t.stateOf(next, l.course, next.ID)
		state.onShortPath = l.onShortPath && next.OnShortPath // Another terminal may be on another route.
		t.resume(state)
	} else if l.review == nil || !t.ask(t.course.missed(l.review)) {
		t.leave()
	}
}

// GoTo begins a step of the open lesson, counted from 1.
func (t *Turn) GoTo(step int) {
	if t.replayTo(step - 1) {
		t.beginStep(step - 1)
	}
}

// Next passes over the question, or the rest of the step.
func (t *Turn) Next() {
	switch l := t.lesson; {
	case l.here().Prediction != nil:
		t.reveal(-1)
	case l.step+1 < len(l.steps()):
		l.strayed = l.strayed || slices.ContainsFunc(l.steps()[l.step].Screens[l.screen:], func(s lesson.Screen) bool {
			return !s.Waits() || s.Setup != nil
		})
		t.nextStep()
	case l.atEnd():
		t.goPastEnd()
	default: // the last step has no next, so it skips to its own end
		l.screen, l.verdict = len(l.steps()[l.step].Screens)-1, nil
		t.beginScreen()
	}
}

// Back begins the step again, or the one before if this one is untouched.
func (t *Turn) Back() {
	l := t.lesson
	step, touched := l.step, l.screen > 0 || l.command > 0 || t.History().CanUndo() || t.snapshot() != l.own
	switch {
	case !touched && step == 0:
		t.say(text.LessonAtFirst)
		return
	case !touched:
		step--
	}
	if t.replayTo(step) {
		t.say(text.LessonStepAgain.With(text.N(step + 1)))
		t.beginStep(step)
	}
}
