package repl

import (
	"cmp"
	"slices"
	"time"

	"keyfall/engine"
	"keyfall/internal/sim"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/diagram/expiry"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
)

// newsInterval spaces out the remarks on what time did, so that they do not flood the console.
const newsInterval = 3 * time.Second

// A clock turns real time into the engine's.
type clock struct {
	paused bool
	speed  float64
	read   time.Time // The real time at which the clock last caught up.
	owed   float64   // The part of a millisecond that the engine has not been given yet.

	slowedTo   float64 // The speed that the clock reached when it last could not keep up.
	slowedAt   time.Time
	toldSlowed bool

	news      *explain.Report // What time has done since the learner was last told.
	jobs      sim.Background  // What the jobs have done since then.
	toldAt    time.Time
	toldError string
	slowest   slowest
	toldSlow  *slowKind
	deadSeen  int
}

// restartClock has time go on from now, with nothing owed or still to tell.
func (s *Session) restartClock(c *clock) {
	*c = clock{paused: c.paused, speed: c.speed}
	if s.options.Wall != nil {
		c.read = s.options.Wall()
	}
}

// Tick lets the engine catch up with the real time, and returns what there is to tell of what
// time and clients have done meanwhile.
func (s *Session) Tick() []Result {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.catchUp(false)
}

func (s *Session) catchUp(tellNow bool) []Result {
	s.rejoinListeners()
	s.followWall()
	s.tellFlood(tellNow)
	s.tellTime(tellNow)
	pending := s.port.pending
	s.port.pending = nil
	s.port.pendingBytes = 0
	for i := range pending {
		pending[i].Lang = s.lang
	}
	return pending
}

// tellTime puts what time has done among the pending results, unless it has only just told of that.
func (s *Session) tellTime(now bool) {
	c := &s.clock
	interval := newsInterval
	if pushes := c.jobs.Pushes.First; pushes != nil && len(pushes) < maxShownPushes {
		interval = 0 // Someone is waiting to see the pushes.
	}
	if c.news == nil || !now && c.read.Sub(c.toldAt) < interval {
		return
	}
	// A job that fails keeps failing, and that is news only once.
	if c.jobs.FirstError == c.toldError {
		c.jobs.Errors = 0
	}
	c.toldError = cmp.Or(c.jobs.FirstError, c.toldError)
	remarks := append(jobRemarks(c.jobs), s.timeRemarks(c.news, false)...)
	if c.slowed() > 0 && !c.toldSlowed && s.world.TrafficRuns() {
		remarks = append(remarks, text.ClockSlowed)
		c.toldSlowed = true
	}
	slow := c.takeNewSlowRun()
	if len(remarks) > 0 || c.jobs.Pushes.First != nil || slow.run != nil {
		t := turn{Session: s, slowest: slow, Result: Result{Background: true, Remarks: remarks}}
		t.keepPushes(c.jobs.Pushes)
		worthInterrupting := func(n explain.Note) bool {
			return n.ID == explain.KilledByMachine || n.ID == "expired-event-late" && t.Pushes.First != nil
		}
		t.Notes = slices.DeleteFunc(s.notesOf(c.news), func(n explain.Note) bool { return !worthInterrupting(n) })
		if t.Pushes.First != nil {
			t.Diagrams = c.news.Diagrams(false)
		}
		t.showCost()
		s.port.pending = append(s.port.pending, t.Result)
		c.toldAt = c.read
	}
	c.news = nil
	c.jobs = sim.Background{}
}

// slowed is the speed that the clock reaches, if that has lately been less than was asked for. Else it is 0.
func (c *clock) slowed() float64 {
	if c.paused || c.slowedTo >= c.speed || c.read.Sub(c.slowedAt) > time.Second {
		return 0
	}
	return c.slowedTo
}

// timeRemarks tells of the keys that went, and of those that died and stayed.
func (s *Session) timeRemarks(report *explain.Report, asked bool) []text.Text {
	remarks := report.Departures()
	if report.Removals(engine.Periodic) > 0 && !s.suggestedLazy && !s.world.TrafficRuns() && !s.teaches {
		s.suggestedLazy = true
		remarks = append(remarks, text.SuggestLazy)
	}
	// With the cycle on, dead keys come and go all the time, and that is no news.
	e := s.world.Engine
	dead := e.Census(s.world.DB()).Dead
	if dead > 0 && (asked || dead > s.clock.deadSeen && !e.State().Config.ActiveExpire) {
		remarks = append(remarks, text.StillInMemory.With(text.N(dead)))
	}
	s.clock.deadSeen = dead
	return remarks
}

// Reaping pictures the latest cycle that deleted a key, or is nil. Ask as soon as View.Reaping changes.
func (s *Session) Reaping() diagram.Diagram {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.world.Reaping == nil {
		return nil
	}
	return expiry.OfCycle(s.world.Engine, *s.world.Reaping, s.world.JustGone(""))
}
