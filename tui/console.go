package tui

import (
	"image"
	"slices"

	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

const (
	// maxScrollback is roughly the most rows that the console keeps.
	maxScrollback = 10_000
	// The learner has so many ticks to read a reply or an answer, before news may push the text away.
	replyTicks  = 30
	answerTicks = 150
)

// scrollback is the latest entries, up to a weight of maxScrollback.
type scrollback struct {
	entries []*entry
	weight  int
}

func (s *scrollback) add(e *entry) {
	s.entries = append(s.entries, e)
	s.weight += e.weight
	for s.weight > maxScrollback && len(s.entries) > 1 {
		s.weight -= s.entries[0].weight
		s.entries[0] = nil // The array would keep the entry alive.
		s.entries = s.entries[1:]
	}
}

// console shows the end of the scrollback, or the start of a result that is too long to show whole.
type console struct {
	scrollback
	viewport viewport // The console's present viewport, or the viewport it had when last in sight.
	back     int      // So many rows are below the window, once the learner has scrolled.
	latest   *entry   // Until the learner scrolls, the start of this result stays in sight.
	own      []*entry // These entries came of the learner's latest lines.
	answer   *entry   // The learner is reading this answer, for which other panels may make way.

	readingTicks int  // News may push the latest result away after so many more ticks.
	pushed       bool // News has come since the latest result, which had been all in sight.
}

// show adds what came of the learner's own lines.
func (c *console) show(entries []*entry) {
	if entries != nil {
		c.own = entries
	}
	for i, e := range entries {
		if i > 0 && e.isAnswer && e.echo == nil && entries[i-1].echo != nil {
			entries[i-1].comment = e
		}
		c.add(e)
		switch {
		case e.isAnswer:
			c.toEnd()
			c.latest = e
			c.answer = e
			c.readingTicks = answerTicks
		case e.echo != nil || c.answer == nil: // A mere remark must not push an answer away.
			c.toEnd()
			c.latest = e
			c.readingTicks = replyTicks
		}
	}
}

func (c *console) clear() { *c = console{viewport: c.viewport} }

// toEnd goes back to following whatever comes.
func (c *console) toEnd() {
	c.back = 0
	c.latest = nil
	c.answer = nil
	c.pushed = false
}

func (c *console) tick() (moved bool) {
	c.readingTicks = max(c.readingTicks-1, 0)
	moved = c.pushed && c.readingTicks == 0 && c.below() > 0
	if moved {
		c.toEnd()
	}
	return moved
}

// interject adds what time or a client did, and leaves a reader who is further up in peace.
func (c *console) interject(e *entry) {
	switch {
	case c.back > 0:
		c.back += len(e.layOut(c.viewport))
	case c.latest != nil && c.below() == 0:
		c.pushed = true
	}
	c.add(e)
}

// below is how many rows lie under the window.
func (c *console) below() int {
	if c.latest == nil {
		return c.back
	}
	rows := 0
	for _, e := range slices.Backward(c.entries) {
		rows += len(e.layOut(c.viewport))
		if e == c.latest {
			return max(rows-c.viewport.size.Y, 0)
		}
	}
	return 0
}

// tail returns the last n rows, and lays out no more entries than those rows take.
func (c *console) tail(n int) []styled.Line {
	var parts [][]styled.Line
	for _, e := range slices.Backward(c.entries) {
		rows := e.layOut(c.viewport)
		parts = append(parts, rows[max(len(rows)-n, 0):])
		n -= len(rows)
		if n <= 0 {
			break
		}
	}
	slices.Reverse(parts)
	return slices.Concat(parts...)
}

// window returns the rows in sight, and how many are below them.
func (c *console) window() ([]styled.Line, int) {
	rows := c.tail(c.below() + c.viewport.size.Y)
	shown := min(len(rows), c.viewport.size.Y)
	return rows[:shown], len(rows) - shown
}

func (c *console) scroll(rows int) {
	c.back = max(c.below()-rows, 0)
	c.latest = nil
	c.pushed = false
	_, c.back = c.window()
}

// lacks is how many rows a box is short of, to show the whole answer that is being read.
func (c *console) lacks(size image.Point, lang text.Lang) int {
	if c.answer == nil {
		return 0
	}
	return max(len(c.answer.layOut(viewport{size: size, lang: lang}))-size.Y, 0)
}
