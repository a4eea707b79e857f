package tui

import (
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// A pager is a place in rows that may be too many for their box.
type pager struct {
	top          int
	above, below int // the rows out of sight when it was last drawn
}

func (p *pager) window(rows []styled.Line, height int) []styled.Line {
	p.top = clamp(p.top, 0, len(rows)-height)
	p.above, p.below = p.top, max(len(rows)-p.top-height, 0)
	return rows[p.top : len(rows)-p.below]
}

// scroll moves down by so many rows, or up if negative, and says whether there was anywhere to go.
func (p *pager) scroll(rows int) bool {
	rows = clamp(rows, -p.above, p.below)
	p.top = p.top + rows
	p.above = p.above + rows
	p.below = p.below - rows
	return rows != 0
}

func (p *pager) more(lang text.Lang) styled.Line {
	switch {
	case p.below > 0:
		return say(styled.Warn, text.UIMoreBelow.With(text.N(p.below)), lang)
	case p.above > 0:
		return say(styled.Dim, text.UIMoreAbove.With(text.N(p.above)), lang)
	}
	return nil
}
