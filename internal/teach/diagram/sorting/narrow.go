package sorting

import (
	"slices"

	"keyfall/internal/teach/diagram"
	"keyfall/internal/text/styled"
)

// drawNarrow is Draw for a narrow box, in which the caption takes two rows and the title may too.
func (s *show) drawNarrow(p diagram.Pen, step sortStep) []styled.Line {
	f := s.frame(p, step)
	paths := s.paths(p, step)
	if p.Height >= diagram.TallBox {
		lines := s.tallHead(p, f)
		lines = append(lines, paths.draw(p.Width, p.Height-len(lines)-diagram.SentenceRows, 0)...)
		if p.Height-len(lines) > 2*diagram.SentenceRows {
			lines = append(lines, nil)
		}
		return f.finish(lines, p.Box)
	}
	words := diagram.SentenceRows
	if p.Height >= titledBox {
		words++
	}
	lines := paths.draw(p.Width, p.Height, words)
	if p.Height-len(lines) > diagram.SentenceRows {
		lines = append(f.head(p.Width, false), lines...)
	}
	return f.finish(lines, p.Box)
}

// mostTitleRows is how many rows the command may take in a narrow box.
func mostTitleRows(box diagram.Box) int {
	if box.Height >= diagram.TallBox {
		return 2
	}
	return 1
}

// tallHead is the title, and the status under it. It has as many rows at every step, so that the
// paths stay in their place.
func (s *show) tallHead(p diagram.Pen, f frame) []styled.Line {
	const brackets = 2 // The brackets around the clause at work.
	rows := 1
	if s.command(p, wholePhase(finished)).Width()+brackets > p.Width {
		rows = mostTitleRows(p.Box)
	}
	lines := make([]styled.Line, rows)
	copy(lines, f.title.WrapInto(p.Width, 0, rows))
	return append(lines, diagram.FirstFit(p.Width, f.statuses...).AlignRight(p.Width))
}

// narrowed gives up whole columns and the long heads of a layout, so that its cells need not be cut.
func (v sortPaths) narrowed(l pathLayout, width int) pathLayout {
	afterOrder := func(c pathColumn) bool { return c.phase > ordering }
	if l.lean(width, spareReason).width() > width && slices.ContainsFunc(l.columns, afterOrder) {
		if v.step.phase > ordering {
			l = v.secondHalf(l)
		} else {
			l = l.without(afterOrder)
		}
	}
	l = l.lean(width, spareReason)
	for i, c := range l.columns {
		if c.brief != nil && l.width() > width {
			l.columns[i].head = c.brief
		}
	}
	return l
}

// secondHalf is the paths from the weights on. A row's place names its element, so the source can go.
func (v sortPaths) secondHalf(l pathLayout) pathLayout {
	first := 1
	if len(v.sort.ByPatterns) > 0 {
		first++ // The name that BY reads goes too.
	}
	l.columns = slices.Clone(l.columns[first:])
	for i, c := range l.columns {
		if c.phase == weighing && c.spare == 0 {
			l.columns[i].spare = spareWeight
		}
	}
	return l
}
