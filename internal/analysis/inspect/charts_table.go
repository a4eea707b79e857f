package inspect

import (
	"slices"

	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// A column is figures under a head, with a cell for each group of a table.
type column struct {
	head  text.Text
	cells []styled.Line
}

func columnOf(head text.Text, groups []*Group, cell func(*Group) styled.Line) column {
	c := column{head: head}
	for _, g := range groups {
		c.cells = append(c.cells, cell(g))
	}
	return c
}

func widest(lines []styled.Line) (width int) {
	for _, line := range lines {
		width = max(width, line.Width())
	}
	return width
}

// names are cut where they do not differ. A group that shares its pattern with another has its type too.
func (p *page) names(groups []*Group, width int) (names []styled.Line) {
	var patterns []string
	for _, g := range groups {
		patterns = append(patterns, string(g.Pattern))
	}
	whole := chart.Names(patterns, width)
	withType := chart.Names(patterns, max(width-len(" string"), 1))
	for i, g := range groups {
		name := styled.Of(styled.Normal, whole[i])
		if g.hasTwin {
			name = styled.Join(1, styled.Of(styled.Normal, withType[i]), p.Words(styled.Dim, text.Plain(g.Type))).Cut(width)
		}
		names = append(names, name)
	}
	return names
}

// table lays out a row of heads and a row for each group, in a width. The names get the room that the
// figures leave, and the last columns give way if that is too little.
func (p *page) table(title styled.Line, groups []*Group, width int, columns ...column) []styled.Line {
	const gap, leastName = 2, 12
	rows := make([]styled.Line, 1+len(groups))
	for _, c := range columns {
		cells := append([]styled.Line{p.Words(styled.Dim, c.head)}, c.cells...)
		columnWidth := gap + widest(cells)
		if leastName+rows[0].Width()+columnWidth > width {
			break
		}
		for i, cell := range cells {
			rows[i] = append(rows[i], cell.AlignRight(columnWidth)...)
		}
	}
	room := max(width-rows[0].Width(), 1)
	names := append([]styled.Line{title.Cut(room)}, p.names(groups, room)...)
	nameWidth := widest(names)
	for i, name := range names {
		rows[i] = slices.Concat(name.Fit(nameWidth), rows[i])
	}
	return rows
}

func (p *page) figure(words text.Text) styled.Line { return p.Words(styled.Normal, words) }

// signed writes a growth with its sign.
func signed(bytes int64) text.Text {
	switch {
	case bytes > 0:
		return text.Gain.With(text.Bytes(bytes))
	case bytes < 0:
		return text.Drop.With(text.Bytes(-bytes))
	}
	return text.N(0)
}
