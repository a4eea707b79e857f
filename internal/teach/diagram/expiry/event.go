package expiry

import (
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// An eventRecorder keeps one of the latest expired events that a subscriber got.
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
	r.push, r.shot, r.why = p, takeShot(e, p.DB), text.PicEventByCycle
	if r.by != "" {
		r.why = text.PicEventByTouch.With(text.Plain(r.by))
	}
}

// frames shows where the key lay on the field, and under it how long the event waited.
func (r *eventRecorder) frames() []fieldFrame {
	if !r.push.Expired {
		return nil
	}
	s, push := r.shot, r.push
	slot := engine.Slot{Place: s.table.Place(push.Key), Key: push.Key, Deadline: push.Deadline, Left: s.table.Left, LeftAt: push.At}
	f := s.frame(slot.Left - 1)
	f.title = text.PicEvent.With(text.Key(push.Key))
	f.caption = r.why
	f.pinned = []engine.Slot{slot}
	f.pointers = []pointer{{slot.Place, text.Key(push.Key), true, true}}
	f.closeUp = func(p diagram.Pen, _ int) []styled.Line {
		died, sent := p.Signed(diagram.Dead, text.PicEventDied.With(s.clock(push.Deadline))), p.Signed(diagram.Leaving, text.PicEventSent.With(s.clock(push.At)))
		late := p.Say(styled.Dead, text.PicEventLate.With(text.Span(push.At-push.Deadline)))
		rule := styled.Of(styled.Dead, strings.Repeat("─", min(max((p.Width-died.Width()-sent.Width()-late.Width()-6)/2, 1), 12)))
		return []styled.Line{slices.Concat(styled.Spaces(1), styled.Join(1, died, rule, late, rule, sent))}
	}
	return []fieldFrame{f}
}
