package explain

import (
	"cmp"
	"slices"

	"keyfall/engine"
	"keyfall/internal/sim/story"
	"keyfall/internal/text"
)

// The moments of a key's life.

// life lists what happened to the key while it was stored.
func (t *whyWriter) life(s *story.Story, info engine.KeyInfo) {
	t.Deadline = info.Deadline
	if s == nil {
		s = &story.Story{}
	}
	t.EarlierTTL = s.EarlierTTL
	if e := s.EarlierTTL; e != nil {
		t.add(e.At, text.MomentEarlierTTL.With(by(e.Subject), text.Span(e.Deadline-e.At)))
	}
	if s.Earlier != nil {
		t.Earlier = new(*s.Earlier) // The book will write over its own.
		t.add(s.Earlier.At, text.MomentEarlier.With(ending(*s.Earlier)))
	}
	t.missed(s.MissedExpire)
	var last engine.Subject
	for _, event := range s.Events {
		var what text.Text
		last, what = describe(event)
		t.add(last.At, what)
	}
	if info.UsedBy != "" && (info.UsedAt != last.At || info.UsedBy != last.By) {
		t.add(info.UsedAt, text.MomentUsed.With(text.Plain(info.UsedBy)))
	}
	if info.Dead || s.End != nil && s.End.Cause == engine.Periodic {
		t.add(info.Deadline, text.MomentDied)
	}
	slices.SortStableFunc(t.Moments, func(a, b Moment) int { return cmp.Compare(a.at, b.at) })

	neverStored := s.End != nil && info.UsedBy == "" && s.End.Cause == engine.DeadlineInPast
	if s.Omitted > 0 {
		t.Outlook = append(t.Outlook, text.WhyOmitted.With(text.N(s.Omitted)))
	} else if info.UsedBy == "" && len(s.Events) == 0 && !neverStored {
		t.Outlook = append(t.Outlook, text.WhyCopied)
	} else if !neverStored && (len(s.Events) == 0 || s.Events[0].Kind() != "created") {
		t.Outlook = append(t.Outlook, text.WhyBeginningLost)
	}
}

func (t *whyWriter) missed(e *engine.Missed) {
	if e != nil {
		t.MissedExpire = e
		t.add(e.At, text.MomentMissedExpire.With(by(e.Subject)))
	}
}

// describe puts one event of a key's story into words.
func describe(event engine.Event) (engine.Subject, text.Text) {
	from := func(s engine.Subject, source string) text.Text {
		if source != "" {
			return text.ByFrom.With(by(s), text.Key(source))
		}
		return by(s)
	}
	switch e := event.(type) {
	case engine.Created:
		return e.Subject, text.MomentCreated.With(from(e.Subject, e.From), ttlChange(e.At, 0, e.Deadline))
	case engine.Replaced:
		return e.Subject, text.MomentReplaced.With(from(e.Subject, e.From), ttlChange(e.At, e.OldDeadline, e.Deadline))
	case engine.Changed:
		return e.Subject, pick(e.Deadline != 0, text.MomentChangedKept, text.MomentChanged).With(by(e.Subject))
	case engine.TTLChanged:
		return e.Subject, text.MomentTTL.With(by(e.Subject), ttlChange(e.At, e.OldDeadline, e.Deadline))
	case engine.FieldTTLChanged:
		change := ttlChange(e.At, e.OldDeadline, e.Deadline)
		return e.Subject, text.MomentFieldTTL.With(by(e.Subject), text.Key(e.Field), change)
	case engine.Reverted:
		return e.Subject, pick(e.Cause == engine.LostInRestart, text.MomentRestartBack, text.MomentFailoverBack)
	case engine.Removed: // The key went, and then came back.
		return e.Subject, ending(e)
	case engine.FieldRemoved:
		return e.Subject, text.MomentFieldDied.With(text.Key(e.Field))
	}
	panic("a story holds an event that cannot be told: " + event.Kind())
}

// by names a command, and its client unless that is the learner.
func by(s engine.Subject) text.Text {
	command, client := text.Plain(s.By), text.Plain(s.Client)
	switch {
	case s.Script && s.Client == "":
		return text.ByScript.With(command)
	case s.Script:
		return text.ByScriptOf.With(command, client)
	case s.Client == "":
		return command
	}
	return text.ByClient.With(command, client)
}

// ttlChange says what an event did to a TTL. A deadline of 0 stands for no TTL.
func ttlChange(at, old, deadline int64) text.Text {
	switch {
	case old == 0 && deadline == 0:
		return text.WithNoTTL
	case old == 0:
		return text.WithTTL.With(text.Span(deadline - at))
	case deadline == 0:
		return text.ClearingTTL.With(text.Span(old - at))
	case deadline == old:
		return text.KeepingTTL
	}
	return text.MovingTTL.With(text.Span(old-at), text.Span(deadline-at))
}
