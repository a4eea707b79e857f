package expiry

import (
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// barWidth is the columns of a cell's bar or sign.
func (g grid) barWidth() int {
	if g.named {
		return min(g.height, 4)
	}
	return max(g.pitch-1, 1)
}

// labelWidth is the columns that a named cell has beside its bar.
func (g grid) labelWidth() int { return g.pitch - g.barWidth() - 2 }

// shortNames has the names that the cells show. picked is the number of the cell whose mark takes
// a column from its name, or -1.
func (f board) shortNames(g grid, cells []engine.Slot, picked int) diagram.ShortNames {
	if !g.named {
		return nil
	}
	var keys []string
	for _, s := range cells {
		if f.fate(s) != vacated {
			keys = append(keys, s.Key)
		}
	}
	names := diagram.Shorten(keys, g.labelWidth())
	if picked >= 0 {
		key := cells[picked].Key
		names[key] = diagram.Shorten(keys, g.labelWidth()-1)[key]
	}
	return names
}

// cell draws one slot: its bar or sign, and beside that its short name if the grid has room.
func (f board) cell(p diagram.Pen, g grid, s engine.Slot, shortName string, picked bool) []styled.Line {
	thick := g.barWidth()
	lines := make([]styled.Line, g.height)
	for y := range lines {
		ink := f.ink(p, s, g.height-1-y, g.height)
		if picked && !g.named && y == g.height-1 {
			ink = diagram.Picked.Sign()
		}
		lines[y] = styled.Of(ink.Role, strings.Repeat(ink.Text, thick)+strings.Repeat(" ", min(g.pitch-thick, 1)))
		if !g.named && f.fate(s) != living { // A key has one sign, so that the signs can be counted.
			lines[y] = styled.Spaces(g.pitch)
			if y == g.height-1 {
				lines[y] = styled.Line{ink}.Fit(g.pitch)
			}
		}
	}
	if !g.named {
		return lines
	}
	name, state, brief := f.labels(p, s, text.Plain(shortName))
	if picked {
		name = slices.Concat(styled.Line{diagram.Picked.Sign()}, diagram.Recolour(name, styled.Code))
	}
	room := g.labelWidth()
	last := g.height - 1
	if last > 0 {
		lines[last-1] = append(lines[last-1], name.Cut(room)...)
		lines[last] = append(lines[last], diagram.FirstFit(room, state, brief)...)
	} else {
		lines[0] = append(lines[0], styled.Join(1, name.Cut(room), diagram.FirstFit(room-name.Width()-1, brief))...)
	}
	for y := range lines {
		lines[y] = lines[y].Fit(g.pitch)
	}
	return lines
}

var holeSign = styled.Span{Text: "·", Role: styled.Faint}

// ink is one character of a cell, so many rows above its foot.
func (f board) ink(p diagram.Pen, s engine.Slot, row, height int) styled.Span {
	var ink styled.Span
	switch f.fate(s) {
	case living:
		ink.Text = lifeBlock(s.TTLSetAt, s.Deadline, f.now, row, height)
		ink.Role = p.Groups.Tint(s.Key, styled.Good)
		if f.lit.has(s.Place) {
			ink.Role = styled.Current
		}
	case expired:
		ink = diagram.Dead.Sign()
	case justDeleted:
		ink = diagram.Leaving.Sign()
	case vacated:
		ink = holeSign
		if row > 0 {
			ink.Text = " "
		}
	}
	return ink
}

// lifeBlock is one row of a bar that shows how much of its TTL a key has left. A full bar stops
// an eighth short, to stand clear of the bar above.
func lifeBlock(setAt, deadline, now int64, row, height int) string {
	share := min(float64(deadline-now)/float64(max(deadline-setAt, 1)), 1)
	eighths := 1 + int(share*float64(chart.Eighths*height-2)+0.5)
	return chart.Column(eighths, row)
}

// labels are a key's name, and how the key stands, in full and in brief.
func (f board) labels(p diagram.Pen, s engine.Slot, key text.Text) (name, state, brief styled.Line) {
	switch f.fate(s) {
	case living:
		left := diagram.Roughly(s.Deadline - f.now)
		return p.Plain(key), p.Dim(text.PicFieldLeft.With(left)), p.Dim(left)
	case expired:
		brief = p.Say(styled.Dead, text.PicFieldExpired)
		if f.now == s.Deadline {
			return p.Plain(key), brief, brief
		}
		return p.Plain(key), p.Say(styled.Dead, text.PicFieldDeadFor.With(diagram.Roughly(f.now-s.Deadline))), brief
	case justDeleted:
		state = p.Say(styled.Bad, text.PicFieldDeleted)
		return p.Say(styled.Bad, key), state, state
	}
	return nil, nil, nil
}
