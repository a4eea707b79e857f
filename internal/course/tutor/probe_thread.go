package tutor

import (
	"strings"

	"keyfall/engine"
	"keyfall/internal/sim/thread"
)

// thread gives a figure of the latest thing that Redis's thread did: a typed command, or a row of blocks
// that time has brought. Times are in microseconds.
func (j judge) thread(name string) (engine.Reply, bool) {
	run, hasRun := j.world.Thread.Newest(0)
	var main thread.Block
	if hasRun {
		main = run.Blocks[run.Main()]
	}
	sum := run.Total(main.Task)
	figures := map[string]int64{
		"held":      main.Cost().Microseconds(),
		"lazy-free": sum.LazyFree.Microseconds(),
		"total":     sum.Cost.Microseconds(),
		"blocks":    int64(sum.Blocks),
		"keys":      int64(sum.Keys),
		"load":      main.Part(engine.LoadPart).Cost.Microseconds(),
		"by":        main.Part(engine.ByPart).Cost.Microseconds(),
		"order":     main.Part(engine.OrderPart).Cost.Microseconds(),
		"get":       main.Part(engine.GetPart).Cost.Microseconds(),
	}
	n, known := figures[strings.ToLower(name)]
	return engine.Integer(n), known
}
