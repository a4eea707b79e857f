package diagram

import (
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// A pen turns messages into lines, for one box.
type Pen struct{ Box }

func PenIn(lang text.Lang) Pen { return Pen{Box{Lang: lang}} }

func (p Pen) Say(role styled.Role, t text.Text) styled.Line { return styled.Of(role, t.In(p.Lang)) }
func (p Pen) Plain(t text.Text) styled.Line                 { return p.Say(styled.Normal, t) }
func (p Pen) Dim(t text.Text) styled.Line                   { return p.Say(styled.Dim, t) }

// Gap is the space between columns.
const Gap = 2

// Pad widens a line to width, and never cuts it.
func Pad(l styled.Line, width int) styled.Line { return l.Fit(max(width, l.Width())) }

// FirstFit is the first of the choices that is narrow enough, or nil.
func FirstFit(width int, choices ...styled.Line) styled.Line {
	for _, choice := range choices {
		if choice.Width() <= width {
			return choice
		}
	}
	return nil
}

func Recolour(l styled.Line, role styled.Role) styled.Line {
	if len(l) == 0 {
		return nil
	}
	return styled.Of(role, l.String())
}

// Clip is the last thing done to any picture, so that none leaves its box.
func Clip(lines []styled.Line, width, height int) []styled.Line {
	lines = lines[:min(len(lines), max(height, 0))]
	for i, line := range lines {
		lines[i] = line.TrimRight().Cut(width)
	}
	return lines
}

// Extend joins spans of one role, since a row has a great many.
func Extend(line styled.Line, spans ...styled.Span) styled.Line {
	for _, span := range spans {
		if last := len(line) - 1; last >= 0 && line[last].Role == span.Role {
			line[last].Text += span.Text
		} else {
			line = append(line, span)
		}
	}
	return line
}

// Roughly is a length of time in few columns: beyond ten minutes, the seconds do not matter.
func Roughly(ms int64) text.Span {
	if ms >= 600_000 {
		ms -= ms % 60_000
	}
	return text.Span(ms)
}

// Signed is words in the colour of a mark, after its sign.
func (p Pen) Signed(m Mark, words text.Text) styled.Line {
	return styled.Join(1, styled.Line{m.Sign()}, p.Say(m.Sign().Role, words))
}
