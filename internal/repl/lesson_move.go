package repl

import (
	"cmp"
	"slices"

	"keyfall/engine"
	"keyfall/internal/lesson"
	"keyfall/internal/text"
)

// A moment tells whether anything has happened to a stage since.
type moment struct {
	position int
	state    engine.State
}

func (s *Session) moment() moment { return moment{s.journal.position(), s.world.engine.State()} }

// onPath runs some of the lesson's own commands, and notes whether anything else came first.
func (t *turn) onPath(work func()) {
	l := t.study
	l.strayed = l.strayed || t.moment() != l.own
	work()
	l.own = t.moment()
}

// unseen runs commands without showing them, and says whether it got to their end.
func (t *turn) unseen(commands []lesson.Command) bool {
	for _, c := range commands {
		if !isLab(c) {
			t.run(t.part(), t.world.filled(c), func(r Result) { t.Action = cmp.Or(r.Action, t.Action) })
		}
		if t.Stopped = !t.part().goOn(0, 1); t.Stopped {
			return false
		}
	}
	return true
}

// replayTo makes a new stage, as the lesson's own commands leave it before a step. If it is
// stopped, all is as it was.
func (t *turn) replayTo(step int) bool {
	before := t.stage
	t.stage = t.newStage(t.origin())
	for _, earlier := range t.study.steps()[:step] {
		for _, screen := range earlier.Screens {
			if !t.unseen(slices.Concat(screen.Setup, screen.Path())) {
				t.stage = before
				return false
			}
		}
	}
	t.study.strayed, t.study.own, t.Action = false, t.moment(), Rewind
	return true
}

// nextStep goes on, and first puts the keyspace right if the step is going to use it.
func (t *turn) nextStep() {
	l, was := t.study, t.world.engine.State()
	screens := l.steps()[l.step+1].Screens
	needsKeys := slices.ContainsFunc(screens, func(s lesson.Screen) bool { return s.Commands() != nil })
	if needsKeys && (l.strayed || t.moment() != l.own) {
		if !t.replayTo(l.step + 1) {
			return
		}
		now := t.world.engine.State()
		if now.Now != was.Now || now.Used != was.Used || now.Keys != was.Keys || now.Config != was.Config {
			t.say(text.LessonTidied)
		}
	}
	t.beginStep(l.step + 1)
}

func (t *turn) beginStep(step int) {
	l := t.study
	l.cursor = cursor{step: step, strayed: l.strayed || t.moment() != l.own, own: t.moment()}
	t.clock.paused, t.clock.speed = true, 1
	t.restartClock(&t.clock)
	t.beginScreen()
	t.journal.seal(text.LessonUndoStops)
	if l.trail = nil; !l.atEnd() {
		t.saveProgress()
	}
}

// nextScreen goes on within the step, whose last screen always waits.
func (t *turn) nextScreen(verdict text.Block) {
	t.study.screen++
	t.study.verdict = verdict
	t.beginScreen()
}

func (t *turn) beginScreen() {
	l := t.study
	t.revision++
	l.command, l.hints, l.goal = 0, 0, 0
	t.onPath(func() {
		if !t.unseen(l.here().Setup) {
			l.strayed = true
		}
	})
	if task := l.here().Task; task != nil {
		l.attempt = attempt{began: t.world.engine.Now()}
		t.testGoals(task)
	}
	if l.atEnd() {
		t.finish()
	}
}

func (t *turn) finish() {
	l := t.study
	t.saveProgress()
	if step := l.openTask(); step >= 0 {
		t.say(text.LessonTaskOpen.With(text.N(step+1), text.Command(":lesson", l.name, text.N(step+1).In(text.English))))
	} else if next := l.following(); next != nil {
		t.say(text.Sentences(text.LessonComplete, text.LessonUpNext.With(next.Title())))
	} else {
		t.say(text.LessonComplete)
	}
}

func (t *turn) goPastEnd() {
	if next := t.study.following(); next != nil {
		t.resumeLesson(next, next.ID)
	} else {
		t.leave()
	}
}
