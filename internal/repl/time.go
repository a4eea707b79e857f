package repl

import (
	"strconv"
	"strings"

	"keyfall/internal/sim"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
)

// The colon commands that move the clock.

func (t *turn) showTimePassing(done sim.Outcome, report *explain.Report, anyCycle bool) {
	if ran := done.Background.Commands; ran > 0 {
		t.say(text.JobsRan.With(text.N(ran)))
	}
	t.Remarks = append(t.Remarks, jobRemarks(done.Background)...)
	if report != nil {
		t.Remarks = append(t.Remarks, t.timeRemarks(report, true)...)
		t.show(report, anyCycle)
	}
	if done.Background.Requests > 0 {
		t.showTrafficSince(t.trafficBefore)
	}
}

func (s *Session) now() text.Text { return s.clockAt(s.world.Engine.Now()) }

func (s *Session) clockAt(at int64) text.Text { return text.Clock(at - s.world.Engine.State().Start) }

func init() { handle("skip", (*turn).skip) }

func (t *turn) skip(args []string) error {
	step, err := sim.ParseColon("skip", args)
	if err != nil {
		return err
	}
	return t.pass(step, false)
}

func init() { handle("tick", (*turn).tick) }

func (t *turn) tick([]string) error {
	state, timedHashes := t.world.Engine.State(), t.world.Engine.Census(t.world.DB()).TimedHashes
	if err := t.pass(sim.Tick{}, true); err != nil {
		return err
	}
	if !state.Config.ActiveExpire {
		t.say(text.TickWhileOff)
	} else if len(t.Diagrams) == 0 && timedHashes == 0 {
		t.say(text.TickWithNoTTLs)
	}
	return nil
}

func (t *turn) pass(step sim.Step, anyCycle bool) error {
	from := t.world.Engine.Now()
	done, report, err := t.take(step)
	if err != nil {
		return err
	}
	t.say(text.Skipped.With(text.Span(t.world.Engine.Now()-from), t.now()))
	t.showTimePassing(done, report, anyCycle)
	return nil
}

func init() { handle("pause", (*turn).pause) }

func (t *turn) pause([]string) error {
	t.clock.paused = true
	t.say(text.Paused.With(t.now()))
	return nil
}

func init() { handle("resume", (*turn).resume) }

func (t *turn) resume([]string) error {
	t.clock.paused = false
	if t.options.Wall == nil {
		t.say(text.ScriptClock)
	} else {
		t.say(text.Running.With(text.Plain(strconv.FormatFloat(t.clock.speed, 'f', -1, 64))))
	}
	return nil
}

func init() { handle("speed", (*turn).speed) }

func (t *turn) speed(args []string) error {
	speed, err := strconv.ParseFloat(strings.TrimRight(args[0], "xX"), 64)
	if inRange := speed >= minSpeed && speed <= maxSpeed; err != nil || !inRange {
		return text.BadSpeed.With(text.Key(args[0]), text.Plain(strconv.FormatFloat(minSpeed, 'f', -1, 64)), text.N(maxSpeed))
	}
	t.clock.speed = speed
	return t.resume(nil)
}
