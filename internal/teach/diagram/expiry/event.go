package expiry

import (
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// An eventRecorder keeps an expired event that reached a subscriber: about the most delayed of them.
type eventRecorder struct {
	by string // the command that removed the last key; empty for the cycle

	push engine.Push
	shot shot
	why  text.Text
}

// hear takes a new shot only for an event that is twice as late, so it takes few.
func (r *eventRecorder) hear(e *engine.Engine, p engine.Push) {
	if !p.Expired || r.push.Expired && p.At-p.Deadline <= 2*(r.push.At-r.push.Deadline) {
		return
	}
	r.push = p
	r.shot = takeShot(e, p.DB)
	r.why = text.PicEventByCycle
	if r.by != "" {
		r.why = text.PicEventByTouch.With(text.Plain(r.by))
	}
}

// frames shows where the key lay on the board, and under it how long the event waited.
func (r *eventRecorder) frames() []frame {
	if !r.push.Expired {
		return nil
	}
	s := r.shot
	push := r.push
	slot := s.justLeft(push.Key, push.Deadline, push.At)
	f := s.frame(slot.Left - 1)
	f.title = text.PicEvent.With(text.Key(push.Key))
	f.caption = r.why
	f.pinned = []engine.Slot{slot}
	f.pointers = []pointer{{place: slot.Place, label: text.Key(push.Key), atWork: true, atKey: true}}
	f.closeUp = func(p diagram.Pen, rows int) []styled.Line {
		died := p.Signed(diagram.Dead, text.PicEventDied.With(s.clock(push.Deadline)))
		sent := p.Signed(diagram.Leaving, text.PicEventSent.With(s.clock(push.At)))
		late := p.Say(styled.Dead, text.PicEventLate.With(text.Span(push.At-push.Deadline)))
		const spaces, longestRule = 6, 12
		free := p.Width - died.Width() - sent.Width() - late.Width() - spaces
		rule := styled.Of(styled.Dead, strings.Repeat("─", min(max(free/2, 1), longestRule)))
		wait := slices.Concat(styled.Spaces(1), styled.Join(1, died, rule, late, rule))
		switch whole := styled.Join(1, wait, sent); {
		case whole.Width() <= p.Width || !p.Narrow():
			return []styled.Line{whole}
		case rows > 1:
			return []styled.Line{wait, slices.Concat(styled.Spaces(1), sent)}
		}
		return []styled.Line{styled.Join(1, wait, styled.Line{diagram.Leaving.Sign()})}
	}
	return []frame{f}
}
