package repl

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/sim/thread"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/diagram/latency"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// What a line, or the background, cost Redis's one thread.

func init() { handle("latency", (*turn).latency) }

func (t *turn) latency([]string) error {
	t.Asked = latency.LivePlayed(&t.world.Thread, t.world.TrafficRate())
	if t.Asked == nil {
		t.Answer = []text.Block{text.Paragraph(styled.Normal, text.Flush, text.Sentences(text.TabAboutLatency, text.TabLatencyIdle))}
	}
	return nil
}

// slowest keeps the slow run with the longest block, of those that some steps have left. A script that
// keyfall has cut short has a remark of its own, and its cost tells nothing.
type slowest struct{ run *thread.Run }

func (s *slowest) note(record *thread.Record) {
	run := record.Worst()
	if run == nil || !run.IsSlow() || run.Blocks[run.Main()].IsCutShort {
		return
	}
	if s.run == nil || run.Longest() >= s.run.Longest() {
		s.run = run
	}
}

// showCost tells of a slow run. Its picture goes first, since those of the other tabs say more of what was done.
func (t *turn) showCost() {
	run := t.slowest.run
	if run == nil || t.options.Quiet {
		return
	}
	t.slowest = slowest{}
	picture := latency.Played(&t.world.Thread, *run)
	t.say(explain.Cost(*run))
	t.Diagrams = slices.Insert(t.Diagrams, 0, picture)
	if t.line != "" {
		t.keepPictures(t.line, []diagram.Diagram{picture})
	}
}

// takeNewSlowRun gives the slow run that time has brought, unless the last one was its like. A job that is slow
// stays slow, and that is news only once.
func (c *clock) takeNewSlowRun() (news slowest) {
	news, c.slowest = c.slowest, slowest{}
	if news.run == nil {
		return news
	}
	block := news.run.Blocks[news.run.Main()]
	kind := slowKind{task: block.Task, key: block.Largest.Key}
	if len(block.Words) > 0 {
		kind = slowKind{command: block.Words[0]}
	}
	if c.toldSlow != nil && *c.toldSlow == kind {
		return slowest{}
	}
	c.toldSlow = &kind
	return news
}

// A slowKind tells one cause of slow runs from another.
type slowKind struct {
	task         engine.Task
	command, key string
}
