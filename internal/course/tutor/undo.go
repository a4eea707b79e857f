package tutor

import "slices"

// An undoPoint is the place that goes with a position of the history.
type undoPoint struct {
	position int
	place    place
}

// Undone takes back what the line that :undo took back did to the lesson.
func (t *Turn) Undone() {
	l, position := t.lesson, t.History().Position()
	l.redo, l.travelled = append(l.redo, undoPoint{position, l.place}), true
	if at := slices.IndexFunc(l.undo, func(p undoPoint) bool { return p.position >= position }); at >= 0 {
		l.place, l.undo = l.undo[at].place, l.undo[:at]
		t.revision++
	}
}

// Redone takes back Undone.
func (t *Turn) Redone() {
	l := t.lesson
	last := l.redo[len(l.redo)-1]
	l.undo = append(l.undo, undoPoint{last.position, l.place})
	l.place = last.place
	l.redo = l.redo[:len(l.redo)-1]
	l.travelled = true
	t.revision++
}
