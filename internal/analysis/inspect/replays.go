package inspect

import (
	"cmp"
	"slices"
	"strconv"

	"keyfall/engine"
	"keyfall/internal/analysis/replay"
	"keyfall/internal/host/work"
)

// A Replay is what the log does to the dump's keys, under one policy and one limit.
type Replay struct {
	Policy    string  `json:"policy"`
	MaxMemory int64   `json:"maxmemory"` // 0 for no limit
	HitRatio  float64 `json:"hit_ratio"`
	replay.Counts
	// The two times count from the dump. Beyond the log's end they are estimates, and null if that never comes.
	FullIn *int64     `json:"full_in_ms"`
	OOMIn  *int64     `json:"oom_in_ms"`
	Groups []Replayed `json:"groups"` // in the order of the report's groups

	policy engine.Policy
	losses replay.Losses
}

// Replayed is what becomes of one group.
type Replayed struct {
	Label
	Keys    int `json:"keys"` // those of the dump, and each that is stored anew
	Evicted int `json:"evicted"`
	Hits    int `json:"hits"`
	Misses  int `json:"misses"`
	replay.Loss
	Refilled bool `json:"refilled"` // whether a miss stores the key again
	// RefillUnknown says that the group has misses in the replay, and none in the log to tell what follows them.
	RefillUnknown bool `json:"refill_unknown,omitempty"`
}

// rivals are the policies to set beside the server's own, those that differ most from each other first.
var rivals = []engine.Policy{engine.AllKeysLRU, engine.VolatileLRU, engine.AllKeysLFU, engine.VolatileTTL}

// policiesToReplay has the server's own policy first, if that is known.
func (o *Options) policiesToReplay() (policies []engine.Policy) {
	if o.own != nil {
		policies = []engine.Policy{*o.own}
	}
	others := rivals
	most := len(rivals)
	switch {
	case o.limits == nil && o.own != nil:
		return policies
	case o.limits == nil:
		return []engine.Policy{engine.NoEviction}
	case o.policies != nil:
		others = o.policies
		most = len(engine.Policies())
	}
	for _, policy := range others {
		if !slices.Contains(policies, policy) && len(policies) < most {
			policies = append(policies, policy)
		}
	}
	return policies
}

// replayLimits has 0 for no limit.
func (r *Report) replayLimits() []int64 {
	if r.options.limits == nil {
		return []int64{0}
	}
	return r.options.limits
}

// replays has those of each limit together, in their rank.
func (s *study) replays(a *Ahead) ([]Replay, error) {
	const atOnce = 2 // Each run holds the whole sample.
	limits := s.replayLimits()
	policies := s.options.policiesToReplay()
	all := make([]Replay, len(limits)*len(policies))
	err := replay.RunAll(s.env.Meter, len(all), len(all)*len(s.traffic.Steps), atOnce, func(i int, progress *work.Counter) error {
		limit, policy := limits[i/len(policies)], policies[i%len(policies)]
		outcome, err := s.play(policy, limit, progress)
		all[i] = s.replayOf(outcome, policy, limit)
		return err
	})
	if err != nil {
		return nil, err
	}
	for same := range slices.Chunk(all, len(policies)) {
		s.rank(same)
		a.agreeWith(same, s.logTime)
	}
	return all, nil
}

func (s *study) play(policy engine.Policy, limit int64, progress *work.Counter) (replay.Outcome, error) {
	if len(s.traffic.Steps) == 0 {
		return replay.Outcome{}, nil
	}
	setup := replay.Setup{Seed: s.env.Seed, Settings: s.env.Settings, Policy: policy, Keep: s.options.keep}
	if s.options.samples != 0 {
		setup.Settings = slices.Concat(setup.Settings, []string{"maxmemory-samples", strconv.Itoa(s.options.samples)})
	}
	if limit > 0 {
		setup.Size.Bytes = s.traffic.Footprint.ForKeys(int(limit) - s.traffic.Overhead)
	}
	return replay.New(s.traffic, setup).Run(progress)
}

func (s *study) replayOf(outcome replay.Outcome, policy engine.Policy, limit int64) Replay {
	r := Replay{
		Policy:    policy.String(),
		MaxMemory: limit,
		HitRatio:  outcome.HitRatio(),
		Counts:    outcome.Counts,
		FullIn:    outcome.FullIn,
		OOMIn:     outcome.OOMIn,
		Groups:    []Replayed{},
		policy:    policy,
		losses:    outcome.Losses(),
	}
	for _, g := range s.Groups {
		counts := cmp.Or(outcome.Groups[g.of], new(replay.OfGroup))
		refilled, known := s.traffic.Caches[g.of]
		r.Groups = append(r.Groups, Replayed{
			Label:         g.Label,
			Keys:          counts.Keys,
			Evicted:       counts.Evictions,
			Hits:          counts.Hits,
			Misses:        counts.Misses,
			Loss:          counts.Loss,
			Refilled:      refilled,
			RefillUnknown: !known && counts.Misses > 0,
		})
	}
	return r
}

// rank leaves the server's own policy in front, unless it loses a key that must be kept.
func (s *study) rank(replays []Replay) {
	place := func(r Replay) int {
		if s.options.isOwn(r.policy) && r.Kept == 0 {
			return -1
		}
		return r.Harm()
	}
	slices.SortStableFunc(replays, func(a, b Replay) int { return cmp.Or(place(a)-place(b), b.Hits-a.Hits) })
}

// agreeWith gives the replays of one limit and the outlook the same times. Within the log the replay is
// right, and beyond the log there is only the outlook.
func (a *Ahead) agreeWith(replays []Replay, logTime int64) {
	beyondLog := func(estimate *int64) *int64 {
		if estimate == nil {
			return nil
		}
		return new(max(*estimate, logTime))
	}
	f := a.limitOf(replays[0].MaxMemory)
	estimate := Limit{FullIn: beyondLog(f.FullIn), NoTTLFullIn: beyondLog(f.NoTTLFullIn)}
	f.NoTTLFullIn = estimate.NoTTLFullIn
	for i := range replays {
		r := &replays[i]
		r.FullIn = cmp.Or(r.FullIn, estimate.FullIn)
		r.OOMIn = cmp.Or(r.OOMIn, estimate.failsIn(r.policy))
	}
	f.FullIn = replays[0].FullIn
	if at := slices.IndexFunc(replays, func(r Replay) bool { return r.policy.Volatile() }); at >= 0 {
		f.NoTTLFullIn = replays[at].OOMIn
	}
}
