package repl

import (
	"context"
	"strconv"
	"strings"
	"time"

	"keyfall/engine"
	"keyfall/internal/explain"
	"keyfall/internal/text"
)

const (
	// catchUpTime is the longest that following the real time may keep the learner waiting.
	catchUpTime = 250 * time.Millisecond
	// newsInterval spaces out the remarks on what time did, so that they do not flood the console.
	newsInterval = 3 * time.Second
)

// A clock turns real time into the engine's.
type clock struct {
	paused bool
	speed  float64
	read   time.Time // when it last looked
	owed   float64   // the part of a millisecond not yet passed on

	news     *explain.Report // what time has done since the learner was last told
	toldAt   time.Time
	deadSeen int
}

// restartClock has time go on from now, with nothing owed or untold.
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
	s.followWall()
	s.tellFlood(tellNow)
	s.tellTime(tellNow)
	untold := s.traffic.untold
	s.traffic.untold, s.traffic.untoldBytes = nil, 0
	for i := range untold {
		untold[i].Lang = s.lang
	}
	return untold
}

// tellTime puts what time has done among the untold, unless it has only just told of that.
func (s *Session) tellTime(now bool) {
	c := &s.clock
	if c.news == nil || !now && c.read.Sub(c.toldAt) < newsInterval {
		return
	}
	if remarks := s.timeRemarks(c.news, false); len(remarks) > 0 {
		s.traffic.untold = append(s.traffic.untold, Result{Background: true, Remarks: remarks})
		c.toldAt = c.read
	}
	c.news = nil
}

func (s *Session) followWall() {
	if s.options.Wall == nil {
		return
	}
	c, now := &s.clock, s.options.Wall()
	if !c.paused {
		c.owed += float64(now.Sub(c.read)) / float64(time.Millisecond) * c.speed
	}
	c.read = now
	if c.owed < 1 {
		return
	}
	due := skipStep(c.owed)
	c.owed -= float64(due)
	var work job
	if due > 1000 {
		ctx, cancel := context.WithTimeout(context.Background(), catchUpTime)
		defer cancel()
		work.ctx = ctx
	}
	if c.news == nil {
		c.news = s.newReport()
	}
	s.journal.record(s.world.observe(c.news, func() outcome { return due.run(s.world, work) }).steps[0])
}

// timeRemarks tells of the keys that went, and of those that died and stayed.
func (s *Session) timeRemarks(report *explain.Report, asked bool) []text.Text {
	remarks := report.Departures()
	if report.Removals(engine.Periodic) > 0 && !s.suggestedLazy {
		s.suggestedLazy = true
		remarks = append(remarks, text.SuggestLazy)
	}
	// With the cycle on, dead keys come and go all the time, and that is no news.
	e := s.world.engine
	dead := e.Census(s.world.client.DB()).Dead
	if dead > 0 && (asked || dead > s.clock.deadSeen && !e.State().Config.ActiveExpire) {
		remarks = append(remarks, text.StillInMemory.With(text.N(dead)))
	}
	s.clock.deadSeen = dead
	return remarks
}

func (t *turn) showTimePassing(report *explain.Report, anyCycle bool) {
	if report != nil {
		t.Remarks = append(t.Remarks, t.timeRemarks(report, true)...)
		t.show(report, anyCycle)
	}
}

func (s *Session) now() text.Text {
	state := s.world.engine.State()
	return text.Clock(state.Now - state.Start)
}

func (t *turn) skip(args []string) error {
	ms, err := parseSpan(strings.Join(args, " "))
	if err != nil {
		return err
	}
	return t.pass(ms, false)
}

func (t *turn) tick([]string) error {
	state, timedHashes := t.world.engine.State(), t.world.engine.Census(t.world.client.DB()).TimedHashes
	if err := t.pass(state.NextCycle-state.Now, true); err != nil {
		return err
	}
	if !state.Config.ActiveExpire {
		t.say(text.TickWhileOff)
	} else if len(t.Diagrams) == 0 && timedHashes == 0 {
		t.say(text.TickWithNoTTLs)
	}
	return nil
}

func (t *turn) pass(ms int64, anyCycle bool) error {
	from := t.world.engine.Now()
	if from+ms > engine.MaxTime {
		return text.EndOfTime.With(text.Date(engine.MaxTime))
	}
	_, report := t.take(skipStep(ms))
	t.say(text.Skipped.With(text.Span(t.world.engine.Now()-from), t.now()))
	t.showTimePassing(report, anyCycle)
	return nil
}

func (t *turn) pause([]string) error {
	t.clock.paused = true
	t.say(text.Paused.With(t.now()))
	return nil
}

func (t *turn) resume([]string) error {
	if t.clock.paused = false; t.options.Wall == nil {
		t.say(text.ScriptClock)
	} else {
		t.say(text.Running.With(text.Plain(strconv.FormatFloat(t.clock.speed, 'f', -1, 64))))
	}
	return nil
}

func (t *turn) speed(args []string) error {
	speed, err := strconv.ParseFloat(strings.TrimRight(args[0], "xX"), 64)
	if inRange := speed >= minSpeed && speed <= maxSpeed; err != nil || !inRange {
		return text.BadSpeed.With(text.Key(args[0]), text.Plain(strconv.FormatFloat(minSpeed, 'f', -1, 64)), text.N(maxSpeed))
	}
	t.clock.speed = speed
	return t.resume(nil)
}
