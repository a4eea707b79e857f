package repl

import (
	"strconv"
	"strings"
	"time"

	"keyfall/engine"
	"keyfall/internal/host/work"
	"keyfall/internal/sim"
	"keyfall/internal/text"
)

// The commands with which a client's tests move a manual clock. The engine knows neither.

// clockCommand returns what runs a command of the manual clock, or nil for any other.
func (c *Connection) clockCommand(name string) func(args []string) engine.Reply {
	switch {
	case !c.session.options.ManualClock || c.client.InTransaction():
		return nil
	case strings.EqualFold(name, "KEYFALL.SKIP"):
		return c.session.skipFor
	case strings.EqualFold(name, "KEYFALL.RESET"):
		return c.startAgain
	}
	return nil
}

func (s *Session) skipFor(args []string) engine.Reply {
	if len(args) == 0 {
		return engine.Error("ERR wrong number of arguments for 'keyfall.skip' command")
	}
	step, err := parseSkip(args)
	if err == nil {
		err = s.world.Check(step)
	}
	if err != nil {
		return engine.Error("ERR " + err.Error())
	}
	if s.clock.news == nil {
		s.clock.news = s.newReport().WithoutExpiryPictures()
	}
	s.step(step, work.Meter{}, s.clock.news)
	s.world.Engine.PassDeadlines()
	return engine.Status("OK")
}

// parseSkip refuses a bare number that is whole milliseconds in nanoseconds, or too many seconds to skip.
func parseSkip(args []string) (sim.Step, error) {
	n, err := strconv.ParseInt(args[0], 10, 64)
	if bare := err == nil && len(args) == 1 && n > 0; bare && (n%1_000_000 == 0 || n > sim.MaxSkip/1000) {
		return nil, text.SkipInNanoseconds.With(text.Plain(args[0]), text.Plain(time.Duration(n).Round(time.Millisecond).String()))
	}
	return sim.ParseColon("skip", args)
}

// startAgain puts the server back as it started. The clock cannot go back alone, since every
// stored deadline would then lie further ahead.
func (c *Connection) startAgain(args []string) engine.Reply {
	if len(args) > 0 {
		return engine.Error("ERR wrong number of arguments for 'keyfall.reset' command")
	}
	s := c.session
	s.tellFlood(true)
	s.tellTime(true)
	s.step(s.began, work.Meter{}, nil)
	s.leaveUnattended()
	s.rejoinListeners()
	c.followKeyspace()
	return engine.Status("OK")
}
