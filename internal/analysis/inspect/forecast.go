package inspect

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/analysis/replay"
	"keyfall/internal/analysis/snapshot"
	"keyfall/internal/text"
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
	Full       bool  `json:"full"`
	NextBytes  int64 `json:"next_bytes"`
	NextOOM    bool  `json:"next_oom"`
	KeptAtRisk bool  `json:"kept_at_risk,omitempty"` // as in a replay

	losses replay.Losses
}

// Evicted is how many keys one group loses.
type Evicted struct {
	Label
	Evicted int `json:"evicted"`
	Least   int `json:"evicted_least"` // the loss if nothing unexplained counts, and the tables shrink early
	Next    int `json:"evicted_next"`  // the whole loss once NextBytes more are written
	// NextLeast is to Next as Least is to Evicted.
	NextLeast   int `json:"evicted_next_least"`
	replay.Loss     // of the keys in Next
}

var usualPolicies = []engine.Policy{
	engine.AllKeysLRU, engine.VolatileLRU, engine.AllKeysLFU, engine.VolatileLFU, engine.VolatileTTL,
}

// forecast makes a Forecast for each limit and policy. Of one limit, those that lose a kept key come last.
func (s *study) forecast(ttls ttlRules) ([]Forecast, error) {
	forecasts := []Forecast{}
	if s.options.limits == nil {
		return forecasts, nil
	}
	policies := s.policies
	runs := map[engine.Policy]bounds{}
	for i, policy := range policies {
		if err := s.env.Meter.Check(int64(i), int64(len(policies))); err != nil {
			return nil, err
		}
		runs[policy] = s.evictBothWays(policy, ttls)
	}
	for _, limit := range s.options.limits {
		var same []Forecast
		for _, policy := range policies {
			same = append(same, s.forecastAt(limit, policy, runs[policy]))
		}
		slices.SortStableFunc(same, func(a, b Forecast) int { return a.harmToKept() - b.harmToKept() })
		forecasts = append(forecasts, same...)
	}
	return forecasts, nil
}

func (f Forecast) harmToKept() int {
	counts := replay.Counts{KeptAtRisk: f.KeptAtRisk}
	for _, g := range f.Groups {
		counts.Kept += g.Kept
	}
	return counts.Harm()
}

// choosePolicies leaves out the policies that need what the keys do not tell, and adds a caveat for them.
func (s *study) choosePolicies() {
	var policies []engine.Policy
	asked := s.options.policies
	if asked == nil && s.options.onlyOwn {
		asked = []engine.Policy{*s.options.own}
	} else if asked == nil {
		asked = usualPolicies
	}
	for _, policy := range asked {
		lack := s.lacks(policy)
		if lack == nil {
			policies = append(policies, policy)
		} else if !slices.Contains(s.caveats, lack) {
			s.caveats = append(s.caveats, lack)
		}
	}
	s.lacksUse = len(policies) < len(asked) && !slices.ContainsFunc(policies, goesByUse)
	s.policies = policies
	s.addCaveats(policies)
}

func (s *study) addCaveats(policies []engine.Policy) {
	if len(s.keys.Keys) < s.Keys {
		s.Sampled = len(s.keys.Keys)
		s.caveats = append(s.caveats, text.InspectSampled.With(text.N(s.Sampled), text.N(s.Keys)))
	}
	if s.UsedMemory == 0 && s.Keys > 0 {
		s.caveats = append(s.caveats, text.InspectNoUsedMem)
	}
	if shared := s.keys.Memory.Shareable; shared*20 > int64(s.Keys) && slices.ContainsFunc(policies, goesByUse) {
		s.caveats = append(s.caveats, text.InspectSharedNumbers.With(text.N(shared)))
	}
}

func goesByUse(policy engine.Policy) bool {
	return policy.Rule() == engine.ByIdleTime || policy.Rule() == engine.ByCounter
}

// lacks says why a policy cannot be forecast, or is nil.
func (s *study) lacks(policy engine.Policy) text.Text {
	byChange := s.live != nil && s.live.Policy.Rule() == engine.ByChange
	switch policy.Rule() {
	case engine.ByIdleTime:
		if byChange || !s.knowsIdleTimes() {
			return text.InspectNoIdle
		}
	case engine.ByChange:
		if !byChange {
			return text.InspectNoChanges
		}
	case engine.ByCounter:
		if !s.keys.HasCounters {
			return text.InspectNoCounters
		}
	}
	return nil
}

// knowsIdleTimes is false for an engine whose keys are all equally idle, as after a dump that had no idle times.
func (s *study) knowsIdleTimes() bool {
	keys := s.keys.Keys
	differs := func(k *snapshot.Key) bool { return k.Use().Idle != keys[0].Use().Idle }
	return len(keys) < 2 || s.header != nil && s.keys.HasIdle || slices.ContainsFunc(keys, differs)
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

func (s *study) evictBothWays(policy engine.Policy, ttls ttlRules) bounds {
	late := s.evictToEachLimit(policy, s.keys.Tables, ttls)
	for _, done := range late {
		if done.shrinks {
			tables := s.keys.Tables
			tables.ShrinkAtOnce()
			return bounds{late: late, early: s.evictToEachLimit(policy, tables, ttls)}
		}
	}
	return bounds{late: late, early: late}
}

// evictToEachLimit passes every level of memory that a forecast needs, in one run.
func (s *study) evictToEachLimit(policy engine.Policy, tables engine.Tables, ttls ttlRules) map[int64]outcome {
	var levels []int64
	for _, limit := range s.options.limits {
		next := limit - s.nextBytes(limit)
		levels = append(levels, limit+s.Unexplained, limit, next+s.Unexplained, next)
		levels = append(levels, limit+s.Unexplained+s.margin(limit), limit-s.margin(limit))
	}
	slices.Sort(levels)
	run := s.startEviction(policy, tables, ttls)
	outcomes := map[int64]outcome{}
	for _, level := range slices.Backward(slices.Compact(levels)) {
		outcomes[level] = run.downTo(level)
	}
	return outcomes
}

func (s *study) forecastAt(limit int64, policy engine.Policy, run bounds) Forecast {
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
		KeptAtRisk:  next.keptAtRisk,
		losses:      next.losses,
	}
	for i, g := range s.Groups {
		f.Groups = append(f.Groups, Evicted{
			Label:     g.Label,
			Loss:      next.losses[g.of],
			Evicted:   most.evicted[i],
			Least:     least.evicted[i],
			Next:      next.evicted[i],
			NextLeast: nextLeast.evicted[i],
		})
	}
	return f
}
