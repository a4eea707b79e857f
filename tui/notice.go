package tui

import (
	"keyfall/internal/text"
)

// A notice is a few words in answer to a key, shown for a moment in place of the status line.
type notice struct {
	words text.Text
	ticks int
}

func (m *model) tell(words text.Text) { m.notice = notice{words, 40} }

func (n *notice) tick() (ended bool) {
	n.ticks--
	if n.ticks > 0 {
		return false
	}
	ended, *n = n.words != nil, notice{}
	return ended
}
