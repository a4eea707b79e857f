package explain

import (
	"keyfall/engine"
	"keyfall/internal/text"
)

// The end of a key that has gone.

// gone writes the headline and the last moment of a key that has been removed.
func (t *whyWriter) gone(e engine.Removed) {
	t.State = Gone
	t.Cause = e.Cause
	t.At = e.At
	t.By = e.By
	t.Client = e.Client
	if e.Eviction != nil {
		t.evicted(e)
		return
	}
	t.Headline = text.WhyGone.With(text.Key(t.Key), ending(e), t.clock(e.At))
	t.add(e.At, ending(e))
	if e.Cause == engine.Lazy {
		t.Outlook = append(t.Outlook, text.OutlookLingered.With(text.Span(e.At-e.Last.Deadline)))
	}
}

// ending is what removed a key, in a few words.
func ending(e engine.Removed) text.Text {
	by := by(e.Subject)
	switch e.Cause {
	case engine.Lazy:
		return text.EndLazy.With(by)
	case engine.Periodic:
		return text.EndPeriodic
	case engine.Evicted:
		return text.EndEvicted
	case engine.DeadlineInPast:
		return text.EndPast.With(by)
	case engine.Emptied:
		return pick(e.By == "", text.EndLastFieldDied, text.EndEmptied).With(by)
	case engine.DroppedOnLoad:
		return text.EndDroppedOnLoad
	case engine.LostInRestart:
		return text.EndLostInRestart
	case engine.LostInFailover:
		return text.EndLostInFailover
	case engine.Renamed:
		if e.ToDB != e.DB {
			return text.EndMoved.With(text.N(e.ToDB))
		}
		return text.EndRenamed.With(text.Key(e.To))
	}
	return text.EndDeleted.With(by)
}

func (t *whyWriter) evicted(e engine.Removed) {
	ev := e.Eviction
	policy := text.Plain(ev.Policy.String())
	t.Headline = text.WhyEvicted.With(text.Key(t.Key), t.clock(e.At), text.Headline(ev.Before))
	if ev.NotData.Bytes > 0 {
		t.Headline = text.Sentences(t.Headline, text.WhyEvictedWhile.With(held(ev.NotData)))
	}
	if len(ev.Pool) > 0 {
		var others []string
		for _, c := range ev.Sample {
			if c.Key != e.Key || c.DB != e.DB {
				others = append(others, c.Key)
			}
		}
		switch {
		case len(others) == len(ev.Sample):
			t.add(e.At, text.MomentPooled.With(text.Keys(others, len(others))))
		case len(others) == 0:
			t.add(e.At, text.MomentSampledAlone)
		default:
			t.add(e.At, text.MomentSampled.With(text.Keys(others, len(others))))
		}
		t.add(e.At, placeInPool(ev))
	}
	t.add(e.At, text.MomentEvicted.With(evictionReason(e)))

	var outlook []text.Text
	switch left := e.Last.Deadline - e.At; {
	case e.Last.Deadline == 0:
		outlook = append(outlook, text.OutlookHadNoTTL.With(policy))
	case left > 0:
		outlook = append(outlook, text.OutlookTTLLeft.With(text.Span(left)))
	}
	if len(ev.Pool) > 0 && ev.Pool[ev.Place].Misread {
		outlook = append(outlook, text.OutlookMisread)
	}
	if ev.Stale {
		outlook = append(outlook, text.OutlookStale)
	} else if ev.Exact != nil && !ev.Perfect {
		outlook = append(outlook, text.OutlookExact.With(text.Key(ev.Exact.Key)))
	}
	outlook = append(outlook, text.SeeLesson.With(text.Plain(PolicyLesson(ev.Policy))))
	t.Outlook = append(t.Outlook, text.Sentences(outlook...))
}

// placeInPool counts keys, as the picture's marks do, and not the pool's entries.
func placeInPool(ev *engine.Eviction) text.Text {
	place := pick(ev.Pooled == 1, text.MomentAloneInPool, text.MomentFirstInPool).With(text.N(ev.Pooled))
	if ev.Pooled == len(ev.Pool) {
		return place
	}
	return text.MomentMoreEntries.With(place, text.N(len(ev.Pool)))
}
