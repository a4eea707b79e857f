package repl

import (
	"cmp"
	"errors"
	"strings"

	"keyfall/engine"
	"keyfall/internal/host/files"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/monitor"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl/colon"
	"keyfall/internal/sim"
	"keyfall/internal/sim/backstop"
	"keyfall/internal/sim/traffic"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
)

// A turn is the running of one line.
type turn struct {
	*Session
	meter work.Meter
	line  string
	out   func(Result)
	Result

	trafficBefore traffic.Moment
	onReplica     bool // its command runs there
}

func (s *Session) run(meter work.Meter, line string, out func(Result)) {
	if line == "" {
		return
	} else if line[0] == '#' {
		s.keepInScript(line)
		return
	}
	t := &turn{Session: s, meter: meter, line: line, out: out, Result: Result{Input: line}}
	var err error
	replicaBefore := s.replicaState()
	name, rest, isColon := s.cutColon(line)
	if isColon {
		err = t.colon(name, rest)
		// Any kind of space may follow the name, so that one is no mistake.
		line = strings.TrimSpace(strings.TrimSuffix(line, rest)) + " " + rest
	} else if monitor.Begins(line) {
		err = t.logged()
	} else {
		err = t.redis()
	}
	if err != nil {
		t.Problem = text.Error(err)
	}
	if !s.options.Quiet {
		if !isColon && !monitor.Begins(line) {
			t.noteSlips()
		}
		if note, ok := explain.Typography(line, t.Pointer != nil); ok {
			t.Notes = append([]explain.Note{note}, t.Notes...)
		}
	}
	t.showReplica(replicaBefore)
	t.finish()
}

// finish hands out the turn's Result, unless that has neither a line nor anything to say.
func (t *turn) finish() {
	says := t.Problem != nil || t.Answer != nil || t.Remarks != nil || t.Notes != nil
	if t.Input != "" || says || t.Action != NoAction || t.Stopped {
		t.out(t.Result)
	}
}

// echoNow hands out the Result so far, so that the line stands above the lines that it goes on to play.
func (t *turn) echoNow() {
	t.out(t.Result)
	t.Result = Result{Background: true}
}

func (t *turn) redis() error {
	words, err := t.split(t.line)
	if err != nil {
		return err
	}
	command, err := sim.ParseCommand(words)
	if err != nil {
		return err
	}
	return t.command(command)
}

// command runs a Redis command, after any steps that have to come first.
func (t *turn) command(command sim.Command, first ...sim.Step) error {
	done, report, err := t.take(append(first, command)...)
	if err != nil || len(done.Replies) == 0 {
		return err
	}
	t.ClientName = cmp.Or(command.Client, t.world.Present())
	t.Replies = done.Replies
	if command.Times == 1 {
		t.source.comparison.Expect(command.Words, t.Replies[0])
	}
	if report != nil {
		t.explainCommand(command.Words[0], report)
		t.explainListening(command.Words[0])
	}
	if done.Flooded {
		return text.RepliesTooLarge.With(text.N(len(t.Replies)), text.Bytes(sim.MaxRepliesBytes))
	}
	return nil
}

func (t *turn) explainCommand(name string, report *explain.Report) {
	if answer := explain.Answer(strings.ToUpper(name), t.Replies[0]); answer != nil {
		t.Remarks = append(t.Remarks, answer)
	}
	t.Remarks = append(t.Remarks, report.Remarks()...)
	t.show(report, false)
}

// explainListening says what a subscriber, or a client that waits, can do next.
func (t *turn) explainListening(command string) {
	client, name := t.world.Client(t.ClientName), text.Plain(t.ClientName)
	switch subscribes := strings.EqualFold(strings.TrimLeft(command, "pP"), "SUBSCRIBE") && client.Subscribed(); {
	case subscribes && client.Multiplexed:
		t.say(text.YouGoOn)
	case subscribes && client.Protocol() == 2 && t.ClientName == t.world.Present():
		t.say(text.OnlyListens.With(name))
	case !client.Multiplexed && t.Replies[0].Type == engine.ErrorReply && t.world.Engine.Waits(client) != nil:
		t.say(text.StillWaits.With(name))
	}
}

// split cuts the end of the line into words, and points at the quote if it cannot.
func (t *turn) split(rest string) ([]string, error) {
	words, err := rediscli.Split(rest)
	return words, t.pointAtQuote(rest, err)
}

// splitFor is split for the arguments of a colon command, which may be paths.
func (t *turn) splitFor(c colon.Command, rest string) ([]string, error) {
	if !c.Has(colon.TakesFile) {
		return t.split(rest)
	}
	words, _, err := files.Split(rest)
	return words, t.pointAtQuote(rest, err)
}

func (t *turn) pointAtQuote(rest string, err error) error {
	if quote, ok := errors.AsType[*rediscli.QuoteError](err); ok {
		t.Pointer = new(len(t.line) - len(rest) + quote.At)
		column := text.N(len([]rune(t.line[:*t.Pointer])) + 1)
		if quote.Open {
			return text.QuoteOpen.With(column)
		}
		return text.QuoteRunsOn.With(column)
	}
	return nil
}

// take runs steps as one line that :undo can take back, and returns what came of the last. The
// report is nil in a quiet session.
func (t *turn) take(steps ...sim.Step) (done sim.Outcome, report *explain.Report, err error) {
	for _, step := range steps {
		if err := t.world.Check(step); err != nil {
			return done, nil, err
		}
	}
	t.mark(t.line)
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
		if done.ScriptStopped != backstop.None {
			t.Action, t.Stopped = Rewind, done.TakenBack && t.meter.Cancelled()
			return sim.Outcome{}, nil, whyStopped(done)
		}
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

// step is the one way in which the world on screen changes.
func (s *Session) step(step sim.Step, meter work.Meter, report *explain.Report) sim.Outcome {
	s.world.Deliver = s.port.deliver
	listener := s.listener(report)
	if _, elsewhere := step.(sim.OnReplica); elsewhere { // the key panel's filter must not hear of it
		listener = nil
		if report != nil {
			listener = report.Add
		}
	}
	done := s.world.Run(step, meter, listener)
	if done.ScriptStopped != backstop.None {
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

func (t *turn) noteAll(report *explain.Report) {
	t.Events, t.Omitted = report.Events, report.Omitted
	t.Notes = append(t.Notes, t.notesOf(report)...)
}

func (s *Session) notesOf(report *explain.Report) []explain.Note {
	var notes []explain.Note
	for _, note := range report.Notes() {
		if note.Lesson == s.guide.bookmark().lesson {
			note.Lesson = "" // the learner is there already
		}
		notes = append(notes, note)
	}
	return notes
}
