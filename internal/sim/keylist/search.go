package keylist

import (
	"iter"

	"keyfall/engine"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/glob"
)

// costBetweenReports is how much matching, by glob.Cost, is done before the meter is asked again.
const costBetweenReports = 1 << 20

// A Search matches one pattern against many names, and can be stopped.
type Search struct {
	Pattern string
	Meter   work.Meter
	Stopped bool // The meter has stopped the search, so what it found is not all.

	done, total int64 // how far the walk over a database has come
	cost        int   // the matching since the meter was last asked
}

// Fits says whether a name fits the pattern. Once the search has stopped, no name does.
func (s *Search) Fits(name string) bool {
	s.cost += glob.Cost(s.Pattern, name)
	if s.cost > costBetweenReports && !s.Stopped {
		s.cost = 0
		s.Stopped = !s.Meter.Continue(s.done, s.total)
	}
	return !s.Stopped && glob.Match(s.Pattern, name)
}

// Stored yields the keys of a database that fit, in no useful order.
func (s *Search) Stored(e *engine.Engine, db int) iter.Seq[engine.KeyInfo] {
	return func(yield func(engine.KeyInfo) bool) {
		s.done = 0
		s.total = int64(e.Census(db).Keys)
		for key := range e.All(db) {
			s.done++
			if s.Fits(key.Name) && !yield(key) || s.Stopped {
				return
			}
		}
	}
}

// FindsAny says whether any key of a database fits.
func (s *Search) FindsAny(e *engine.Engine, db int) bool {
	for range s.Stored(e, db) {
		return true
	}
	return false
}
