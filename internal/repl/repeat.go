package repl

import (
	"keyfall/internal/sim"
	"keyfall/internal/text"
)

func init() { handle("repeat", (*turn).repeat) }

func (t *turn) repeat(args []string) error {
	step, err := sim.ParseColon("repeat", args)
	if err != nil {
		return err
	}
	from := t.world.Engine.Now()
	done, report, err := t.take(step)
	if err != nil {
		return err
	}
	summary := text.Repeated.With(text.N(done.Commands))
	if passed := t.world.Engine.Now() - from; passed > 0 {
		summary = text.RepeatedOver.With(text.N(done.Commands), text.Span(passed))
	}
	t.say(summary)
	if done.Killed {
		t.say(text.RepeatKilled)
	} else if done.Errors > 0 {
		t.say(text.RepeatErrors.With(text.N(done.Errors), text.Plain(done.FirstError)))
	}
	t.showTimePassing(done, report, false)
	if done.Limit != "" {
		return text.RepeatMetLimit.With(text.N(done.Commands), text.Plain(done.Limit))
	}
	return nil
}
