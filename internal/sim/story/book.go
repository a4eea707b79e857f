package story

import (
	"iter"
	"slices"

	"keyfall/engine"
)

// A section holds stories that compete for the same room.
type section struct {
	living, gone *recentStories
	missed       *recentStories // stories that have only a MissedExpire so far
}

func newSection() *section {
	return &section{
		living: newRecent(maxLiving),
		gone:   newRecent(MaxGone),
		missed: newRecent(maxMissed),
	}
}

func (s *section) clone() *section {
	return &section{
		living: s.living.clone(),
		gone:   s.gone.clone(),
		missed: s.missed.clone(),
	}
}

func (s *section) len() int { return s.living.Len() + s.gone.Len() + s.missed.Len() }

// Book holds the stories of the living keys, and of the keys that went last.
type Book struct {
	usual, separate *section
	isSeparate      func(key string) bool
	edits           uint64 // how often a section was handed out to be changed
}

// NewBook returns a Book with no stories. The keys that isSeparate names get room of their own, so
// that a flood of them pushes no other story out.
func NewBook(isSeparate func(key string) bool) *Book {
	return &Book{usual: newSection(), separate: newSection(), isSeparate: isSeparate}
}

func (b *Book) section(key string) *section {
	if b.isSeparate(key) {
		return b.separate
	}
	return b.usual
}

// edit is section for a caller that changes it.
func (b *Book) edit(key string) *section {
	b.edits++
	return b.section(key)
}

// CloneSharingStories is Clone without the cost of copying. Only one of the two Books may go on. The
// other is fit for use only while SharesStoriesWith says so.
func (b *Book) CloneSharingStories() *Book { return new(*b) }

// SharesStoriesWith says whether the stories that b shared with another Book are still as they were then.
func (b *Book) SharesStoriesWith(other *Book) bool {
	return b.usual == other.usual && b.edits == other.edits
}

// Clone returns an independent copy.
func (b *Book) Clone() *Book {
	return &Book{
		usual:      b.usual.clone(),
		separate:   b.separate.clone(),
		isSeparate: b.isSeparate,
	}
}

// Len is how many stories the Book holds.
func (b *Book) Len() int { return b.usual.len() + b.separate.len() }

// Find returns the latest story of a key of that name, or nil.
func (b *Book) Find(db int, key string) *Story {
	if s, ok := b.section(key).living.Peek(name{db, key}); ok {
		return s
	}
	s, _ := b.section(key).gone.Peek(name{db, key})
	return s
}

// MissedExpire returns the last EXPIRE that found no key of that name, unless such a key has been
// created since.
func (b *Book) MissedExpire(db int, key string) *engine.Missed {
	if s, ok := b.section(key).missed.Peek(name{db, key}); ok {
		return s.MissedExpire
	}
	return nil
}

// HasForgotten says whether a key's story may have been dropped to make room.
func (b *Book) HasForgotten(key string) bool {
	s := b.section(key)
	return s.gone.overflowed || s.living.overflowed
}

// Gone yields the end of each story of a database whose key has not been created again.
func (b *Book) Gone(db int) iter.Seq[*engine.Removed] {
	return func(yield func(*engine.Removed) bool) {
		for _, s := range slices.Concat(b.usual.gone.Values(), b.separate.gone.Values()) {
			if s.End.DB == db && !yield(s.End) {
				return
			}
		}
	}
}

// HasForgottenGone says whether the story of any gone key has been dropped to make room.
func (b *Book) HasForgottenGone() bool { return b.usual.gone.overflowed || b.separate.gone.overflowed }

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
		b.revive(name{e.DB, e.Key})
		b.add(e.Subject, event)
	case engine.Missed:
		switch e.By {
		case "EXPIRE", "PEXPIRE", "EXPIREAT", "PEXPIREAT":
			b.edit(e.Key).missed.put(name{e.DB, e.Key}, &Story{MissedExpire: new(e)})
		}
	case engine.Removed:
		b.end(e)
	case engine.Flushed:
		for _, n := range slices.Concat(b.usual.living.Keys(), b.separate.living.Keys()) {
			if n.db == e.DB {
				subject := engine.Subject{At: e.At, DB: n.db, Key: n.key, By: e.By, Client: e.Client}
				b.end(engine.Removed{Subject: subject, Cause: engine.Flush})
			}
		}
	}
}

// revive reopens the story of a gone key that a restart or a failover has brought back.
func (b *Book) revive(n name) {
	in := b.edit(n.key)
	if _, living := in.living.Peek(n); living {
		return
	}
	if s := in.gone.take(n); s != nil {
		s.Events = append(s.Events, *s.End)
		s.End = nil
		in.living.put(n, s)
	}
}

// begin starts a new key's story, with what is worth knowing of the last key of that name.
func (b *Book) begin(n name, created engine.Event) {
	in := b.edit(n.key)
	s := &Story{Events: []engine.Event{created}}
	if old := in.gone.take(n); old != nil {
		s.Earlier = new(*old.End)
		s.Earlier.Eviction = nil // The eviction's details are large, and no longer the question.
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
	n := name{about.DB, about.Key}
	in := b.edit(about.Key)
	s, ok := in.living.Get(n)
	if !ok {
		s = &Story{}
		in.living.put(n, s)
	}
	last := len(s.Events) - 1
	if _, changed := event.(engine.Changed); changed && last >= 0 && s.Events[last].Kind() == event.Kind() {
		s.Events[last] = event // Of a run of changes, only the latest tells anything.
		return
	}
	for len(s.Events) >= maxEvents {
		s.drop()
	}
	s.Events = append(s.Events, event)
}

func (b *Book) end(removed engine.Removed) {
	n := name{removed.DB, removed.Key}
	in := b.edit(removed.Key)
	s := in.living.take(n)
	if s == nil {
		s = &Story{}
	}
	s.End = &removed
	in.gone.put(n, s)
}
