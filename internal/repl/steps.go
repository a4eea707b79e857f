package repl

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/host/work"
	"keyfall/internal/sim"
	"keyfall/internal/sim/backstop"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
)

// How a line changes the world, and how the events of that change become a Result.

// take runs steps as one line that :undo can take back, and returns what came of the last. The
// report is nil in a quiet session.
func (t *turn) take(steps ...sim.Step) (done sim.Outcome, report *explain.Report, err error) {
	for _, step := range steps {
		if err := t.world.Check(step); err != nil {
			return done, nil, err
		}
	}
	t.mark(t.line)
	t.prepareUndo(steps)
	t.Stepped = true
	if t.world.Traffic != nil {
		t.trafficBefore = t.world.Traffic.Moment()
	}
	report = t.newReport()
	if report != nil && t.onReplica {
		report = explain.NewReport(t.world.Replica.Engine, t.world.Replica.Book)
	}
	for i, step := range steps {
		done = t.step(step, t.meter, report)
		if done.LuaStopped != backstop.None {
			t.Action = Rewind
			t.Stopped = done.TakenBack && t.meter.Cancelled()
			return sim.Outcome{}, nil, whyStopped(done)
		}
		t.Cost += done.Cost
		t.slowest.note(&t.world.Thread)
		t.Errors += done.Errors + done.Background.Errors
		t.keepPushes(done.Background.Pushes)
		t.Stopped = done.Stopped
		if t.Stopped && i < len(steps)-1 {
			return sim.Outcome{}, report, nil
		}
	}
	return done, report, nil
}

func (t *turn) keepPushes(pushes sim.Pushes) {
	t.Pushes.Add(pushes.More, pushes.First...)
	t.Start = t.world.Engine.State().Start
}

// mark begins a line that :undo can take back.
func (s *Session) mark(line string) {
	if !s.options.NoHistory {
		s.history.Mark(s.world, text.Abridged(line))
	}
}

// prepareUndo makes a line quick to undo if it changes no key. A script has many lines, so it does that sparingly.
func (s *Session) prepareUndo(steps []sim.Step) {
	switch {
	case s.options.NoHistory || slices.ContainsFunc(steps, sim.Writes):
	case s.source.byHand():
		s.history.PrepareUndo(s.world)
	default:
		s.history.PrepareUndoSparingly(s.world)
	}
}

// step is the one way in which the world on screen changes.
func (s *Session) step(step sim.Step, meter work.Meter, report *explain.Report) sim.Outcome {
	s.world.Port = &s.port
	listener := s.listener(report)
	if _, elsewhere := step.(sim.OnReplica); elsewhere { // The key panel's filter must not hear of the replica's keys.
		listener = nil
		if report != nil {
			listener = report.Add
		}
	}
	kills := s.world.Kills
	done := s.world.Run(step, meter, listener)
	if s.world.Kills != kills {
		s.filter.forgetMatches()
	}
	if done.LuaStopped != backstop.None {
		done = s.takeBack(done, meter, report)
	} else if !s.options.NoHistory {
		s.history.Record(done)
	}
	if s.port.served {
		s.port.served = false
		s.history.StopUndo(text.ClientUsedKeys)
	}
	return done
}

// listener hands the events to the key panel's filter and to the report, which may be nil.
func (s *Session) listener(report *explain.Report) func(engine.Event) {
	matches := s.filter.matches
	if matches == nil && report == nil {
		return nil
	}
	return func(event engine.Event) {
		if matches != nil {
			matches.Hear(event)
		}
		if report != nil {
			report.Add(event)
		}
	}
}

func (s *Session) newReport() *explain.Report {
	if s.options.Quiet {
		return nil
	}
	return explain.NewReport(s.world.Engine, s.world.Book)
}

// show adds the report's events, notes and diagrams to the result.
func (t *turn) show(report *explain.Report, anyCycle bool) {
	t.noteAll(report)
	t.Diagrams = report.Diagrams(anyCycle)
	t.keepPictures(t.line, t.Diagrams)
}

// showDepartures tells of the clients that were closed and the server that was killed. The report may be nil.
func (t *turn) showDepartures(report *explain.Report) {
	if report != nil {
		t.Remarks = append(t.Remarks, report.Departures()...)
		t.noteAll(report)
	}
}

func (t *turn) noteAll(report *explain.Report) {
	t.Events = report.Events
	t.Omitted = report.Omitted
	t.Notes = append(t.Notes, t.notesOf(report)...)
}

func (s *Session) notesOf(report *explain.Report) []explain.Note {
	var notes []explain.Note
	for _, note := range report.Notes() {
		if s.inLesson(note.Lesson) {
			note.Lesson = "" // The learner is in that lesson already.
		}
		notes = append(notes, note)
	}
	return notes
}
