// Package story remembers what happened to each key, in bounded memory, so that :why can tell the
// key's story even after the key is gone. A Book records the engine's events as one Story for each
// key. Habits follows one client, to notice a write whose EXPIRE never came.
//
// Start at story.go, and then read book.go.
package story

import (
	"slices"

	"keyfall/engine"
)

// How much a Book remembers. The oldest stories make way.
const (
	MaxGone   = 12_000
	maxLiving = 50_000
	maxMissed = 12_000
	maxEvents = 8 // the events of one story: the first, and the latest
)

// Story is one life of a key.
type Story struct {
	Earlier      *engine.Removed // how the last key of this name ended
	EarlierTTL   *TTL            // the TTL that the earlier key ended with
	EarlierMaker *string         // the client that created the earlier key, if it did so with NX
	MissedExpire *engine.Missed  // the last EXPIRE that found no key, before this key was created

	Events  []engine.Event  // the events that created and changed the key
	Omitted int             // how many events are left out after the first
	End     *engine.Removed // nil while the key is stored
}

// TTL is a deadline, and the command that gave it.
type TTL struct {
	engine.Subject
	Deadline int64
}

// LastTTL returns the last change to the key's deadline, or nil if the key never had a deadline.
func (s *Story) LastTTL() *TTL {
	for _, event := range slices.Backward(s.Events) {
		switch e := event.(type) {
		case engine.Created:
			if e.Deadline != 0 {
				return &TTL{e.Subject, e.Deadline}
			}
		case engine.Replaced:
			if e.Deadline != e.OldDeadline {
				return &TTL{e.Subject, e.Deadline}
			}
		case engine.TTLChanged:
			return &TTL{e.Subject, e.Deadline}
		}
	}
	return nil
}

// makerIfAbsent returns the client that created the key, if it did so with NX, or else nil.
func (s *Story) makerIfAbsent() *string {
	if len(s.Events) == 0 {
		return nil
	}
	if first, _ := s.Events[0].(engine.Created); first.IfAbsent {
		return new(first.Client)
	}
	return nil
}

// drop makes room for one event. An event that left the TTL alone goes before an event that set or
// cleared the TTL, since a lost TTL is what people come to ask about.
func (s *Story) drop() {
	at := slices.IndexFunc(s.Events[1:], func(event engine.Event) bool {
		switch e := event.(type) {
		case engine.Replaced:
			return e.Deadline == e.OldDeadline
		case engine.TTLChanged:
			return false
		}
		return true
	})
	at = 1 + max(at, 0)
	s.Events = slices.Delete(s.Events, at, at+1)
	s.Omitted++
}
