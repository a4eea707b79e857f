package styled

import (
	"slices"
	"strings"
)

// Spaces is n blank columns.
func Spaces(n int) Line { return Of(Normal, strings.Repeat(" ", max(n, 0))) }

// Join sets the parts that are not empty side by side, n columns apart.
func Join(n int, parts ...Line) Line {
	var line Line
	for _, part := range parts {
		if len(line) > 0 && len(part) > 0 {
			line = append(line, Spaces(n)...)
		}
		line = append(line, part...)
	}
	return line
}

// Spread puts right at the right edge, and cuts left to keep gap columns between them.
func Spread(left, right Line, gap, width int) Line {
	if len(right) == 0 {
		return left
	}
	return Join(gap, left.Fit(width-right.Width()-gap), right)
}

// AlignRight widens the line to width from the left. AlignRight never cuts, so a number stays
// whole.
func (l Line) AlignRight(width int) Line { return slices.Concat(Spaces(width-l.Width()), l) }

// TrimRight drops the spaces at the end of the line.
func (l Line) TrimRight() Line {
	for ; len(l) > 0; l = l[:len(l)-1] {
		last := l[len(l)-1]
		last.Text = strings.TrimRight(last.Text, " ")
		if last.Text != "" {
			return slices.Concat(l[:len(l)-1], Line{last})
		}
	}
	return nil
}
