package lab

import (
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"keyfall/internal/analysis/trace"
	"keyfall/internal/host/work"
)

// A bench is where the runs of one experiment take place. Each has an engine of its own, so
// the order in which they finish changes nothing.
type bench struct {
	Env
	progress *work.Counter // The runs count their steps here.
}

// runAll does n runs of so many steps in all, on every core.
func (b *bench) runAll(n, steps int, run func(i int) error) error {
	b.progress = b.Meter.Count(int64(steps))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < n && !b.Meter.Cancelled(); i++ {
		group.Go(func() error { return run(i) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return b.Meter.Err()
}

// server makes a server with the user's settings, and the experiment's on top of them. The user's
// memory limit does not apply.
func (b *bench) server(start int64, settings ...string) *trace.Server {
	all := slices.Concat(b.Settings, []string{"maxmemory", "0"}, settings)
	return trace.NewServer(b.Seed, start, all...)
}
