// Package story remembers what happened to each key, in bounded memory, so that :why can tell
// it even after the key is gone.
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
	maxEvents = 8 // of one story: the first, and the latest
)

// Story is one life of a key.
type Story struct {
	Earlier      *engine.Removed // how the last key of this name ended
	EarlierTTL   *TTL            // the TTL that it ended with
	MissedExpire *engine.Missed  // the last EXPIRE that found no key, before this one was created

	Events  []engine.Event  // what created and changed it
	Omitted int             // events left out after the first
	End     *engine.Removed // nil while it is stored
}

// TTL is a deadline, and the command that gave it.
type TTL struct {
	engine.Subject
	Deadline int64
}

// LastTTL returns the last change to the key's deadline, or nil if it never had one.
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

// Book holds the stories.
type Book struct {
	living, gone *recentStories
	missed       *recentStories // stories that have only a MissedExpire so far
}

// NewBook returns a Book with no stories.
func NewBook() *Book { return &Book{newRecent(maxLiving), newRecent(MaxGone), newRecent(maxMissed)} }

// Clone returns an independent copy.
func (b *Book) Clone() *Book { return &Book{b.living.clone(), b.gone.clone(), b.missed.clone()} }

// Len is how many stories it holds.
func (b *Book) Len() int { return b.living.Len() + b.gone.Len() + b.missed.Len() }

// Find returns the latest story of that name, or nil.
func (b *Book) Find(db int, key string) *Story {
	if s, ok := b.living.Peek(name{db, key}); ok {
		return s
	}
	s, _ := b.gone.Peek(name{db, key})
	return s
}

// MissedExpire returns the last EXPIRE that found no key of that name, unless one has been
// created since.
func (b *Book) MissedExpire(db int, key string) *engine.Missed {
	if s, ok := b.missed.Peek(name{db, key}); ok {
		return s.MissedExpire
	}
	return nil
}

// HasForgotten says whether a key with no story may have had one.
func (b *Book) HasForgotten() bool { return b.gone.overflowed || b.living.overflowed }

// Record adds an event to the story that it belongs to, if any.
func (b *Book) Record(event engine.Event) {
	switch e := event.(type) {
	case engine.Created:
		b.begin(name{e.DB, e.Key}, event)
	case engine.Replaced:
		b.add(e.Subject, event)
	case engine.Changed:
		b.add(e.Subject, event)
	case engine.TTLChanged:
		b.add(e.Subject, event)
	case engine.FieldTTLChanged:
		b.add(e.Subject, event)
	case engine.FieldRemoved:
		b.add(e.Subject, event)
	case engine.Missed:
		switch e.By {
		case "EXPIRE", "PEXPIRE", "EXPIREAT", "PEXPIREAT":
			b.missed.put(name{e.DB, e.Key}, &Story{MissedExpire: new(e)})
		}
	case engine.Removed:
		b.end(e)
	case engine.Flushed:
		for _, n := range b.living.Keys() {
			if n.db == e.DB {
				b.end(engine.Removed{Subject: engine.Subject{At: e.At, DB: n.db, Key: n.key, By: e.By, Client: e.Client}, Cause: engine.Flush})
			}
		}
	}
}

func (b *Book) begin(n name, created engine.Event) {
	s := &Story{Events: []engine.Event{created}}
	if old := b.gone.take(n); old != nil {
		s.Earlier = new(*old.End)
		s.Earlier.Eviction = nil // the bulk of it, and no longer the question
		if ttl := old.LastTTL(); ttl != nil && ttl.Deadline != 0 {
			s.EarlierTTL = ttl
		}
	}
	if missed := b.missed.take(n); missed != nil {
		s.MissedExpire = missed.MissedExpire
	}
	b.living.put(n, s)
}

func (b *Book) add(about engine.Subject, event engine.Event) {
	n := name{about.DB, about.Key}
	s, ok := b.living.Get(n)
	if !ok {
		s = &Story{}
		b.living.put(n, s)
	}
	last := len(s.Events) - 1
	if _, changed := event.(engine.Changed); changed && last >= 0 && s.Events[last].Kind() == event.Kind() {
		s.Events[last] = event // of a run of changes, only the latest tells anything
		return
	}
	if len(s.Events) == maxEvents {
		s.drop()
	}
	s.Events = append(s.Events, event)
}

// drop makes room. It gives up what left the TTL alone before what set or cleared it, since a
// lost TTL is what people come to ask about.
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

func (b *Book) end(removed engine.Removed) {
	n := name{removed.DB, removed.Key}
	s := b.living.take(n)
	if s == nil {
		s = &Story{}
	}
	s.End = &removed
	b.gone.put(n, s)
}
