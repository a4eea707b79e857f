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
	seen  sighting
	after *diagram.Snapshot
}

// A stage is how far a round has come. Each changes one thing in the picture.
type stage int

const (
	linedUp stage = iota
	sampled
	pooled
	chosen
	dropped
	compared // with the victim of an exact policy
)

func newRound(e *engine.Engine, removed engine.Removed) *round {
	trace := removed.Eviction
	named := slices.Concat(trace.Sample, trace.Pool)
	if trace.Exact != nil {
		named = append(named, *trace.Exact)
	}
	names := make([]string, len(named))
	for i, c := range named {
		names[i] = c.Key
	}
	return &round{removed, trace, look(e, named), diagram.TakeSnapshot(e, trace.FromDB, names...)}
}

// stages are the steps of the round. Only the first of a burst is shown in full.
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

func (r *round) scope() []text.Text {
	if !r.Policy.Volatile() {
		return nil
	}
	return []text.Text{text.PicOnlyVolatile.With(text.Plain(r.Policy.String()))}
}

// poolAt is the pool's entries in a stage, without those that are out of date.
func (r *round) poolAt(stage stage) []engine.Candidate {
	pool := slices.Clone(r.Pool[r.Place:])
	if stage < pooled {
		return slices.DeleteFunc(pool, func(c engine.Candidate) bool { return !c.Earlier })
	}
	return pool
}

// A roundStep is one stage of a round, which is one of total.
type roundStep struct {
	*round
	stage         stage
	number, total int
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
	l.members, l.among = append(l.members, victim), s.Among
	l.sort()
	if s.byChance() {
		return l, victim, nil
	}
	l.pin(s.Sample...)
	l.pin(s.Pool[s.Place:]...)
	// The order of equals means nothing, so let the victim lead those that Redis knew of.
	i := slices.IndexFunc(l.members, func(m *member) bool { return m.pinned && m.Measure == victim.Measure })
	j := slices.Index(l.members, victim)
	l.members[i], l.members[j] = victim, l.members[i]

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

func (s roundStep) picture(p diagram.Pen) lineupPicture {
	l, victim, best := s.arrange()
	victim.leaving, victim.gone = s.stage >= chosen, s.stage >= dropped
	l.markPool(s.poolAt(s.stage))
	for _, c := range s.Sample {
		if m := l.find(c); m != nil {
			m.sampled = s.stage >= sampled
		}
	}
	if best != nil {
		best.best = s.stage == compared || s.stage == dropped && s.number > 1
	}

	pic := lineupPicture{Pen: p, lineup: l, rows: []markRow{sampleRow, poolRow}, caption: s.caption(l)}
	if s.byChance() {
		pic.rows = []markRow{noSampleRow, chanceRow}
	}
	pic.title = text.PicEviction.With(text.Headline(s.Before), text.Bytes(s.Excess))
	if s.total > 1 {
		pic.title = text.PicEvictionOf.With(text.Headline(s.Before), text.Bytes(s.Excess), text.N(s.number), text.N(s.total))
	}
	switch s.stage {
	case linedUp:
		pic.legend, pic.notes = l.introduce(p), s.scope()
	case sampled:
		pic.legend = l.sampleEntries(p)
	case pooled:
		pic.legend = l.poolEntries(p)
	default:
		pic.legend, pic.notes = s.verdict(p, l, victim, best), s.notes()
	}
	return pic
}

// verdict is the legend once the victim is known: how it came, and who was passed over.
func (s roundStep) verdict(p diagram.Pen, l *lineup, victim, best *member) []entry {
	if s.byChance() {
		return []entry{l.describe(p, diagram.Leaving, victim, text.PicByChance)}
	}
	var way text.Text = text.PicFromSample
	switch chosen := s.Pool[s.Place]; {
	case chosen.Rule != l.rule:
		way = text.PicOldRule
	case chosen.Earlier:
		way = text.PicFromPool
	case s.tied():
		way = text.PicTie
	}
	legend := []entry{l.describe(p, diagram.Leaving, victim, way)}
	if l.flattered(victim) {
		legend[0] = l.describeOldScore(p, diagram.Leaving, victim)
	}
	switch {
	case best == nil || !best.best:
	case best.entry != nil && l.outdated(best):
		legend = append(legend, l.describeOldScore(p, diagram.Best, best))
	case best.entry != nil || best.sampled:
		legend = append(legend, l.describe(p, diagram.Best, best, text.PicPassedOver))
	case s.Exact == nil:
		legend = append(legend, entry{signed(diagram.Best, p.Plain(text.PicManyMissed))})
	default:
		legend = append(legend, l.describe(p, diagram.Best, best, text.PicMissed))
	}
	// A key of the pool that stands before the victim lost because its score is old.
	for _, m := range l.members[:slices.Index(l.members, victim)] {
		if l.outdated(m) && !m.best {
			legend = append(legend, l.describeOldScore(p, diagram.Pooled, m))
		}
	}
	if s.Place > 0 {
		legend = append(legend, entry{signed(diagram.Pooled, p.Dim(text.PicGhostsFirst.With(text.N(s.Place))))})
	}
	return legend
}

// keysFromEarlier counts keys and not entries, as the picture's marks do.
func (s roundStep) keysFromEarlier(l *lineup) int {
	keys := map[*member]bool{}
	for _, c := range s.poolAt(sampled) {
		if m := l.find(c); m != nil {
			keys[m] = true
		}
	}
	return len(keys)
}

func (s roundStep) caption(l *lineup) text.Text {
	key, freed := text.Key(s.removed.Key), text.Bytes(s.removed.Last.Size)
	earlier := s.keysFromEarlier(l)
	switch {
	case s.byChance() && s.stage == linedUp:
		return text.PicMethodChance
	case s.byChance():
		return text.PicEvictedChance.With(key, freed)
	case s.stage == linedUp:
		return text.PicLineupStep
	case s.stage == sampled:
		return text.PicSampleStep.With(text.N(len(s.Sample)))
	case s.stage == pooled && earlier == 0:
		return text.PicPoolStep
	case s.stage == pooled:
		return text.PicPoolStepKept.With(text.N(s.Pooled-earlier), text.N(earlier))
	}
	if basis, _ := BasisOf(s.removed); basis != BestInPool {
		return text.PicEvictedOldScore.With(key, freed)
	}
	return terms[s.Pool[s.Place].Rule].reason.With(key, freed)
}

// notes say what the bars cannot, the most needed first.
func (s roundStep) notes() []text.Text {
	if s.byChance() {
		return s.scope()
	}
	var notes []text.Text
	chosen, words := s.Pool[s.Place], terms[s.Policy.Rule()]
	switch {
	case chosen.Rule != s.Policy.Rule():
		notes = append(notes, text.PicOldPolicy)
	case s.Stale:
		notes = append(notes, text.PicStale.With(standing(chosen.Rule, s.removed.Last)))
	}
	switch {
	case s.Ties > 0:
		notes = append(notes, text.PicClockTies.With(text.N(s.Ties)))
	case s.tied():
		notes = append(notes, text.PicEqualScores)
	}
	switch {
	case s.Perfect && s.Ties == 0: // an exact clock would have had no tie
		notes = append(notes, text.PicExactAgrees.With(words.exact))
	case s.Exact != nil && s.stage == compared:
		why := text.PicNotSampled
		if slices.ContainsFunc(slices.Concat(s.Sample, s.Pool), sameKey(*s.Exact)) {
			why = text.PicOutranked
		}
		notes = append(notes, text.Sentences(text.PicExactTakes.With(words.exact, text.Key(s.Exact.Key), MeasureOf(*s.Exact, s.removed.At)), why))
	}
	if s.Place > 0 {
		notes = append(notes, text.PicGhosts)
	}
	return append(notes, s.scope()...)
}

// tied says whether another key in the pool had the victim's score.
func (r *round) tied() bool {
	chosen := r.Pool[r.Place]
	return slices.ContainsFunc(r.Pool[r.Place:], func(c engine.Candidate) bool {
		return c.Rule == chosen.Rule && c.Measure == chosen.Measure && !sameKey(chosen)(c)
	})
}
