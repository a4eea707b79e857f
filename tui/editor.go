package tui

import (
	"slices"
	"unicode"

	tea "charm.land/bubbletea/v2"
)

// An editor is a line and a cursor, with the keys of readline.
type editor struct {
	line []rune
	at   int // The cursor is in front of this rune.
}

func (e *editor) text() string { return string(e.line) }

func (e *editor) empty() bool { return len(e.line) == 0 }

// halves is the line, cut at the cursor.
func (e *editor) halves() (before, after string) { return string(e.line[:e.at]), string(e.line[e.at:]) }

// set replaces the line, and puts the cursor between its halves.
func (e *editor) set(before, after string) {
	e.line = []rune(before + after)
	e.at = len([]rune(before))
}

func (e *editor) press(key tea.KeyPressMsg) {
	left, right := max(e.at-1, 0), min(e.at+1, len(e.line))
	switch key.String() {
	case "left", "ctrl+b":
		e.at = left
	case "right", "ctrl+f":
		e.at = right
	case "alt+left", "ctrl+left", "alt+b":
		e.at = e.wordStart()
	case "alt+right", "ctrl+right", "alt+f":
		e.at = e.wordEnd()
	case "home", "ctrl+a":
		e.at = 0
	case "end", "ctrl+e":
		e.at = len(e.line)
	case "backspace", "ctrl+h":
		e.deleteTo(left)
	case "delete", "ctrl+d":
		e.deleteTo(right)
	case "alt+backspace", "ctrl+backspace", "ctrl+w":
		e.deleteTo(e.wordStart())
	case "alt+delete", "ctrl+delete", "alt+d":
		e.deleteTo(e.wordEnd())
	case "ctrl+u":
		e.deleteTo(0)
	case "ctrl+k":
		e.deleteTo(len(e.line))
	default:
		typed := []rune(key.Text)
		e.line = slices.Insert(e.line, e.at, typed...)
		e.at += len(typed)
	}
}

func (e *editor) deleteTo(place int) {
	from, to := min(e.at, place), max(e.at, place)
	e.line = slices.Delete(e.line, from, to)
	e.at = from
}

func (e *editor) wordStart() int {
	at := e.at
	for at > 0 && unicode.IsSpace(e.line[at-1]) {
		at--
	}
	for at > 0 && !unicode.IsSpace(e.line[at-1]) {
		at--
	}
	return at
}

func (e *editor) wordEnd() int {
	at := e.at
	for at < len(e.line) && unicode.IsSpace(e.line[at]) {
		at++
	}
	for at < len(e.line) && !unicode.IsSpace(e.line[at]) {
		at++
	}
	return at
}
