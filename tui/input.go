package tui

import (
	tea "charm.land/bubbletea/v2"

	"keyfall/internal/front/prompt"
	"keyfall/internal/text"
)

// press hands a key to the first that wants it. What nobody else does is typed.
func (m *model) press(msg tea.KeyPressMsg) tea.Cmd {
	m.notice, m.drag = notice{}, drag{}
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
		if m.prompt.Value() == "" && !m.inBrowser { // behind the lines typed ahead of it, one of which may be :save
			m.runner.add(line{text: ":quit", quiet: true})
		}
		m.prompt.edit(msg)
	default:
		if !m.pressOnPanels(name) {
			m.prompt.edit(msg)
		}
	}
	return nil
}

// captionHidden says that Enter would go past a lesson's text that is out of sight.
func (m *model) captionHidden() bool {
	return m.view.Caption != nil && m.layout.caption.Empty() && m.offer() == ""
}

func (m *model) enter() {
	if m.prompt.Value() == "" && m.runner.slow() {
		return // it would go past a screen that has not been seen yet
	}
	if m.prompt.Value() == "" && m.captionHidden() {
		m.zoom, m.keys.chosen = noPanel, false
		return
	}
	m.submit(m.prompt.take())
}

// submit runs a line of the learner's, whose result is then what they want to see.
func (m *model) submit(entered prompt.Line) {
	m.queue(line{text: entered.Text, source: entered.Source, kind: entered.Kind})
}

func (m *model) queue(l line) {
	m.runner.add(l)
	m.keys.chosen = false
	m.console.toEnd()
}

// paste runs whole lines, the first of them after what is before the cursor, and types the rest.
func (m *model) paste(p prompt.Paste) {
	m.notice, m.drag = notice{}, drag{}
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
		m.tell(text.UIPasteTooLong.With(text.Bytes(maxTypedBytes)))
	} else if p.Rest != "" {
		m.prompt.source = prompt.Pasted
	}
}

func (m *model) interrupt() {
	if m.runner.busy() {
		m.runner.stop()
		return
	}
	switch dropped := m.prompt.take(); {
	case dropped.Text == "" && !m.inBrowser:
		m.tell(text.UIHowToQuit)
	case dropped.Source == prompt.Pasted: // The paste that it was the rest of is over.
		m.runner.add(line{source: prompt.Pasted, quiet: true})
	}
}

func (m *model) complete(by int) {
	switch {
	case m.prompt.Value() == "" && m.offer() != "":
		m.prompt.insert(m.offer())
	case !m.runner.busy():
		m.prompt.complete(by, m.session)
	}
}
