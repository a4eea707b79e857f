package diagram

import (
	"slices"
	"strings"

	"keyfall/internal/styled"
	"keyfall/internal/text"
)

// A pen turns messages into lines, in one language.
type pen struct{ lang text.Lang }

func (p pen) say(role styled.Role, t text.Text) styled.Line { return styled.Of(role, t.In(p.lang)) }
func (p pen) plain(t text.Text) styled.Line                 { return p.say(styled.Normal, t) }
func (p pen) dim(t text.Text) styled.Line                   { return p.say(styled.Dim, t) }

// gap is the space between columns.
const gap = 2

func spaces(n int) styled.Line { return styled.Of(styled.Normal, strings.Repeat(" ", max(n, 0))) }

// spaced sets the parts that are not empty side by side, n columns apart.
func spaced(n int, parts ...styled.Line) styled.Line {
	var line styled.Line
	for _, part := range parts {
		if len(line) > 0 && len(part) > 0 {
			line = append(line, spaces(n)...)
		}
		line = append(line, part...)
	}
	return line
}

// pad widens a line to width, and never cuts it.
func pad(l styled.Line, width int) styled.Line { return l.Fit(max(width, l.Width())) }

func alignRight(l styled.Line, width int) styled.Line {
	return slices.Concat(spaces(width-l.Width()), l.Cut(width))
}

// spread puts right at the right edge, and cuts left to make room for it.
func spread(left, right styled.Line, width int) styled.Line {
	if len(right) == 0 {
		return left
	}
	return spaced(gap, left.Fit(width-right.Width()-gap), right)
}

// firstFit is the first of the choices that is narrow enough, or nil.
func firstFit(width int, choices ...styled.Line) styled.Line {
	for _, choice := range choices {
		if choice.Width() <= width {
			return choice
		}
	}
	return nil
}

func recolour(l styled.Line, role styled.Role) styled.Line {
	if len(l) == 0 {
		return nil
	}
	return styled.Of(role, l.String())
}

// bar is a track of width cells, filled from one cell up to another.
func bar(role styled.Role, from, to, width int) styled.Line {
	to = min(max(to, 0), width)
	from = min(max(from, 0), to)
	return styled.Of(styled.Dim, strings.Repeat("╌", from)).
		Add(role, strings.Repeat("━", to-from)).
		Add(styled.Dim, strings.Repeat("╌", width-to))
}

// clip is the last thing done to any picture, so that none leaves its box.
func clip(lines []styled.Line, width, height int) []styled.Line {
	lines = lines[:min(len(lines), max(height, 0))]
	for i, line := range lines {
		lines[i] = trim(line).Cut(width)
	}
	return lines
}

func trim(l styled.Line) styled.Line {
	for ; len(l) > 0; l = l[:len(l)-1] {
		if last := l[len(l)-1]; strings.TrimRight(last.Text, " ") != "" {
			return l[:len(l)-1].Add(last.Role, strings.TrimRight(last.Text, " "))
		}
	}
	return nil
}
