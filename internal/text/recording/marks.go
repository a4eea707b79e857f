package recording

import (
	"fmt"
	"html"
	"image"
	"image/color"
	"strings"
	"unicode"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// A mark is a piece of a screen at its place: the outline of a shape, or an element of text.
type mark struct {
	ink  ink
	path string
	text string
}

// An ink is the attributes that say how a mark is painted.
type ink string

// basicColours are the site's, for the colours that each terminal chooses for itself.
var basicColours = map[color.Color]string{
	nil:                "#ddd",
	ansi.Green:         "#4ccf5a",
	ansi.Cyan:          "#36cfcf",
	ansi.BrightRed:     "#ff6b6b",
	ansi.BrightYellow:  "#f0d860",
	ansi.BrightMagenta: "#e87ae8",
}

func inkOf(style uv.Style) ink {
	colour, isBasic := basicColours[style.Fg]
	if !isBasic {
		rgb := color.RGBAModel.Convert(style.Fg).(color.RGBA)
		colour = fmt.Sprintf("#%02x%02x%02x", rgb.R, rgb.G, rgb.B)
	}
	if style.Attrs&uv.AttrBold != 0 {
		return ink(`fill="` + colour + `" font-weight="bold"`)
	}
	return ink(`fill="` + colour + `"`)
}

// A run is cells side by side that can be drawn as one.
type run struct {
	first   uv.Cell
	text    string
	columns int
}

func marksOf(screen *uv.Buffer) (marks []mark) {
	for y, line := range screen.Lines {
		for x := 0; x < len(line); {
			r := runAt(line[x:])
			if strings.TrimSpace(r.text) != "" || r.reversed() {
				marks = append(marks, r.markAt(image.Pt(x*cellWidth, y*cellHeight)))
			}
			x += r.columns
		}
	}
	return marks
}

// runAt takes the run that some cells start with. A run has no space at its ends and no two in a
// row, since SVG would drop those.
func runAt(cells uv.Line) run {
	r := run{first: cells[0], text: cells[0].Content, columns: max(cells[0].Width, 1)}
	for r.columns < len(cells) {
		next := cells[r.columns:]
		gap := ""
		if len(next) > 1 && next[0].Content == " " && isASCII(r.first) && next[0].Style.Equal(&r.first.Style) {
			gap = " "
			next = next[1:]
		}
		if !r.takes(next[0]) {
			break
		}
		r.text += gap + next[0].Content
		r.columns += len(gap) + next[0].Width
	}
	return r
}

// takes says whether a cell can join the run. The reader's fonts are not known, so only letters
// that every font makes equally wide share a run. Any other character is set in its own cell.
func (r run) takes(cell uv.Cell) bool {
	first := r.first
	alike := isASCII(first) && isASCII(cell) || isHan(first) && isHan(cell)
	repeats := cell.Content == first.Content && canRepeat(cell.Content)
	return (alike || repeats) && cell.Style.Equal(&first.Style)
}

func isASCII(cell uv.Cell) bool { return len(cell.Content) == 1 && cell.Content != " " }

func isHan(cell uv.Cell) bool {
	letter, size := utf8.DecodeRuneInString(cell.Content)
	return size == len(cell.Content) && unicode.Is(unicode.Han, letter)
}

func (r run) reversed() bool { return r.first.Style.Attrs&uv.AttrReverse != 0 }

func (r run) markAt(at image.Point) mark {
	m := mark{ink: inkOf(r.first.Style)}
	width := r.columns * cellWidth
	shape, isShape := shapes[r.first.Content]
	switch {
	case r.reversed():
		box := outline(image.Rect(0, 0, width, cellHeight).Add(at))
		m.text = fmt.Sprintf(`<path d="%s"/><g fill="%s">%s</g>`, box, background, r.element(at))
	case isShape:
		m.ink += shape.ink
		m.path = shape.path(at, width)
	default:
		m.text = r.element(at)
	}
	return m
}

// element sets the run's text. textLength holds it to its cells, whatever the font's own widths.
func (r run) element(at image.Point) string {
	slack := 0
	if r.first.Width == 2 {
		slack = (2*cellWidth - fontSize) / 2 // A wide letter is a square, which is narrower than its two cells.
	}
	length := ""
	if r.text != r.first.Content {
		length = fmt.Sprintf(` textLength="%d"`, r.columns*cellWidth-2*slack)
	}
	return fmt.Sprintf(`<text x="%d" y="%d"%s>%s</text>`, at.X+slack, at.Y+baseline, length, html.EscapeString(r.text))
}
