package inspect

import (
	"math"
	"strconv"

	"keyfall/engine"
)

// An eviction runs an engine whose keys have the deadlines and the use of the sample. No policy goes
// by size, so those keys are empty, and the memory of the real keys is counted here.
type eviction struct {
	survey *survey
	engine *engine.Engine
	client engine.Client

	used              float64
	tables            engine.Tables
	counts            [engine.Databases]census
	inSample, evicted map[*Group]float64
}

// An outcome is where an eviction stood when it had met a limit, or could go no further.
type outcome struct {
	evicted []int // keys of each of the report's groups
	oom     bool
	// shrinks says that the server would then shrink its tables. Had it done so earlier, fewer keys would have gone.
	shrinks bool
}

func (s *survey) startEviction(policy engine.Policy, tables engine.Tables, seed uint64) *eviction {
	run := &eviction{
		survey:   s,
		engine:   engine.New(seed, s.At),
		used:     float64(s.used),
		tables:   tables,
		counts:   s.counts,
		inSample: map[*Group]float64{},
		evicted:  map[*Group]float64{},
	}
	run.configure("maxmemory-policy", policy.String())
	if s.options.samples != 0 {
		run.configure("maxmemory-samples", strconv.Itoa(s.options.samples))
	}
	for i := range s.sample.len() {
		run.restore(i)
	}
	run.engine.Listen(func(event engine.Event) {
		if gone, ok := event.(engine.Removed); ok {
			i, _ := strconv.Atoi(gone.Key)
			k, weight := s.sample.at(i)
			run.evicted[k.group] += weight
			run.free(k, weight)
		}
	})
	return run
}

func (run *eviction) configure(name, value string) {
	run.engine.Do(&run.client, []string{"CONFIG", "SET", name, value})
}

func (run *eviction) restore(i int) {
	k, weight := run.survey.sample.at(i)
	run.inSample[k.group] += weight
	if k.dead {
		run.free(k, weight) // The periodic cycle is about to take a dead key.
		return
	}
	use := engine.Use{Idle: int64(k.idle)}
	if k.counter >= 0 {
		use.Counter = new(uint8(k.counter))
	}
	empty := engine.Stored{
		Name:     strconv.Itoa(i),
		Type:     "string",
		Deadline: k.deadline,
		Use:      use,
		Elements: []engine.Element{{}},
	}
	_ = run.engine.Restore(int(k.db), empty) // The sample is far below the engine's limits.
}

func (run *eviction) free(k *sampled, weight float64) {
	run.counts[k.db].keys -= weight
	if k.deadline != 0 {
		run.counts[k.db].withTTL -= weight
	}
	left := run.counts[k.db]
	fromTables := run.tables.Leave(int(k.db), engine.Entries{Keys: max(int64(left.keys), 0), WithTTL: max(int64(left.withTTL), 0)})
	run.used -= weight*float64(run.survey.memory.Freed(k.size)) + float64(fromTables)
}

// downTo evicts one key after another until memory is within a limit. A later call must have a lower limit.
func (run *eviction) downTo(limit int64) outcome {
	over := func() bool { return run.used > float64(limit) }
	for before := -1; over() && run.engine.State().Keys != before; {
		state := run.engine.State()
		before = state.Keys
		run.configure("maxmemory", strconv.FormatInt(max(state.Used-1, 1), 10))
	}
	tables := run.tables // A copy, since the eviction goes on for the next limit.
	freed := tables.EndEviction()
	done := outcome{oom: run.used-float64(freed) > float64(limit), shrinks: freed > 0}
	for _, g := range run.survey.Groups {
		share := run.evicted[g] / max(run.inSample[g], 1)
		done.evicted = append(done.evicted, int(math.Round(share*float64(g.Keys))))
	}
	return done
}
