package main

import (
	"fmt"
	"html"
	"image"
	"image/color"
	"image/png"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
)

const cellWidth, cellHeight = 9, 18

// A glyph is a character in one weight.
type glyph struct {
	char string
	bold bool
}

func glyphOf(cell *uv.Cell) glyph { return glyph{cell.Content, cell.Style.Attrs&uv.AttrBold != 0} }

// A font is each glyph in use, drawn once in white on black.
type font struct {
	sheet  image.Image
	places map[glyph]image.Point
}

// cover is how much ink a glyph puts on a pixel of its cell, out of 255.
func (f font) cover(g glyph, x, y int) int {
	at := f.places[g]
	return int(color.GrayModel.Convert(f.sheet.At(at.X+x, at.Y+y)).(color.Gray).Y)
}

func drawGlyphs(shots []shot) (font, error) {
	const across = 32
	const slotWidth, slotHeight = 4 * cellWidth, 2 * cellHeight // A glyph may overhang its cell.
	f := font{places: map[glyph]image.Point{}}
	var shapes strings.Builder
	for _, s := range shots {
		for i := range columns * rows {
			g := glyphOf(s.cells.CellAt(i%columns, i/columns))
			if _, drawn := f.places[g]; !drawn {
				f.places[g] = image.Pt(len(f.places)%across*slotWidth, len(f.places)/across*slotHeight)
				shapes.WriteString(g.svg(f.places[g]))
			}
		}
	}
	svg := fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-size="15" fill="white" `+
		`font-family="DejaVu Sans Mono, Noto Sans CJK SC">%s</svg>`,
		across*slotWidth, (len(f.places)/across+1)*slotHeight, &shapes)
	sheet, err := run(svg, "rsvg-convert", "--background-color", "black")
	if err == nil {
		f.sheet, err = png.Decode(strings.NewReader(sheet))
	}
	return f, err
}

func (g glyph) svg(at image.Point) string {
	// Terminals draw the bars themselves, so that they join without seams.
	if r := []rune(g.char); len(r) == 1 && '▁' <= r[0] && r[0] <= '█' {
		height := int(r[0]-'▁'+1) * cellHeight / 8
		return fmt.Sprintf(`<rect x="%d" y="%d" width="%d" height="%d"/>`, at.X, at.Y+cellHeight-height, cellWidth, height)
	}
	weight := "normal"
	if g.bold {
		weight = "bold"
	}
	return fmt.Sprintf(`<text x="%d" y="%d" font-weight="%s">%s</text>`, at.X, at.Y+14, weight, html.EscapeString(g.char))
}
