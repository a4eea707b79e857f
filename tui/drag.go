package tui

import (
	"image"
	"iter"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
)

// A drag selects text in one panel. A terminal selects text by itself, across all the panels,
// but not while the terminal reports the wheel to keyfall.
type drag struct {
	box      image.Rectangle
	from, to image.Point
}

// cells yields the selected cells in reading order.
func (d drag) cells() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		first, last := d.from, d.to
		if last.Y < first.Y || last.Y == first.Y && last.X < first.X {
			first, last = last, first
		}
		if first == last {
			return
		}
		for y := max(first.Y, d.box.Min.Y); y <= min(last.Y, d.box.Max.Y-1); y++ {
			for x := d.box.Min.X; x < d.box.Max.X; x++ {
				begun := y > first.Y || x >= first.X
				ended := y == last.Y && x > last.X
				if begun && !ended && !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// mark shows the selection in reverse video.
func (d drag) mark(c canvas) {
	for at := range d.cells() {
		if cell := c.CellAt(at.X, at.Y); cell != nil && cell.Width > 0 {
			marked := *cell
			marked.Style.Attrs ^= uv.AttrReverse
			c.SetCell(at.X, at.Y, &marked)
		}
	}
}

// text is what the selection copies.
func (d drag) text(c canvas) string {
	var rows []string
	for at := range d.cells() {
		if len(rows) == 0 || at.X == d.box.Min.X {
			rows = append(rows, "")
		}
		if cell := c.CellAt(at.X, at.Y); cell != nil {
			rows[len(rows)-1] += cell.Content
		}
	}
	for i, row := range rows {
		rows[i] = strings.TrimRight(row, " ")
	}
	return strings.Join(rows, "\n")
}
