package main

import (
	"image"
	"image/color"
	"image/gif"
	"slices"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

const (
	margin = 12
	shades = 7 // the steps from the paper to an ink, for the edges of letters
)

var paper, ink = ansi.RGBColor{R: 0x16, G: 0x18, B: 0x1d}, ansi.RGBColor{R: 0xe2, G: 0xe4, B: 0xe9}

// theme has the terminal's own colours that the UI uses. Nil is the colour of plain text.
var theme = map[color.Color]color.Color{
	nil:                ink,
	ansi.Green:         ansi.HexColor("#7fd07f"),
	ansi.Cyan:          ansi.HexColor("#5fc8d8"),
	ansi.BrightRed:     ansi.HexColor("#ff7878"),
	ansi.BrightMagenta: ansi.HexColor("#e590f0"),
	ansi.BrightYellow:  ansi.HexColor("#f0d878"),
}

// animate makes a frame of each shot. A frame holds only the cells that changed, which keeps the file small.
func animate(shots []shot, f font) *gif.GIF {
	whole := image.Rect(0, 0, columns*cellWidth+2*margin, rows*cellHeight+2*margin)
	animation := new(gif.GIF)
	for n, s := range shots {
		frame := image.NewPaletted(whole, color.Palette{color.Transparent})
		var changed image.Rectangle
		if n == 0 {
			changed = whole
			frame.Palette[0] = paper
		}
		for i := range columns * rows {
			column := i % columns
			row := i / columns
			cell := s.cells.CellAt(column, row)
			if n == 0 || !cell.Equal(shots[n-1].cells.CellAt(column, row)) {
				corner := image.Pt(margin+column*cellWidth, margin+row*cellHeight)
				box := image.Rect(0, 0, cell.Width*cellWidth, cellHeight).Add(corner)
				paint(frame, box, cell, f)
				changed = changed.Union(box)
			}
		}
		if changed.Empty() { // A frame cannot be empty, and this shot's time still counts.
			changed = image.Rect(0, 0, 1, 1)
		}
		animation.Image = append(animation.Image, frame.SubImage(changed).(*image.Paletted))
		animation.Delay = append(animation.Delay, int(s.stays/(10*time.Millisecond)))
		animation.Disposal = append(animation.Disposal, gif.DisposalNone)
	}
	return animation
}

func paint(frame *image.Paletted, box image.Rectangle, cell *uv.Cell, f font) {
	front := cell.Style.Fg
	back := color.Color(paper)
	if themed, ok := theme[front]; ok {
		front = themed
	}
	if cell.Style.Attrs&uv.AttrReverse != 0 {
		front, back = back, front
	}
	var ramp [shades + 1]uint8
	for shade := range ramp {
		ramp[shade] = indexOf(frame, blend(back, front, shade))
	}
	g := glyphOf(cell)
	for y := range box.Dy() {
		for x := range box.Dx() {
			frame.SetColorIndex(box.Min.X+x, box.Min.Y+y, ramp[(f.cover(g, x, y)*shades+127)/255])
		}
	}
}

func blend(back, front color.Color, shade int) color.Color {
	mix := func(from, to uint32) uint8 { return uint8((int(from)*(shades-shade) + int(to)*shade) / shades >> 8) }
	r0, g0, b0, _ := back.RGBA()
	r1, g1, b1, _ := front.RGBA()
	return color.RGBA{
		R: mix(r0, r1),
		G: mix(g0, g1),
		B: mix(b0, b1),
		A: 255,
	}
}

// indexOf adds a colour to the frame's palette while there is room, and finds the nearest.
func indexOf(frame *image.Paletted, c color.Color) uint8 {
	if len(frame.Palette) < 256 && !slices.Contains(frame.Palette, c) {
		frame.Palette = append(frame.Palette, c)
	}
	return uint8(frame.Palette.Index(c))
}
