package explain

import (
	"cmp"
	"slices"

	"keyfall/engine"
	"keyfall/internal/sim/story"
	"keyfall/internal/text"
)

// KeyState is what has become of a key.
type KeyState string

// The states. They are part of `run --json`.
const (
	Alive        KeyState = "alive"
	DeadInMemory KeyState = "dead-in-memory"
	Gone         KeyState = "gone"
	Unknown      KeyState = "unknown"
)

// Why is the story of a key, told.
type Why struct {
	DB       int
	Key      string
	State    KeyState
	Cause    engine.Cause // if Gone
	At       int64        // when it went
	By       string       // the command that removed it, or needed the room
	Client   string       // that sent it
	Deadline int64

	Earlier      *engine.Removed // how the last key of this name ended
	EarlierTTL   *story.TTL      // the TTL that it ended with
	MissedExpire *engine.Missed  // the last EXPIRE that found no such key

	Headline text.Text
	Moments  []Moment
	Outlook  []text.Text // what will happen to it, or what to make of its end
}

// Moment is a line of a story.
type Moment struct {
	When text.Text
	What text.Text
	at   int64
}

// A whyWriter writes the answer to one :why.
type whyWriter struct {
	Why
	state engine.State
}

// Tell tells the story of a key. It changes nothing.
func Tell(e *engine.Engine, book *story.Book, db int, key string) Why {
	t := whyWriter{Why{DB: db, Key: key}, e.State()}
	s := book.Find(db, key)
	if info, stored := e.Inspect(db, key); stored {
		t.life(s, info)
		t.stored(info, e.LastFieldDeadline(db, key))
		t.strayTTL(s)
	} else if s != nil && s.End != nil {
		t.life(s, s.End.Last)
		t.gone(*s.End)
	} else {
		t.unknown(e, book)
	}
	t.missed(book.MissedExpire(db, key))
	return t.Why
}

func (t *whyWriter) missed(e *engine.Missed) {
	if e != nil {
		t.MissedExpire = e
		t.add(e.At, text.MomentMissedExpire.With(by(e.Subject)))
	}
}

// strayTTL says why a key never had a TTL although one was given to its name.
func (t *whyWriter) strayTTL(s *story.Story) {
	if s == nil || s.LastTTL() != nil {
		return
	}
	if e := s.MissedExpire; e != nil {
		t.Outlook = slices.Insert(t.Outlook, 0, text.Text(text.OutlookCameEarly.With(by(e.Subject), t.clock(e.At))))
	} else if e := s.EarlierTTL; e != nil {
		t.Outlook = slices.Insert(t.Outlook, 0, text.Text(text.OutlookEarlierTTL.With(by(e.Subject), t.clock(e.At))))
	}
}

func (t *whyWriter) clock(at int64) text.Text { return moment(t.state.Start, at) }

func (t *whyWriter) add(at int64, what text.Text) {
	t.Moments = append(t.Moments, Moment{t.clock(at), what, at})
}

func (t *whyWriter) unknown(e *engine.Engine, book *story.Book) {
	t.State, t.Headline = Unknown, text.WhyNever.With(text.Key(t.Key))
	if book.HasForgotten(t.Key) {
		t.Headline = text.WhyForgotten.With(text.Key(t.Key), text.N(story.MaxGone))
	}
	for db := range engine.Databases {
		if _, stored := e.Inspect(db, t.Key); stored || book.Find(db, t.Key) != nil {
			t.Outlook = append(t.Outlook, text.WhyOtherDB.With(text.N(db)))
			return
		}
	}
}

// life lists what happened to the key while it was stored.
func (t *whyWriter) life(s *story.Story, info engine.KeyInfo) {
	t.Deadline = info.Deadline
	if s == nil {
		s = &story.Story{}
	}
	t.Earlier, t.EarlierTTL = s.Earlier, s.EarlierTTL
	if e := s.EarlierTTL; e != nil {
		t.add(e.At, text.MomentEarlierTTL.With(by(e.Subject), text.Span(e.Deadline-e.At)))
	}
	if s.Earlier != nil {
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

// by names a command, and its client unless that is the learner.
func by(s engine.Subject) text.Text {
	if s.Script && s.Client == "" {
		return text.ByScript.With(text.Plain(s.By))
	} else if s.Script {
		return text.ByScriptOf.With(text.Plain(s.By), text.Plain(s.Client))
	} else if s.Client == "" {
		return text.Plain(s.By)
	}
	return text.ByClient.With(text.Plain(s.By), text.Plain(s.Client))
}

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
		return e.Subject, text.MomentFieldTTL.With(by(e.Subject), text.Key(e.Field), ttlChange(e.At, e.OldDeadline, e.Deadline))
	case engine.Reverted:
		return e.Subject, pick(e.Cause == engine.LostInRestart, text.MomentRestartBack, text.MomentFailoverBack)
	case engine.Removed: // and then it came back
		return e.Subject, ending(e)
	case engine.FieldRemoved:
		return e.Subject, text.MomentFieldDied.With(text.Key(e.Field))
	}
	panic("a story holds an event that cannot be told: " + event.Kind())
}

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

// alive is the headline of a living key. lastField is 0 unless all of its fields have a TTL.
func (t *whyWriter) alive(deadline, lastField int64) text.Text {
	key, now := text.Key(t.Key), t.state.Now
	switch {
	case lastField != 0 && lastField < now:
		return text.WhyFieldsDead.With(key, text.Span(now-lastField))
	case lastField != 0 && (deadline == 0 || lastField < deadline):
		return text.WhyGoesWithFields.With(key, text.Span(lastField-now), t.clock(lastField))
	case deadline != 0:
		return text.WhyAlive.With(key, text.Span(deadline-now), t.clock(deadline))
	}
	return text.WhyPermanent.With(key)
}

func (t *whyWriter) stored(info engine.KeyInfo, lastField int64) {
	key := text.Key(t.Key)
	now := t.state.Now
	config := t.state.Config
	if info.Dead {
		t.State, t.Headline = DeadInMemory, text.WhyDead.With(key, text.Span(now-info.Deadline))
		t.Outlook = append(t.Outlook, text.Sentences(text.OutlookDead,
			pick(config.ActiveExpire, text.OutlookCycleOn, text.OutlookCycleOff)))
		return
	}
	t.State, t.Headline = Alive, t.alive(info.Deadline, lastField)
	switch {
	case lastField != 0 && lastField < now:
		t.Outlook = append(t.Outlook, pick(config.ActiveExpire, text.OutlookDeadFields, text.OutlookDeadFieldsStay))
	case info.TimedFields > 0:
		t.Outlook = append(t.Outlook, text.OutlookFields.With(text.N(info.TimedFields), t.clock(info.FieldDeadline)))
	}
	if lastField != 0 && lastField >= now && info.Deadline == 0 {
		t.Outlook = append(t.Outlook, text.OutlookAllFields)
	}
	policy := text.Plain(config.Policy.String())
	switch {
	case config.Policy == engine.NoEviction:
		t.Outlook = append(t.Outlook, text.OutlookNoEviction)
	case config.Policy.Volatile() && info.Deadline == 0:
		t.Outlook = append(t.Outlook, pick(info.TimedFields > 0, text.OutlookSparedHash, text.OutlookSpared).With(policy))
	case config.MaxMemory == 0:
		t.Outlook = append(t.Outlook, text.OutlookNoLimit.With(policy))
	default:
		t.Outlook = append(t.Outlook, text.OutlookEvictable.With(policy, evictionScore(config.Policy.Rule(), info)))
	}
}

// evictionScore is how a living key looks to a rule.
func evictionScore(rule engine.Rule, info engine.KeyInfo) text.Text {
	if info.Misread && rule == engine.ByCounter {
		return text.StandingFalseCounter.With(text.N(info.Counter))
	} else if info.Misread {
		return text.StandingFalseIdle.With(text.Span(info.Idle))
	}
	switch rule {
	case engine.ByIdleTime:
		return text.StandingIdle.With(text.Span(info.Idle))
	case engine.ByChange:
		return text.StandingChange.With(text.Span(info.Idle))
	case engine.ByCounter:
		return text.StandingCounter.With(text.N(info.Counter))
	case engine.ByDeadline:
		return text.StandingDeadline
	}
	return text.StandingChance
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

func (t *whyWriter) evicted(e engine.Removed) {
	ev := e.Eviction
	policy := text.Plain(ev.Policy.String())
	t.Headline = text.WhyEvicted.With(text.Key(t.Key), t.clock(e.At), text.Headline(ev.Before))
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
	t.Outlook = append(t.Outlook, text.Sentences(append(outlook, text.SeeLesson.With(text.Plain(PolicyLesson(ev.Policy))))...))
}

// placeInPool counts keys, as the picture's marks do, and not the pool's entries.
func placeInPool(ev *engine.Eviction) text.Text {
	place := pick(ev.Pooled == 1, text.MomentAloneInPool, text.MomentFirstInPool).With(text.N(ev.Pooled))
	if ev.Pooled == len(ev.Pool) {
		return place
	}
	return text.MomentMoreEntries.With(place, text.N(len(ev.Pool)))
}
