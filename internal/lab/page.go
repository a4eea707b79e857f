package lab

import (
	"math"
	"slices"
	"strings"

	"keyfall/internal/styled"
	"keyfall/internal/text"
)

// A page is a chart being laid out. No line of it is wider than it is.
type page struct {
	width int
	lang  text.Lang
	lines []styled.Line
}

func (p *page) of(role styled.Role, words text.Text) styled.Line {
	return styled.Of(role, words.In(p.lang))
}

// say adds a paragraph.
func (p *page) say(role styled.Role, words text.Text) {
	for _, line := range p.of(role, words).Wrap(p.width, 0) {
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
