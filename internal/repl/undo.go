package repl

import (
	"slices"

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
	t.travel(w, t.guide.undone)
	t.pictures = slices.DeleteFunc(t.pictures, func(kept KeptPicture) bool { return kept.position > t.history.Position() })
	t.say(text.Undone.With(line, t.now()))
	return nil
}

func init() { handle("redo", (*turn).redo) }

func (t *turn) redo([]string) error {
	w, line, err := t.history.Redo(t.world, t.meter)
	t.Stopped = w == nil && err == nil
	if w == nil {
		return err
	}
	t.travel(w, t.guide.redone)
	t.say(text.Redone.With(line, t.now()))
	return nil
}

// travel puts the world of another moment on screen, and takes the activity along. A file's own
// :undo stays inside that file, so the activity does not move for it.
func (t *turn) travel(w *sim.World, moveActivity func(*turn)) {
	t.world = w
	t.Action = Rewind
	t.restartClock(&t.clock)
	if !t.source.isFile {
		moveActivity(t)
	}
}
