package lab

import (
	"runtime"
	"slices"

	"keyfall/engine"
	"keyfall/internal/analysis/replay"
	"keyfall/internal/analysis/trace"
	"keyfall/internal/host/work"
)

// A bench is where the runs of one experiment take place.
type bench struct{ Env }

// A cacheSize is how much a cache may hold. keys is 0 unless all keys are equally large.
type cacheSize struct{ keys, bytes int }

// runAll does n runs of so many steps in all, on every core.
func (b *bench) runAll(n, steps int, run func(i int, progress *work.Counter) error) error {
	return replay.RunAll(b.Meter, n, steps, runtime.GOMAXPROCS(0), run)
}

// server makes a server with the user's settings, and the experiment's on top of them. The user's
// memory limit does not apply.
func (b *bench) server(start int64, settings ...string) *trace.Server {
	all := slices.Concat(b.Settings, []string{"maxmemory", "0"}, settings)
	return trace.NewServer(b.Seed, start, all...)
}

// setup is the same for a replay.
func (b *bench) setup(policy engine.Policy, size cacheSize, samples int) replay.Setup {
	return replay.Setup{
		Seed:     b.Seed,
		Settings: slices.Concat(b.Settings, []string{"maxmemory-samples", cell(samples)}),
		Policy:   policy,
		Size:     replay.Size{Keys: size.keys, Bytes: size.bytes},
	}
}
