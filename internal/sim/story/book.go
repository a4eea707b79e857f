package story

import (
	"slices"

	"keyfall/engine"
)

// A section holds stories that share their room.
type section struct {
	living, gone *recentStories
	missed       *recentStories // stories that have only a MissedExpire so far
}

func newSection() *section {
	return &section{newRecent(maxLiving), newRecent(MaxGone), newRecent(maxMissed)}
}

func (s *section) clone() *section {
	return &section{s.living.clone(), s.gone.clone(), s.missed.clone()}
}

func (s *section) len() int { return s.living.Len() + s.gone.Len() + s.missed.Len() }

// Book holds the stories.
type Book struct {
	usual, apart *section
	isApart      func(key string) bool
}

// NewBook returns a Book with no stories. The keys that isApart names get room of their own, so
// that a flood of them pushes no other story out.
func NewBook(isApart func(key string) bool) *Book { return &Book{newSection(), newSection(), isApart} }

func (b *Book) section(key string) *section {
	if b.isApart(key) {
		return b.apart
	}
	return b.usual
}

// Clone returns an independent copy.
func (b *Book) Clone() *Book { return &Book{b.usual.clone(), b.apart.clone(), b.isApart} }

// Len is how many stories it holds.
func (b *Book) Len() int { return b.usual.len() + b.apart.len() }

// Find returns the latest story of that name, or nil.
func (b *Book) Find(db int, key string) *Story {
	if s, ok := b.section(key).living.Peek(name{db, key}); ok {
		return s
	}
	s, _ := b.section(key).gone.Peek(name{db, key})
	return s
}

// MissedExpire returns the last EXPIRE that found no key of that name, unless one has been
// created since.
func (b *Book) MissedExpire(db int, key string) *engine.Missed {
	if s, ok := b.section(key).missed.Peek(name{db, key}); ok {
		return s.MissedExpire
	}
	return nil
}

// HasForgotten says whether a key with no story may have had one.
func (b *Book) HasForgotten(key string) bool {
	s := b.section(key)
	return s.gone.overflowed || s.living.overflowed
}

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
	case engine.Reverted:
		n, in := name{e.DB, e.Key}, b.section(e.Key)
		if _, living := in.living.Peek(n); !living {
			if s := in.gone.take(n); s != nil {
				s.Events, s.End = append(s.Events, *s.End), nil
				in.living.put(n, s)
			}
		}
		b.add(e.Subject, event)
	case engine.Missed:
		switch e.By {
		case "EXPIRE", "PEXPIRE", "EXPIREAT", "PEXPIREAT":
			b.section(e.Key).missed.put(name{e.DB, e.Key}, &Story{MissedExpire: new(e)})
		}
	case engine.Removed:
		b.end(e)
	case engine.Flushed:
		for _, n := range slices.Concat(b.usual.living.Keys(), b.apart.living.Keys()) {
			if n.db == e.DB {
				b.end(engine.Removed{Subject: engine.Subject{At: e.At, DB: n.db, Key: n.key, By: e.By, Client: e.Client}, Cause: engine.Flush})
			}
		}
	}
}

func (b *Book) begin(n name, created engine.Event) {
	in := b.section(n.key)
	s := &Story{Events: []engine.Event{created}}
	if old := in.gone.take(n); old != nil {
		s.Earlier = new(*old.End)
		s.Earlier.Eviction = nil // the bulk of it, and no longer the question
		if len(old.Events) > 0 {
			if first, _ := old.Events[0].(engine.Created); first.IfAbsent {
				s.EarlierMaker = new(first.Client)
			}
		}
		if ttl := old.LastTTL(); ttl != nil && ttl.Deadline != 0 {
			s.EarlierTTL = ttl
		}
	}
	if missed := in.missed.take(n); missed != nil {
		s.MissedExpire = missed.MissedExpire
	}
	in.living.put(n, s)
}

func (b *Book) add(about engine.Subject, event engine.Event) {
	n, in := name{about.DB, about.Key}, b.section(about.Key)
	s, ok := in.living.Get(n)
	if !ok {
		s = &Story{}
		in.living.put(n, s)
	}
	last := len(s.Events) - 1
	if _, changed := event.(engine.Changed); changed && last >= 0 && s.Events[last].Kind() == event.Kind() {
		s.Events[last] = event // of a run of changes, only the latest tells anything
		return
	}
	for len(s.Events) >= maxEvents {
		s.drop()
	}
	s.Events = append(s.Events, event)
}

func (b *Book) end(removed engine.Removed) {
	n, in := name{removed.DB, removed.Key}, b.section(removed.Key)
	s := in.living.take(n)
	if s == nil {
		s = &Story{}
	}
	s.End = &removed
	in.gone.put(n, s)
}
