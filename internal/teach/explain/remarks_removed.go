package explain

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/teach/diagram/eviction"
	"keyfall/internal/text"
)

// The remarks on keys that Redis removed of its own accord.

// Departures says which keys and hash fields Redis removed of its own accord, which clients it closed,
// and whether the machine killed it.
func (r *Report) Departures() []text.Text {
	var remarks []text.Text
	for _, cause := range []engine.Cause{engine.Periodic, engine.Evicted, engine.Lazy} {
		switch removed, total := r.removed(cause), r.Removals(cause); {
		case total == 1:
			remarks = append(remarks, r.removalRemark(removed[0]))
		case total > 1:
			var names []string
			for _, e := range removed {
				names = append(names, e.Key)
			}
			remarks = append(remarks, departures[cause].With(text.N(total), text.Keys(names, total)))
		}
	}
	return slices.Concat(remarks, r.crowding(), r.expiredFields(), r.closedClients(), r.Replacement())
}

var departures = map[engine.Cause]text.Message{
	engine.Periodic: text.PeriodicMany,
	engine.Evicted:  text.EvictedMany,
	engine.Lazy:     text.LazyMany,
}

func (r *Report) removalRemark(e engine.Removed) text.Text {
	key := text.Key(e.Key)
	switch e.Cause {
	case engine.Lazy:
		return text.LazyOne.With(key, text.Span(e.At-e.Last.Deadline), text.Plain(e.By))
	case engine.Periodic:
		if late := e.At - e.Last.Deadline; late >= 1000 {
			return text.PeriodicLate.With(key, r.clock(e.Last.Deadline), text.Span(late))
		}
		return text.PeriodicOne.With(key, r.clock(e.Last.Deadline))
	}
	return text.EvictedOne.With(key, text.Headline(e.Eviction.Before), evictionReason(e))
}

// evictionReason says why a key was the victim.
func evictionReason(e engine.Removed) text.Text {
	ev := e.Eviction
	if len(ev.Pool) == 0 {
		return text.ChosenByChance.With(text.Plain(ev.Policy.String()), text.N(ev.Among))
	}
	basis, victim := eviction.BasisOf(e)
	scored := eviction.MeasureOf(ev.Pool[ev.Place], e.At)
	actual := eviction.MeasureOf(victim, e.At)
	switch basis {
	case eviction.OwnScoreOld:
		return text.ChosenByOldScore.With(scored, actual)
	case eviction.OthersScoresOld:
		return text.ChosenAmongOldScores.With(actual)
	case eviction.OldPolicy:
		return text.ChosenByOldPolicy.With(scored)
	}
	return chosenBy[victim.Rule].With(actual)
}

var chosenBy = map[engine.Rule]text.Message{
	engine.ByIdleTime: text.ChosenByIdleTime,
	engine.ByChange:   text.ChosenByIdleTime,
	engine.ByCounter:  text.ChosenByCounter,
	engine.ByDeadline: text.ChosenByDeadline,
}
