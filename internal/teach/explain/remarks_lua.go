package explain

import (
	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/text"
)

const maxScriptSteps = 10

// scriptSteps lists the commands that scripts ran, each with its reply.
func (r *Report) scriptSteps() []text.Text {
	total := r.kinds[engine.ScriptCalled{}.Kind()]
	if total == 0 {
		return nil
	}
	steps := []text.Text{text.ScriptRan.With(text.N(total))}
	for _, event := range r.Events {
		if e, ok := event.(engine.ScriptCalled); ok && len(steps) <= maxScriptSteps {
			steps = append(steps, text.ScriptStep.With(text.Plain(rediscli.Abridge(e.Args)), text.Plain(rediscli.OneLine(e.Reply))))
		}
	}
	if total > maxScriptSteps {
		steps = append(steps, text.MorePushes.With(text.N(total-maxScriptSteps)))
	}
	return steps
}
