package inspect

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/text"
	"keyfall/internal/text/jsonbytes"
)

// Forecast is what the engine's eviction took, when it was given a limit.
type Forecast struct {
	Policy    string `json:"policy"`
	MaxMemory int64  `json:"maxmemory"`
	// OOM is sure. OOMPossible is also true if it is a near thing, or depends on the memory that is unexplained.
	OOM         bool      `json:"oom"`
	OOMPossible bool      `json:"oom_possible"`
	Groups      []Evicted `json:"groups"` // in the order of the report's groups

	Headroom int64 `json:"headroom"` // negative if memory is over the limit
	// A server that is Full evicts only as more is written, so the forecast goes on for NextBytes.
	Full      bool  `json:"full"`
	NextBytes int64 `json:"next_bytes"`
	NextOOM   bool  `json:"next_oom"`
}

// Evicted is how many keys one group loses.
type Evicted struct {
	Pattern jsonbytes.Text `json:"pattern"`
	Evicted int            `json:"evicted"`
	Least   int            `json:"evicted_least"` // the loss if nothing unexplained counts, and the tables shrink early
	Next    int            `json:"evicted_next"`  // the whole loss once NextBytes more are written
	// NextLeast is to Next as Least is to Evicted.
	NextLeast int `json:"evicted_next_least"`
}

var usualPolicies = []engine.Policy{
	engine.AllKeysLRU, engine.VolatileLRU, engine.AllKeysLFU, engine.VolatileLFU, engine.VolatileTTL,
}

// forecast makes a Forecast for each limit and policy.
func (s *survey) forecast(env Env, live *engine.Config) error {
	s.Forecasts = []Forecast{}
	limits := s.options.limits
	if limits == nil {
		return nil
	}
	policies := s.policiesToForecast(live)
	if s.sample.len() < s.Keys {
		s.Sampled = s.sample.len()
		s.caveats = append(s.caveats, text.InspectSampled.With(text.N(s.Sampled), text.N(s.Keys)))
	}
	if s.UsedMemory == 0 && s.Keys > 0 {
		s.caveats = append(s.caveats, text.InspectNoUsedMem)
	}
	if shared := s.memory.Shareable; shared*20 > int64(s.Keys) && slices.ContainsFunc(policies, goesByUse) {
		s.caveats = append(s.caveats, text.InspectSharedNumbers.With(text.N(shared)))
	}
	runs := map[engine.Policy]bounds{}
	for i, policy := range policies {
		if err := env.Meter.Check(int64(i), int64(len(policies))); err != nil {
			return err
		}
		runs[policy] = s.evictBothWays(policy, env.Seed)
	}
	for _, limit := range limits {
		for _, policy := range policies {
			s.Forecasts = append(s.Forecasts, s.forecastAt(limit, policy, runs[policy]))
		}
	}
	return nil
}

// policiesToForecast leaves out the policies that need what the keys do not tell, and adds a caveat
// for them.
func (s *survey) policiesToForecast(live *engine.Config) (policies []engine.Policy) {
	asked := s.options.policies
	if asked == nil {
		asked = usualPolicies
	}
	for _, policy := range asked {
		lack := s.lacks(policy, live)
		if lack == nil {
			policies = append(policies, policy)
		} else if !slices.Contains(s.caveats, lack) {
			s.caveats = append(s.caveats, lack)
		}
	}
	s.lacksUse = len(policies) < len(asked) && !slices.ContainsFunc(policies, goesByUse)
	return policies
}

func goesByUse(policy engine.Policy) bool {
	return policy.Rule() == engine.ByIdleTime || policy.Rule() == engine.ByCounter
}

// lacks says why a policy cannot be forecast, or is nil.
func (s *survey) lacks(policy engine.Policy, live *engine.Config) text.Text {
	byChange := live != nil && live.Policy.Rule() == engine.ByChange
	switch policy.Rule() {
	case engine.ByIdleTime:
		if byChange || !s.hasIdle && !s.idleTimesDiffer() {
			return text.InspectNoIdle
		}
	case engine.ByChange:
		if !byChange {
			return text.InspectNoChanges
		}
	case engine.ByCounter:
		if !s.sample.has(func(k *sampled) bool { return k.counter >= 0 }) {
			return text.InspectNoCounters
		}
	}
	return nil
}

func (s *survey) idleTimesDiffer() bool {
	if s.sample.len() < 2 {
		return true
	}
	first, _ := s.sample.at(0)
	return s.sample.has(func(k *sampled) bool { return k.idle != first.idle })
}

// isFull says that memory is within 5% of the limit. A server that is evicting stays there.
func (r *Report) isFull(limit int64) bool {
	return max(r.used-limit, limit-r.used) <= limit/20
}

// nextBytes is how much more a forecast writes to a full server.
func (r *Report) nextBytes(limit int64) int64 {
	if !r.isFull(limit) {
		return 0
	}
	return limit / 10
}

// margin is how near the limit memory may end before a dump cannot tell on which side.
func (r *Report) margin(limit int64) int64 {
	if r.header == nil {
		return 0
	}
	return limit / 50
}

// bounds has the outcome at each level of memory, if the server's tables shrink as late as they can, and as early.
type bounds struct{ late, early map[int64]outcome }

func (s *survey) evictBothWays(policy engine.Policy, seed uint64) bounds {
	late := s.evictToEachLimit(policy, s.tables, seed)
	for _, done := range late {
		if done.shrinks {
			tables := s.tables
			tables.ShrinkAtOnce()
			return bounds{late: late, early: s.evictToEachLimit(policy, tables, seed)}
		}
	}
	return bounds{late: late, early: late}
}

// evictToEachLimit passes every level of memory that a forecast needs, in one run.
func (s *survey) evictToEachLimit(policy engine.Policy, tables engine.Tables, seed uint64) map[int64]outcome {
	var levels []int64
	for _, limit := range s.options.limits {
		next := limit - s.nextBytes(limit)
		levels = append(levels, limit+s.Unexplained, limit, next+s.Unexplained, next)
		levels = append(levels, limit+s.Unexplained+s.margin(limit), limit-s.margin(limit))
	}
	slices.Sort(levels)
	run := s.startEviction(policy, tables, seed)
	outcomes := map[int64]outcome{}
	for _, level := range slices.Backward(slices.Compact(levels)) {
		outcomes[level] = run.downTo(level)
	}
	return outcomes
}

func (s *survey) forecastAt(limit int64, policy engine.Policy, run bounds) Forecast {
	most := run.late[limit]
	least := run.early[limit+s.Unexplained]
	next := run.late[limit-s.nextBytes(limit)]
	nextLeast := run.early[limit-s.nextBytes(limit)+s.Unexplained]
	f := Forecast{
		Policy:      policy.String(),
		MaxMemory:   limit,
		Groups:      []Evicted{},
		OOM:         run.late[limit+s.Unexplained+s.margin(limit)].oom,
		OOMPossible: s.used > limit && run.late[limit-s.margin(limit)].oom,
		Headroom:    limit - s.used,
		Full:        s.isFull(limit),
		NextBytes:   s.nextBytes(limit),
		NextOOM:     next.oom,
	}
	for i, g := range s.Groups {
		f.Groups = append(f.Groups, Evicted{
			Pattern:   g.Pattern,
			Evicted:   most.evicted[i],
			Least:     least.evicted[i],
			Next:      next.evicted[i],
			NextLeast: nextLeast.evicted[i],
		})
	}
	return f
}
