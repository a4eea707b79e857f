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
	// How many ticks the learner has to read a reply or an answer before other news may push it away.
	replyTicks, answerTicks = 30, 150
)

// scrollback is the latest entries, as many as it may keep.
type scrollback struct {
	entries []*entry
	weight  int
}

func (s *scrollback) add(e *entry) {
	s.entries, s.weight = append(s.entries, e), s.weight+e.weight
	for s.weight > maxScrollback && len(s.entries) > 1 {
		s.weight -= s.entries[0].weight
		s.entries[0], s.entries = nil, s.entries[1:]
	}
}

// console shows the end of the scrollback. Of a result too long for it, it shows the start.
type console struct {
	scrollback
	form   form   // that it has, or had when last in sight
	back   int    // rows below the window, once the learner has scrolled
	latest *entry // until then, the result whose start stays in sight
	asked  *entry // the answer that is being read, for which other panels may make way

	grace  int  // ticks left of that time
	pushed bool // news has come since the latest result, which had been all in sight
}

// show adds what came of the learner's own lines.
func (c *console) show(entries []*entry) {
	for i, e := range entries {
		if i > 0 && e.answer && e.echo == nil && entries[i-1].echo != nil {
			entries[i-1].comment = e
		}
		c.add(e)
		switch {
		case e.answer:
			c.toEnd()
			c.latest = e
			c.asked = e
			c.grace = answerTicks
		case e.echo != nil || c.asked == nil: // a mere remark must not push an answer away
			c.toEnd()
			c.latest, c.grace = e, replyTicks
		}
	}
}

func (c *console) clear() { *c = console{form: c.form} }

// toEnd goes back to following whatever comes.
func (c *console) toEnd() {
	c.back = 0
	c.latest = nil
	c.asked = nil
	c.pushed = false
}

func (c *console) tick() (moved bool) {
	c.grace = max(c.grace-1, 0)
	moved = c.pushed && c.grace == 0 && c.below() > 0
	if moved {
		c.toEnd()
	}
	return moved
}

// interject adds what time or a client did, and leaves a reader who is further up in peace.
func (c *console) interject(e *entry) {
	switch {
	case c.back > 0:
		c.back += len(e.layOut(c.form))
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
		rows += len(e.layOut(c.form))
		if e == c.latest {
			return max(rows-c.form.size.Y, 0)
		}
	}
	return 0
}

// tail returns the last n rows, and lays out no more entries than those take.
func (c *console) tail(n int) []styled.Line {
	var parts [][]styled.Line
	for _, e := range slices.Backward(c.entries) {
		rows := e.layOut(c.form)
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
	rows := c.tail(c.below() + c.form.size.Y)
	shown := min(len(rows), c.form.size.Y)
	return rows[:shown], len(rows) - shown
}

func (c *console) scroll(rows int) {
	c.back = max(c.below()-rows, 0)
	c.latest = nil
	c.pushed = false
	_, c.back = c.window()
}

// lacks is how many more rows than a box has the answer being read would take.
func (c *console) lacks(size image.Point, lang text.Lang) int {
	if c.asked == nil {
		return 0
	}
	return max(len(c.asked.layOut(form{size, lang}))-size.Y, 0)
}
