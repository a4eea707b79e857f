package repl

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/redis/secret"
	"keyfall/internal/sim"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
)

const (
	// defaultBurst is about as many commands as a person will scroll back through.
	defaultBurst = 40
	// A flood is summed up every floodInterval, and is over after a gap of floodGap.
	floodInterval = 2 * time.Second
	floodGap      = 250 * time.Millisecond

	maxPendingBytes = 16 << 20
	maxTallied      = 100 // A summary counts at most so many different commands.
)

// port is the real clients, and what they have done that the learner has not yet been told. A
// burst of commands is told one by one. Past that they are a flood, which is only summed up.
type port struct {
	number, lastID int
	connections    map[string]*Connection // The connections, by their names in the simulation.
	served         bool                   // A real client has just been given an element that it waited for.
	pushes         sim.Pushes             // What the real clients' commands have pushed to the clients at the prompt.

	pending      []Result
	pendingBytes int
	spent        float64 // How much of the burst is used up. All comes back over a floodInterval.
	last         time.Time
	flood        *flood
}

type flood struct {
	since    time.Time
	report   *explain.Report
	commands map[string]int
	total    int
	errors   int
	sender   *Connection // The sender is nil if there were several.
	label    text.Text
	slowest  slowest
}

func (s *Session) burst() int { return cmp.Or(s.options.Burst, defaultBurst) }

// serve runs a client's command and keeps what there is to tell of it.
func (s *Session) serve(c *Connection, words []string) engine.Reply {
	if s.options.Quiet {
		return c.run(words, nil)
	}
	p, now := &s.port, s.clock.read
	if p.flood == nil {
		burst := s.burst()
		p.spent = max(p.spent-float64(burst)*now.Sub(p.last).Seconds()/floodInterval.Seconds(), 0)
		p.last = now
		if p.spent+1 <= float64(burst) && len(p.pending) < 2*burst && p.pendingBytes < maxPendingBytes {
			p.spent++
			return s.serveAlone(c, words)
		}
		p.flood = &flood{since: now, report: s.newReport(), commands: map[string]int{}, sender: c, label: c.label()}
	}
	p.last = now
	reply := c.run(words, p.flood.report)
	p.flood.slowest.note(&s.world.Thread)
	p.flood.count(c, words[0], reply)
	return reply
}

func (s *Session) serveAlone(c *Connection, words []string) engine.Reply {
	s.tellTime(true)
	report := s.newReport()
	reply := c.run(words, report)
	line := rediscli.Abridge(secret.Hide(words))
	t := turn{Session: s, line: line, Result: Result{Input: line, Client: c.label(), ClientName: c.inWorld, Replies: []engine.Reply{reply}}}
	t.explainCommand(words[0], report)
	t.slowest.note(&s.world.Thread)
	t.showCost()
	t.takePortPushes()
	s.port.pending = append(s.port.pending, t.Result)
	s.port.pendingBytes += sim.Weight(reply)
	return reply
}

func (t *turn) takePortPushes() {
	t.keepPushes(t.port.pushes)
	t.port.pushes = sim.Pushes{}
}

func (f *flood) count(c *Connection, name string, reply engine.Reply) {
	f.total++
	if reply.Type == engine.ErrorReply {
		f.errors++
	}
	if c != f.sender {
		f.sender = nil
		f.label = text.SeveralClients
	}
	if len(f.commands) < maxTallied && len(name) <= 32 {
		f.commands[name]++
	}
}

// tellFlood sums up the flood so far, if it is time to.
func (s *Session) tellFlood(now bool) {
	p, f := &s.port, s.port.flood
	if f == nil || !now && s.clock.read.Sub(f.since) < floodInterval && s.clock.read.Sub(p.last) < floodGap {
		return
	}
	p.flood = nil
	t := turn{Session: s, line: f.label.In(s.lang), slowest: f.slowest, Result: Result{Background: true}}
	t.say(text.Flood.With(text.N(f.total), f.label, f.commonest()))
	if f.errors > 0 {
		t.say(text.FloodErrors.With(text.N(f.errors)))
	}
	t.Remarks = append(t.Remarks, f.report.Departures()...)
	t.show(f.report, false)
	t.showCost()
	t.takePortPushes()
	p.pending = append(p.pending, t.Result)
}

func (f *flood) commonest() text.Text {
	counts := map[string]int{}
	for name, n := range f.commands {
		counts[strings.ToUpper(name)] += n
	}
	names := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(counts[b]-counts[a], strings.Compare(a, b))
	})
	var parts []text.Text
	for _, name := range names[:min(len(names), 4)] {
		parts = append(parts, text.Tally.With(text.N(counts[name]), text.Key(name)))
	}
	if len(names) > len(parts) {
		parts = append(parts, text.Plain("…"))
	}
	return text.List(parts...)
}
