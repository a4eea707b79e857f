package tui

import (
	"image"
	"strings"

	"keyfall/internal/front/prompt"
	"keyfall/internal/repl"
	"keyfall/internal/teach/help"
	"keyfall/internal/text/styled"
)

// menuRows is the most rows that the choices take from the console.
const menuRows = 5

// A menu is the choices of a Tab that found several. Further Tabs go through them.
type menu struct {
	help.Completion
	head, tail string // The line on either side of the word.
	at         int    // The index of the choice that is in the prompt, or -1.
}

// complete is Tab, or Shift-Tab if by is -1.
func (p *promptField) complete(by int, session *repl.Session) {
	if m := &p.menu; len(m.Words) > 0 {
		if m.at < 0 && by < 0 {
			m.at = 0
		}
		m.at = (m.at + by + len(m.Words)) % len(m.Words)
		p.set(m.head+m.Words[m.at], m.tail)
		return
	}
	before, after := p.halves()
	completed, choices := prompt.Tab(session, before, after)
	p.set(completed, after)
	p.menu = menu{Completion: choices, head: before[:choices.Start], tail: after, at: -1}
}

// rows sets the choices in columns, and shows the page that has the present choice.
func (m menu) rows(size image.Point) []styled.Line {
	if len(m.Words) == 0 {
		return nil
	}
	width := 0
	for _, word := range m.Words {
		width = max(width, min(styled.Of(styled.Code, word).Width()+2, size.X-1))
	}
	across := (size.X - 1) / width
	page := across * min(menuRows, size.Y)
	first := max(m.at, 0) / page * page
	rows := []styled.Line{styled.Of(border, strings.Repeat("╌", size.X))}
	for i, word := range m.Words[first:min(first+page, len(m.Words))] {
		if i%across == 0 {
			rows = append(rows, nil)
		}
		cell := styled.Of(styled.Good, " "+word)
		if first+i == m.at {
			cell = styled.Of(badge, ">"+word)
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], cell.Fit(width)...)
	}
	if m.More || first+page < len(m.Words) {
		rows[len(rows)-1] = rows[len(rows)-1].Add(styled.Dim, "…")
	}
	return rows
}
