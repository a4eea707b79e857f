package eviction

import (
	"cmp"
	"slices"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
)

// surveyedKeys is about the most keys that a line-up is drawn from. Up to there, the engine names
// the victim of an exact policy.
const surveyedKeys = 200

// A survey is what a line-up needs of the engine at one moment.
type survey struct {
	engine.State
	engine.EvictionSurvey
	named []engine.Candidate // keys that the survey may have left out, with their present measure
}

// takeSurvey looks at the keys that may be evicted. It has the named keys, however many keys there are.
func takeSurvey(e *engine.Engine, named []engine.Candidate) survey {
	s := survey{State: e.State(), EvictionSurvey: e.SurveyEviction(surveyedKeys)}
	s.include(e, named)
	return s
}

func takeSurveyWithPool(e *engine.Engine) survey {
	s := takeSurvey(e, nil)
	s.include(e, s.Pool)
	return s
}

func (s *survey) include(e *engine.Engine, named []engine.Candidate) {
	if len(s.Evictable) == s.Among {
		return
	}
	policy := s.Config.Policy
	for _, c := range named {
		if k, stored := e.Inspect(c.DB, c.Key); stored && (k.Deadline != 0 || !policy.Volatile()) {
			s.named = append(s.named, candidateOf(shownBy(policy), c.DB, k))
		}
	}
}

// A member is a key in a line-up, with its present measure.
type member struct {
	engine.Candidate
	counted bool              // the key is in the survey's fair sample, which decides where in the line a key stands
	pinned  bool              // the key has a bar of its own, however many keys there are
	entry   *engine.Candidate // the key's best entry in the pool, or nil

	sampled bool // Redis has drawn the key in this round
	leaving bool // the key is the victim
	gone    bool // the victim's bar has dropped
	best    bool // an exact policy would have taken the key
	picked  bool // the learner has picked the key
	spared  bool // the policy may not take the key
}

// A lineup is the keys in the order of a policy's measure, the best victim first.
type lineup struct {
	policy  engine.Policy
	rule    engine.Rule
	now     int64
	members []*member // the keys that the policy may take
	spared  []*member // the keys that it may not take
	among   int       // how many keys the members stand for
	safe    int       // how many keys the spared stand for

	names diagram.ShortNames // shortName fills these in when it is first asked
}

func (s survey) lineup() *lineup {
	l := &lineup{policy: s.Config.Policy, rule: shownBy(s.Config.Policy), now: s.Now, among: s.Among, safe: s.Keys - s.Among}
	for _, c := range s.Evictable {
		l.members = append(l.members, &member{Candidate: c, counted: true})
	}
	for _, c := range s.named {
		if l.find(c) == nil {
			l.members = append(l.members, &member{Candidate: c})
		}
	}
	for _, c := range s.Spared {
		l.spared = append(l.spared, &member{Candidate: c, counted: true, spared: true})
	}
	for _, m := range l.all() {
		m.Rule = l.rule
	}
	l.sort()
	return l
}

func (l *lineup) all() []*member { return slices.Concat(l.members, l.spared) }

// compare is negative if a key of measure a is a better victim than a key of measure b.
func (l *lineup) compare(a, b int64) int {
	if lowGoesFirst(l.rule) {
		return cmp.Compare(a, b)
	}
	return cmp.Compare(b, a)
}

func (l *lineup) sort() {
	order := func(a, b *member) int {
		return cmp.Or(
			l.compare(a.Measure, b.Measure),
			cmp.Compare(len(a.Key), len(b.Key)), // This puts page:9 before page:10.
			cmp.Compare(a.Key, b.Key),
			cmp.Compare(a.DB, b.DB),
		)
	}
	slices.SortStableFunc(l.members, order)
	slices.SortStableFunc(l.spared, order)
}

func sameKey(a engine.Candidate) func(engine.Candidate) bool {
	return func(b engine.Candidate) bool { return a.DB == b.DB && a.Key == b.Key }
}

func (l *lineup) find(c engine.Candidate) *member {
	for _, m := range l.members {
		if sameKey(c)(m.Candidate) {
			return m
		}
	}
	return nil
}

func (l *lineup) pin(keys ...engine.Candidate) {
	for _, c := range keys {
		if m := l.find(c); m != nil {
			m.pinned = true
		}
	}
}

func (l *lineup) markPool(pool []engine.Candidate) {
	for _, c := range pool {
		if m := l.find(c); m != nil && m.entry == nil {
			m.entry = &c
			m.pinned = true
		}
	}
}

// pick marks the key that the learner has picked, and returns its member, or nil if it has none.
func (l *lineup) pick(key *diagram.MarkedKey) *member {
	for _, m := range l.all() {
		if key != nil && m.DB == key.DB && m.Key == key.Key {
			m.picked = true
			m.pinned = true
			return m
		}
	}
	return nil
}

// outdated says whether the pool remembers another score than the key has now.
func (l *lineup) outdated(m *member) bool {
	return m.entry != nil && m.entry.Rule == l.rule && m.entry.Measure != m.Measure
}

// overrated says whether the pool takes the key for a better victim than it is now.
func (l *lineup) overrated(m *member) bool {
	return l.outdated(m) && l.compare(m.entry.Measure, m.Measure) < 0
}

// size is a measure as the height of a bar.
func (l *lineup) size(measure int64) int64 {
	if l.rule == engine.ByDeadline {
		return max(measure-l.now, 0)
	}
	return measure
}
