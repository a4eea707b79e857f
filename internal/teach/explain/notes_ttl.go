package explain

import (
	"keyfall/engine"
	"keyfall/internal/sim/story"
	"keyfall/internal/text"
)

// The notes on a key that has lost its TTL, and on dead keys and fields that are still in memory.

func (r *Report) spotRevivedField(e engine.FieldTTLChanged) {
	wasDead := e.OldDeadline != 0 && e.OldDeadline < e.At
	// HSETEX brings a new value too, so it revives nothing.
	if wasDead && e.Deadline != 0 && e.By != "HSETEX" {
		deadFor := text.Span(e.At - e.OldDeadline)
		r.note("field-revived", text.NoteFieldRevived.With(text.Key(e.Field), text.Key(e.Key), deadFor, text.Plain(e.By)))
	}
}

func (r *Report) spotDeadCounted(e engine.Counted) {
	if e.Dead == 0 {
		return
	}
	if e.Replica {
		r.note("replica-keeps-dead", text.NoteReplicaKeepsDead.With(text.N(e.Dead), text.N(e.Keys)))
		return
	}
	why := pick(r.engine.State().Config.ActiveExpire, text.CycleNotThereYet, text.CycleIsOff)
	r.note("dead-keys-counted", text.NoteDeadCounted.With(text.N(e.Dead), text.N(e.Keys), why))
}

// expiredBefore says whether the previous key of this name ended by expiring.
func (r *Report) expiredBefore(about engine.Subject) bool {
	s := r.book.Find(about.DB, about.Key)
	return s != nil && s.Earlier != nil && (s.Earlier.Cause == engine.Lazy || s.Earlier.Cause == engine.Periodic)
}

// earlyExpire returns the EXPIRE that failed to find a key just before it was created, or nil.
func (r *Report) earlyExpire(created engine.Subject) *engine.Missed {
	const justBefore = 60_000 // A minute is long enough to type the next command.
	s := r.book.Find(created.DB, created.Key)
	if s == nil || s.MissedExpire == nil || created.At-s.MissedExpire.At > justBefore {
		return nil
	}
	return s.MissedExpire
}

// checkLater puts off the verdict until the line is over: in a transaction an EXPIRE may follow.
func (r *Report) checkLater(event engine.Event) {
	if len(r.suspects) < 10*maxOfKind {
		r.suspects = append(r.suspects, event)
	}
}

// judgeLostTTL raises the note for a write that checkLater kept, if its key still has no TTL.
func (r *Report) judgeLostTTL(event engine.Event) {
	switch e := event.(type) {
	case engine.Created:
		if !r.permanent(e.Subject) {
			return
		}
		if early := r.earlyExpire(e.Subject); early != nil {
			r.note("expire-came-early", text.NoteCameEarly.With(text.Key(e.Key), text.Plain(early.By), text.Plain(e.By)))
		} else if e.Implicit {
			r.note("reborn-without-ttl", text.NoteReborn.With(text.Key(e.Key), text.Plain(e.By)))
		}
	case engine.Replaced:
		if r.permanent(e.Subject) {
			r.note("ttl-cleared", text.NoteTTLCleared.With(text.Key(e.Key), text.Plain(e.By),
				text.Span(e.OldDeadline-e.At), pick(e.By == "SET", text.UseKeepTTL, text.ExpireAgain)))
		}
	}
}

// permanent says whether a key is stored, and neither its own TTL nor those of its fields will end it.
func (r *Report) permanent(about engine.Subject) bool {
	info, stored := r.engine.Inspect(about.DB, about.Key)
	return stored && info.Deadline == 0 && r.engine.LastFieldDeadline(about.DB, about.Key) == 0
}

// ClientLeft raises the note for a client that has gone between a write and its EXPIRE.
func (r *Report) ClientLeft(client string, write story.Unfinished) {
	if !r.permanent(write.Subject) {
		return
	}
	cure := text.CureInOneStep
	switch write.By {
	case "SET", "GETSET":
		cure = text.CureSetEx
	case "SETNX":
		cure = text.CureSetNxEx
	}
	r.note("expire-never-came", text.NoteNeverCame.With(
		text.Plain(client), text.Command(write.By, write.Key), text.Plain(write.Expire), text.Key(write.Like), cure))
}
