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
	Client        string // The client that typed commands run as.
	Jobs          int    // The number of jobs of :every.
	Replica       bool
	OnTheWay      int // The number of writes that are on the way to the replica.
	Waiting       int // The number of blocking commands that wait.
	Traffic       int // Requests a second, or 0 if no traffic is running.
	DB            int
	InTransaction bool
	Paused        bool
	Speed         float64
	SlowedTo      float64 // The speed that the clock reaches, if it cannot keep up.
	Drift         int64   // How far the clock is ahead of the real time.
	Listening     int     // The port that is open, or 0.
	Clients       int     // The number of real clients on that port.

	Census         engine.Census               // The counts of the selected database.
	Elsewhere      text.Text                   // Says where the keys are, if DB has none and another database has some.
	Filter         string                      // The pattern of :keys, if any.
	Order          keylist.Order               // The order that :order has chosen.
	keylist.Window                             // The rows that were asked for.
	Elements       map[string][]engine.Element // The first few elements of each collection in Rows.
	Gone           []engine.Removed            // The keys that went lately, the latest first.
	Cycle          *engine.Cycle               // The latest periodic cycle.
	Reaping        *engine.Cycle               // The latest periodic cycle that deleted anything.
	Pictures       []KeptPicture               // The pictures of earlier lines, the latest last.

	Running []string       // The ids of the tabs whose subjects are switched on.
	Groups  diagram.Groups // The groups to colour the pictures by.

	Caption    *Caption  // The caption is nil on the learner's own keys.
	Invitation text.Text // Invites the learner to press Enter, while that starts a demo or goes on with one.
	Offers     []Offer   // What the activity offers to do now, the most useful first.
}

// Look returns the present state, with so many rows of keys from offset on. It changes nothing,
// and costs no more with a million keys than with a hundred.
func (s *Session) Look(offset, rows int) View {
	s.mu.Lock()
	defer s.mu.Unlock()
	w, db := s.world, s.world.DB()
	v := View{
		State:         w.Engine.State(),
		Lang:          s.lang,
		Motion:        s.motion,
		Client:        w.Present(),
		Jobs:          len(w.Jobs()),
		Waiting:       w.Engine.Waiting(),
		Traffic:       w.TrafficRate(),
		DB:            db,
		InTransaction: w.Client("").InTransaction(),
		Paused:        s.clock.paused,
		Speed:         s.clock.speed,
		SlowedTo:      s.clock.slowed(),
		Listening:     s.port.number,
		Clients:       len(s.port.connections),
		Census:        w.Engine.Census(db),
		Elsewhere:     keysElsewhere(w.Engine, db),
		Filter:        s.filter.pattern,
		Order:         s.filter.order,
		Window:        s.filter.list(w, offset, rows),
		Gone:          w.JustGone(s.filter.pattern),
		Cycle:         w.Cycle,
		Reaping:       w.Reaping,
		Pictures:      slices.Clone(s.pictures),
		Running:       tabs.Running(w),
		Groups:        s.groups,
	}
	v.Replica = w.Replica != nil
	if v.Replica {
		v.OnTheWay = len(w.Replica.OnTheWay)
	}
	if s.options.Wall != nil {
		v.Drift = v.Now - s.clock.read.UnixMilli()
	}
	v.Elements = elementsOf(w, v.Rows)
	s.guide.show(s, &v)
	return v
}
