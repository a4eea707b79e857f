package tui

import (
	tea "charm.land/bubbletea/v2"

	"keyfall/internal/front/prompt"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// searchKey gives a key to the search. Any other key ends the search, and leaves the line found at the prompt.
func (p *promptField) searchKey(msg tea.KeyPressMsg) (taken bool) {
	s := p.search
	if s == nil {
		return false
	}
	switch name := msg.String(); {
	case name == "ctrl+r":
		s.Older()
	case name == "ctrl+s":
		s.Newer()
	case name == "backspace" || name == "ctrl+h":
		s.Backspace()
	case msg.Text != "":
		s.Extend(msg.Text)
	case name == "esc" || name == "ctrl+c" || name == "ctrl+g":
		p.search = nil
	default:
		p.search = nil
		if s.Found() == "" {
			return true
		}
		s.Accept()
		p.set(s.Found(), "")
		return name == "tab"
	}
	return true
}

// searchRow stands in for the prompt during a search.
func searchRow(s *prompt.Search, width int, lang text.Lang) (row styled.Line, cursor int) {
	row = say(styled.Current, text.UISearch, lang)
	if s.Failed {
		row = say(styled.Warn, text.UISearchFailed, lang)
	}
	row = row.Add(styled.Strong, text.Plain(s.Query).In(lang)).Cut(width / 2)
	return row.Add(styled.Dim, "  > ").Add(styled.Normal, text.Plain(s.Found()).In(lang)), row.Width()
}
