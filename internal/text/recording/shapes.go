package recording

import (
	"fmt"
	"image"
	"strings"
)

// A shape is a character of a bar or a border, as rectangles in its cell. A font's own are of
// another size than the cell, and would leave gaps.
type shape struct {
	parts []image.Rectangle
	ink   ink // This is added to the cell's ink.
}

// crisp keeps seams out from between the rows of a bar.
const crisp = ` shape-rendering="crispEdges"`

var (
	wholeCell = image.Rect(0, 0, cellWidth, cellHeight)
	shapes    = newShapes()
)

func newShapes() map[string]shape {
	all := map[string]shape{}
	for i, bar := range strings.Split("▁▂▃▄▅▆▇█", "") {
		top := cellHeight - cellHeight*(i+1)/8
		all[bar] = shape{parts: []image.Rectangle{image.Rect(0, top, cellWidth, cellHeight)}, ink: crisp}
	}
	for i, bar := range strings.Split("▏▎▍▌▋▊▉", "") {
		all[bar] = shape{parts: []image.Rectangle{image.Rect(0, 0, cellWidth*(i+1)/8, cellHeight)}, ink: crisp}
	}
	for shade, opacity := range map[string]ink{"░": ".25", "▒": ".5", "▓": ".75"} {
		all[shade] = shape{parts: []image.Rectangle{wholeCell}, ink: crisp + ` fill-opacity="` + opacity + `"`}
	}
	// The arms of a border are north, south, west and east.
	for borders, arms := range map[string]string{
		"│┃": "ns", "─━": "we", "┌┏": "se", "┐┓": "sw", "└┗": "ne", "┘┛": "nw",
		"╭": "se", "╮": "sw", "╰": "ne", "╯": "nw",
		"├": "nse", "┤": "nsw", "┬": "swe", "┴": "nwe", "┼": "nswe",
	} {
		for heavy, border := range strings.Split(borders, "") {
			all[border] = newBorder(arms, heavy)
		}
	}
	return all
}

// newBorder makes lines from the middle of a cell to its edges. heavy widens them on both sides.
func newBorder(arms string, heavy int) shape {
	middle := image.Rect(cellWidth/2, cellHeight/2, cellWidth/2+1, cellHeight/2+1).Inset(-heavy)
	upright, level := middle, middle
	for _, arm := range arms {
		switch arm {
		case 'n':
			upright.Min.Y = 0
		case 's':
			upright.Max.Y = cellHeight
		case 'w':
			level.Min.X = 0
		case 'e':
			level.Max.X = cellWidth
		}
	}
	var s shape
	for _, line := range []image.Rectangle{upright, level} {
		if line != middle {
			s.parts = append(s.parts, line)
		}
	}
	return s
}

// canRepeat says that a row of the character may be drawn as one: a dashed line, or a shape that spans its cell.
func canRepeat(character string) bool {
	parts := shapes[character].parts
	return character == "╌" || len(parts) == 1 && parts[0].Dx() == cellWidth
}

// path outlines the shape at a place, drawn out to a width.
func (s shape) path(at image.Point, width int) (path string) {
	for _, part := range s.parts {
		part.Max.X += width - cellWidth
		path += outline(part.Add(at))
	}
	return path
}

func outline(r image.Rectangle) string {
	return fmt.Sprintf("M%d %dh%dv%dh-%[3]dz", r.Min.X, r.Min.Y, r.Dx(), r.Dy())
}
