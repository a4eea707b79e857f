package repl

import (
	"context"
	"strings"

	"keyfall/internal/course/lesson"
	"keyfall/internal/course/tutor"
	"keyfall/internal/host/work"
	"keyfall/internal/sim"
	"keyfall/internal/text"
)

// enter runs a line from the prompt. While a lesson is open, the tutor decides what it means.
func (s *Session) enter(meter work.Meter, line string, out func(Result)) {
	if s.talk != nil {
		s.inTalk(meter, line, out)
		return
	} else if !s.tutor.InLesson() {
		s.run(meter, line, out)
		return
	}
	// The turn's own Result is what the lesson has to say after the line's.
	t := &turn{Session: s, meter: meter, line: line, out: out, Result: Result{Background: true}}
	t.teach(func(lesson *tutor.Turn) { lesson.Enter(line) })
	if t.Answer != nil || t.Remarks != nil || t.Action != NoAction || t.Stopped {
		out(t.Result)
	}
}

// teach gives the tutor a turn, and adds what it says to the result.
func (t *turn) teach(act func(*tutor.Turn)) {
	said := t.tutor.Turn(lessonPrompt{t}, t.meter, t.lang)
	act(said)
	t.Answer = append(t.Answer, said.Answer...)
	t.Remarks = append(t.Remarks, said.Remarks...)
	t.Stopped = said.Stopped
	if said.Rewound {
		t.Action = Rewind
	}
}

func init() { handle("lesson", (*turn).lesson) }

func (t *turn) lesson(args []string) error {
	if len(args) == 0 {
		t.teach(func(lesson *tutor.Turn) { lesson.List(!t.options.Script) })
		t.Action = PickLesson
		return nil
	}
	if t.options.Script {
		return text.LessonInScript.With()
	}
	var err error
	t.teach(func(lesson *tutor.Turn) { err = lesson.Open(t.readable(), args[0], strings.Join(args[1:], "")) })
	return err
}

func init() { handle("review", (*turn).review) }

func (t *turn) review([]string) error {
	if t.options.Script {
		return text.LessonInScript.With()
	}
	t.teach((*tutor.Turn).Review)
	return nil
}

func init() {
	handle("hint", inLesson((*tutor.Turn).Hint))
	handle("solution", inLesson((*tutor.Turn).Solution))
	handle("next", inLesson((*tutor.Turn).Next))
	handle("back", inLesson((*tutor.Turn).Back))
	handle("leave", inLesson((*tutor.Turn).Leave))
}

// inLesson makes a colon command that needs an open lesson.
func inLesson(act func(*tutor.Turn)) func(*turn, []string) error {
	return func(t *turn, _ []string) error {
		if !t.tutor.InLesson() {
			return text.NotInLesson.With()
		}
		t.teach(act)
		return nil
	}
}

// Lessons lists the course in order, with the learner's progress.
func (s *Session) Lessons() []tutor.Entry {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.tutor.Course()
}

// ProgressNotices returns what the learner has not yet been told about the progress file.
func (s *Session) ProgressNotices() []text.Text {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.tutor.Notices()
}

// CheckLesson is tutor.Check, with the lines run as a session runs them.
func CheckLesson(ctx context.Context, l *lesson.Lesson, lang text.Lang) []lesson.Mistake {
	return tutor.Check(ctx, l, lang, func(origin sim.Reset) tutor.Runner {
		s := New(Options{Seed: origin.Seed, Start: func() int64 { return origin.Start }, NoHistory: true})
		return func(w *sim.World, meter work.Meter, line string) (ran tutor.Ran) {
			s.world = w
			s.run(meter, line, func(r Result) { ran = r.ran() })
			return ran
		}
	})
}

func (r Result) ran() tutor.Ran {
	return tutor.Ran{
		Line: r.Input, Problem: r.Problem, Errors: r.Errors, Replied: r.Replies != nil,
		Stopped: r.Stopped, Rewound: r.Action == Rewind, Quit: r.Action == Quit,
	}
}

// lessonPrompt implements tutor.Prompt.
type lessonPrompt struct{ t *turn }

func (p lessonPrompt) World() *sim.World     { return p.t.world }
func (p lessonPrompt) History() *sim.History { return p.t.history }

func (p lessonPrompt) Run(meter work.Meter, line string, sight tutor.Sight) (ran []tutor.Ran) {
	p.t.run(meter, line, func(r Result) {
		ran = append(ran, r.ran())
		r.Loaded = r.Loaded || sight == tutor.Offered
		if sight != tutor.Unseen {
			p.t.out(r)
		}
	})
	return ran
}

func (p lessonPrompt) Echo(line string, problem text.Text) {
	p.t.out(Result{Input: line, Problem: problem})
}

func (p lessonPrompt) Show(words text.Block) {
	p.t.out(Result{Answer: []text.Block{words}, Background: true})
}

func (p lessonPrompt) NewKeyspace() (undo func()) {
	before := p.t.keyspace
	p.t.keyspace = p.t.newKeyspace()
	return func() { p.t.keyspace = before }
}

func (p lessonPrompt) OwnKeyspace() {
	p.t.keyspace = p.t.own
	p.t.restartClock(&p.t.clock)
}

func (p lessonPrompt) PauseClock() {
	p.t.clock.paused, p.t.clock.speed = true, 1
	p.t.restartClock(&p.t.clock)
}
