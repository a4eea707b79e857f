package repl

import (
	"context"

	"keyfall/internal/course/lesson"
	"keyfall/internal/course/tutor"
	"keyfall/internal/host/work"
	"keyfall/internal/sim"
	"keyfall/internal/text"
)

// lessonPrompt is how a tutor reaches the session, during one turn. It implements tutor.Prompt.
type lessonPrompt struct{ t *turn }

func (p lessonPrompt) World() *sim.World     { return p.t.world }
func (p lessonPrompt) History() *sim.History { return p.t.history }

func (p lessonPrompt) Run(meter work.Meter, line string, visibility tutor.Visibility) (ran []tutor.Ran) {
	p.t.run(meter, line, func(r Result) {
		ran = append(ran, r.ran())
		r.Loaded = r.Loaded || visibility == tutor.Offered
		if visibility != tutor.Unseen {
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
	p.t.startAfresh(true)
	return func() { p.t.keyspace = before }
}

func (p lessonPrompt) Leave() text.Text { return p.t.pop() }

func (p lessonPrompt) PauseClock() {
	p.t.clock.paused = true
	p.t.clock.speed = 1
	p.t.restartClock(&p.t.clock)
}

// ran is what a tutor needs to know of a Result.
func (r Result) ran() tutor.Ran {
	return tutor.Ran{
		Line:    r.Input,
		Problem: r.Problem,
		Errors:  r.Errors,
		Replied: r.Replies != nil,
		Stopped: r.Stopped,
		Rewound: r.Action == Rewind,
		Quit:    r.Action == Quit,
	}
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
