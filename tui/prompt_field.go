package tui

import (
	tea "charm.land/bubbletea/v2"

	"keyfall/internal/front/prompt"
)

// maxTypedBytes is the longest line that can be edited. A longer line can still be pasted and run.
const maxTypedBytes = 64 << 10

// A promptField is the line being typed at the prompt, with its history, search and completion.
type promptField struct {
	editor
	recall prompt.Recall
	search *prompt.Search // The search is nil except during Ctrl-R.
	menu   menu
	source prompt.Source // The source is Pasted from a paste until the line is empty again.
}

func newPromptField(history []string) promptField {
	var p promptField
	p.recall.SetLines(history)
	return p
}

func (p *promptField) insert(typed string) (fits bool) {
	before, after := p.halves()
	fits = len(before)+len(typed)+len(after) <= maxTypedBytes
	if fits {
		p.set(before+typed, after)
	}
	return fits
}

// take empties the prompt, and returns what it held.
func (p *promptField) take() prompt.Line {
	held := prompt.Line{Text: p.text(), Source: p.source}
	p.editor = editor{}
	p.recall.Restart()
	p.source = prompt.Typed
	return held
}

func (p *promptField) edit(msg tea.KeyPressMsg) {
	switch msg.String() {
	case "up", "ctrl+p":
		p.set(p.recall.Walk(1, p.text()), "")
	case "down", "ctrl+n":
		p.set(p.recall.Walk(-1, p.text()), "")
	case "ctrl+r":
		p.search = p.recall.Search(p.text())
	default:
		p.press(msg)
		if p.empty() {
			p.source = prompt.Typed
		}
	}
}
