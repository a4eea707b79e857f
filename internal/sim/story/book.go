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

func (s *section) len() int { return s.living.len + s.gone.len + s.missed.len }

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

// Find returns the latest story of a key of that name, or nil. The next Record may write over the
// story, its Earlier and its End.
func (b *Book) Find(db int, key string) *Story {
	in := b.section(key)
	if p := in.living.find(name{db, key}); p != nil {
		return &p.Story
	}
	if p := in.gone.find(name{db, key}); p != nil {
		return &p.Story
	}
	return nil
}

// MissedExpire returns the last EXPIRE that found no key of that name, unless such a key has been
// created since.
func (b *Book) MissedExpire(db int, key string) *engine.Missed {
	if p := b.section(key).missed.find(name{db, key}); p != nil {
		return p.MissedExpire
	}
	return nil
}

// HasForgotten says whether a key's story may have been dropped to make room.
func (b *Book) HasForgotten(key string) bool {
	s := b.section(key)
	return s.gone.overflowed || s.living.overflowed
}

// Gone yields the end of each story of a database whose key has not been created again. The next
// Record may write over them.
func (b *Book) Gone(db int) iter.Seq[*engine.Removed] {
	return func(yield func(*engine.Removed) bool) {
		for _, in := range []*section{b.usual, b.separate} {
			for p := range in.gone.all() {
				if p.End.DB == db && !yield(p.End) {
					return
				}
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
			b.miss(e)
		}
	case engine.Removed:
		b.end(&e)
	case engine.Flushed:
		b.flush(b.usual, e)
		b.flush(b.separate, e)
	}
}

func (b *Book) miss(expire engine.Missed) {
	n := name{expire.DB, expire.Key}
	missed := b.edit(n.key).missed
	missed.take(n)
	p := missed.blank(n)
	p.MissedExpire = &expire
	missed.put(p)
}

func (b *Book) flush(in *section, e engine.Flushed) {
	for _, p := range slices.Collect(in.living.all()) {
		if p.name.db == e.DB {
			subject := engine.Subject{At: e.At, DB: e.DB, Key: p.name.key, By: e.By, Client: e.Client}
			b.end(&engine.Removed{Subject: subject, Cause: engine.Flush})
		}
	}
}

// revive reopens the story of a gone key that a restart or a failover has brought back.
func (b *Book) revive(n name) {
	in := b.edit(n.key)
	if in.living.find(n) != nil {
		return
	}
	if p := in.gone.take(n); p != nil {
		p.Events = append(p.Events, *p.End)
		p.End = nil
		in.living.put(p)
	}
}

// begin starts a new key's story, with what is worth knowing of the last key of that name.
func (b *Book) begin(n name, created engine.Event) {
	in := b.edit(n.key)
	p := in.gone.take(n)
	if p != nil {
		p.beginSequel()
	} else {
		p = in.living.blank(n)
	}
	p.Events = append(p.Events, created)
	if missed := in.missed.take(n); missed != nil {
		p.MissedExpire = missed.MissedExpire
	}
	in.living.take(n)
	in.living.put(p)
}

// beginSequel turns the page of a gone key into that of the next key of its name.
func (p *page) beginSequel() {
	end := p.End
	end.Eviction = nil // The eviction's details are large, and no longer the question.
	maker := p.makerIfAbsent()
	ttl := p.LastTTL()
	p.wipe()
	p.Earlier = end
	p.EarlierMaker = maker
	if ttl != nil && ttl.Deadline != 0 {
		p.EarlierTTL = ttl
	}
}

func (b *Book) add(about engine.Subject, event engine.Event) {
	n := name{about.DB, about.Key}
	living := b.edit(about.Key).living
	p := living.find(n)
	if p != nil {
		living.renew(p)
	} else {
		p = living.blank(n)
		living.put(p)
	}
	last := len(p.Events) - 1
	if _, changed := event.(engine.Changed); changed && last >= 0 && p.Events[last].Kind() == event.Kind() {
		p.Events[last] = event // Of a run of changes, only the latest tells anything.
		return
	}
	for len(p.Events) >= maxEvents {
		p.drop()
	}
	p.Events = append(p.Events, event)
}

func (b *Book) end(removed *engine.Removed) {
	n := name{removed.DB, removed.Key}
	in := b.edit(removed.Key)
	p := in.living.take(n)
	if p == nil {
		p = in.gone.blank(n)
	}
	p.setEnd(removed)
	in.gone.take(n)
	in.gone.put(p)
}
