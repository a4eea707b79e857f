package main

import (
	"fmt"
	"html"
	"image/color"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

const (
	cellWidth, cellHeight, margin = 9, 18, 12
	paper, ink                    = "#16181d", "#e2e4e9"
)

// theme has the terminal's own colours that the UI uses.
var theme = map[color.Color]string{
	ansi.Green: "#7fd07f", ansi.Yellow: "#e8c468", ansi.Cyan: "#5fc8d8", ansi.BrightRed: "#ff7878", ansi.BrightMagenta: "#e590f0",
}

// paint draws a screen as SVG. Each character is put in its own cell, as the tools that flow
// text lose the columns after a Chinese one.
func paint(screen string) string {
	cells := uv.NewScreenBuffer(columns, rows)
	uv.NewStyledString(screen).Draw(cells, cells.Bounds())
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-size="15" `+
		`font-family="DejaVu Sans Mono, Noto Sans CJK SC"><rect width="100%%" height="100%%" rx="8" fill="%s"/>`,
		columns*cellWidth+2*margin, rows*cellHeight+2*margin, paper)
	for row := range rows {
		for column := range columns {
			cell, x, y := cells.CellAt(column, row), margin+column*cellWidth, margin+row*cellHeight
			fill, weight := colour(cell.Style.Fg), "normal"
			if cell.Style.Attrs&uv.AttrReverse != 0 {
				fmt.Fprintf(&svg, `<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`, x, y, cell.Width*cellWidth, cellHeight, fill)
				fill = paper
			}
			if cell.Style.Attrs&uv.AttrBold != 0 {
				weight = "bold"
			}
			fmt.Fprintf(&svg, `<text x="%d" y="%d" fill="%s" font-weight="%s">%s</text>`, x, y+14, fill, weight, html.EscapeString(cell.Content))
		}
	}
	return svg.String() + "</svg>"
}

func colour(c color.Color) string {
	if c == nil {
		return ink
	}
	if themed, ok := theme[c]; ok {
		return themed
	}
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}
