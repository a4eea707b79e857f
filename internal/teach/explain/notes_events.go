package explain

import (
	"strings"

	"keyfall/engine"
	"keyfall/internal/text"
)

// The notes on keyspace notifications.

func (r *Report) spotExpireChannel(e engine.ExpireSubscribed) {
	r.expireChannel = e.Channel
	ofFields := strings.HasSuffix(e.Channel, ":hexpire")
	note := pick(ofFields, text.NoteHexpireEvent, text.NoteExpireEvent).With(text.Key(e.Channel), text.Key(e.Expired))
	if e.Needs == "" {
		r.note("expire-or-expired", note)
	} else {
		r.note("expire-or-expired", text.Sentences(note, text.ThatEventIsOff.With(switchOn(e.Needs))))
	}
}

func (r *Report) spotEventsOff(e engine.EventsOff) {
	// Switching on the wrong event would bring messages that look right, at the wrong time.
	if e.Channel == r.expireChannel {
		return
	}
	words := pick(strings.HasPrefix(e.Needs, "A"), text.NoteAllEventsOff, text.NoteEventsOff)
	r.note("events-off", words.With(text.Key(e.Channel), switchOn(e.Needs)))
}

func (r *Report) spotLateEvent(e engine.Push) {
	// Pushes can come by the thousand, so the words are made only once.
	if e.Expired && e.At-e.Deadline >= 1000 && !r.noted("expired-event-late") {
		r.note("expired-event-late", text.NoteEventLate.With(text.Key(e.Key), text.Span(e.At-e.Deadline)))
	}
}

// switchOn is the command that switches on some classes of event.
func switchOn(classes string) text.Text {
	return text.Command("CONFIG", "SET", "notify-keyspace-events", classes)
}
