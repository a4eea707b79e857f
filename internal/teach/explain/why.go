package explain

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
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

// Why is the answer to :why: what has become of a key, as facts and in words.
type Why struct {
	DB       int
	Key      string
	State    KeyState
	Cause    engine.Cause // why the key went, if it is Gone
	At       int64        // when the key went
	By       string       // the command that removed the key, or needed the room
	Client   string       // the client that sent that command
	Deadline int64

	Earlier      *engine.Removed // how the last key of this name ended
	EarlierTTL   *story.TTL      // the TTL that the earlier key ended with
	MissedExpire *engine.Missed  // the last EXPIRE that found no such key
	Group        *Group          // the keys that fit, if Key has never been a key and was read as a pattern

	Headline text.Text
	Moments  []Moment
	Outlook  []text.Text // what will happen to the key, or what to make of its end
}

// A Moment is a line of a key's story.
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

// strayTTL says why a key never had a TTL although a TTL was given to its name.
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

// unknown writes the headline of a key with no story, and points to another database that has one.
func (t *whyWriter) unknown(e *engine.Engine, book *story.Book) {
	t.State = Unknown
	t.Headline = text.WhyNever.With(text.Key(t.Key))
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

// alive is the headline of a living key. lastField is 0 unless all of its fields have a TTL.
func (t *whyWriter) alive(deadline, lastField int64) text.Text {
	key := text.Key(t.Key)
	now := t.state.Now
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

// stored writes the headline and the outlook of a key that is in memory, alive or dead.
func (t *whyWriter) stored(info engine.KeyInfo, lastField int64) {
	key := text.Key(t.Key)
	now := t.state.Now
	config := t.state.Config
	if info.Dead {
		t.State = DeadInMemory
		t.Headline = text.WhyDead.With(key, text.Span(now-info.Deadline))
		t.Outlook = append(t.Outlook, text.Sentences(text.OutlookDead,
			pick(config.ActiveExpire, text.OutlookCycleOn, text.OutlookCycleOff)))
		return
	}
	t.State = Alive
	t.Headline = t.alive(info.Deadline, lastField)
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

// TellOfReplica is Tell for a replica, which neither deletes nor evicts. coming is the effects on
// the key that are on their way.
func TellOfReplica(e *engine.Engine, book *story.Book, db int, key string, coming []engine.Effect) Why {
	why := Tell(e, book, db, key)
	why.Outlook = nil
	switch why.State {
	case Unknown:
		why.Headline = text.WhyNotArrived.With(text.Key(key))
	case DeadInMemory:
		why.Outlook = append(why.Outlook, text.OutlookHidden)
	}
	why.Headline = text.WhyOnReplica.With(why.Headline)
	for _, effect := range coming[:min(len(coming), maxRemarks)] {
		why.Outlook = append(why.Outlook, text.OutlookOnTheWay.With(text.Plain(rediscli.Abridge(effect.Args))))
	}
	return why
}
