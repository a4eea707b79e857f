package lab

import (
	"cmp"
	"slices"

	"keyfall/engine"
	"keyfall/internal/analysis/replay"
	"keyfall/internal/analysis/snapshot"
	"keyfall/internal/analysis/trace"
	"keyfall/internal/host/work"
	"keyfall/internal/sim/workload"
	"keyfall/internal/text"
	"keyfall/internal/text/flagvalue"
	"keyfall/internal/text/span"
)

// policies is the experiment that replays the same traffic under each policy, at each size of cache.
// Its fields are its flags.
type policies struct {
	flags               flags
	workload, traceName string
	snapshot            string
	keep                snapshot.Patterns
	keyColumn           trace.KeyColumn
	keys, rate          int
	warmup, requests    int
	capacities          []int
	memories            []int
	overhead            int
	samples             int // 0 leaves the server's setting as it is
	valueSize           int
	ttl                 int64
	ttlShare            float64
	only                []string // the rows that --policy asks for, or nil for all
}

// rowNames are the ten policies, those that need no TTL first, and the two references.
func rowNames() []string {
	var allKeys, others []string
	for _, policy := range engine.Policies() {
		if policy.Volatile() || policy == engine.NoEviction {
			others = append(others, policy.String())
		} else {
			allKeys = append(allKeys, policy.String())
		}
	}
	return slices.Concat(allKeys, others, []string{exactLRU, optimal})
}

func (p *policies) addFlags(f flags) {
	*p = policies{
		flags:     f,
		workload:  "zipf",
		keys:      10_000,
		rate:      1000,
		warmup:    30_000,
		requests:  60_000,
		valueSize: trace.UsualValueSize,
		ttl:       300_000,
	}
	valueFlag(f, "workload", text.LabFlagWorkload, &p.workload, flagvalue.OneOf(workload.Names))
	valueFlag(f, "trace", text.LabFlagTrace, &p.traceName, fileName)
	valueFlag(f, "snapshot", text.LabFlagSnapshot, &p.snapshot, fileName)
	f.Func("keep", text.FlagKeep.In(f.lang), p.keep.Add)
	valueFlag(f, "key-column", text.LabFlagKeyColumn, &p.keyColumn, trace.ParseKeyColumn)
	valueFlag(f, "keys", text.LabFlagKeys.With(cellText(p.keys)), &p.keys, flagvalue.Count(1, trace.MaxKeys))
	listFlag(f, "capacity", text.LabFlagCapacity, &p.capacities, maxCacheSizes, flagvalue.Count(1, trace.MaxKeys))
	listFlag(f, "maxmemory", text.LabFlagMaxMemory, &p.memories, maxCacheSizes, flagvalue.Size(1, maxMemory))
	valueFlag(f, "overhead", text.LabFlagOverhead, &p.overhead, flagvalue.Size(0, maxMemory))
	valueFlag(f, "value-size", text.LabFlagValueSize.With(cellText(p.valueSize)), &p.valueSize, flagvalue.Size(0, maxValueSize))
	valueFlag(f, "rate", text.LabFlagRate.With(cellText(p.rate)), &p.rate, flagvalue.Count(1, maxRate))
	valueFlag(f, "warmup", text.LabFlagWarmup.With(cellText(p.warmup)), &p.warmup, flagvalue.Count(0, trace.MaxSteps))
	valueFlag(f, "requests", text.LabFlagRequests.With(cellText(p.requests)), &p.requests, flagvalue.Count(1, trace.MaxSteps))
	valueFlag(f, "samples", text.LabFlagSamples, &p.samples, flagvalue.Count(1, maxSamples))
	valueFlag(f, "ttl-share", text.LabFlagTTLShare, &p.ttlShare, flagvalue.Share)
	usualTTL := text.Plain(text.Span(p.ttl).In(text.English))
	valueFlag(f, "ttl", text.LabFlagTTL.With(usualTTL), &p.ttl, flagvalue.Duration(1, maxTTL))
	listFlag(f, "policy", text.LabFlagPolicy, &p.only, len(rowNames()), flagvalue.OneOf(rowNames()))
	f.offer("workload", workload.Names)
	f.offer("policy", rowNames())
}

// cellText is a number as a flag would take it.
func cellText(n int) text.Plain { return text.Plain(cell(n)) }

func (p *policies) check() error {
	f := p.flags
	err := cmp.Or(
		f.exclude("capacity", "maxmemory", "value-size"),
		f.exclude("trace", "workload", "keys"),
		f.exclude("snapshot", "capacity"),
	)
	if err != nil {
		return err
	}
	if f.Changed("value-size") && !f.Changed("maxmemory") {
		return text.LabValueSizeAlone.With()
	}
	if p.overhead > 0 && (p.memories == nil || slices.Min(p.memories) <= p.overhead) {
		return text.LabOverheadNeedsLimit.With()
	}
	if p.snapshot != "" && p.traceName == "" {
		return text.LabSnapshotAlone.With()
	}
	if p.keep != nil && p.snapshot == "" {
		return text.NeedsDump.With(text.Plain("keep"))
	}
	if f.Changed("key-column") && p.traceName == "" {
		return text.LabKeyColumnAlone.With()
	}
	if f.Changed("ttl") && !f.Changed("ttl-share") {
		p.ttlShare = 1
	}
	if p.traceName != "" {
		return nil
	}
	return p.checkWork(p.warmup + p.requests)
}

func (p *policies) checkWork(steps int) error {
	if steps > trace.MaxSteps {
		return text.LabTooManyRequests.With(text.N(trace.MaxSteps))
	}
	if sizes := len(p.capacities) + len(p.memories); steps*sizes > maxWork {
		return text.LabTooMuchWork.With(text.N(steps), text.N(sizes), text.N(maxWork))
	}
	return nil
}

// A comparison is the outcome of policies.
type comparison struct {
	Workload string         `json:"workload"`
	Trace    *trace.Summary `json:"trace,omitempty"`
	Seed     uint64         `json:"seed"`
	Keys     int            `json:"keys"`
	Warmup   int            `json:"warmup"`
	Requests int            `json:"requests"`
	Samples  int            `json:"samples"`
	Overhead int            `json:"overhead,omitempty"`
	Results  []result       `json:"results"` // by size, smallest first

	sizes []cacheSize
	keep  snapshot.Patterns
	timed bool // whether some key has a TTL
}

// A result is how one policy fared at one size of cache.
type result struct {
	Policy    string  `json:"policy"`
	Capacity  int     `json:"capacity,omitempty"`
	MaxMemory int     `json:"maxmemory,omitempty"`
	HitRatio  float64 `json:"hit_ratio"`
	replay.Counts

	outcome replay.Outcome // empty for a reference
}

func (r result) isReference() bool { return r.Policy == exactLRU || r.Policy == optimal }

func (p *policies) run(b *bench) (outcome, error) {
	t, summary, err := p.traffic(b)
	if err != nil {
		return nil, err
	}
	c := &comparison{Workload: p.workload, Trace: summary, Seed: b.Seed, Keys: p.keys, keep: p.keep}
	if summary != nil {
		c.Workload = "trace"
		c.Keys = t.KeyCount()
	}
	c.Warmup = t.Warmup
	c.Requests = t.Reads - t.Warmup
	c.Samples = cmp.Or(p.samples, b.server(span.DefaultStart).State().Config.Samples)
	c.timed = slices.ContainsFunc(t.Contents, func(c trace.Content) bool { return c.TTL > 0 })
	c.sizes = p.cacheSizes(t, c)
	c.Overhead = p.overhead
	if err := c.checkData(t); err != nil {
		return nil, err
	}
	names := slices.DeleteFunc(rowNames(), func(name string) bool { return p.only != nil && !slices.Contains(p.only, name) })
	return c, c.measure(b, t, names)
}

// cacheSizes are the sizes asked for, or else one at which the policy matters. If the sizes are
// numbers of keys, all keys of the traffic are made equally large.
func (p *policies) cacheSizes(t *trace.Traffic, c *comparison) []cacheSize {
	capacities := p.capacities
	memories := p.memories
	switch {
	case capacities != nil || memories != nil:
	case t.Warm != nil:
		memories = []int{t.UsedMemory}
	case c.isLog():
		memories = []int{min(tenthOfData(t), trace.MaxData)}
	case c.Workload == "loop":
		capacities = []int{max(c.Keys*4/5, 1)} // With a tenth, every policy would miss every time.
	default:
		capacities = []int{max(c.Keys/10, 1)}
	}
	var sizes []cacheSize
	for _, bytes := range slices.Sorted(slices.Values(memories)) {
		sizes = append(sizes, cacheSize{bytes: bytes})
	}
	if capacities != nil {
		keySize := t.Equalize()
		for _, keys := range slices.Sorted(slices.Values(capacities)) {
			sizes = append(sizes, cacheSize{keys: keys, bytes: keys * keySize})
		}
	}
	return sizes
}

// tenthOfData is a tenth of what all keys would take, but room for the largest.
func tenthOfData(t *trace.Traffic) int {
	total, largest := t.DataBytes()
	return max(total/10, largest)
}

// checkData refuses a cache that the traffic could fill past the limit. A large cache that stays
// nearly empty costs nothing, and nor do the values of a replay on a snapshot.
func (c *comparison) checkData(t *trace.Traffic) error {
	largest := c.sizes[len(c.sizes)-1]
	free := largest.bytes - c.Overhead
	if free <= trace.MaxData || t.Warm != nil {
		return nil
	}
	if total, _ := t.DataBytes(); total > trace.MaxData {
		return text.LabTooMuchData.With(largest.words(), text.Bytes(min(total, free)), text.Bytes(trace.MaxData))
	}
	return nil
}

// measure runs each of the named policies at each size, and fills in the Results.
func (c *comparison) measure(b *bench, t *trace.Traffic, names []string) error {
	var sizes []int
	if slices.Contains(names, exactLRU) || slices.Contains(names, optimal) {
		sizes = t.Sizes()
	}
	c.Results = make([]result, len(c.sizes)*len(names))
	return b.runAll(len(c.Results), len(c.Results)*len(t.Steps), func(i int, progress *work.Counter) (err error) {
		size := c.sizes[i/len(names)]
		r := result{Policy: names[i%len(names)], Capacity: size.keys}
		if size.keys == 0 {
			r.MaxMemory = size.bytes
			size.bytes = t.Footprint.ForKeys(size.bytes - c.Overhead)
		}
		switch r.Policy {
		case exactLRU:
			r.Counts, err = newReference(t, sizes, byLastUse, size).run(progress)
		case optimal:
			r.Counts, err = newReference(t, sizes, byNextRead(t), size).run(progress)
		default:
			setup := b.setup(policyNamed(r.Policy), size, c.Samples)
			setup.Keep = c.keep
			r.outcome, err = replay.New(t, setup).Run(progress)
			r.Counts = r.outcome.Counts
		}
		r.HitRatio = r.Counts.HitRatio()
		c.Results[i] = r
		return err
	})
}

func policyNamed(name string) engine.Policy {
	all := engine.Policies()
	return all[slices.IndexFunc(all, func(p engine.Policy) bool { return p.String() == name })]
}

func (c *comparison) table() [][]string {
	size := "maxmemory"
	if c.sizes[0].keys > 0 {
		size = "capacity"
	}
	rows := [][]string{{"policy", size, "hit_ratio", "hits", "misses", "evictions", "expired", "oom_errors"}}
	for _, r := range c.Results {
		rows = append(rows, []string{
			r.Policy, cell(r.Capacity + r.MaxMemory), cell(r.HitRatio),
			cell(r.Hits), cell(r.Misses), cell(r.Evictions), cell(r.Expired), cell(r.OOMErrors),
		})
	}
	return rows
}

func (c *comparison) remarks() []text.Text {
	if c.Trace == nil {
		return nil
	}
	return c.Trace.Remarks()
}
