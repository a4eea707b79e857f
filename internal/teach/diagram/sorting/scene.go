package sorting

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
)

// Scene lights the key that the step reads or writes, and holds back what later steps change.
func (s *sorting) Scene(step int) diagram.Scene {
	m := s.step(step)
	scene := diagram.Scene{Hold: m.hold, Marked: s.marked(m)}
	if s.beforeStore == nil || m.phase >= delivering {
		return scene
	}
	waiting := slices.DeleteFunc(slices.Clone(s.expired), func(r engine.Removed) bool { return s.deleted(r.Key, m) })
	if s.Stores || len(waiting) > 0 {
		scene.Past = s.beforeStore.Before(waiting...)
	}
	return scene
}

func (s *sorting) marked(m sortStep) []diagram.MarkedKey {
	switch l := s.lookup(m); {
	case m.phase == loading:
		return []diagram.MarkedKey{{DB: s.DB, Key: s.Key, Mark: diagram.Looked}}
	case m.phase == delivering && s.Stores && s.Output > 0:
		return []diagram.MarkedKey{{DB: s.DB, Key: s.Destination, Mark: diagram.Looked}}
	case l == nil || !stored(*l):
		return nil
	case l.Outcome == engine.DeadKey:
		return []diagram.MarkedKey{{DB: s.DB, Key: l.Key, Mark: diagram.Leaving}}
	default:
		return []diagram.MarkedKey{{DB: s.DB, Key: l.Key, Mark: diagram.Looked}}
	}
}

// stored says whether a lookup met a key, whatever it got from it.
func stored(l engine.Lookup) bool {
	return l.Outcome != engine.NoKey && l.Outcome != engine.NoStar && l.Outcome != engine.Itself
}

// deleted says whether a dead key has gone by a step. It is still seen in the step that reads it.
func (s *sorting) deleted(key string, m sortStep) bool {
	reads := func(l *engine.Lookup) bool { return l != nil && l.Outcome == engine.DeadKey && l.Key == key }
	if reads(s.lookup(m)) {
		return false
	}
	for i, r := range s.loaded {
		if reads(r.By) {
			return m.done(weighing, i, everyRow, toKey)
		}
	}
	for i, r := range s.Rows {
		for get := range r.Gets {
			if reads(&r.Gets[get]) {
				return m.done(fetching, i, get, toKey)
			}
		}
	}
	// It is not among the rows that the event kept.
	if s.ByLookups > 0 {
		return m.done(weighing, len(s.loaded), everyRow, toKey)
	}
	return m.done(fetching, len(s.Rows), everyRow, toKey)
}
