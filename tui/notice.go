package tui

import (
	"keyfall/internal/text"
)

// A notice is a few words in answer to a key, shown for a moment in place of the status line.
type notice struct {
	words     text.Text
	ticksLeft int
}

// noticeTicks is how long a notice stays.
const noticeTicks = 40

func (m *model) showNotice(words text.Text) { m.notice = notice{words: words, ticksLeft: noticeTicks} }

func (n *notice) tick() (ended bool) {
	if n.words == nil {
		return false
	}
	n.ticksLeft--
	if n.ticksLeft > 0 {
		return false
	}
	*n = notice{}
	return true
}
