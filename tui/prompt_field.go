package tui

import (
	tea "charm.land/bubbletea/v2"

	"keyfall/internal/front/prompt"
)

// maxTypedBytes is the longest line that can be edited. A longer one can still be pasted and run.
const maxTypedBytes = 64 << 10

// A field is the line being typed at the prompt.
type field struct {
	editor
	recall prompt.Recall
	search *prompt.Search // nil but during Ctrl-R
	menu   menu
	source prompt.Source // Pasted from a paste until the line is empty again
}

func newField(history []string) field {
	var p field
	p.recall.SetLines(history)
	return p
}

func (p *field) insert(typed string) (fits bool) {
	before, after := p.halves()
	fits = len(before)+len(typed)+len(after) <= maxTypedBytes
	if fits {
		p.set(before+typed, after)
	}
	return fits
}

// take empties the prompt, and returns what it held.
func (p *field) take() prompt.Line {
	held := prompt.Line{Text: p.Value(), Source: p.source}
	p.editor = editor{}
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
		p.press(msg)
		if len(p.line) == 0 {
			p.source = prompt.Typed
		}
	}
}
