package tutor

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"keyfall/engine"
	"keyfall/internal/course/lesson"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl/colon"
	"keyfall/internal/sim"
	"keyfall/internal/text"
)

// maxJudgedKeys bounds the copying that testing goals after every line takes.
const maxJudgedKeys = 200_000

// goalClient sends a lesson's tests. No line can name it.
const goalClient = " "

// onCopy returns a tester of a copy of the world, with a new client in the given database.
func (s tester) onCopy(db int) tester {
	twin := s.Clone()
	twin.Run(sim.Become(goalClient), work.Meter{}, nil)
	if db != 0 {
		twin.Run(sim.Select("", db), work.Meter{}, nil)
	}
	twin.Latest = s.Latest
	s.World = twin
	return s
}

// Filled is a lesson's command as it is to be typed now.
func Filled(w *sim.World, c lesson.Command) string {
	return c.WithCursor(w.Latest.Cursor)
}

func allFilled(w *sim.World, commands []lesson.Command) []string {
	lines := make([]string, len(commands))
	for i, c := range commands {
		lines[i] = Filled(w, c)
	}
	return lines
}

// parse is sim.Parse, with the errors that a lesson's author needs.
func parse(line string) (sim.Step, error) {
	step, err := sim.Parse(line)
	if _, quote := errors.AsType[*rediscli.QuoteError](err); quote {
		return nil, text.LessonBadQuote.With()
	} else if errors.Is(err, sim.ErrNoStep) {
		name, _, _ := colon.Cut(line)
		return nil, text.LessonForbiddenHere.With(text.Key(":" + name))
	}
	return step, err
}

// differs is the mistake of a reply that is not the stated one, or nil.
func differs(c lesson.Command, reply engine.Reply) *lesson.Mistake {
	if c.Want == nil || c.Want.Matches(reply) {
		return nil
	}
	what := text.LessonWrongReply.With(text.Plain(c.Text), text.Plain(lesson.State(reply)), text.Plain(c.Want.String()))
	return &lesson.Mistake{Line: c.Line, What: what}
}

// firstFailure runs tests on the world itself, and returns the first that does not hold.
func (s tester) firstFailure(meter work.Meter, tests []lesson.Command) *lesson.Mistake {
	for _, c := range tests {
		reply, err := s.answer(meter, c)
		if err != nil {
			return &lesson.Mistake{Line: c.Line, What: text.Error(err)}
		} else if failure := differs(c, reply); failure != nil {
			return failure
		}
	}
	return nil
}

func (s tester) answer(meter work.Meter, c lesson.Command) (engine.Reply, error) {
	if c.IsProbe() {
		words, err := rediscli.Split(Filled(s.World, c))
		if err != nil {
			return engine.Reply{}, err
		}
		s.ctx = cmp.Or(meter.Context, context.Background())
		return s.probe(words)
	}
	step, err := parse(Filled(s.World, c))
	if err == nil {
		err = s.Check(step)
	}
	if err != nil {
		return engine.Reply{}, err
	}
	before := s.Latest
	if s.Run(step, meter.Part(), nil).Stopped || meter.Cancelled() {
		return engine.Reply{}, text.Stopped.With()
	}
	reply := s.Latest.Reply
	s.Latest.Words, s.Latest.Reply = before.Words, before.Reply // @reply and @again mean the learner's
	return reply, nil
}

// try runs tests on a copy of the world, and returns the first that does not hold.
func (s tester) try(meter work.Meter, db int, tests []lesson.Command) *lesson.Mistake {
	if db == s.DB() && !slices.ContainsFunc(tests, func(c lesson.Command) bool { return !c.IsProbe() }) {
		return s.firstFailure(meter, tests)
	}
	return s.onCopy(db).firstFailure(meter, tests)
}

// unmet returns the first goal that is not met and why, or -1.
func (s tester) unmet(meter work.Meter, task *lesson.Task) (int, *lesson.Mistake) {
	for i, goal := range task.Goals {
		if failure := s.try(meter, 0, goal.Tests); failure != nil {
			return i, failure
		}
	}
	return -1, nil
}

// wrong says why a choice is wrong, once the prediction's commands have run. It is nil if it is right.
func (s tester) wrong(meter work.Meter, choice lesson.Choice) *lesson.Mistake {
	return s.try(meter, s.DB(), choice.Tests)
}
