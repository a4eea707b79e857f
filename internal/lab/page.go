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
	line := slices.Concat(parts...)
	for len(line) > 0 {
		last := &line[len(line)-1]
		if last.Text = strings.TrimRight(last.Text, " "); last.Text != "" {
			break
		}
		line = line[:len(line)-1]
	}
	p.lines = append(p.lines, line.Cut(p.width))
}

func spaces(n int) styled.Line { return styled.Of(styled.Normal, strings.Repeat(" ", max(n, 0))) }

func alignRight(line styled.Line, width int) styled.Line {
	return append(spaces(width-line.Width()), line...)
}

// spread puts one line at each end of a row, if there is room for both.
func spread(left, right styled.Line, width int) styled.Line {
	if left.Width()+right.Width() >= width {
		return left.Fit(width)
	}
	return append(left.Fit(width-right.Width()), right...)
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
