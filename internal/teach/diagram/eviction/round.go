package eviction

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
)

// A round is one eviction, with the keys as they were just after it.
type round struct {
	removed engine.Removed
	*engine.Eviction
	seen  survey
	after *diagram.Snapshot
}

// A stage is how far a round has come. Each stage changes one thing in the picture.
type stage int

const (
	linedUp stage = iota
	sampled
	pooled
	chosen
	dropped
	compared // the victim is compared with that of an exact policy
)

func newRound(e *engine.Engine, removed engine.Removed) *round {
	eviction := removed.Eviction
	named := slices.Concat(eviction.Sample, eviction.Pool)
	if eviction.Exact != nil {
		named = append(named, *eviction.Exact)
	}
	names := make([]string, len(named))
	for i, c := range named {
		names[i] = c.Key
	}
	return &round{
		removed:  removed,
		Eviction: eviction,
		seen:     takeSurvey(e, named),
		after:    diagram.TakeSnapshot(e, eviction.FromDB, names...),
	}
}

// stages are the steps of the round. Only the first round of a burst is shown in full.
func (r *round) stages(first bool) []stage {
	stages := []stage{sampled, pooled, chosen, dropped}
	if r.byChance() {
		stages = []stage{chosen, dropped}
	}
	if !first {
		return stages
	}
	if !r.byChance() && !r.Perfect {
		stages = append(stages, compared)
	}
	return append([]stage{linedUp}, stages...)
}

func (r *round) byChance() bool { return r.Policy.Rule() == engine.ByChance }

// poolAt is the pool's entries in a stage, without those that are out of date.
func (r *round) poolAt(stage stage) []engine.Candidate {
	pool := slices.Clone(r.Pool[r.Place:])
	if stage < pooled {
		return slices.DeleteFunc(pool, func(c engine.Candidate) bool { return !c.Earlier })
	}
	return pool
}

// A roundStep is one stage of a round.
type roundStep struct {
	*round
	stage         stage
	number, total int // which round of the line this is, from 1, and of how many
}

func (s roundStep) scene() diagram.Scene {
	scene := diagram.Scene{Past: s.after, Hold: holds[s.number-1]}
	if s.stage < dropped {
		scene.Past = s.after.Before(s.removed)
	}
	mark := func(mark diagram.Mark, keys ...engine.Candidate) {
		for _, c := range keys {
			if !slices.ContainsFunc(scene.Marked, func(m diagram.MarkedKey) bool { return m.DB == c.DB && m.Key == c.Key }) {
				scene.Marked = append(scene.Marked, diagram.MarkedKey{DB: c.DB, Key: c.Key, Mark: mark})
			}
		}
	}
	if s.stage >= chosen {
		mark(diagram.Leaving, engine.Candidate{DB: s.removed.DB, Key: s.removed.Key})
	}
	if s.stage == compared && s.Exact != nil {
		mark(diagram.Best, *s.Exact)
	}
	if s.stage >= sampled {
		mark(diagram.Looked, s.Sample...)
	}
	mark(diagram.Pooled, s.poolAt(s.stage)...)
	return scene
}

// arrange lines up the keys as they were before the victim went. The same keys are pinned in
// every stage, so that no bar moves. best is nil unless the round missed a better victim.
func (s roundStep) arrange() (l *lineup, victim, best *member) {
	l = s.seen.lineup()
	victim = &member{Candidate: candidateOf(l.rule, s.removed.DB, s.removed.Last), counted: true, pinned: true}
	l.members = append(l.members, victim)
	l.among = s.Among
	l.sort()
	if s.byChance() {
		return l, victim, nil
	}
	l.pin(s.Sample...)
	l.pin(s.Pool[s.Place:]...)
	// The order of equals means nothing, so let the victim lead the equals that Redis knew of.
	i := slices.IndexFunc(l.members, func(m *member) bool { return m.pinned && m.Measure == victim.Measure })
	j := slices.Index(l.members, victim)
	l.members[i], l.members[j] = l.members[j], l.members[i]

	switch {
	case s.Exact != nil && !s.Perfect:
		best = l.find(*s.Exact)
	case s.Exact == nil && l.members[0].Measure != victim.Measure:
		best = l.members[0]
	}
	if best != nil {
		best.pinned = true
	}
	return l, victim, best
}

func (s roundStep) picture(p diagram.Pen) picture {
	l, victim, best := s.arrange()
	victim.leaving = s.stage >= chosen
	victim.gone = s.stage >= dropped
	l.markPool(s.poolAt(s.stage))
	for _, c := range s.Sample {
		if m := l.find(c); m != nil {
			m.sampled = s.stage >= sampled
		}
	}
	if best != nil {
		best.best = s.stage == compared || s.stage == dropped && s.number > 1
	}

	pic := picture{Pen: p, lineup: l, rows: []markRow{sampleRow, poolRow}, caption: s.caption(l)}
	if s.byChance() {
		pic.rows = []markRow{noSampleRow, chanceRow}
	}
	pic.title = text.PicEviction.With(text.Headline(s.Before), text.Bytes(s.Excess))
	pic.briefTitle = text.PicEvictionBrief.With(text.Bytes(s.Excess))
	if s.total > 1 {
		pic.briefTitle = text.PicEvictionOfBrief.With(text.N(s.number), text.N(s.total))
		pic.title = text.PicEvictionOf.With(text.Headline(s.Before), text.Bytes(s.Excess), text.N(s.number), text.N(s.total))
	}
	switch s.stage {
	case linedUp:
		pic.legend = l.introduce(p)
		pic.notes = s.scope()
	case sampled:
		pic.legend = l.sampleEntries(p)
	case pooled:
		pic.legend = l.poolEntries(p)
	default:
		pic.legend = s.verdict(p, l, victim, best)
		pic.notes = s.notes()
	}
	return pic
}
