package repl

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/sim/keylist"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/tabs"
	"keyfall/internal/text"
)

// View is what the status line and the panels show.
type View struct {
	engine.State
	Lang          text.Lang
	Motion        Motion
	Client        string // that typed commands run as
	Jobs          int    // of :every
	Replica       bool
	OnTheWay      int // to it
	Waiting       int // blocking commands
	Traffic       int // requests a second; 0 if none is running
	DB            int
	InTransaction bool
	Paused        bool
	Speed         float64
	SlowedTo      float64 // the speed that the clock reaches, if it cannot keep up
	Drift         int64   // how far the clock is ahead of the real time
	Listening     int     // the port that is open, or 0
	Clients       int     // connected to it

	Census         engine.Census               // of DB
	Elsewhere      text.Text                   // says where the keys are, if DB has none and another has some
	Filter         string                      // the pattern of :keys, if any
	Order          keylist.Order               // of :order
	keylist.Window                             // the rows that were asked for
	Elements       map[string][]engine.Element // the first few of each collection in Rows
	Gone           []engine.Removed            // lately, the latest first
	Cycle          *engine.Cycle               // the latest periodic cycle
	Reaping        *engine.Cycle               // the latest that deleted anything
	Pictures       []KeptPicture               // of earlier lines, the latest last

	Running []string       // the ids of the tabs whose subjects are switched on
	Groups  diagram.Groups // to colour the pictures by

	Caption    *Caption  // The caption is nil on the learner's own keys.
	Invitation text.Text // to press Enter, while that starts a demo or goes on with one
}

// Look returns the present state, with so many rows of keys from offset on. It changes nothing,
// and costs no more with a million keys than with a hundred.
func (s *Session) Look(offset, rows int) View {
	s.mu.Lock()
	defer s.mu.Unlock()
	w, db := s.world, s.world.DB()
	v := View{
		State: w.Engine.State(), Lang: s.lang, Motion: s.motion, Client: w.Present(), Jobs: len(w.Jobs()), Waiting: w.Engine.Waiting(), DB: db, InTransaction: w.Client("").InTransaction(),
		Paused: s.clock.paused, Speed: s.clock.speed, Listening: s.port.number, Clients: len(s.port.connections),
		Census: w.Engine.Census(db), Filter: s.filter.pattern, Gone: w.JustGone(s.filter.pattern),
		Groups: s.groups, Cycle: w.Cycle, Reaping: w.Reaping, Pictures: slices.Clone(s.pictures),
	}
	v.Running = tabs.Running(w)
	v.SlowedTo = s.clock.slowed()
	if w.TrafficRuns() {
		v.Traffic = w.Traffic.Rate
	}
	v.Replica = w.Replica != nil
	if v.Replica {
		v.OnTheWay = len(w.Replica.OnTheWay)
	}
	if s.options.Wall != nil {
		v.Drift = v.Now - s.clock.read.UnixMilli()
	}
	v.Order, v.Window = s.filter.order, s.filter.list(w, offset, rows)
	v.Elsewhere = keysElsewhere(w.Engine, db)
	v.Elements = elementsOf(w, v.Rows)
	s.guide.show(s, &v)
	return v
}
