package replica

import (
	"slices"

	"keyfall/internal/teach/diagram"
	"keyfall/internal/text/styled"
)

// drawNarrow gives the whole width to the two servers. What stands between them in a wide box has rows
// of its own: the delays under the heads, and each effect under its key.
func (p *pair) drawNarrow(pen diagram.Pen) []styled.Line {
	const margin, apart = 2, 3
	width := max(pen.Width-margin, 1)
	side := max((width-apart)/2, 1)
	row := func(mark, left, right styled.Line) styled.Line {
		return slices.Concat(mark.Fit(margin), left.Fit(width-side), right.Fit(side))
	}
	delays := p.delays(pen, width)
	lines := []styled.Line{
		row(nil, p.head(pen, primarySide, side), p.head(pen, replicaSide, side)),
		delays.AlignRight(margin + (width+delays.Width())/2),
	}
	caption := pen.Plain(p.caption()).WrapInto(pen.Width, 0, max(pen.Height/3, 1))
	room := pen.Height - len(lines) - len(caption)
	rows := p.shown(room)
	for len(rows) > 1 && len(rows)+countInFlight(rows) > room {
		rows = p.shown(len(rows) - 1)
	}
	spare := room - len(rows) - countInFlight(rows) // An effect that has arrived gets only a row that is left over.
	names := p.shortNames(pen, rows, side)
	for _, r := range rows {
		left := p.key(pen, r, names[r.name], primarySide, side)
		right := p.key(pen, r, names[r.name], replicaSide, side)
		lines = append(lines, row(r.mark(), left, right))
		if r.effect != nil && r.arrived {
			spare--
		}
		if r.inFlight() || r.effect != nil && spare >= 0 {
			lines = append(lines, slices.Concat(styled.Spaces(margin), p.flight(r, width)))
		}
	}
	return append(lines, caption...)
}

func countInFlight(rows []pairRow) (n int) {
	for _, r := range rows {
		if r.inFlight() {
			n++
		}
	}
	return n
}
