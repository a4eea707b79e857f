package repl

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"keyfall/engine"
	"keyfall/internal/explain"
	"keyfall/internal/rediscli"
	"keyfall/internal/secret"
	"keyfall/internal/text"
)

const (
	// defaultBurst is about as many commands as a person will scroll back through.
	defaultBurst = 40
	// A flood is summed up every floodInterval, and is over after a gap of floodGap.
	floodInterval = 2 * time.Second
	floodGap      = 250 * time.Millisecond

	maxUntoldBytes = 16 << 20
	maxTallied     = 100 // different names in a summary
)

// traffic is what clients have done that the learner has not yet been told. A burst of commands
// is told one by one. Past that they are a flood, which is only summed up.
type traffic struct {
	port, connections, lastID int

	untold      []Result
	untoldBytes int
	spent       float64 // of the burst; it comes back over a floodInterval without a flood
	last        time.Time
	flood       *flood
}

type flood struct {
	since    time.Time
	report   *explain.Report
	commands map[string]int
	total    int
	errors   int
	sender   *Connection // nil if there were several
	label    text.Text
}

// serve runs a client's command and keeps what there is to tell of it.
func (s *Session) serve(c *Connection, words []string) engine.Reply {
	if s.options.Quiet {
		return c.run(words, nil)
	}
	tr, now := &s.traffic, s.clock.read
	if tr.flood == nil {
		burst := cmp.Or(s.options.Burst, defaultBurst)
		tr.spent = max(tr.spent-float64(burst)*now.Sub(tr.last).Seconds()/floodInterval.Seconds(), 0)
		if tr.last = now; tr.spent+1 <= float64(burst) && len(tr.untold) < 2*burst && tr.untoldBytes < maxUntoldBytes {
			tr.spent++
			return s.serveAlone(c, words)
		}
		tr.flood = &flood{since: now, report: s.newReport(), commands: map[string]int{}, sender: c, label: c.label()}
	}
	tr.last = now
	reply := c.run(words, tr.flood.report)
	tr.flood.count(c, words[0], reply)
	return reply
}

func (s *Session) serveAlone(c *Connection, words []string) engine.Reply {
	s.tellTime(true)
	report := s.newReport()
	reply := c.run(words, report)
	line := echo(secret.Hide(words))
	t := turn{Session: s, line: line, Result: Result{Input: line, Client: c.label(), Replies: []engine.Reply{reply}}}
	t.explainCommand(words[0], report)
	s.traffic.untold = append(s.traffic.untold, t.Result)
	s.traffic.untoldBytes += weight(reply)
	return reply
}

// echo is a client's command as it could be typed, cut short if it is long.
func echo(words []string) string {
	const mostWords, mostBytes = 40, 200
	var shown []string
	for _, word := range words[:min(len(words), mostWords)] {
		if len(word) > mostBytes {
			word = word[:mostBytes] + "…"
		}
		shown = append(shown, word)
	}
	if len(words) > mostWords {
		shown = append(shown, "…")
	}
	return rediscli.Join(shown)
}

func (f *flood) count(c *Connection, name string, reply engine.Reply) {
	if f.total++; reply.Type == engine.ErrorReply {
		f.errors++
	}
	if c != f.sender {
		f.sender, f.label = nil, text.SeveralClients
	}
	if len(f.commands) < maxTallied && len(name) <= 32 {
		f.commands[name]++
	}
}

// tellFlood sums up the flood so far, if it is time to.
func (s *Session) tellFlood(now bool) {
	tr, f := &s.traffic, s.traffic.flood
	if f == nil || !now && s.clock.read.Sub(f.since) < floodInterval && s.clock.read.Sub(tr.last) < floodGap {
		return
	}
	tr.flood = nil
	t := turn{Session: s, line: f.label.In(s.lang), Result: Result{Background: true}}
	t.say(text.Flood.With(text.N(f.total), f.label, f.commonest()))
	if f.errors > 0 {
		t.say(text.FloodErrors.With(text.N(f.errors)))
	}
	t.Remarks = append(t.Remarks, f.report.Departures()...)
	t.show(f.report, false)
	tr.untold = append(tr.untold, t.Result)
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
