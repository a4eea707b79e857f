package repl

import (
	"slices"

	"keyfall/internal/course/tutor"
	"keyfall/internal/sim"
	"keyfall/internal/text"
)

func init() { handle("undo", (*turn).undo) }

func (t *turn) undo([]string) error {
	w, line, err := t.history.Undo(t.world, t.meter)
	t.Stopped = w == nil && err == nil
	if w == nil {
		return err
	}
	t.travel(w, (*tutor.Turn).Undone)
	t.traces = slices.DeleteFunc(t.traces, func(trace Trace) bool { return trace.position > t.history.Position() })
	t.say(text.Undone.With(line, t.now()))
	return nil
}

func init() { handle("redo", (*turn).redo) }

func (t *turn) redo([]string) error {
	w, line, err := t.history.Redo(t.meter)
	t.Stopped = w == nil && err == nil
	if w == nil {
		return err
	}
	t.travel(w, (*tutor.Turn).Redone)
	t.say(text.Redone.With(line, t.now()))
	return nil
}

// travel puts the world of another moment on screen, and takes an open lesson along.
func (t *turn) travel(w *sim.World, moveLesson func(*tutor.Turn)) {
	t.world, t.Action = w, Rewind
	t.restartClock(&t.clock)
	if t.tutor.InLesson() && len(t.loading) == 0 {
		t.teach(moveLesson)
	}
}
