package repl

import (
	"keyfall/internal/host/work"
	"keyfall/internal/sim"
	"keyfall/internal/sim/backstop"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
)

// A Lua script that Ctrl-C or the backstop has stopped would stop elsewhere in a replay. So its step is
// never recorded: the world is built again without it or, failing that, the history ends here.

// takeBack undoes a step whose Lua script was stopped, and returns what is left of its outcome.
func (s *Session) takeBack(done sim.Outcome, meter work.Meter, report *explain.Report) sim.Outcome {
	var before *sim.World
	if !s.options.NoHistory && !s.port.served { // An element that a real client was given cannot come back.
		before = s.history.Rebuild(meter)
	}
	if before == nil {
		s.history.End(text.ScriptLeftWrites)
		return done
	}
	s.world = before
	if report != nil {
		*report = *s.newReport()
	}
	return sim.Outcome{Stopped: true, LuaStopped: done.LuaStopped, TakenBack: true}
}

// whyStopped tells the learner why a Lua script was stopped, and what became of its writes.
func whyStopped(done sim.Outcome) text.Phrase {
	var why text.Text = text.ScriptInterrupted
	switch done.LuaStopped {
	case backstop.TookMemory:
		why = text.ScriptTookMemory.With(text.Bytes(backstop.MaxBytes))
	case backstop.TookTime:
		why = text.ScriptTookTime.With(text.Span(backstop.MaxTime.Milliseconds()))
	case backstop.None, backstop.Interrupted:
	}
	if done.TakenBack {
		return text.ScriptTakenBack.With(why)
	}
	return text.ScriptWritesStay.With(why)
}
