package tutor

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/course/lesson"
	"keyfall/internal/text"
)

// A snapshot tells whether anything has happened to a keyspace since.
type snapshot struct {
	position int
	state    engine.State
}

func (t *Turn) snapshot() snapshot { return snapshot{t.History().Position(), t.World().Engine.State()} }

// alike says that two states have the same clock and settings, and as many keys and bytes.
func alike(a, b engine.State) bool {
	return a.Now == b.Now && a.Used == b.Used && a.Keys == b.Keys && a.Config == b.Config
}

// onPath runs some of the lesson's own commands, and notes whether anything else came first.
func (t *Turn) onPath(run func()) {
	l := t.lesson
	l.strayed = l.strayed || t.snapshot() != l.own
	run()
	l.own = t.snapshot()
}

// unseen runs commands without showing them, and says whether it got to their end.
func (t *Turn) unseen(commands []lesson.Command) bool { return t.runAll(commands, Unseen) }

// runAll runs all of the commands but experiments, and says whether it got to their end.
func (t *Turn) runAll(commands []lesson.Command, visibility Visibility) bool {
	for _, c := range commands {
		if !isSlow(c) {
			for _, ran := range t.Run(t.meter.Part(), Filled(t.World(), c), visibility) {
				t.Rewound = t.Rewound || ran.Rewound
			}
		}
		t.Stopped = t.meter.Cancelled()
		if t.Stopped {
			return false
		}
	}
	return true
}

// replayTo makes a new keyspace, as the lesson's own commands leave it before a step. If it is
// stopped, all is as it was.
func (t *Turn) replayTo(step int) bool {
	undo := t.NewKeyspace()
	var earlier []lesson.Screen
	for _, s := range t.lesson.steps()[:step] {
		earlier = append(earlier, s.Screens...)
	}
	if !t.replay(earlier) || t.lesson.review != nil && !t.leadUpTo(*t.lesson.review) {
		undo()
		return false
	}
	t.lesson.strayed, t.lesson.own = false, t.snapshot()
	t.Rewound = true
	return true
}

// replay goes through screens unseen, and says whether it got to their end.
func (t *Turn) replay(screens []lesson.Screen) bool {
	for _, screen := range screens {
		if !t.unseen(slices.Concat(screen.Setup, screen.Path())) {
			return false
		}
	}
	return true
}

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
