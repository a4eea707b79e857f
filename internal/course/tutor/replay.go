package tutor

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/course/lesson"
	"keyfall/internal/repl/colon"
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

// isSlow says whether the command takes a while and leaves the keys alone, as an experiment does.
func isSlow(c lesson.Command) bool {
	row, _ := colon.Of(c.Text)
	return row.Has(colon.Slow)
}
