package tutor

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/course/lesson"
	"keyfall/internal/repl/colon"
	"keyfall/internal/sim"
)

// A lesson's text speaks of the keys that its own commands make, but the learner may type anything
// between them. So the tutor notices when the keyspace has diverged from the lesson's, and makes it
// again by replaying the lesson's commands from the top.

// A fingerprint tells whether anything has happened to a keyspace since the fingerprint was taken.
type fingerprint struct {
	position int // The position is that of the keyspace's history.
	state    engine.State
}

func (t *Turn) fingerprint() fingerprint {
	return fingerprint{position: t.prompt.History().Position(), state: t.engineState()}
}

// hasDiverged says whether the keyspace may differ from what the lesson's own commands make.
func (t *Turn) hasDiverged() bool {
	return t.lesson.diverged || t.fingerprint() != t.lesson.expected
}

// looksAlike says whether two states have the same clock and settings, and as many keys and bytes.
func looksAlike(a, b engine.State) bool {
	return a.Now == b.Now && a.Used == b.Used && a.Keys == b.Keys && a.Config == b.Config
}

// asWritten wraps the running of the lesson's own commands, so that what they do is not taken for
// diverging. run says whether it got to their end, and asWritten returns the same.
func (t *Turn) asWritten(run func() bool) (finished bool) {
	l := t.lesson
	l.diverged = t.hasDiverged()
	finished = run()
	if !finished {
		l.diverged = true
	}
	l.expected = t.fingerprint()
	return finished
}

// runAll runs the lesson's commands, except the slow ones, and says whether it got to their end.
func (t *Turn) runAll(commands []lesson.Command, visibility Visibility) (finished bool) {
	for _, c := range commands {
		if !isSlow(c) {
			for _, ran := range t.prompt.Run(t.meter.Part(), lineFor(t.prompt.World(), c), visibility) {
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

// isSlow says whether the command takes a while and leaves the keys alone, as an experiment does.
func isSlow(c lesson.Command) bool {
	row, _ := colon.Of(c.Text)
	return row.Has(colon.Slow)
}

// lineFor is a lesson's command as it is to be typed in the world w now.
func lineFor(w *sim.World, c lesson.Command) string { return c.WithCursor(w.Latest.Cursor) }

// replayTo makes a new keyspace, as the lesson's own commands leave it before a step. After Ctrl-C
// the old keyspace comes back.
func (t *Turn) replayTo(step int) (finished bool) {
	l := t.lesson
	var earlier []lesson.Screen
	for _, s := range l.steps()[:step] {
		earlier = append(earlier, s.Screens...)
	}
	undo := t.prompt.NewKeyspace()
	finished = t.replay(earlier)
	if finished && l.review != nil {
		finished = t.leadUpTo(*l.review)
	}
	if !finished {
		undo()
		return false
	}
	l.diverged = false
	l.expected = t.fingerprint()
	t.Rewound = true
	return true
}

// replay goes through screens unseen, and says whether it got to their end.
func (t *Turn) replay(screens []lesson.Screen) (finished bool) {
	for _, screen := range screens {
		if !t.runAll(slices.Concat(screen.Setup, screen.Path()), Unseen) {
			return false
		}
	}
	return true
}
