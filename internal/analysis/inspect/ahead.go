package inspect

import (
	"cmp"
	"slices"

	"keyfall/engine"
	"keyfall/internal/analysis/ahead"
	"keyfall/internal/analysis/groups"
	"keyfall/internal/text"
	"keyfall/internal/text/jsonbytes"
)

// Ahead is how memory will grow. Its times count from the dump, and are null if that never comes.
type Ahead struct {
	SampleTime int64 `json:"sample_ms"` // 0 if only the stored keys are followed
	// EndlessPerHour is the growth that no TTL ends. While there is any, memory settles at no size.
	EndlessPerHour int64        `json:"endless_bytes_per_hour"`
	SettlesAt      *int64       `json:"settles_at"`
	Limits         []Limit      `json:"limits"`
	Masses         []MassExpiry `json:"mass_expiries"`
	// Trimmed has the groups that grow in the log although it trims them. They will stop at a size that is not known.
	Trimmed []jsonbytes.Text `json:"trimmed,omitempty"`

	outlook *ahead.Outlook
	level   *ahead.Level
	trends  map[*groups.Group]*ahead.Trend
}

// A Limit is when memory meets one limit.
type Limit struct {
	MaxMemory   int64  `json:"maxmemory"`
	FullIn      *int64 `json:"full_in_ms"`
	NoTTLFullIn *int64 `json:"volatile_oom_in_ms"` // when the keys with no TTL fill the limit by themselves
}

// A MassExpiry is many keys that die together.
type MassExpiry struct {
	In      int64          `json:"in_ms"`
	Keys    int            `json:"keys"`
	Pattern jsonbytes.Text `json:"pattern"` // the group with the most of them
}

func (a *Ahead) hasRates() bool { return a != nil && a.SampleTime > 0 }

// trendOf has a level line for a group of which the sample has no key.
func (a *Ahead) trendOf(g *Group) *ahead.Trend {
	if t := a.trends[g.of]; t != nil {
		return t
	}
	return new(ahead.Trend)
}

func (a *Ahead) limitOf(limit int64) *Limit {
	if a == nil || limit == 0 {
		return new(Limit)
	}
	return &a.Limits[slices.IndexFunc(a.Limits, func(f Limit) bool { return f.MaxMemory == limit })]
}

// failsIn is when writes fail under a policy.
func (f *Limit) failsIn(policy engine.Policy) *int64 {
	switch {
	case policy == engine.NoEviction:
		return f.FullIn
	case policy.Volatile():
		return f.NoTTLFullIn
	}
	return nil
}

// lookAhead is nil if there is nothing to go on.
func (s *study) lookAhead(ttls ttlRules) *Ahead {
	o := s.outlook(ttls)
	if o == nil {
		return nil
	}
	a := &Ahead{
		SampleTime: o.Length,
		Limits:     []Limit{},
		Masses:     []MassExpiry{},
		outlook:    o,
		level:      o.Settles(),
		trends:     map[*groups.Group]*ahead.Trend{},
	}
	for _, t := range o.Trends {
		a.trends[t.Group] = t
		a.EndlessPerHour += int64(t.EndlessPerHour())
		if t.EndlessPerHour() > 0 && s.sample == ofLog && s.traffic.Trimmed[t.Group] {
			a.Trimmed = append(a.Trimmed, jsonbytes.Text(t.Group.Pattern))
		}
	}
	if a.level != nil {
		a.SettlesAt = &a.level.Bytes
	}
	for _, limit := range s.options.limits {
		a.Limits = append(a.Limits, Limit{limit, o.FullIn(limit), o.NoTTLFullIn(limit)})
	}
	for _, m := range s.massesWith(ttls) {
		a.Masses = append(a.Masses, MassExpiry{m.from, m.keys, jsonbytes.Text(m.pattern)})
	}
	for _, t := range o.Trends {
		a.addDue(t)
	}
	slices.SortStableFunc(a.Masses, func(a, b MassExpiry) int { return cmp.Compare(a.In, b.In) })
	return a
}

// addDue counts the keys to come into a mass expiry, of which the dump has only those so far.
func (a *Ahead) addDue(t *ahead.Trend) {
	if t.Due == 0 {
		return
	}
	due := MassExpiry{t.Due, t.DueKeys, jsonbytes.Text(t.Group.Pattern)}
	a.Masses = slices.DeleteFunc(a.Masses, func(m MassExpiry) bool { return m.Pattern == due.Pattern && max(m.In-due.In, due.In-m.In) < 2*minute })
	a.Masses = append(a.Masses, due)
}

func showsRates(time int64, commands int) bool {
	return time >= ahead.LeastTime && commands >= ahead.LeastCommands
}

// chooseSample prefers a log to two dumps, since a log also shows the keys that live a short time.
func (s *study) chooseSample() {
	commands := 0
	if s.traffic != nil {
		commands = s.log.Lines - s.log.BeforeDump
	}
	switch {
	case showsRates(s.logTime, commands):
		s.sample = ofLog
	case s.other != nil && s.between >= ahead.LeastTime && s.other.At < s.keys.At:
		s.sample = ofDumps
	case s.traffic != nil:
		s.tooShort = text.LogTooShort.With(text.Span(s.logTime), text.N(commands), text.Span(ahead.LeastTime), text.N(ahead.LeastCommands))
	case s.other != nil && s.between < ahead.LeastTime:
		s.tooShort = text.DumpsTooClose.With(text.Span(s.between), text.Span(ahead.LeastTime))
	case s.keys != nil && s.options.ttls != nil:
		s.sample = ofStoredKeys
	}
}

// A sampleKind is what an outlook rests on.
type sampleKind int

const (
	ofNothing sampleKind = iota
	ofLog
	ofDumps
	ofStoredKeys
)

func (s *study) outlook(ttls ttlRules) *ahead.Outlook {
	switch s.sample {
	case ofLog:
		return ahead.OfLog(s.traffic)
	case ofDumps:
		return ahead.OfDumps(s.other, s.keys, ttls.of)
	case ofStoredKeys:
		return ahead.OfDumps(nil, s.keys, ttls.of)
	}
	return nil
}
