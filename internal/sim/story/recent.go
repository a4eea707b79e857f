package story

import (
	"iter"

	"keyfall/engine"
)

// maxNameBytes keeps the stories small even if their keys have enormous names.
const maxNameBytes = 32 << 20

// A name identifies a key among all the databases.
type name struct {
	db  int
	key string
}

// A page holds one story. Busy keys come and go millions of times, so a page is written over for the
// next story, and leaves the garbage collector nothing to do.
type page struct {
	older, newer *page
	name         name
	Story

	firstEvents [2]engine.Event // room for the Events of a short story
	spare       *engine.Removed // room for the End, left by an earlier story
}

// wipe makes the page blank, and keeps its room.
func (p *page) wipe() {
	events := p.Events
	if events == nil {
		events = p.firstEvents[:0]
	}
	clear(events)
	if p.Earlier != nil {
		p.spare = p.Earlier
	}
	p.Story = Story{Events: events[:0]}
}

func (p *page) setEnd(removed *engine.Removed) {
	if p.spare == nil {
		p.spare = new(engine.Removed)
	}
	p.End = p.spare
	p.spare = nil
	*p.End = *removed
}

func (p *page) clone() *page {
	twin := &page{name: p.name, Story: p.Story}
	twin.Events = append(twin.firstEvents[:0], p.Events...)
	if p.End != nil {
		twin.End = new(*p.End)
	}
	if p.Earlier != nil {
		twin.Earlier = new(*p.Earlier)
	}
	return twin
}

// recentStories holds the stories that were added or changed last, and forgets the oldest.
type recentStories struct {
	pages      [engine.Databases]map[string]*page
	ring       page // a blank page, between the newest and the oldest
	len, room  int
	nameBytes  int
	overflowed bool  // A story has been forgotten to make room.
	forgotten  *page // the page of the story that was forgotten last, until it is used again
}

func newRecent(room int) *recentStories {
	s := &recentStories{room: room}
	s.ring.older = &s.ring
	s.ring.newer = &s.ring
	return s
}

func (s *recentStories) find(n name) *page { return s.pages[n.db][n.key] }

// blank returns a page that is in no list yet.
func (s *recentStories) blank(n name) *page {
	p := s.forgotten
	s.forgotten = nil
	if p == nil {
		p = new(page)
	}
	p.wipe()
	p.name = n
	return p
}

// put adds a page as the newest. The caller has made sure that no other page has its name.
func (s *recentStories) put(p *page) {
	if s.pages[p.name.db] == nil {
		s.pages[p.name.db] = map[string]*page{}
	}
	s.pages[p.name.db][p.name.key] = p
	s.link(p)
	s.len++
	s.nameBytes += len(p.name.key)
	for s.len > s.room || s.nameBytes > maxNameBytes {
		s.forgotten = s.ring.newer
		s.remove(s.forgotten)
		s.overflowed = true
	}
}

// take removes the page of that name and returns it, if there is one.
func (s *recentStories) take(n name) *page {
	p := s.find(n)
	if p != nil {
		s.remove(p)
	}
	return p
}

func (s *recentStories) remove(p *page) {
	delete(s.pages[p.name.db], p.name.key)
	p.unlink()
	s.len--
	s.nameBytes -= len(p.name.key)
}

// renew makes a page the newest.
func (s *recentStories) renew(p *page) {
	p.unlink()
	s.link(p)
}

func (s *recentStories) link(p *page) {
	p.older = s.ring.older
	p.newer = &s.ring
	p.older.newer = p
	p.newer.older = p
}

func (p *page) unlink() {
	p.older.newer = p.newer
	p.newer.older = p.older
}

// all yields the pages, the oldest first. The caller must not add or remove any meanwhile.
func (s *recentStories) all() iter.Seq[*page] {
	return func(yield func(*page) bool) {
		for p := s.ring.newer; p != &s.ring && yield(p); {
			p = p.newer
		}
	}
}

func (s *recentStories) clone() *recentStories {
	twin := newRecent(s.room)
	twin.overflowed = s.overflowed
	for p := range s.all() {
		twin.put(p.clone())
	}
	return twin
}
