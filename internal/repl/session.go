// Package repl is the core that all front ends share: a line goes in, and a Result comes out.
// It adds to the engine the colon commands, the clock, the journal and the lessons.
package repl

import (
	"context"
	"errors"
	"os"
	"strings"
	"sync"
	"time"

	"keyfall/engine"
	"keyfall/internal/colon"
	"keyfall/internal/explain"
	"keyfall/internal/rediscli"
	"keyfall/internal/text"
)

// Options say how a Session starts.
type Options struct {
	Seed     uint64
	Lang     text.Lang
	Settings []string // names and values by turns, as CONFIG SET has accepted them

	// Start is what the clock shows after a reset, in Unix milliseconds.
	Start func() int64
	// Wall reads the real time, which the clock then follows. In a script it is nil.
	Wall func() time.Time

	Progress string // the file of progress in the lessons; without one it is kept in memory

	AllowWrite bool // a line that was not typed by hand may :save wherever a typed one may

	Panels bool // the front end has a key panel, for :keys to filter
	Quiet  bool // the front end shows no explanations, so none are worked out
	Script bool // nobody is there to take a lesson
	Burst  int  // how many commands from clients are told one by one before a summary takes over
}

// Session is one learner's keyspace and all that goes with it. Its methods may be called from any
// goroutine, and take turns.
type Session struct {
	mu      sync.Mutex
	options Options
	lang    text.Lang
	*stage
	school

	traffic       traffic
	progress      progress
	source        *source
	floor         int           // the position in the journal that a loaded file cannot undo past
	loading       []os.FileInfo // the files that :load is in the middle of
	loadedFiles   int           // since the outermost :load began
	suggestedLazy bool
}

// A stage is a keyspace with its history. A lesson gets one of its own.
type stage struct {
	world   *world
	journal journal
	clock   clock
	traces  []Trace
	filter  filter
}

// New returns a Session with an empty keyspace.
func New(options Options) *Session {
	s := &Session{options: options, lang: options.Lang, source: new(source)}
	s.stage = s.newStage(s.origin())
	return s
}

func (s *Session) newStage(origin resetStep) *stage {
	st := &stage{world: newWorld(new(engine.Client), origin), clock: clock{speed: 1}}
	st.journal.record(origin)
	s.restartClock(&st.clock)
	return st
}

// Lang is the language that the learner has chosen.
func (s *Session) Lang() text.Lang {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.lang
}

// A turn is the running of one line.
type turn struct {
	*Session
	job
	line string
	out  func(Result)
	Result
}

// Run runs a line as typed, and hands out what comes of it: nothing for a blank line or a
// comment, and for most lines one Result. What time and clients did meanwhile comes first, and
// :load gives one for each line of its file before its own. show must not call the Session.
//
// Cancelling ctx stops long work at a point where the state is whole.
func (s *Session) Run(ctx context.Context, line string, show func(Result)) {
	s.runLine(ctx, line, true, show)
}

// RunPasted is Run for a line that was not typed by hand. A blank one is never a lesson's Enter,
// so piped input that means Enter by it calls Run. Call EndPaste after the last line of a block.
func (s *Session) RunPasted(ctx context.Context, line string, show func(Result)) {
	s.runLine(ctx, line, false, show)
}

// EndPaste says that a pasted block, or a script, is over.
func (s *Session) EndPaste(show func(Result)) {
	s.RunPasted(context.Background(), "", show)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.source.toldOfCode = false
}

func (s *Session) runLine(ctx context.Context, line string, byHand bool, show func(Result)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	out := func(r Result) {
		r.Lang = s.lang
		show(r)
	}
	for _, meanwhile := range s.catchUp(true) {
		out(meanwhile)
	}
	s.source.byHand = byHand
	s.read(job{ctx, &s.progress}, line, out, s.enter)
	s.progress.set(0, 0)
}

func (s *Session) run(j job, line string, out func(Result)) {
	if line == "" || line[0] == '#' {
		return
	}
	t := &turn{Session: s, job: j, line: line, out: out, Result: Result{Input: line}}
	var err error
	name, rest, isColon := colon.Cut(line)
	if isColon {
		err = t.colon(name, rest)
		// Any kind of space may follow the name, so that one is no mistake.
		line = strings.TrimSpace(strings.TrimSuffix(line, rest)) + " " + rest
	} else {
		err = t.redis()
	}
	if err != nil {
		t.Problem = text.Error(err)
	}
	if !s.options.Quiet {
		if !isColon {
			t.noteSlips()
		}
		if note, ok := explain.Typography(line, t.Pointer != nil); ok {
			t.Notes = append([]explain.Note{note}, t.Notes...)
		}
	}
	out(t.Result)
}

func (t *turn) redis() error {
	words, err := t.split(t.line)
	if err != nil {
		return err
	}
	times, words, err := cutTimes(words)
	if err != nil {
		return err
	}
	command := commandStep{times, words}
	done, report := t.take(command)
	if t.Replies = done.replies; times == 1 {
		t.source.article.Expect(words, t.Replies[0])
	}
	if report != nil {
		t.explainCommand(words[0], report)
	}
	if done.flooded {
		return text.RepliesTooLarge.With(text.N(len(t.Replies)), text.Bytes(maxRepliesBytes))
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

// split cuts the end of the line into words, and points at the quote if it cannot.
func (t *turn) split(rest string) ([]string, error) {
	words, err := rediscli.Split(rest)
	if quote, ok := errors.AsType[*rediscli.QuoteError](err); ok {
		t.Pointer = new(len(t.line) - len(rest) + quote.At)
		column := text.N(len([]rune(t.line[:*t.Pointer])) + 1)
		if quote.Open {
			return nil, text.QuoteOpen.With(column)
		}
		return nil, text.QuoteRunsOn.With(column)
	}
	return words, nil
}

// take runs a step as one line that :undo can take back. The report is nil in a quiet session.
func (t *turn) take(s step) (outcome, *explain.Report) {
	t.journal.mark(t.world, t.line)
	report := t.newReport()
	done := t.world.observe(report, func() outcome { return s.run(t.world, t.job) })
	for _, part := range done.steps {
		t.journal.record(part)
	}
	t.Errors, t.Stopped = done.errors, done.stopped
	return done, report
}

func (s *Session) newReport() *explain.Report {
	if s.options.Quiet {
		return nil
	}
	return explain.NewReport(s.world.engine, s.world.book)
}

// show adds the report's events, notes and diagrams to the result.
func (t *turn) show(report *explain.Report, anyCycle bool) {
	t.Events, t.Omitted = report.Events, report.Omitted
	for _, note := range report.Notes() {
		if t.study != nil && t.study.ID == note.Lesson {
			note.Lesson = "" // the learner is there already
		}
		t.Notes = append(t.Notes, note)
	}
	t.Diagrams = report.Diagrams(anyCycle)
	t.keepTraces(t.line, t.Diagrams)
}
