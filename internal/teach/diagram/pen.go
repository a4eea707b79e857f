package diagram

import (
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// A Pen turns messages into lines, in the language of its box.
type Pen struct{ Box }

// PenIn returns a pen for text that has no box around it.
func PenIn(lang text.Lang) Pen { return Pen{Box{Lang: lang}} }

// Say writes words in the colour of a role.
func (p Pen) Say(role styled.Role, words text.Text) styled.Line {
	return styled.Of(role, words.In(p.Lang))
}

// Plain writes words in the usual colour.
func (p Pen) Plain(words text.Text) styled.Line { return p.Say(styled.Normal, words) }

// Dim writes words that matter less.
func (p Pen) Dim(words text.Text) styled.Line { return p.Say(styled.Dim, words) }

// Roughly is a length of time in few columns: beyond ten minutes, the seconds do not matter.
func Roughly(ms int64) text.Span {
	if ms >= 600_000 {
		ms -= ms % 60_000
	}
	return text.Span(ms)
}

// Signed writes a mark's sign, and then words in the mark's colour.
func (p Pen) Signed(m Mark, words text.Text) styled.Line {
	return styled.Join(1, styled.Line{m.Sign()}, p.Say(m.Sign().Role, words))
}
