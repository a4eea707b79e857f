package repl

import (
	"context"
	"time"

	"keyfall/internal/host/work"
	"keyfall/internal/sim"
	"keyfall/internal/sim/backstop"
	"keyfall/internal/sim/traffic"
	"keyfall/internal/text"
)

const (
	// catchUpTime is the longest that following the real time may keep the learner waiting.
	catchUpTime = 250 * time.Millisecond
	// leastCatchUp is what traffic gets at a tick. It may fall behind at every one, so it gets little.
	leastCatchUp = 50 * time.Millisecond
	// jobScriptTime is when a job's script is given up, since no key is read meanwhile.
	jobScriptTime = time.Second
)

// A deadline is a context that ends by reading the clock. In a browser, the timer of
// context.WithTimeout cannot fire while the work that it should end is running.
type deadline struct {
	context.Context
	at time.Time
}

func after(wait time.Duration) deadline { return deadline{context.Background(), time.Now().Add(wait)} }

func (d deadline) passed() bool { return time.Now().After(d.at) }

func (d deadline) Err() error {
	if d.passed() {
		return context.DeadlineExceeded
	}
	return nil
}

// followWall lets as much time pass as the real clock has, or as much of it as there is patience for.
func (s *Session) followWall() {
	if s.options.Wall == nil {
		return
	}
	c, now := &s.clock, s.options.Wall()
	waited := now.Sub(c.read)
	if !c.paused {
		c.owed += float64(waited) / float64(time.Millisecond) * c.speed
	}
	c.read = now
	if c.owed < 1 {
		return
	}
	due := sim.Skip(c.owed)
	c.owed -= float64(due)
	var meter work.Meter
	if due > 1000 || s.world.BackgroundIn(int64(due)) > 0 {
		patience := catchUpTime
		if s.world.TrafficRuns() {
			patience = min(max(waited/3, leastCatchUp), catchUpTime)
		}
		meter = work.Meter{Enough: after(patience).passed, Context: after(patience + jobScriptTime)}
	}
	if c.news == nil {
		c.news = s.newReport().WithoutExpiryPictures()
	}
	if c.news != nil && s.world.Traffic != nil {
		c.news.Ignore = traffic.UsesKey // The traffic's keys come and go all the time.
	}
	from := s.world.Engine.Now()
	done := s.step(due, meter, c.news)
	c.jobs.Add(done.Background)
	c.slowest.note(&s.world.Thread)
	if done.LuaStopped != backstop.None {
		c.paused = true // The same script would be due again at once.
		remarks := []text.Text{text.JobScriptTooSlow}
		if !done.TakenBack {
			remarks = append(remarks, whyStopped(done))
		}
		s.port.pending = append(s.port.pending, Result{Background: true, Remarks: remarks})
	} else if done.Stopped {
		c.slowedTo = c.speed * float64(s.world.Engine.Now()-from) / float64(due)
		c.slowedAt = now
	}
}
