package inspect

import (
	"maps"
	"math"
	"strconv"

	"keyfall/engine"
	"keyfall/internal/analysis/groups"
	"keyfall/internal/analysis/replay"
	"keyfall/internal/analysis/snapshot"
)

// An eviction runs an engine whose keys have the deadlines and the use of the sample. No policy goes
// by size, so those keys are empty, and the memory of the real keys is counted here.
type eviction struct {
	*study
	policy engine.Policy
	ttls   ttlRules
	engine *engine.Engine
	client engine.Client

	inUse             float64
	tables            engine.Tables
	counts            [engine.Databases]engine.Entries
	inSample, evicted map[*groups.Group]int
	losses            replay.Losses
	mayEvictKept      bool
}

// An outcome is where an eviction stood when it had met a limit, or could go no further.
type outcome struct {
	evicted    []int // keys of each of the report's groups
	losses     replay.Losses
	oom        bool
	keptAtRisk bool
	// shrinks says that the server would then shrink its tables. Had it done so earlier, fewer keys would have gone.
	shrinks bool
}

func (s *study) startEviction(policy engine.Policy, tables engine.Tables, ttls ttlRules) *eviction {
	run := &eviction{
		study:    s,
		policy:   policy,
		ttls:     ttls,
		engine:   engine.New(s.env.Seed, s.At),
		inUse:    float64(s.used),
		tables:   tables,
		counts:   s.keys.Counts,
		inSample: map[*groups.Group]int{},
		evicted:  map[*groups.Group]int{},
		losses:   replay.Losses{},
	}
	run.configure("maxmemory-policy", policy.String())
	if s.options.samples != 0 {
		run.configure("maxmemory-samples", strconv.Itoa(s.options.samples))
	}
	for i := range s.keys.Keys {
		run.restore(i)
	}
	run.engine.FollowRemovals(run.removed)
	return run
}

func (run *eviction) configure(name, value string) {
	run.engine.Do(&run.client, []string{"CONFIG", "SET", name, value})
}

func (run *eviction) deadlineOf(k *snapshot.Key) int64 {
	if ttl := run.ttls.of(k.Name.Name); ttl != 0 {
		return run.At + ttl
	}
	return k.Deadline
}

func (run *eviction) restore(i int) {
	k := run.keys.Keys[i]
	run.inSample[k.Group()] += run.keys.Weight(k)
	if k.IsDead(run.At) {
		run.free(k) // The periodic cycle is about to take a dead key.
		return
	}
	empty := engine.Stored{
		Name:     strconv.Itoa(i),
		Type:     "string",
		Deadline: run.deadlineOf(k),
		Use:      k.Use(),
		Elements: []engine.Element{{}},
	}
	if empty.Deadline != k.Deadline {
		empty.Use.Idle = 0 // EXPIRE counts as a use.
	}
	isEvictable := empty.Deadline != 0 || !run.policy.Volatile()
	run.mayEvictKept = run.mayEvictKept || isEvictable && run.options.keep.Match(k.Name.Name)
	_ = run.engine.Restore(k.DB%engine.Databases, empty) // The sample is far below the engine's limits.
}

func (run *eviction) removed(_ int, name string, _ engine.Cause) {
	i, _ := strconv.Atoi(name)
	k := run.keys.Keys[i]
	weight := run.keys.Weight(k)
	run.evicted[k.Group()] += weight
	loss := run.losses[k.Group()]
	loss.Add(weight, k.End != 0 || run.deadlineOf(k) != 0, run.options.keep.Match(k.Name.Name))
	run.losses[k.Group()] = loss
	run.free(k)
}

func (run *eviction) free(k *snapshot.Key) {
	weight := int64(run.keys.Weight(k))
	db := k.DB % engine.Databases
	left := &run.counts[db]
	left.Keys = max(left.Keys-weight, 0)
	if k.Deadline != 0 {
		left.WithTTL = max(left.WithTTL-weight, 0)
	}
	run.inUse -= float64(weight*run.keys.Memory.Freed(k.Size) + run.tables.Leave(db, *left))
}

// downTo evicts one key after another until memory is within a limit. A later call must have a lower limit.
func (run *eviction) downTo(limit int64) outcome {
	over := func() bool { return run.inUse > float64(limit) }
	for before := -1; over() && run.engine.State().Keys != before; {
		state := run.engine.State()
		before = state.Keys
		run.configure("maxmemory", strconv.FormatInt(max(state.Used-1, 1), 10))
	}
	tables := run.tables // A copy, since the eviction goes on for the next limit.
	freed := tables.EndEviction()
	done := outcome{oom: run.inUse-float64(freed) > float64(limit), shrinks: freed > 0, losses: maps.Clone(run.losses)}
	done.keptAtRisk = run.mayEvictKept && len(run.evicted) > 0
	for _, g := range run.Groups {
		share := float64(run.evicted[g.of]) / float64(max(run.inSample[g.of], 1))
		done.evicted = append(done.evicted, int(math.Round(share*float64(g.Keys))))
	}
	return done
}
