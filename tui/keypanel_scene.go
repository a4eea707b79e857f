package tui

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/redis/glob"
	"keyfall/internal/repl"
	"keyfall/internal/sim/keylist"
	"keyfall/internal/teach/diagram"
)

// keyScene is the key panel's side of the picture's step.
type keyScene struct {
	past     *diagram.Snapshot // The snapshot is nil for the present.
	marked   []diagram.MarkedKey
	scrolled bool // The learner has scrolled since these keys were marked.

	// The marked keys as they are now, since they may be outside the view's window.
	stored   []engine.KeyInfo
	elements map[string][]engine.Element
}

// follow takes what a scene says of the selected database.
func (s *keyScene) follow(scene diagram.Scene, v repl.View) {
	unlisted := func(k diagram.MarkedKey) bool { return k.DB != v.DB || !fits(v, k.Key) }
	marked := slices.DeleteFunc(slices.Clone(scene.Marked), unlisted)
	if !slices.Equal(marked, s.marked) {
		*s = keyScene{marked: marked}
	}
	s.past = nil
	if scene.Past != nil && scene.Past.DB == v.DB {
		s.past = scene.Past
		s.stored = scene.Past.Keys
		s.elements = nil
	}
}

// fits says whether a key fits the pattern of :keys.
func fits(v repl.View, name string) bool { return v.Filter == "" || glob.Match(v.Filter, name) }

func (s *keyScene) lookUp(session *repl.Session) {
	names := make([]string, len(s.marked))
	for i, k := range s.marked {
		names[i] = k.Key
	}
	s.stored, s.elements = session.Inspect(names)
}

// marks has one mark for each key: Leaving if the key has that mark, or else the key's first mark.
func (s *keyScene) marks() map[string]diagram.Mark {
	marks := map[string]diagram.Mark{}
	for _, k := range s.marked {
		if _, has := marks[k.Key]; !has || k.Mark == diagram.Leaving {
			marks[k.Key] = k.Mark
		}
	}
	return marks
}

// rewind makes a view of the present into a view of the step, with its rows from offset on.
func (s *keyScene) rewind(v repl.View, offset int) repl.View {
	past := s.past
	if past == nil {
		return v
	}
	keys := slices.DeleteFunc(slices.Clone(past.Keys), func(k engine.KeyInfo) bool { return !fits(v, k.Name) })
	v.Order.Sort(keys, past.State)
	whole := len(past.Keys) == past.Census.Keys
	total := past.Census.Keys
	if whole {
		total = len(keys)
	}
	if offset >= len(keys) {
		offset = 0
	}
	v.State = past.State
	v.Census = past.Census
	v.Window = keylist.WindowOf(keys, total, offset, len(keys))
	v.Elements = nil

	// The clock cannot tell what went earlier in the same millisecond. A key went earlier if the
	// snapshot lacks that key, but has a younger key.
	v.Gone = slices.DeleteFunc(slices.Clone(v.Gone), func(r engine.Removed) bool {
		held := slices.ContainsFunc(past.Keys, func(k engine.KeyInfo) bool { return k.Name == r.Key })
		hasYounger := slices.ContainsFunc(past.Keys, func(k engine.KeyInfo) bool { return k.Serial > r.Last.Serial })
		return held || r.At > past.Now || r.At == past.Now && (!whole || !hasYounger)
	})
	return v
}

// bringIntoSight cuts a view's rows to height. Marked keys from outside them take the places of
// the last unmarked keys, and the order is kept.
func (s *keyScene) bringIntoSight(v repl.View, height int) (rows []engine.KeyInfo, gaps bool) {
	window := v.Rows[:min(len(v.Rows), height)]
	if s.scrolled {
		return window, false
	}
	in := func(keys []engine.KeyInfo, name string) int {
		return slices.IndexFunc(keys, func(k engine.KeyInfo) bool { return k.Name == name })
	}
	for _, k := range s.marked {
		if at := in(s.stored, k.Key); at >= 0 && len(rows) < height && in(rows, k.Key) < 0 {
			rows = append(rows, s.stored[at])
			gaps = gaps || in(window, k.Key) < 0
		}
	}
	if !gaps {
		return window, false
	}
	for _, k := range window {
		if len(rows) < height && in(rows, k.Name) < 0 {
			rows = append(rows, k)
		}
	}
	v.Order.Sort(rows, v.State)
	return rows, true
}
