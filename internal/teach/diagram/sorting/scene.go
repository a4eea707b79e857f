package sorting

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
)

// Scene lights the key that the step reads or writes, and holds back what later steps change.
func (s *show) Scene(n int) diagram.Scene {
	step := s.step(n)
	scene := diagram.Scene{Hold: step.hold, Marked: s.marked(step)}
	if s.beforeStore == nil || step.phase >= delivering {
		return scene
	}
	waiting := slices.DeleteFunc(slices.Clone(s.expired), func(r engine.Removed) bool { return s.deleted(r.Key, step) })
	if s.Stores || len(waiting) > 0 {
		scene.Past = s.beforeStore.Before(waiting...)
	}
	return scene
}

func (s *show) marked(step sortStep) []diagram.MarkedKey {
	switch l := s.lookup(step); {
	case step.phase == loading:
		return []diagram.MarkedKey{{DB: s.DB, Key: s.Key, Mark: diagram.Looked}}
	case step.phase == delivering && s.Stores && s.Output > 0:
		return []diagram.MarkedKey{{DB: s.DB, Key: s.Destination, Mark: diagram.Looked}}
	case l == nil || !stored(*l):
		return nil
	case l.Outcome == engine.DeadKey:
		return []diagram.MarkedKey{{DB: s.DB, Key: l.Key, Mark: diagram.Leaving}}
	default:
		return []diagram.MarkedKey{{DB: s.DB, Key: l.Key, Mark: diagram.Looked}}
	}
}

// stored says whether a lookup met a key, whatever the key held.
func stored(l engine.Lookup) bool {
	return l.Outcome != engine.NoKey && l.Outcome != engine.NoStar && l.Outcome != engine.Itself
}

// deleted says whether a dead key has gone by a step. The key is still seen in the step that reads it.
func (s *show) deleted(key string, step sortStep) bool {
	reads := func(l *engine.Lookup) bool { return l != nil && l.Outcome == engine.DeadKey && l.Key == key }
	if reads(s.lookup(step)) {
		return false
	}
	for i, r := range s.loaded {
		if reads(r.By) {
			return step.done(weighing, i, everyRow, toKey)
		}
	}
	for i, r := range s.Rows {
		for get := range r.Gets {
			if reads(&r.Gets[get]) {
				return step.done(fetching, i, get, toKey)
			}
		}
	}
	// The key's lookup is not among the rows that the event kept.
	if s.ByLookups > 0 {
		return step.done(weighing, len(s.loaded), everyRow, toKey)
	}
	return step.done(fetching, len(s.Rows), everyRow, toKey)
}
