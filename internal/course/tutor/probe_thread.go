package tutor

import (
	"strings"
	"time"

	"keyfall/engine"
	"keyfall/internal/sim/thread"
)

// thread gives a figure of the latest thing that Redis's thread did: a typed command, or a row of blocks
// that time has brought. Times are in microseconds.
func (j judge) thread(name string) (engine.Reply, bool) {
	run := j.latestRun()
	var main thread.Block
	if len(run.Blocks) > 0 {
		main = run.Blocks[run.Main()]
	}
	sum := run.Total(main.Task)
	micros := func(d time.Duration) int64 { return d.Round(time.Microsecond).Microseconds() }
	figures := map[string]int64{
		"held":   micros(main.Cost()),
		"lazy":   micros(sum.Lazy),
		"total":  micros(sum.Cost),
		"blocks": int64(sum.Blocks),
		"keys":   int64(sum.Keys),
		"load":   micros(main.Part(engine.LoadPart).Cost),
		"by":     micros(main.Part(engine.ByPart).Cost),
		"order":  micros(main.Part(engine.OrderPart).Cost),
		"get":    micros(main.Part(engine.GetPart).Cost),
	}
	n, known := figures[strings.ToLower(name)]
	return engine.Integer(n), known
}

func (j judge) latestRun() thread.Run {
	record := &j.world.Thread
	if short := record.Latest(); short != nil {
		return thread.Alone(*short, 0)
	}
	if runs := record.Runs(); len(runs) > 0 {
		return runs[len(runs)-1]
	}
	return thread.Run{}
}
