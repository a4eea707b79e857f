package findings

import (
	"slices"
	"strconv"
	"strings"

	"keyfall/internal/analysis/transcript"
	"keyfall/internal/redis/evidence"
	"keyfall/internal/redis/info"
)

// A Case is all that a user has brought.
type Case struct {
	evidence.Evidence
	Transcript transcript.Facts
	Dump       *Dump // nil if there is none

	recalled info.Info      // An INFO that was brought before, or nil.
	flushes  map[string]int // The flushes in a MONITOR log. It is nil if there is no such log.
}

// Empty says that there is nothing to go on. A command that a server refused says nothing, unless it is a new one.
func (c *Case) Empty() bool {
	const wholeFile = 5 // So many settings are a redis.conf, which leaves the others at their defaults.
	facts := c.Facts - c.Signs[evidence.UnknownCommand].Lines - c.Signs[evidence.WrongArguments].Lines
	hasOther := c.Transcript.Replies > 0 || c.flushes != nil || c.Dump != nil || c.SettingLines >= wholeFile
	return facts == 0 && !hasOther && !versionDiffers(&server{Case: c}).isFinding()
}

// AddLogged takes a command of a MONITOR log.
func (c *Case) AddLogged(command []string) {
	if c.flushes == nil {
		c.flushes = map[string]int{}
	}
	if name := strings.ToLower(command[0]); slices.Contains(flushCommands, name) {
		c.flushes[name]++
	}
}

// Recall adds the INFO of an earlier report, if the case has one INFO that can be a later one of that server.
func (c *Case) Recall(earlier *Report) {
	if earlier == nil || len(c.Infos()) != 1 {
		return
	}
	now := c.Infos()[0]
	at := slices.IndexFunc(earlier.servers, func(s *server) bool {
		isKnown := s.has("run_id") && now.Has("run_id") || s.has(commandsField, connectionsField) && now.Has(commandsField, connectionsField)
		return isKnown && sameRun(s.now, now) && compareMoments(s.now, now) < 0 && !anyFell(s.now, now)
	})
	if at >= 0 {
		c.recalled = earlier.servers[at].now
	}
}

// allInfos has the INFOs that count, in the order that they came. A figure or two beside a real INFO
// are what a sentence repeats from it.
func (c *Case) allInfos() []info.Info {
	const whole, quoted = 8, 2
	infos := c.Infos()
	switch {
	case c.recalled != nil:
		return []info.Info{c.recalled, infos[0]}
	case slices.ContainsFunc(infos, func(i info.Info) bool { return len(i) >= whole }):
		return slices.DeleteFunc(slices.Clone(infos), func(i info.Info) bool { return len(i) <= quoted })
	}
	return infos
}

// Eviction is the server's limit and how it keeps to that, as names and values for CONFIG SET.
func (c *Case) Eviction() (settings []string) {
	s := serversOf(c, nil)[0]
	if s.limit() > 0 {
		settings = append(settings, "maxmemory", strconv.FormatInt(int64(s.limit()), 10))
	}
	if s.limit() > 0 && s.policy() != "" {
		settings = append(settings, "maxmemory-policy", s.policy())
	}
	return settings
}

// Policy is the server's maxmemory-policy, or empty if that is not known.
func (c *Case) Policy() string { return serversOf(c, nil)[0].policy() }
