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

// judgeClient is the client that sends a lesson's tests. No line can name it.
const judgeClient = " "

// A judge decides whether a choice is right and whether a task is solved. It runs the lesson's tests,
// which are commands and probes with stated replies. Commands run on a copy of the world, so that
// judging leaves no mark on the learner's keys.
type judge struct {
	world   *sim.World
	attempt attempt
	ctx     context.Context // The end of ctx stops a probe that sends commands again.
}

// onCopy returns a judge of a copy of the world, with a new client in the given database.
func (j judge) onCopy(db int) judge {
	clone := j.world.Clone()
	clone.Run(sim.Become(judgeClient), work.Meter{}, nil)
	if db != 0 {
		clone.Run(sim.Select("", db), work.Meter{}, nil)
	}
	clone.Latest = j.world.Latest
	j.world = clone
	return j
}

// firstUnmetGoal returns the index of the first goal that is not met, and the test that failed. The
// failure is nil if the task is solved.
func (j judge) firstUnmetGoal(meter work.Meter, task *lesson.Task) (goal int, failure *lesson.Mistake) {
	for i, goal := range task.Goals {
		if failure := j.failureOnCopy(meter, 0, goal.Tests); failure != nil {
			return i, failure
		}
	}
	return -1, nil
}

// whyWrong says why a choice is wrong, once the question's commands have run. It returns nil for a
// right choice.
func (j judge) whyWrong(meter work.Meter, choice lesson.Choice) *lesson.Mistake {
	return j.failureOnCopy(meter, j.world.DB(), choice.Tests)
}

// rightChoice returns the learner's choice if that is right, or else the first right choice, or else
// noChoice.
func (j judge) rightChoice(meter work.Meter, p *lesson.Prediction, chosen int) int {
	if chosen != noChoice && j.whyWrong(meter, p.Choices[chosen]) == nil {
		return chosen
	}
	for i, choice := range p.Choices {
		if j.whyWrong(meter, choice) == nil {
			return i
		}
	}
	return noChoice
}

// failureOnCopy is firstFailure in a database of a copy of the world. Probes change nothing, so
// tests that are all probes can do without the copy.
func (j judge) failureOnCopy(meter work.Meter, db int, tests []lesson.Command) *lesson.Mistake {
	hasCommand := slices.ContainsFunc(tests, func(c lesson.Command) bool { return !c.IsProbe() })
	if hasCommand || db != j.world.DB() {
		j = j.onCopy(db)
	}
	return j.firstFailure(meter, tests)
}

// firstFailure runs tests on the judge's world itself, and returns the first that does not hold, or nil.
func (j judge) firstFailure(meter work.Meter, tests []lesson.Command) *lesson.Mistake {
	for _, c := range tests {
		reply, err := j.replyTo(meter, c)
		if err != nil {
			return &lesson.Mistake{Line: c.Line, What: text.Error(err)}
		}
		if failure := wrongReply(c, reply); failure != nil {
			return failure
		}
	}
	return nil
}

// wrongReply returns nil if the reply is as stated, or if the lesson states no reply.
func wrongReply(c lesson.Command, reply engine.Reply) *lesson.Mistake {
	if c.Want == nil || c.Want.Matches(reply) {
		return nil
	}
	what := text.LessonWrongReply.With(text.Plain(c.Text), text.Plain(lesson.State(reply)), text.Plain(c.Want.String()))
	return &lesson.Mistake{Line: c.Line, What: what}
}

// replyTo runs one test.
func (j judge) replyTo(meter work.Meter, c lesson.Command) (engine.Reply, error) {
	line := lineFor(j.world, c)
	if c.IsProbe() {
		j.ctx = cmp.Or(meter.Context, context.Background())
		return j.probe(line)
	}
	return j.runCommand(meter, line)
}

func (j judge) runCommand(meter work.Meter, line string) (engine.Reply, error) {
	w := j.world
	step, err := parseStep(line)
	if err != nil {
		return engine.Reply{}, err
	}
	if err := w.Check(step); err != nil {
		return engine.Reply{}, err
	}
	learners := w.Latest
	outcome := w.Run(step, meter.Part(), nil)
	if outcome.Stopped || meter.Cancelled() {
		return engine.Reply{}, text.Stopped.With()
	}
	reply := w.Latest.Reply
	// In a later test, @reply and @again still mean the learner's command.
	w.Latest.Words = learners.Words
	w.Latest.Reply = learners.Reply
	return reply, nil
}

// parseStep is sim.Parse, with the errors that a lesson's author needs.
func parseStep(line string) (sim.Step, error) {
	step, err := sim.Parse(line)
	if _, badQuote := errors.AsType[*rediscli.QuoteError](err); badQuote {
		return nil, text.LessonBadQuote.With()
	}
	if errors.Is(err, sim.ErrNoStep) {
		name, _, _ := colon.Cut(line)
		return nil, text.LessonForbiddenHere.With(text.Key(":" + name))
	}
	return step, err
}
