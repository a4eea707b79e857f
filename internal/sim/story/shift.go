package story

import "keyfall/engine"

// Shift moves every time in every story by so many milliseconds, for a failover to a server whose
// clock differs.
func (b *Book) Shift(ms int64) {
	b.edits++
	for _, in := range []*section{b.usual, b.separate} {
		for _, stories := range []*recentStories{in.living, in.gone, in.missed} {
			for p := range stories.all() {
				p.shift(ms)
			}
		}
	}
}

func (s *Story) shift(ms int64) {
	for i, event := range s.Events {
		s.Events[i] = shifted(event, ms)
	}
	s.End = shiftedIfAny(s.End, ms)
	s.Earlier = shiftedIfAny(s.Earlier, ms)
	s.MissedExpire = shiftedIfAny(s.MissedExpire, ms)
	if s.EarlierTTL != nil {
		s.EarlierTTL = new(*s.EarlierTTL)
		s.EarlierTTL.At += ms
		s.EarlierTTL.Deadline += ms
	}
}

func shiftedIfAny[E engine.Event](event *E, ms int64) *E {
	if event == nil {
		return nil
	}
	return new(shifted(*event, ms).(E))
}

func shifted(event engine.Event, ms int64) engine.Event {
	move := func(times ...*int64) {
		for _, at := range times {
			if *at != 0 {
				*at += ms
			}
		}
	}
	switch e := event.(type) {
	case engine.Created:
		move(&e.At, &e.Deadline)
		return e
	case engine.Replaced:
		move(&e.At, &e.Deadline, &e.OldDeadline)
		return e
	case engine.Changed:
		move(&e.At, &e.Deadline)
		return e
	case engine.TTLChanged:
		move(&e.At, &e.Deadline, &e.OldDeadline)
		return e
	case engine.FieldTTLChanged:
		move(&e.At, &e.Deadline, &e.OldDeadline)
		return e
	case engine.FieldRemoved:
		move(&e.At, &e.Deadline)
		return e
	case engine.Reverted:
		move(&e.At, &e.Deadline)
		return e
	case engine.Removed:
		move(&e.At, &e.Last.Deadline, &e.Last.UsedAt)
		return e
	case engine.Missed:
		move(&e.At)
		return e
	}
	return event
}
