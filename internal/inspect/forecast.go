package inspect

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"keyfall/engine"
	"keyfall/internal/jsonbytes"
	"keyfall/internal/text"
)

// Forecast is what the engine's eviction took, when it was given a limit.
type Forecast struct {
	Policy    string    `json:"policy"`
	MaxMemory int64     `json:"maxmemory"`
	OOM       bool      `json:"oom"`
	Groups    []Evicted `json:"groups"` // in the order of the report's
}

// Evicted is a number of keys.
type Evicted struct {
	Pattern jsonbytes.Text `json:"pattern"`
	Evicted int            `json:"evicted"`
}

var usualPolicies = []engine.Policy{engine.AllKeysLRU, engine.VolatileLRU, engine.AllKeysLFU, engine.VolatileLFU, engine.VolatileTTL}

// unknowable says why a policy cannot be forecast, or is nil.
func (s *survey) unknowable(policy engine.Policy, live *engine.Config) text.Text {
	byChange := live != nil && live.Policy.Rule() == engine.ByChange
	vary := func(of func(sampled) int64) bool {
		return len(s.sample) < 2 || slices.ContainsFunc(s.sample, func(k sampled) bool { return of(k) != of(s.sample[0]) })
	}
	switch idles := vary(func(k sampled) int64 { return int64(k.idle) }); policy.Rule() {
	case engine.ByIdleTime:
		if byChange || !idles && !s.hasIdle {
			return text.InspectNoIdle
		}
	case engine.ByChange:
		if !byChange {
			return text.InspectNoChanges
		}
	case engine.ByCounter:
		if !slices.ContainsFunc(s.sample, func(k sampled) bool { return k.counter >= 0 }) {
			return text.InspectNoCounters
		}
	}
	return nil
}

func (s *survey) forecast(env Env, live *engine.Config) error {
	s.Forecasts = []Forecast{}
	if s.options.limits == nil {
		return nil
	}
	policies := s.options.policies
	if policies == nil {
		policies = usualPolicies
	}
	policies = slices.DeleteFunc(slices.Clone(policies), func(policy engine.Policy) bool {
		why := s.unknowable(policy, live)
		if why != nil && !slices.Contains(s.caveats, why) {
			s.caveats = append(s.caveats, why)
		}
		return why != nil
	})
	if len(s.sample) < s.Keys {
		s.Sampled = len(s.sample)
		s.caveats = append(s.caveats, text.InspectSampled.With(text.N(s.Sampled), text.N(s.Keys)))
	}
	if s.UsedMemory == 0 && s.Keys > 0 {
		s.caveats = append(s.caveats, text.InspectNoUsedMem)
	}
	for _, limit := range s.options.limits {
		for _, policy := range policies {
			if env.Progress(int64(len(s.Forecasts)), int64(len(policies)*len(s.options.limits))); env.Context.Err() != nil {
				return env.Context.Err()
			}
			s.Forecasts = append(s.Forecasts, s.evict(policy, limit, env.Seed, live))
		}
	}
	return nil
}

// evict runs an engine whose keys have the deadlines and the use of the sample. No policy goes by
// size, so they are empty, and it evicts one after another until their true sizes add up to the
// share of the data that has to go.
func (s *survey) evict(policy engine.Policy, limit int64, seed uint64, live *engine.Config) Forecast {
	e, client := engine.New(seed, s.At), new(engine.Client)
	configure := func(name string, value string) { e.Do(client, []string{"CONFIG", "SET", name, value}) }
	if configure("maxmemory-policy", policy.String()); live != nil {
		configure("maxmemory-samples", strconv.Itoa(live.Samples))
	}
	var sampleRoom, freed int64
	frees := func(k sampled) int64 {
		room := engine.Room(k.bytes, k.deadline != 0)
		if live != nil {
			return room
		}
		// A real server's tables do not shrink with each key: it gets back about a quarter of their share.
		return k.bytes + (room-k.bytes)/4
	}
	for i, k := range s.sample {
		if sampleRoom += engine.Room(k.bytes, k.deadline != 0); k.deadline != 0 && k.deadline < s.At {
			freed += frees(k) // the periodic cycle is about to take it
			continue
		}
		use := engine.Use{Idle: int64(k.idle)}
		if k.counter >= 0 {
			use.Counter = new(uint8(k.counter))
		}
		_ = e.Restore(int(k.db), engine.Stored{Name: strconv.Itoa(i), Type: "string", Deadline: k.deadline, Use: use, Elements: []engine.Element{{}}})
	}
	used := float64(cmp.Or(s.UsedMemory, s.room))
	share := (used - float64(limit)) / min(float64(s.room), used)
	inSample, evicted := map[*Group]int{}, map[*Group]int{}
	e.Listen(func(event engine.Event) {
		if gone, ok := event.(engine.Removed); ok {
			i, _ := strconv.Atoi(gone.Key)
			k := s.sample[i]
			evicted[k.group], freed = evicted[k.group]+1, freed+frees(k)
		}
	})
	tight := func() bool { return used > float64(limit) && !(float64(freed) >= share*float64(sampleRoom)) }
	for before := -1; tight() && e.State().Keys != before; {
		before = e.State().Keys
		configure("maxmemory", strconv.FormatInt(max(e.State().Used-1, 1), 10))
	}
	f := Forecast{Policy: policy.String(), MaxMemory: limit, OOM: tight(), Groups: []Evicted{}}
	for _, k := range s.sample {
		inSample[k.group]++
	}
	for _, g := range s.Groups {
		f.Groups = append(f.Groups, Evicted{g.Pattern, int(math.Round(float64(g.Keys) * float64(evicted[g]) / float64(max(inSample[g], 1))))})
	}
	return f
}
