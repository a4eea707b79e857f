package tui

import (
	"slices"
	"strings"
	"unicode"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"keyfall/internal/prompt"
	"keyfall/internal/rediscli"
	"keyfall/internal/styled"
)

// maxTypedBytes is the longest line that can be edited. A longer one can still be pasted and run.
const maxTypedBytes = 64 << 10

// A field is the line being typed at the prompt. The text input edits it, but cannot draw a hint after it.
type field struct {
	textinput.Model
	recall recall
	search *search // nil but during Ctrl-R
	menu   menu
	source prompt.Source // Pasted from a paste until the line is empty again
}

// recall is the walk through earlier lines.
type recall struct {
	lines []string
	back  int    // how many lines up; at 0 the prompt holds a new one
	draft string // that new one
}

func newField(history []string) field {
	p := field{Model: textinput.New(), recall: recall{lines: history}}
	p.SetVirtualCursor(false)
	p.KeyMap.Paste.SetEnabled(false) // the terminal pastes, line breaks and all
	p.Focus()
	return p
}

// The text input turns a tab into a space and drops other controls. So it holds stand-ins for
// them, from the very end of Unicode's private use.
const standIns = 0x10FF00

func disguise(r rune) rune {
	if unicode.IsControl(r) {
		return standIns + r
	}
	return r
}

func reveal(r rune) rune {
	if r >= standIns && unicode.IsControl(r-standIns) {
		return r - standIns
	}
	return r
}

// Value is the line.
func (p *field) Value() string { return strings.Map(reveal, p.Model.Value()) }

// halves is the line, cut at the cursor.
func (p *field) halves() (before, after string) {
	runes := []rune(p.Value())
	return string(runes[:p.Position()]), string(runes[p.Position():])
}

func (p *field) set(before, after string) {
	before, after = strings.Map(disguise, before), strings.Map(disguise, after)
	p.SetValue(before)
	p.CursorEnd()
	at := p.Position()
	p.SetValue(before + after)
	p.SetCursor(at)
}

func (p *field) insert(typed string) (fits bool) {
	before, after := p.halves()
	if fits = len(before)+len(typed)+len(after) <= maxTypedBytes; fits {
		p.set(before+typed, after)
	}
	return fits
}

// take empties the prompt, and returns what it held.
func (p *field) take() prompt.Line {
	held := prompt.Line{Text: p.Value(), Source: p.source}
	p.Reset()
	p.recall.back, p.source = 0, prompt.Typed
	return held
}

func (p *field) edit(msg tea.KeyPressMsg) {
	switch msg.String() {
	case "up", "ctrl+p":
		p.walk(1)
	case "down", "ctrl+n":
		p.walk(-1)
	case "ctrl+r":
		p.search = &search{lines: p.recall.lines, at: len(p.recall.lines)}
	default:
		p.Model, _ = p.Update(msg) // its only commands are for its own cursor and for pasting
		if p.Model.Value() == "" {
			p.source = prompt.Typed
		}
	}
}

func (p *field) walk(by int) {
	r := &p.recall
	if r.back == 0 {
		r.draft = p.Value()
	}
	if r.back = clamp(r.back+by, 0, len(r.lines)); r.back == 0 {
		p.set(r.draft, "")
	} else {
		p.set(r.lines[len(r.lines)-r.back], "")
	}
}

// row draws the line after its sign, and gives the column of the cursor. A long line loses its start.
func (p *field) row(sign styled.Line, width int) (row styled.Line, cursor int) {
	before, after := p.halves()
	before, after = rediscli.Visible(before), rediscli.Visible(after)
	const ahead = 8 // columns kept in sight past the cursor
	if room := width - sign.Width() - ahead; styled.Width(before) > room {
		sign, before = sign.Add(styled.Dim, "…"), styled.Tail(before, room-1)
	}
	row = sign.Add(styled.Normal, before)
	return slices.Concat(row, styled.Of(styled.Normal, after)), row.Width()
}
