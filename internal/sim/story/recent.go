package story

import (
	"slices"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// maxNameBytes keeps the stories small even if their keys have enormous names.
const maxNameBytes = 32 << 20

// A name identifies a key among all the databases.
type name struct {
	db  int
	key string
}

// recentStories holds the stories that were added or changed last, and forgets the oldest.
type recentStories struct {
	*simplelru.LRU[name, *Story]
	room       int
	nameBytes  int
	overflowed bool // A story has been forgotten to make room.
}

func newRecent(room int) *recentStories {
	s := &recentStories{room: room}
	// NewLRU fails only for a size below 1.
	s.LRU, _ = simplelru.NewLRU(room, func(n name, _ *Story) { s.nameBytes -= len(n.key) })
	return s
}

func (s *recentStories) put(n name, story *Story) {
	before := s.Len()
	pushedOut := s.Add(n, story)
	s.overflowed = s.overflowed || pushedOut
	if pushedOut || s.Len() > before {
		s.nameBytes += len(n.key)
	}
	for s.nameBytes > maxNameBytes {
		s.RemoveOldest()
		s.overflowed = true
	}
}

func (s *recentStories) take(n name) *Story {
	story, ok := s.Peek(n)
	if ok {
		s.Remove(n)
	}
	return story
}

func (s *recentStories) clone() *recentStories {
	twin := newRecent(s.room)
	twin.overflowed = s.overflowed
	stories := s.Values()
	for i, n := range s.Keys() {
		story := *stories[i]
		story.Events = slices.Clone(story.Events)
		twin.put(n, &story)
	}
	return twin
}
