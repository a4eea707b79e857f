package lab

import (
	"slices"
	"strings"

	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// A curve is drawn in a mark of its own, so that it can be told from the others without colour.
type curve struct {
	name text.Text
	xs   []float64 // rising, from 0 to 1
	ys   []float64
}

// at is the height at x, on a straight line between the points on either side.
func (c curve) at(x float64) float64 {
	i, exact := slices.BinarySearch(c.xs, x)
	if exact || i == 0 || i == len(c.xs) {
		return c.ys[min(i, len(c.ys)-1)]
	}
	return c.ys[i-1] + (c.ys[i]-c.ys[i-1])*(x-c.xs[i-1])/(c.xs[i]-c.xs[i-1])
}

func mark(i int) styled.Span {
	roles := []styled.Role{styled.Warn, styled.Code, styled.Good, styled.Normal}
	return styled.Span{Text: string("o+x*#=~^v"[i]), Role: roles[i%len(roles)]}
}

// A plot is curves between two axes, whose ends have labels.
type plot struct {
	curves      []curve
	height      int     // the least rows; spare rows may add more
	low, high   float64 // the values at the bottom and at the top
	bottom, top text.Text
	left, right text.Text
}

func (g plot) draw(p *chart.Page) {
	bottom := p.Words(styled.Dim, g.bottom)
	top := p.Words(styled.Dim, g.top)
	margin := max(bottom.Width(), top.Width())
	width := max(p.Width-margin-1, 2)
	g.height = plotHeight(p, g.height)
	for i, row := range g.grid(width) {
		label, axis := styled.Line{}, "│"
		switch i {
		case 0:
			label, axis = top, "┤"
		case g.height - 1:
			label, axis = bottom, "┤"
		}
		p.Row(label.AlignRight(margin), styled.Of(styled.Dim, axis), row)
	}
	left := g.left.In(p.Lang) + " "
	right := " " + g.right.In(p.Lang)
	rule := strings.Repeat("─", max(width-styled.Of(styled.Dim, left+right).Width(), 0))
	p.Row(styled.Spaces(margin), styled.Of(styled.Dim, "└"+left+rule+right))
}

// grid has the top row first. Curves that run together take the cells in turns.
func (g plot) grid(width int) []styled.Line {
	rows := make([]styled.Line, g.height)
	for x := range width {
		crossing := make([][]int, g.height)
		for i, c := range g.curves {
			here := g.row(c.at(float64(x) / float64(width-1)))
			next := g.row(c.at(float64(x+1) / float64(width-1)))
			for y := min(here, next+1); y <= max(here, next-1); y++ { // A steep stretch has no gaps.
				crossing[y] = append(crossing[y], i)
			}
		}
		for y, curves := range crossing {
			span := styled.Span{Text: " "}
			if len(curves) > 0 {
				span = mark(curves[x%len(curves)])
			}
			rows[g.height-1-y] = append(rows[g.height-1-y], span)
		}
	}
	return rows
}

func (g plot) row(y float64) int { return chart.Scale((y-g.low)/(g.high-g.low), g.height-1) }

// drawLegend names the curves, in as many columns as fit.
func (g plot) drawLegend(p *chart.Page) {
	curves := g.curves
	entries := make([]styled.Line, len(curves))
	widest := 0
	for i, c := range curves {
		entries[i] = styled.Line{mark(i)}.Add(styled.Normal, " "+c.name.In(p.Lang))
		widest = max(widest, entries[i].Width())
	}
	const gap = 2
	for row := range slices.Chunk(entries, max((p.Width+gap)/(widest+gap), 1)) {
		for i := range row {
			row[i] = row[i].Fit(widest + gap)
		}
		p.Row(row...)
	}
}
