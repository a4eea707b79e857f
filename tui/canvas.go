package tui

import (
	"image"
	"slices"

	uv "github.com/charmbracelet/ultraviolet"

	"keyfall/internal/text/styled"
)

// A canvas is the window's cells. Nothing can be drawn outside it.
type canvas struct {
	*uv.ScreenBuffer
	palette    palette
	placed     *[]placedLine // The lines of the frame are kept, since a click may point at their words.
	noKeyboard bool          // Whoever sees the frame has no keyboard, so no key is named.
}

func newCanvas() canvas {
	cells := uv.NewScreenBuffer(0, 0)
	cells.Method = styled.Method()
	return canvas{ScreenBuffer: &cells, palette: newPalette(true), placed: new([]placedLine)}
}

func (c canvas) wipe() {
	c.Clear()
	*c.placed = nil
}

func (c canvas) render() string { return uv.TrimSpace(c.Render()) }

// put writes a line from a cell on.
func (c canvas) put(x, y int, l styled.Line) {
	if width := min(l.Width(), c.Width()-x); width > 0 && y < c.Height() {
		uv.NewStyledString(c.palette.render(l)).Draw(c.ScreenBuffer, image.Rect(x, y, x+width, y+1))
		*c.placed = append(*c.placed, placedLine{at: image.Pt(x, y), line: l})
	}
}

// fill writes rows into a box, as far as they fit.
func (c canvas) fill(box image.Rectangle, rows []styled.Line) {
	for i, row := range rows[:min(len(rows), box.Dy())] {
		c.put(box.Min.X, box.Min.Y+i, row.Cut(box.Dx()))
	}
}

// label writes into the border at row y of a box, at its left and right ends. The right label is
// the first of the choices that there is room for.
func (c canvas) label(box image.Rectangle, y int, left styled.Line, rights ...styled.Line) {
	padded := func(l styled.Line) styled.Line {
		if l.Width() == 0 {
			return nil
		}
		return slices.Concat(styled.Of(styled.Normal, " "), l.Cut(box.Dx()-2), styled.Of(styled.Normal, " "))
	}
	left = padded(left)
	c.put(box.Min.X, y, left)
	for _, right := range rights {
		if left.Width()+right.Width()+2 <= box.Dx() {
			right = padded(right)
			c.put(box.Max.X-right.Width(), y, right)
			return
		}
	}
}

// The ways in which a border leaves a cell. Their sum is an index into junctions.
const (
	north = 1 << iota
	south
	west
	east
)

var junctions = []rune("   │ ╯╮┤ ╰╭├─┴┬┼")

// outline draws a border round each box, joined where they meet.
func (c canvas) outline(boxes ...image.Rectangle) {
	arms := map[image.Point]int{}
	for _, box := range boxes {
		if box.Empty() {
			continue
		}
		from := box.Min.Sub(image.Pt(margin, 1))
		to := box.Max.Add(image.Pt(margin-1, 0))
		for _, y := range []int{from.Y, to.Y} {
			for x := from.X; x < to.X; x++ {
				arms[image.Pt(x, y)] |= east
				arms[image.Pt(x+1, y)] |= west
			}
		}
		for _, x := range []int{from.X, to.X} {
			for y := from.Y; y < to.Y; y++ {
				arms[image.Pt(x, y)] |= south
				arms[image.Pt(x, y+1)] |= north
			}
		}
	}
	style := uv.Style{Fg: c.palette[border].GetForeground()}
	for at, sum := range arms {
		c.SetCell(at.X, at.Y, &uv.Cell{Content: string(junctions[sum]), Width: 1, Style: style})
	}
}
