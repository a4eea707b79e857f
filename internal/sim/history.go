package sim

import (
	"cmp"
	"slices"

	"keyfall/internal/host/work"
	"keyfall/internal/redis/dump"
	"keyfall/internal/sim/backstop"
	"keyfall/internal/text"
)

// History lists the steps that led to a world. A world repeats exactly, so replaying all but the
// last line is undo, and writing the steps out gives a saved script. A position counts steps from
// the very first.
type History struct {
	journal
	undone []journal // the journal as it was before each Undo, for Redo
	floor  int       // the position that a loaded file cannot undo past

	preparedAt int64 // the work of the world when PrepareUndoSparingly last went ahead
}

// NewHistory returns the history of New(origin).
func NewHistory(origin Reset) *History {
	h := new(History)
	h.add(origin)
	return h
}

// CanUndo says whether there is a line to take back.
func (h *History) CanUndo() bool { return len(h.marks) > 0 || h.earlier != nil }

// Mark says that a line begins, which Undo can take back.
func (h *History) Mark(w *World, line text.Text) {
	h.undone = nil
	h.dropStaleLight(w)
	if h.checkpointIsDue(w) {
		h.checkpoint(w.Clone())
	}
	if len(h.starts) > 0 {
		h.marks = append(h.marks, mark{h.Position(), line})
		h.fixed = h.Position()
	}
}

// Record adds what a step did.
func (h *History) Record(done Outcome) {
	for _, step := range done.steps {
		background := done.Background.Commands + done.Background.Requests
		if skip, isSkip := step.(Skip); isSkip && (skip == 0 || h.extendSkip(skip, background)) {
			continue
		}
		h.add(step)
		h.background = background
	}
}

// Note keeps a line, such as a comment, for the saved script.
func (h *History) Note(line string) {
	if len(h.starts) > 0 {
		h.notes = append(h.notes, note{h.Position(), line})
		h.fixed = h.Position()
		h.bytes += stringCost + len(line)
		h.trim()
	}
}

// StopUndo makes all lines so far final, for a reason that Undo will give. They can still be saved.
func (h *History) StopUndo(reason text.Text) {
	h.marks = nil
	h.earlier = nil
	h.undone = nil
	h.barrier = reason
}

// Rebuild returns the world as the recorded steps leave it, for when a step could not be recorded.
// The world is nil if the history does not reach the present. The meter follows the replay, but
// cannot stop it.
func (h *History) Rebuild(meter work.Meter) *World {
	if len(h.starts) == 0 {
		return nil
	}
	h.marks = slices.Clip(h.marks[:h.marksBefore(h.Position())])
	// Asking the meter lets a browser draw meanwhile, though the answer is not heeded.
	follow := work.Meter{Progress: func(done, total int64) { meter.Continue(done, total) }}
	return h.replay(follow, backstop.Watch{Off: true})
}

// End forgets every step, since the world has changed in a way that no step repeats. Undo and
// SavedScript give the reason.
func (h *History) End(reason text.Text) {
	h.journal = journal{first: h.Position() + 1, trimmed: true, ended: reason, barrier: reason}
	h.undone = nil
}

// Join makes all the lines since a position into one line for Undo.
func (h *History) Join(position int, line text.Text) {
	if at := h.marksBefore(position); at < len(h.marks) && h.reaches(position) {
		h.marks = h.marks[:at+1]
		h.marks[at].line = line
	}
}

// Group makes all that happens until end is called into one line for Undo, however many steps that
// takes. Meanwhile Undo and Redo reach only what is inside the group.
func (h *History) Group(w *World, line text.Text) (end func()) {
	if len(h.starts) == 0 {
		h.checkpoint(w.Clone())
	}
	h.fixed = h.Position()
	before := *h
	h.undone = nil
	h.floor = h.Position()
	return func() {
		h.undone = nil
		h.floor = before.floor
		switch {
		case h.Position() == before.Position():
			h.undone = before.undone
		case h.reaches(before.Position()):
			h.Join(before.Position(), line)
		default:
			earlier := before.journal
			earlier.marks = append(slices.Clip(earlier.marks), mark{earlier.Position(), line})
			h.marks = nil
			h.earlier = &earlier
		}
	}
}

// Undo returns the world as it was before the last line, and that line. The caller must not use the
// present world again. If the meter stops the replay, the world is nil and nothing has changed.
func (h *History) Undo(present *World, meter work.Meter) (*World, text.Text, error) {
	from := h.journal
	if len(from.marks) == 0 && from.earlier != nil {
		from = *from.earlier
	}
	if len(from.marks) == 0 {
		if from.barrier == nil && !from.trimmed {
			return nil, nil, text.NothingToUndo.With()
		}
		return nil, nil, text.CannotUndo.With(cmp.Or[text.Text](from.barrier, text.HistoryTooLong))
	}
	last := from.marks[len(from.marks)-1]
	if last.at < h.floor {
		return nil, nil, text.CannotUndo.With(text.UndoStopsAtFile)
	}
	past := from.withoutLastLine()
	if len(h.starts) == 0 {
		past.light = start{} // The present becomes a checkpoint below, so it must keep its keys.
	}
	w := past.travelFrom(present, meter)
	if w == nil {
		return nil, nil, nil
	}
	h.dropStaleLight(present)
	if len(h.starts) == 0 {
		h.checkpoint(present) // Nothing else could bring the present back for Redo.
	}
	h.undone = append(h.undone[max(len(h.undone)+1-maxRedo, 0):], h.journal)
	h.journal = past
	return w, last.line, nil
}

// Redo returns the world as it was before the last Undo, and the line that the Undo took back. The
// caller must not use the present world again. If the meter stops the replay, the world is nil and
// nothing has changed.
func (h *History) Redo(present *World, meter work.Meter) (*World, text.Text, error) {
	if len(h.undone) == 0 {
		return nil, nil, text.NothingToRedo.With()
	}
	future := h.undone[len(h.undone)-1]
	w := future.travelFrom(present, meter)
	if w == nil {
		return nil, nil, nil
	}
	h.journal = future
	h.undone = h.undone[:len(h.undone)-1]
	if len(future.marks) == 0 {
		future = *future.earlier
	}
	return w, future.marks[len(future.marks)-1].line, nil
}

// DumpFile is the file that SavedScript's lines open, or empty if they need none.
func (h *History) DumpFile() string {
	if h.lastReset() < 0 {
		return ""
	}
	origin, _ := h.steps[h.lastReset()-h.first].(Reset)
	if origin.Dump == nil || origin.Dump.Name == dump.SampleName {
		return ""
	}
	return origin.Dump.Name
}

// ScriptSize gives the number of steps that SavedScript would write, and the memory that they take. It
// is much quicker than Script.
func (h *History) ScriptSize() (steps, bytes int) {
	since := h.steps[max(h.lastReset()-h.first, 0):]
	return len(since), sizeOf(since, nil)
}

// EndsWithWait says whether the saved script's last line is time from the running clock, and not from a typed :skip.
func (h *History) EndsWithWait() bool {
	if len(h.steps) == 0 {
		return false
	}
	_, isSkip := h.steps[len(h.steps)-1].(Skip)
	hasNoteAfter := h.notesUpTo(h.Position()-1) < len(h.notes)
	return isSkip && !h.lastStepIsALine() && !hasNoteAfter
}

// SavedScript returns the saved script: the lines that lead from the last Reset to the present.
func (h *History) SavedScript() ([]string, error) {
	from := h.lastReset()
	if from < 0 {
		return nil, text.CannotSave.With(cmp.Or[text.Text](h.ended, text.HistoryTooLong))
	}
	var lines []string
	notes := h.notes[h.notesUpTo(from):]
	for i, step := range h.steps[from-h.first:] {
		lines = append(lines, step.savedLine())
		for ; len(notes) > 0 && notes[0].at == from+i+1; notes = notes[1:] {
			lines = append(lines, notes[0].line)
		}
	}
	return lines, nil
}
