package lab

import (
	"slices"

	"keyfall/internal/analysis/trace"
	"keyfall/internal/host/work"
	"keyfall/internal/sim/workload"
	"keyfall/internal/text"
)

// traffic is the workload or the trace that the flags ask for. Only a trace has a summary.
func (p *policies) traffic(b *bench) (*trace.Traffic, *trace.Summary, error) {
	if p.traceName != "" {
		return p.load(b)
	}
	t, err := p.generate(b)
	return t, nil, err
}

func (p *policies) application(seed uint64) trace.Application {
	return trace.Application{Rate: p.rate, ValueSize: p.valueSize, TTL: p.ttl, TTLShare: p.ttlShare, Seed: seed}
}

// generate makes the traffic of a built-in workload.
func (p *policies) generate(b *bench) (*trace.Traffic, error) {
	f := trace.NewFeed(p.application(b.Seed))
	total := p.warmup + p.requests
	f.Steps = make([]trace.Step, 0, total)
	requests := workload.New(p.workload, p.keys, b.Seed)
	ids := make([]int32, p.keys) // Each id is stored plus 1, so that 0 means a key with no id yet.
	for i := range total {
		if i%work.Stride == 0 && b.Meter.Cancelled() {
			return nil, b.Meter.Err()
		}
		n := requests.Next()
		if n == len(ids) { // A scan asks for keys beyond the usual ones.
			ids = append(ids, 0)
		}
		if ids[n] == 0 {
			ids[n] = 1 + f.AddKey(trace.Key{DB: 0, Name: trace.FixedWidthName(n)})
		}
		f.Request(ids[n] - 1)
	}
	f.Warmup = p.warmup
	return &f.Traffic, nil
}

// load reads the trace, and cuts it to the warm-up and the requests that were asked for.
func (p *policies) load(b *bench) (*trace.Traffic, *trace.Summary, error) {
	options := trace.Options{
		Open:        b.Open,
		Meter:       b.Meter,
		KeyColumn:   p.keyColumn,
		Application: p.application(b.Seed),
		Snapshot:    p.snapshot,
		Keep:        p.keep,
	}
	if p.flags.Changed("overhead") {
		options.Overhead = &p.overhead
	}
	t, summary, err := trace.Load(p.traceName, options)
	if err != nil {
		return nil, nil, err
	}
	if p.snapshot != "" {
		p.overhead = t.Overhead
	}
	if p.flags.Changed("warmup") {
		t.Warmup = p.warmup
	}
	if err := p.checkTrace(t, summary); err != nil {
		return nil, nil, err
	}
	if wanted := t.Warmup + p.requests; p.flags.Changed("requests") && wanted < t.Reads {
		t.Steps = t.Steps[:t.StepOfRead(wanted)]
		t.Reads = wanted
	}
	return t, summary, p.checkWork(len(t.Steps))
}

// checkTrace refuses the flags that turn out not to suit the trace.
func (p *policies) checkTrace(t *trace.Traffic, summary *trace.Summary) error {
	if p.memories != nil && slices.Min(p.memories) <= p.overhead {
		return text.LabSnapshotNoRoom.With(text.Bytes(p.overhead))
	}
	shownByLog := []string{"rate", "ttl", "ttl-share", "value-size"}
	if at := slices.IndexFunc(shownByLog, p.flags.Changed); at >= 0 && summary.Format == trace.MonitorFormat {
		return text.LabLogHasItsOwn.With(text.Plain(shownByLog[at]))
	}
	if t.Reads <= t.Warmup {
		return text.LabTraceAllWarmup.With(text.Plain(p.traceName), text.N(t.Reads))
	}
	return nil
}
