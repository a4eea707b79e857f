// Package repl is the core that all front ends share: a line goes in, and a Result comes out.
//
// A Session puts one lock around the simulation, and has its clock follow the real time. It holds a
// stack of activities (activity.go): the learner's own keys, and above them any lesson, review, talk
// or demo. The top one is given each line first, and most lines then become a turn (turn.go), which
// runs a Redis command or the handler of a colon command. A front end prints the Result, and asks
// Look for what its panels show.
package repl

import (
	"context"
	"io/fs"
	"sync"
	"sync/atomic"
	"time"

	"keyfall/internal/analysis/findings"
	"keyfall/internal/course/tutor"
	"keyfall/internal/host/files"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/kind"
	"keyfall/internal/sim"
	"keyfall/internal/text"
)

// Options say how a Session starts.
type Options struct {
	Seed     uint64
	Lang     text.Lang
	Motion   Motion
	Settings []string // Names and values by turns, as CONFIG SET has accepted them.

	// Start is what the clock shows after a reset, in Unix milliseconds.
	Start func() int64
	// Wall reads the real time, which the clock then follows. In a script it is nil.
	Wall func() time.Time

	// Ending, if it is set, ends when the program must. It stops the script of a real client.
	Ending context.Context

	Files    files.Host    // The files of :load, :save and lessons. The default is the disk.
	Progress string        // The file of progress in the lessons. With no file, progress is kept in memory.
	Course   *tutor.Course // A course to take in place of the built-in one.
	Site     string        // The address of the site that :share makes links to.
	Recorder Recorder      // The maker of the recordings of :save. Every front end that has a prompt sets one.

	AllowWrite bool // A line that was not typed by hand may save, load and share as a typed one may.

	Quiet       bool // The front end shows no explanations, so none are worked out.
	Batch       bool // Nobody is there to take a lesson, or to press Enter.
	NoHistory   bool // There is no prompt, so nothing is ever undone or saved.
	ManualClock bool // Time moves only for a client's KEYFALL.SKIP.
	Burst       int  // So many commands from clients are told one by one, before a summary takes over.
}

// A Session is one learner's activities, with their keys. Its methods may be called from any
// goroutine, and take turns.
type Session struct {
	mu      sync.Mutex
	options Options
	lang    text.Lang
	motion  Motion
	courses *tutor.Courses

	*activity          // The activity on screen, which is the top of the stack.
	own       *ownKeys // The bottom of the stack.

	unrestored *Kept // What Restore did not finish stays kept, until the learner has other keys.

	report *findings.Report // The latest report on what the learner has brought, or nil.

	began sim.Reset // What KEYFALL.RESET goes back to.

	port          port
	thousandths   atomic.Int64 // How far the line that is running has come.
	source        *source
	loading       []fs.FileInfo // The files that :load is in the middle of.
	loadedFiles   int           // The number of files since the outermost :load began.
	suggestedLazy bool
}

// New returns a Session with an empty keyspace.
func New(options Options) *Session {
	if options.Files == nil {
		options.Files = new(files.Disk)
	}
	s := &Session{
		options: options,
		lang:    options.Lang,
		motion:  options.Motion,
		courses: tutor.NewCourses(options.Progress, options.Course),
		source:  new(source),
	}
	s.port.connections = map[string]*Connection{}
	s.openOwnKeys()
	s.began = s.origin()
	s.began.Start = s.world.Engine.State().Start // The real time may have moved on since the keys were opened.
	s.leaveUnattended()
	return s
}

// leaveUnattended tells a new world that there is no prompt, if there is none.
func (s *Session) leaveUnattended() {
	s.world.Unattended = s.options.NoHistory
	if s.options.Quiet && s.options.NoHistory {
		s.world.Engine.Listen(nil) // Nothing is explained and nobody can ask :why, so no event is needed.
	}
}

// Progress says how far the line now running has come, from 0 to 1. Unlike the other methods it
// does not wait for its turn.
func (s *Session) Progress() float64 { return float64(s.thousandths.Load()) / 1000 }

func (s *Session) setProgress(done, total int64) {
	s.thousandths.Store(int64(1000 * float64(done) / float64(max(total, 1))))
}

// Lang is the language that the learner has chosen.
func (s *Session) Lang() text.Lang {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.lang
}

// Run runs a line as typed, and hands out what comes of it: nothing for a blank line or a
// comment, and for most lines one Result. What time and clients did meanwhile comes first, and
// :load gives one for each line of its file before its own. show must not call the Session.
//
// Cancelling ctx stops long work at a point where the state is whole.
func (s *Session) Run(ctx context.Context, line string, show func(Result)) {
	s.runLine(ctx, line, typed, show)
}

// Expect says what kind of text the lines that are about to come belong to.
func (s *Session) Expect(k kind.Kind) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.source.reader.Expect(k)
}

// InProse says whether the lines that are coming have proved to be an article, or evidence.
func (s *Session) InProse() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.source.reader.InProse()
}

// RunPasted is Run for a line of a paste. A blank one is never a lesson's Enter. Call Expect before
// the first line of a block, and EndText after the last.
func (s *Session) RunPasted(ctx context.Context, line string, show func(Result)) {
	s.runLine(ctx, line, pasted, show)
}

// RunPiped is RunPasted for a line of a file or a pipe, which may end the program.
func (s *Session) RunPiped(ctx context.Context, line string, show func(Result)) {
	s.runLine(ctx, line, fromFile, show)
}

// EndText says that a pasted block, or a script, is over.
func (s *Session) EndText(show func(Result)) {
	s.takeTurn(context.Background(), show, func(meter work.Meter, out func(Result)) {
		s.endText(meter, s.source.reader.PassedOver, out)
		s.source = new(source)
	})
}

func (s *Session) runLine(ctx context.Context, raw string, how arrival, show func(Result)) {
	s.takeTurn(ctx, show, func(meter work.Meter, out func(Result)) {
		if len(raw) > MaxLineBytes {
			out(LineTooLong())
			return
		}
		s.source.arrival = how
		line := s.source.read(raw)
		if s.throwaway && wantsLastingKeys(line) {
			s.leaveFor(out)
		}
		s.follow(meter, line, out, s.enter)
	})
}

// takeTurn does some work under the lock, after what time and clients have done meanwhile.
func (s *Session) takeTurn(ctx context.Context, show func(Result), do func(work.Meter, func(Result))) {
	s.mu.Lock()
	defer s.mu.Unlock()
	out := func(r Result) {
		r.Lang = s.lang
		show(r)
	}
	for _, meanwhile := range s.catchUp(true) {
		out(meanwhile)
	}
	do(work.Meter{Context: ctx, Progress: s.setProgress}, out)
	s.rejoinListeners()
	s.setProgress(0, 0)
}
