package lab

import (
	"math"
	"slices"
	"strings"

	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// proseWidth is the longest row of words that is easy to read.
const proseWidth = 100

// A page is a chart being laid out. No line of it is wider than it is.
type page struct {
	width int
	spare int // rows that the chart may grow by
	lang  text.Lang
	lines []styled.Line
}

func (p *page) of(role styled.Role, words text.Text) styled.Line {
	return styled.Of(role, words.In(p.lang))
}

// narrow says that a row has no room for all its columns.
func (p *page) narrow() bool { return p.width < 60 }

// grown is the height of a plot. It stays wider than it is high.
func (p *page) grown(least int) int { return max(min(least+p.spare, p.width/3), least) }

// say adds a paragraph.
func (p *page) say(role styled.Role, words text.Text) { p.wrap(p.of(role, words), 0) }

func (p *page) wrap(words styled.Line, indent int) {
	for _, line := range words.Wrap(min(p.width, proseWidth), indent) {
		p.add(line)
	}
}

// add sets the parts side by side as one row.
func (p *page) add(parts ...styled.Line) {
	p.lines = append(p.lines, slices.Concat(parts...).TrimRight().Cut(p.width))
}

func scaled(share float64, to int) int { return int(math.Round(share * float64(to))) }

// bar is a share of width cells, to an eighth of a cell.
func bar(share float64, width int) string {
	eighths := scaled(share, 8*width)
	return strings.Repeat("█", eighths/8) + strings.TrimSpace(string([]rune(" ▏▎▍▌▋▊▉")[eighths%8]))
}

// column is a cell that is filled so many eighths from the bottom.
func column(eighths int) string {
	return string([]rune(" ▁▂▃▄▅▆▇█")[min(max(eighths, 0), 8)])
}
