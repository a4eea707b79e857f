package engine

import (
	"fmt"
	"strings"
)

// commandStats are one command's line in INFO commandstats. The times are keyfall's model.
type commandStats struct {
	calls    int64
	took     Cost
	rejected int64 // calls that were refused before they ran
	failed   int64 // calls that ran, and replied with an error
	slow     slowStats
}

// slowStats sum up the calls that went into the slow log.
type slowStats struct {
	count        int64
	sum, longest Cost
}

func (s *slowStats) add(took Cost) {
	s.count++
	s.sum += took
	s.longest = max(s.longest, took)
}

// statsOfCommand makes the table when it is first needed, since many an engine runs no command.
func (c *call) statsOfCommand() *commandStats {
	if c.commandStats == nil {
		c.commandStats = make([]commandStats, len(commands))
	}
	return &c.commandStats[c.command.index]
}

// countCall follows a command that has run. A command that keyfall does not model counts nowhere,
// since a saved script leaves it out. A blocking pop counts when its wait is over.
func (c *call) countCall(took Cost) {
	if c.unmodelled && !c.command.flags.has(runsQueue|runsScript) || c.reply.Type == WaitingReply {
		return
	}
	stats := c.statsOfCommand()
	stats.took += took
	stats.calls++
	if c.reply.Type == ErrorReply {
		stats.failed++
	}
	if c.logIfSlow(took) {
		stats.slow.add(took)
		c.stats.slow.add(took)
	}
}

func (e *Engine) countTimeout(w *waiter) {
	timedOut := call{Engine: e, client: w.client(), command: findCommand(w.args), args: w.args}
	timedOut.countCall(perCommand + perLookup)
}

func (c *call) countRejection() {
	if c.command != nil {
		c.statsOfCommand().rejected++
	}
}

func commandsInfo(c *call) (fields []string) {
	for i, s := range c.commandStats {
		if s == (commandStats{}) {
			continue
		}
		usec := s.took.Microseconds()
		field := fmt.Sprintf("cmdstat_%s:calls=%d,usec=%d,usec_per_call=%s,rejected_calls=%d,failed_calls=%d",
			statName(commands[i].Name), s.calls, usec, ratio(usec, max(s.calls, 1)), s.rejected, s.failed)
		if s.slow.count > 0 {
			field += fmt.Sprintf(",slowlog_count=%d,slowlog_time_ms_sum=%s,slowlog_time_ms_max=%s",
				s.slow.count, inMilliseconds(s.slow.sum), inMilliseconds(s.slow.longest))
		}
		fields = append(fields, field)
	}
	return fields
}

func inMilliseconds(d Cost) string { return ratio(d.Microseconds(), 1000) }

// statName is the name on the wire, but that Redis takes DEBUG with all its subcommands as one command.
func statName(name string) string {
	if strings.HasPrefix(name, "DEBUG ") {
		return "debug"
	}
	return wireName(name)
}
