package tui

import (
	"strings"
	"unicode"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"keyfall/internal/prompt"
)

// maxTypedBytes is the longest line that can be edited. A longer one can still be pasted and run.
const maxTypedBytes = 64 << 10

// A field is the line being typed at the prompt. The text input edits it, but cannot draw a hint after it.
type field struct {
	textinput.Model
	recall prompt.Recall
	search *prompt.Search // nil but during Ctrl-R
	menu   menu
	source prompt.Source // Pasted from a paste until the line is empty again
}

func newField(history []string) field {
	p := field{Model: textinput.New()}
	p.recall.SetLines(history)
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
	p.recall.Restart()
	p.source = prompt.Typed
	return held
}

func (p *field) edit(msg tea.KeyPressMsg) {
	switch msg.String() {
	case "up", "ctrl+p":
		p.set(p.recall.Walk(1, p.Value()), "")
	case "down", "ctrl+n":
		p.set(p.recall.Walk(-1, p.Value()), "")
	case "ctrl+r":
		p.search = p.recall.Search(p.Value())
	default:
		p.Model, _ = p.Update(msg) // its only commands are for its own cursor and for pasting
		if p.Model.Value() == "" {
			p.source = prompt.Typed
		}
	}
}
