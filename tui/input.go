package tui

import (
	tea "charm.land/bubbletea/v2"

	"keyfall/internal/front/prompt"
	"keyfall/internal/text"
)

// press offers a key to the cover, the search, the prompt's commands and the panels, in that order.
// A key that none of them takes edits the line.
func (m *model) press(msg tea.KeyPressMsg) tea.Cmd {
	m.dismiss()
	name := msg.String()
	if name == "ctrl+z" {
		return m.suspend()
	}
	if m.cover != nil && m.pressOnCover(name) || m.prompt.searchKey(msg) {
		return nil
	}
	if name != "tab" && name != "shift+tab" {
		m.prompt.menu = menu{}
	}
	switch name {
	case "enter", "ctrl+j":
		m.enter()
	case "tab":
		m.complete(1)
	case "shift+tab":
		m.complete(-1)
	case "ctrl+c":
		m.interrupt()
	case "ctrl+l":
		m.console.clear()
		return tea.ClearScreen
	case "ctrl+d":
		if m.prompt.empty() && !m.inBrowser {
			// Leaving waits behind the lines that were typed ahead, one of which may be :save.
			m.runner.addQuiet(":quit")
		}
		m.prompt.edit(msg)
	default:
		if !m.pressOnPanels(name) {
			m.typeOverPointed(msg)
			m.prompt.edit(msg)
		}
	}
	return nil
}

// dismiss takes away the notice and the selection, which last only until the next input.
func (m *model) dismiss() {
	m.notice = notice{}
	m.drag = drag{}
}

// captionHidden says that Enter would go past a caption that is out of sight.
func (m *model) captionHidden() bool {
	return m.view.Caption != nil && m.layout.caption.Empty() && m.offer() == ""
}

func (m *model) enter() {
	if m.prompt.empty() && m.runner.slow() {
		return // Enter would go past a screen that has not been seen yet.
	}
	if m.prompt.empty() && m.captionHidden() {
		m.zoom = noZoom
		m.keys.picked = false
		return
	}
	m.submit(m.prompt.take())
}

// submit queues a line from the prompt.
func (m *model) submit(entered prompt.Line) {
	m.queue(queuedLine{text: entered.Text, source: entered.Source, kind: entered.Kind})
}

// queue runs a line whose result the learner wants to see, so the console comes back into sight.
func (m *model) queue(l queuedLine) {
	m.runner.add(l)
	m.keys.picked = false
	m.console.toEnd()
}

// paste runs whole lines, the first of them after what is before the cursor, and types the rest.
func (m *model) paste(p prompt.Paste) {
	m.dismiss()
	if m.prompt.search != nil && len(p.Lines) == 0 {
		m.prompt.search.Extend(p.Rest)
		return
	}
	m.cover = nil
	m.prompt.search = nil
	m.prompt.menu = menu{}
	if len(p.Lines) > 0 {
		before, after := m.prompt.halves()
		source := m.prompt.take().Source
		p.Lines[0].Text = before + p.Lines[0].Text
		for _, l := range p.Lines {
			m.submit(l)
		}
		m.prompt.set("", after)
		if after != "" {
			m.prompt.source = source
		}
	}
	if !m.prompt.insert(p.Rest) {
		m.showNotice(text.UIPasteTooLong.With(text.Bytes(maxTypedBytes)))
	} else if p.Rest != "" {
		m.prompt.source = prompt.Pasted
	}
}

// interrupt is Ctrl-C. It stops the running lines, or else drops the typed line.
func (m *model) interrupt() {
	if m.runner.busy() {
		m.runner.stop()
		return
	}
	if m.prompt.empty() && !m.inBrowser {
		m.showNotice(text.UIHowToQuit)
	}
	m.dropLine()
}

// dropLine empties the prompt.
func (m *model) dropLine() {
	dropped := m.prompt.take()
	if dropped.Source == prompt.Pasted { // The dropped text was the rest of a paste, which is now over.
		m.runner.add(queuedLine{source: prompt.Pasted, quiet: true})
	}
}

func (m *model) complete(by int) {
	switch {
	case m.prompt.empty() && m.offer() != "":
		m.prompt.insert(m.offer())
	case !m.runner.busy():
		m.prompt.complete(by, m.session)
	}
}
