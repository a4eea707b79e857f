package repl

import (
	"cmp"
	"slices"

	"keyfall/internal/text"
)

// A journal lists the steps that led to the present. The engine is deterministic, so replaying
// all but the last line is undo, and writing them out is a script.
//
// When it grows too long, or a client does something that it cannot replay, the journal lapses.
// It begins again at the next line from a checkpoint, if the keyspace is small enough to copy.
type journal struct {
	base  *checkpoint // where the steps start from; nil if the first is a reset
	steps []step
	marks []mark
	bytes int

	dropped int // steps lost in lapses
	lapsed  bool
	reason  text.Text // for the last lapse
	earlier *journal  // as it was before a :load that it lapsed in
	sealed  text.Text // why the marks since then were dropped, if they were
}

// A mark is the start of a line that can be taken back.
type mark struct {
	at   int
	line text.Text
}

// position counts the steps so far.
func (j *journal) position() int { return j.dropped + len(j.steps) }

func (j *journal) mark(w *world, line string) {
	if j.lapsed {
		if state := w.engine.State(); j.earlier == nil && (state.Keys > maxCheckpointKeys || state.Used > maxCheckpointBytes) {
			return
		}
		j.base, j.lapsed = w.checkpoint(), false
	}
	j.marks = append(j.marks, mark{len(j.steps), abridged(line)})
}

// joinMarks makes all the lines since a position into one for :undo.
func (j *journal) joinMarks(position int, line string) {
	if first := slices.IndexFunc(j.marks, func(m mark) bool { return j.dropped+m.at >= position }); first >= 0 && j.dropped <= position {
		j.marks = j.marks[:first+1]
		j.marks[first].line = abridged(line)
	}
}

// asOneLine makes all that happens until end is called into one line for :undo, however long it is.
func (j *journal) asOneLine(w *world, line string) (end func()) {
	if j.lapsed {
		j.base, j.lapsed = w.checkpoint(), false
	}
	before := *j
	return func() {
		if j.dropped == before.dropped {
			j.joinMarks(before.position(), line)
			return
		}
		before.marks = append(slices.Clip(before.marks), mark{len(before.steps), abridged(line)})
		j.lapse(text.HistoryTooLong)
		j.earlier = &before
	}
}

func (j *journal) record(s step) {
	if _, reset := s.(resetStep); reset {
		j.lapsed = false
	}
	if j.lapsed || s == step(skipStep(0)) || j.extendSkip(s) {
		return
	}
	j.steps = append(j.steps, s)
	if j.bytes += s.size(); len(j.steps) > maxJournalSteps || j.bytes > maxJournalBytes {
		j.lapse(text.HistoryTooLong)
	}
}

// extendSkip joins a skip to one just before it, as a running clock makes ten a second.
func (j *journal) extendSkip(s step) bool {
	more, isSkip := s.(skipStep)
	last := len(j.steps) - 1
	if !isSkip || last < 0 || len(j.marks) > 0 && j.marks[len(j.marks)-1].at > last {
		return false
	}
	before, afterSkip := j.steps[last].(skipStep)
	if !afterSkip || before+more > maxSkip {
		return false
	}
	j.steps[last] = before + more
	return true
}

func (j *journal) lapse(reason text.Text) {
	*j = journal{dropped: j.position(), lapsed: true, reason: reason}
}

// seal makes all lines so far final. They can still be saved.
func (j *journal) seal(reason text.Text) { j.marks, j.earlier, j.sealed = nil, nil, reason }

// sinceReset returns the first n steps from the last reset among them on, if there is one.
func (j *journal) sinceReset(n int) ([]step, bool) {
	for i, s := range slices.Backward(j.steps[:n]) {
		if _, ok := s.(resetStep); ok {
			return j.steps[i:n], true
		}
	}
	return j.steps[:n], false
}

func (t *turn) undo([]string) error {
	j := &t.journal
	if len(j.marks) == 0 && j.earlier != nil {
		j = j.earlier
	}
	if len(j.marks) == 0 {
		if reason := cmp.Or(j.sealed, j.reason); reason != nil {
			return text.CannotUndo.With(reason)
		}
		return text.NothingToUndo.With()
	}
	last := j.marks[len(j.marks)-1]
	if j.dropped+last.at < t.floor {
		return text.CannotUndo.With(text.UndoStopsAtFile)
	}
	w, ok := j.replay(t.world, last.at, t.job)
	if t.Stopped = !ok; t.Stopped {
		return nil
	}
	for _, s := range j.steps[last.at:] {
		j.bytes -= s.size()
	}
	t.world, j.steps, j.marks = w, j.steps[:last.at], j.marks[:len(j.marks)-1]
	t.journal = *j
	t.traces = slices.DeleteFunc(t.traces, func(trace Trace) bool { return trace.position > j.position() })
	t.restartClock(&t.clock)
	t.Action = Rewind
	t.say(text.Undone.With(last.line, t.now()))
	return nil
}

// replay builds the world as it was after n steps. If it is stopped, present is as it was.
func (j *journal) replay(present *world, n int, work job) (*world, bool) {
	client := *present.client
	steps, fromReset := j.sinceReset(n)
	w := &world{client: present.client}
	if !fromReset {
		w = j.base.restore()
	}
	for i, s := range steps {
		part := work.part()
		if len(steps) < 100 {
			part = work // few steps, so the wait is inside one of them
		}
		// A step that was cut short is recorded as far as it went, so only Ctrl-C stops it now.
		w.observe(nil, func() outcome { return s.run(w, part) })
		if !work.goOn(int64(i+1), int64(len(steps))) {
			*present.client = client
			return nil, false
		}
	}
	return w, true
}

// abridged is enough of a line to know it by.
func abridged(line string) text.Text {
	const most = 60
	for at := range line {
		if at > most {
			return text.Plain(line[:at] + "…")
		}
	}
	return text.Plain(line)
}
