package story

import "keyfall/engine"

// Shift moves all that is told by so many milliseconds, for a server whose clock is another.
func (b *Book) Shift(ms int64) {
	for _, in := range []*section{b.usual, b.apart} {
		for _, stories := range []*recentStories{in.living, in.gone, in.missed} {
			for _, s := range stories.Values() {
				s.shift(ms)
			}
		}
	}
}

func (s *Story) shift(ms int64) {
	for i, event := range s.Events {
		s.Events[i] = shifted(event, ms)
	}
	s.End, s.Earlier, s.MissedExpire = shiftedIfAny(s.End, ms), shiftedIfAny(s.Earlier, ms), shiftedIfAny(s.MissedExpire, ms)
	if s.EarlierTTL != nil {
		s.EarlierTTL = new(*s.EarlierTTL)
		s.EarlierTTL.At, s.EarlierTTL.Deadline = s.EarlierTTL.At+ms, s.EarlierTTL.Deadline+ms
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
