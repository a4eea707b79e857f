package sim

import (
	"fmt"
	"strings"

	"keyfall/engine"
	"keyfall/internal/host/work"
	"keyfall/internal/text"
)

// Skip is the step that lets so many milliseconds pass. Skipping a and then b is the same as
// skipping a+b.
type Skip int64

func (s Skip) check(w *World) error {
	if s > MaxSkip {
		return errSkipTooLong
	}
	if w.Engine.Now()+int64(s) > engine.MaxTime {
		return text.EndOfTime.With(text.Date(engine.MaxTime))
	}
	return w.checkBackground(int64(s))
}

func (s Skip) run(w *World, meter work.Meter) Outcome {
	var o Outcome
	s, o.Stopped = w.pass(s, meter, &o.Background)
	o.steps = []Step{s}
	return o
}

func (s Skip) savedLine() string { return ":skip " + s.length() }

func (s Skip) length() string {
	if s%1000 == 0 {
		return fmt.Sprintf("%ds", s/1000)
	}
	return fmt.Sprintf("%dms", s)
}

// Tick is the step that goes to the next periodic cycle.
type Tick struct{}

func (Tick) skip(w *World) Skip {
	state := w.Engine.State()
	return Skip(state.NextCycle - state.Now)
}

func (t Tick) check(w *World) error                   { return t.skip(w).check(w) }
func (t Tick) run(w *World, meter work.Meter) Outcome { return t.skip(w).run(w, meter) }
func (Tick) savedLine() string                        { return ":tick" }

// pass moves the clock from one thing that is due to the next. Within one millisecond the periodic
// cycle comes first, then the jobs by number, and then the traffic. The meter can stop pass only
// when all three are done, so that the time that has passed replays the same.
func (w *World) pass(length Skip, meter work.Meter, background *Background) (passed Skip, stopped bool) {
	const cycleWork = 2
	start := w.Engine.Now()
	end := min(start+int64(length), engine.MaxTime)
	mayContinue := func() bool {
		w.cycleWork += cycleWork
		stopped = stopped || !w.continues(meter, w.Engine.Now()-start, int64(length))
		return !stopped
	}
	mayAdvance := func() bool { return mayContinue() && !w.killed }
	for {
		w.Engine.AdvanceWhile(min(end, w.nextDue())-w.Engine.Now(), mayAdvance)
		w.restartIfKilled()
		w.runDue(background)
		if w.Engine.Now() == end || !mayContinue() {
			return Skip(w.Engine.Now() - start), stopped
		}
	}
}

func init() { parseWith("skip", parseSkip) }

func parseSkip(args []string, _ error) (Step, error) {
	ms, err := parseSpan(strings.Join(args, " "))
	return Skip(ms), err
}

func init() { parseWith("tick", parseTick) }

func parseTick([]string, error) (Step, error) { return Tick{}, nil }
