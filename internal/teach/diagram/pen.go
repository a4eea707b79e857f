package diagram

import (
	"strings"

	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// A pen turns messages into lines, for one box.
type pen struct{ Box }

func penIn(lang text.Lang) pen { return pen{Box{Lang: lang}} }

func (p pen) say(role styled.Role, t text.Text) styled.Line { return styled.Of(role, t.In(p.Lang)) }
func (p pen) plain(t text.Text) styled.Line                 { return p.say(styled.Normal, t) }
func (p pen) dim(t text.Text) styled.Line                   { return p.say(styled.Dim, t) }

// gap is the space between columns.
const gap = 2

// pad widens a line to width, and never cuts it.
func pad(l styled.Line, width int) styled.Line { return l.Fit(max(width, l.Width())) }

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
		lines[i] = line.TrimRight().Cut(width)
	}
	return lines
}

// sideBySide sets two blocks next to each other, the second from column at.
func sideBySide(left, right []styled.Line, at int) []styled.Line {
	lines := make([]styled.Line, max(len(left), len(right)))
	copy(lines, left)
	for i := range lines {
		lines[i] = lines[i].Fit(at)
		if i < len(right) {
			lines[i] = append(lines[i], right[i]...)
		}
	}
	return lines
}
