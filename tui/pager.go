package tui

import (
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// A pager is a place in rows that may be too many for their box.
type pager struct {
	top          int
	above, below int // So many rows were out of sight when the box was last drawn.
}

// window returns the rows that are in sight in a box of some height.
func (p *pager) window(rows []styled.Line, height int) []styled.Line {
	p.top = clamp(p.top, 0, len(rows)-height)
	p.above = p.top
	p.below = max(len(rows)-p.top-height, 0)
	return rows[p.top : len(rows)-p.below]
}

// scroll moves down by so many rows, or up if negative, and says whether there was anywhere to go.
func (p *pager) scroll(rows int) bool {
	rows = clamp(rows, -p.above, p.below)
	p.top += rows
	p.above += rows
	p.below -= rows
	return rows != 0
}

// more says how many of a pager's rows are out of sight, or is nil if none is.
func (c canvas) more(p pager, lang text.Lang) styled.Line {
	switch {
	case p.below > 0:
		return c.moreBelow(p.below, lang)
	case p.above > 0:
		return say(styled.Dim, c.withKey(text.UIMoreAbove.With(text.N(p.above)), "pgup"), lang)
	}
	return nil
}

func (c canvas) moreBelow(rows int, lang text.Lang) styled.Line {
	return say(styled.Warn, c.withKey(text.UIMoreBelow.With(text.N(rows)), "pgdn"), lang)
}

// withKey names a key after some words, for those who have a keyboard.
func (c canvas) withKey(words text.Text, key text.Plain) text.Text {
	if c.noKeyboard {
		return words
	}
	return text.Clauses(words, key)
}
