package eviction

import (
	"cmp"
	"slices"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
)

// surveyed is about the most keys that a line-up is drawn from. Up to there, the engine names
// the victim of an exact policy.
const surveyed = 200

// A sighting is what a line-up needs of the engine at one moment.
type sighting struct {
	engine.State
	engine.EvictionSurvey
	named []engine.Candidate // keys that the survey may have left out, with their present measure
}

func look(e *engine.Engine, named []engine.Candidate) sighting {
	s := sighting{State: e.State(), EvictionSurvey: e.SurveyEviction(surveyed)}
	s.include(e, named)
	return s
}

func lookWithPool(e *engine.Engine) sighting {
	s := look(e, nil)
	s.include(e, s.Pool)
	return s
}

func (s *sighting) include(e *engine.Engine, named []engine.Candidate) {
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
	counted bool              // it is of the fair sample, which decides where in the line a key stands
	pinned  bool              // it has a bar of its own, however many keys there are
	entry   *engine.Candidate // its best entry in the pool

	sampled, leaving, gone, best, picked, spared bool
}

// A lineup is the keys in the order of a policy's measure, the best victim first.
type lineup struct {
	policy          engine.Policy
	rule            engine.Rule
	now             int64
	members, spared []*member
	among, safe     int // how many keys those two stand for
}

func (s sighting) lineup() *lineup {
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

// compare is negative if a key of measure a is a better victim than one of measure b.
func (l *lineup) compare(a, b int64) int {
	if lowGoesFirst(l.rule) {
		return cmp.Compare(a, b)
	}
	return cmp.Compare(b, a)
}

func (l *lineup) sort() {
	order := func(a, b *member) int {
		return cmp.Or(l.compare(a.Measure, b.Measure), cmp.Compare(len(a.Key), len(b.Key)), cmp.Compare(a.Key, b.Key), cmp.Compare(a.DB, b.DB))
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
			m.entry, m.pinned = &c, true
		}
	}
}

// pick marks a key, and returns it if it is in the line-up.
func (l *lineup) pick(key *diagram.MarkedKey) *member {
	for _, m := range l.all() {
		if key != nil && m.DB == key.DB && m.Key == key.Key {
			m.picked, m.pinned = true, true
			return m
		}
	}
	return nil
}

// outdated says whether the pool remembers another score than the key has now.
func (l *lineup) outdated(m *member) bool {
	return m.entry != nil && m.entry.Rule == l.rule && m.entry.Measure != m.Measure
}

// flattered says whether the pool takes the key for a better victim than it is now.
func (l *lineup) flattered(m *member) bool {
	return l.outdated(m) && l.compare(m.entry.Measure, m.Measure) < 0
}

// size is a measure as the height of a bar.
func (l *lineup) size(measure int64) int64 {
	if l.rule == engine.ByDeadline {
		return max(measure-l.now, 0)
	}
	return measure
}

// thin chooses a member for each of n bars, in order. A pinned member has a bar as near to its
// place as the others allow, and the bars between are taken evenly.
func thin(members []*member, n int) []*member {
	if len(members) == n || len(members) == 0 || n <= 0 {
		return members[:min(len(members), max(n, 0))]
	}
	pins, counted := pinsOf(members, n)
	for i := range pins {
		pins[i].bar = pins[i].rank * n / max(counted, 1)
		if i > 0 {
			pins[i].bar = max(pins[i].bar, pins[i-1].bar+1)
		}
	}
	pins = append(pins, pin{index: len(members), bar: n})
	for i := len(pins) - 2; i >= 0; i-- {
		pins[i].bar = min(pins[i].bar, pins[i+1].bar-1)
	}
	bars := make([]*member, 0, n)
	from := 0
	for _, next := range pins {
		between, room := members[from:next.index], next.bar-len(bars)
		for i := range room {
			if len(between) > 0 {
				bars = append(bars, between[(2*i+1)*len(between)/(2*room)])
			} else { // the survey has none of the keys that stand here, so take their neighbour's height
				near := members[min(next.index, len(members)-1)]
				bars = append(bars, &member{Candidate: engine.Candidate{Measure: near.Measure}, spared: near.spared})
			}
		}
		if next.index < len(members) {
			bars = append(bars, members[next.index])
		}
		from = next.index + 1
	}
	return bars
}

// A pin is a pinned member: its index, how many counted members are before it, and its bar.
type pin struct{ index, rank, bar int }

// pinsOf lists at most n pins. The pool gives way first, and then the sample.
func pinsOf(members []*member, n int) (pins []pin, counted int) {
	for i, m := range members {
		if m.pinned {
			pins = append(pins, pin{index: i, rank: counted})
		}
		if m.counted {
			counted++
		}
	}
	need := func(p pin) int {
		m := members[p.index]
		return slices.Index([]bool{m.leaving, m.best, m.sampled, m.picked, true}, true)
	}
	slices.SortStableFunc(pins, func(a, b pin) int { return need(a) - need(b) })
	pins = pins[:min(len(pins), n)]
	slices.SortFunc(pins, func(a, b pin) int { return a.index - b.index })
	return pins, counted
}
