package repl

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/glob"
	"keyfall/internal/text"
)

// View is what the status line and the panels show.
type View struct {
	engine.State
	Lang          text.Lang
	DB            int
	InTransaction bool
	Paused        bool
	Speed         float64
	Drift         int64 // how far the clock is ahead of the real time
	Listening     int   // the port that is open, or 0
	Clients       int   // connected to it

	Census  engine.Census    // of DB
	Filter  string           // the pattern of :keys, if any
	Listed  int              // keys that the panel can scroll through
	Rows    []engine.KeyInfo // those that were asked for
	Gone    []engine.Removed // lately, the latest first
	Cycle   *engine.Cycle    // the latest periodic cycle
	Reaping *engine.Cycle    // the latest that deleted anything
	Traces  []Trace          // of earlier lines, the latest last

	Lesson *LessonView // nil outside a lesson
}

// Look returns the present state, with so many rows of keys from offset on. It changes nothing,
// and costs no more with a million keys than with a hundred.
func (s *Session) Look(offset, rows int) View {
	s.mu.Lock()
	defer s.mu.Unlock()
	w, db := s.world, s.world.client.DB()
	v := View{
		State: w.engine.State(), Lang: s.lang, DB: db, InTransaction: w.client.InTransaction(),
		Paused: s.clock.paused, Speed: s.clock.speed, Listening: s.traffic.port, Clients: s.traffic.connections,
		Census: w.engine.Census(db), Filter: s.filter.pattern, Gone: w.justGone(s.filter.pattern),
		Cycle: w.cycle, Reaping: w.reaping, Traces: slices.Clone(s.traces), Lesson: s.lessonView(),
	}
	if s.options.Wall != nil {
		v.Drift = v.Now - s.clock.read.UnixMilli()
	}
	v.Rows, v.Listed = s.filter.list(w, offset, rows)
	return v
}

func (w *world) justGone(pattern string) []engine.Removed {
	var gone []engine.Removed
	for _, g := range slices.Backward(w.gone) {
		e, _ := g.event.(engine.Removed)
		_, back := w.engine.Inspect(e.DB, e.Key)
		listed := slices.ContainsFunc(gone, func(later engine.Removed) bool { return later.Key == e.Key })
		recent := g.noticed < 0 || w.engine.Now()-g.noticed <= goneTime
		if e.DB == w.client.DB() && recent && !back && !listed && e.Cause != engine.Renamed &&
			(pattern == "" || glob.Match(pattern, e.Key)) {
			gone = append(gone, e)
		}
	}
	return gone
}
