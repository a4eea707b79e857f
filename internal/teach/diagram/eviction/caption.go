package eviction

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
)

func (s roundStep) caption(l *lineup) text.Text {
	key := text.Key(s.removed.Key)
	freed := text.Bytes(s.removed.Last.Size)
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

// verdict is the legend once the victim is known: how the victim came up, and which keys were passed over.
func (s roundStep) verdict(p diagram.Pen, l *lineup, victim, best *member) []entry {
	if s.byChance() {
		return []entry{l.describe(p, diagram.Leaving, victim, text.PicByChance)}
	}
	var way text.Text = text.PicFromSample
	chosen := s.Pool[s.Place]
	switch {
	case chosen.Rule != l.rule:
		way = text.PicOldRule
	case chosen.Earlier:
		way = text.PicFromPool
	case s.tied():
		way = text.PicTie
	}
	legend := []entry{l.describe(p, diagram.Leaving, victim, way)}
	if l.overrated(victim) {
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

// notes say what the bars cannot, the most needed first.
func (s roundStep) notes() []text.Text {
	if s.byChance() {
		return s.scope()
	}
	var notes []text.Text
	chosen := s.Pool[s.Place]
	words := terms[s.Policy.Rule()]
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
	case s.Perfect && s.Ties == 0: // An exact clock would have had no tie.
		notes = append(notes, text.PicExactAgrees.With(words.exact))
	case s.Exact != nil && s.stage == compared:
		why := text.PicNotSampled
		if slices.ContainsFunc(slices.Concat(s.Sample, s.Pool), sameKey(*s.Exact)) {
			why = text.PicOutranked
		}
		takes := text.PicExactTakes.With(words.exact, text.Key(s.Exact.Key), MeasureOf(*s.Exact, s.removed.At))
		notes = append(notes, text.Sentences(takes, why))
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

// scope is the note that only keys with a TTL may go, if the policy says so.
func (r *round) scope() []text.Text {
	if !r.Policy.Volatile() {
		return nil
	}
	return []text.Text{text.PicOnlyVolatile.With(text.Plain(r.Policy.String()))}
}
