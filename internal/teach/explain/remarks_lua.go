package explain

import (
	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/text"
)

const maxLuaCalls = 10

// luaCalls lists the commands that Lua scripts ran, each with its reply.
func (r *Report) luaCalls() []text.Text {
	total := r.kinds[engine.ScriptCalled{}.Kind()]
	if total == 0 {
		return nil
	}
	steps := []text.Text{text.ScriptRan.With(text.N(total))}
	for _, event := range r.Events {
		if e, ok := event.(engine.ScriptCalled); ok && len(steps) <= maxLuaCalls {
			command := text.Plain(rediscli.Abridge(e.Args))
			steps = append(steps, text.ScriptStep.With(command, text.Plain(rediscli.OneLine(e.Reply))))
		}
	}
	if total > maxLuaCalls {
		steps = append(steps, text.MorePushes.With(text.N(total-maxLuaCalls)))
	}
	return steps
}
