package tui

import (
	"slices"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"keyfall/internal/rediscli"
	"keyfall/internal/styled"
)

// maxTypedBytes is the longest line that can be edited. A longer one can still be pasted and run.
const maxTypedBytes = 64 << 10

// prompt is the line being typed. The text input edits it, but cannot draw a hint after it.
type prompt struct {
	textinput.Model
	recall recall
	search *search // nil but during Ctrl-R
	menu   menu
}

// recall is the walk through earlier lines.
type recall struct {
	lines []string
	back  int    // how many lines up; at 0 the prompt holds a new one
	draft string // that new one
}

func newPrompt(history []string) prompt {
	p := prompt{Model: textinput.New(), recall: recall{lines: history}}
	p.SetVirtualCursor(false)
	p.KeyMap.Paste.SetEnabled(false) // the terminal pastes, line breaks and all
	p.Focus()
	return p
}

// halves is the line, cut at the cursor.
func (p *prompt) halves() (before, after string) {
	runes := []rune(p.Value())
	return string(runes[:p.Position()]), string(runes[p.Position():])
}

func (p *prompt) set(before, after string) {
	p.SetValue(before)
	p.CursorEnd()
	at := p.Position()
	p.SetValue(before + after)
	p.SetCursor(at)
}

func (p *prompt) insert(typed string) (fits bool) {
	before, after := p.halves()
	if fits = len(before)+len(typed)+len(after) <= maxTypedBytes; fits {
		p.set(before+typed, after)
	}
	return fits
}

// take empties the prompt, and returns what it held.
func (p *prompt) take() string {
	typed := p.Value()
	p.Reset()
	p.recall.back = 0
	return typed
}

func (p *prompt) edit(msg tea.KeyPressMsg) {
	switch msg.String() {
	case "up", "ctrl+p":
		p.walk(1)
	case "down", "ctrl+n":
		p.walk(-1)
	case "ctrl+r":
		p.search = &search{lines: p.recall.lines, at: len(p.recall.lines)}
	default:
		p.Model, _ = p.Update(msg) // its only commands are for its own cursor and for pasting
	}
}

func (p *prompt) walk(by int) {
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
func (p *prompt) row(sign styled.Line, width int) (row styled.Line, cursor int) {
	before, after := p.halves()
	before, after = rediscli.Visible(before), rediscli.Visible(after)
	const ahead = 8 // columns kept in sight past the cursor
	if over := sign.Width() + ansi.StringWidth(before) + ahead - width; over > 0 {
		sign, before = sign.Add(styled.Dim, "…"), ansi.TruncateLeft(before, over+1, "")
	}
	row = sign.Add(styled.Normal, before)
	return slices.Concat(row, styled.Of(styled.Normal, after)), row.Width()
}
