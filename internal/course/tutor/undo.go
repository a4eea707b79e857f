package tutor

import (
	"slices"

	"keyfall/internal/text"
)

// The session's history takes back what a line did to the keys. This file takes back what the same
// line did to the lesson, such as answering a question.

// An undoPoint is the state of the step that goes with a position of the history.
type undoPoint struct {
	position int
	state    stepState
}

func (t *Turn) undoPoint() undoPoint {
	return undoPoint{position: t.prompt.History().Position(), state: t.lesson.stepState}
}

// makeUndoable lets one :undo take back all that the line has run, which may be several commands.
func (t *Turn) makeUndoable(before undoPoint) {
	history := t.prompt.History()
	if history.Position() <= before.position {
		return
	}
	history.Join(before.position, text.Abridged(t.line))
	t.lesson.undo = append(t.lesson.undo, before)
	t.lesson.redo = nil
}

// Undone follows an :undo, and puts the lesson back to where it was with the keys as they are now.
func (t *Turn) Undone() {
	l := t.lesson
	now := t.undoPoint()
	l.undoOrRedoRan = true
	l.redo = append(l.redo, now)
	at := slices.IndexFunc(l.undo, func(p undoPoint) bool { return p.position >= now.position })
	if at < 0 {
		return
	}
	l.stepState = l.undo[at].state
	l.undo = l.undo[:at]
	t.courses.revision++
}

// Redone follows a :redo, and takes back what Undone did.
func (t *Turn) Redone() {
	l := t.lesson
	last := l.redo[len(l.redo)-1]
	l.undoOrRedoRan = true
	l.redo = l.redo[:len(l.redo)-1]
	l.undo = append(l.undo, undoPoint{position: last.position, state: l.stepState})
	l.stepState = last.state
	t.courses.revision++
}
