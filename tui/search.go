package tui

import (
	"strings"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"keyfall/internal/styled"
	"keyfall/internal/text"
)

// search looks back through the history, in any letter case.
type search struct {
	lines  []string
	query  string
	at     int // the line found; len(lines) until one is
	failed bool
}

// searchKey gives a key to the search. One that it has no use for ends it, with the line found.
func (p *field) searchKey(msg tea.KeyPressMsg) (taken bool) {
	s := p.search
	if s == nil {
		return false
	}
	switch name := msg.String(); {
	case name == "ctrl+r":
		s.find(s.at-1, s.found())
	case name == "backspace" || name == "ctrl+h":
		_, size := utf8.DecodeLastRuneInString(s.query)
		s.query = s.query[:len(s.query)-size]
		s.find(len(s.lines)-1, "")
	case msg.Text != "":
		s.extend(msg.Text)
	case name == "esc" || name == "ctrl+c" || name == "ctrl+g":
		p.search = nil
	default:
		if p.search = nil; s.found() == "" {
			return true
		}
		p.set(s.found(), "")
		p.recall.back = len(s.lines) - s.at
		return name == "tab"
	}
	return true
}

func (s *search) extend(text string) {
	s.query += text
	s.find(min(s.at, len(s.lines)-1), "")
}

// find moves to the latest match at or before a line, other than one that reads as except.
func (s *search) find(from int, except string) {
	for at := from; at >= 0; at-- {
		if s.lines[at] != except && strings.Contains(strings.ToLower(s.lines[at]), strings.ToLower(s.query)) {
			s.at, s.failed = at, false
			return
		}
	}
	s.failed = true
}

func (s *search) found() string {
	if s.at == len(s.lines) {
		return ""
	}
	return s.lines[s.at]
}

func (s *search) row(width int, lang text.Lang) (row styled.Line, cursor int) {
	row = say(styled.Current, text.UISearch, lang)
	if s.failed {
		row = say(styled.Warn, text.UISearchFailed, lang)
	}
	row = row.Add(styled.Strong, text.Plain(s.query).In(lang)).Cut(width / 2)
	return row.Add(styled.Dim, "  > ").Add(styled.Normal, text.Plain(s.found()).In(lang)), row.Width()
}
