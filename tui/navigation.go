package tui

import (
	"keyfall/internal/text"
)

func (m *model) pressOnCover(name string) (taken bool) {
	const farthest = 1000
	page := m.layout.console.Dy()
	moves := map[string]int{"up": -1, "ctrl+p": -1, "down": 1, "ctrl+n": 1, "pgup": -page, "pgdown": page, "home": -farthest, "end": farthest}
	if list, ok := m.cover.(*picker); ok && (name == "left" || name == "right") {
		list.moveAcross(map[string]int{"left": -1, "right": 1}[name])
		return true
	}
	if rows, ok := moves[name]; ok {
		m.cover.move(rows)
		return true
	}
	closed := m.cover
	m.cover = nil
	if chosen := closed.accept(); name == "enter" && chosen != "" {
		m.zoom = noPanel
		m.runner.add(line{text: chosen, quiet: true})
	}
	_, wasGuide := closed.(*keyGuide)
	return name == "enter" || name == "esc" || name == "ctrl+c" || name == "f1" && wasGuide || name == "f2" && !wasGuide
}

func (m *model) pressOnPanels(name string) (taken bool) {
	switch name {
	case "f1":
		m.cover = &keyGuide{inBrowser: m.inBrowser}
	case "f2":
		m.runner.add(line{text: ":lesson", quiet: true})
	case "ctrl+t", "f8":
		m.togglePause()
	case "shift+left":
		m.showMechanism().step(-1)
	case "shift+right":
		m.showMechanism().step(1)
	case "space":
		if !m.spacePlays() {
			return false
		}
		m.mechanism.toggle()
	case "f3":
		m.reopen(-1)
	case "f4":
		m.reopen(1)
	case "f6":
		m.nextOrder()
	case "shift+up", "alt+up":
		m.selectKey(-1)
	case "shift+down", "alt+down":
		m.selectKey(1)
	case "ctrl+o":
		m.nextPanel()
	case "ctrl+x":
		m.zoom = (m.zoom + 1) % (keysZoom + 1)
		if m.zoom == mechanismZoom || m.zoom == keysZoom {
			m.console.asked = nil // or a long answer would keep their room
		}
	case "pgup":
		m.page(-1)
	case "pgdown":
		m.page(1)
	case "esc":
		m.goBack()
	default:
		return false
	}
	return true
}

// spacePlays says that the space bar works the picture. It does where a space would mean nothing.
func (m *model) spacePlays() bool {
	return m.prompt.Value() == "" && !m.layout.mechanism.Empty() && m.mechanism.tab().hasSteps()
}

func (m *model) togglePause() {
	if m.view.Paused {
		m.runner.add(line{text: ":resume", quiet: true})
	} else {
		m.runner.add(line{text: ":pause", quiet: true})
	}
}

// showMechanism brings the mechanism panel out from behind whatever hides it.
func (m *model) showMechanism() *mechanismPanel {
	m.keys.chosen, m.console.asked = m.keys.chosen && !m.layout.mechanism.Empty(), nil
	if m.zoom != noPanel {
		m.zoom = mechanismZoom
	}
	if panelIsChosen(m.view) {
		m.caption.panel = m.mechanism.front
	}
	return &m.mechanism
}

func (m *model) reopen(by int) {
	if !m.showMechanism().reopen(by, m.view.Pictures) {
		m.tell(text.UINoMoreTraces)
	}
}

// nextPanel goes round the tabs. In a lesson, which may hide the keys, they are one of the round.
func (m *model) nextPanel() {
	if m.view.Caption != nil && m.zoom == noPanel {
		m.keys.chosen, m.console.asked = false, nil
		m.turnTo(m.mechanism.after(m.caption.panel))
		m.mechanism.held = true
		return
	}
	p := m.showMechanism()
	if p.opened {
		p.turnToNext()
	}
	p.opened, p.held = true, true
}

func (m *model) selectKey(by int) {
	if m.runner.busy() {
		return
	}
	m.console.asked = nil
	if m.zoom != noPanel {
		m.zoom = keysZoom
	}
	// The story takes room, so the rows to choose from are those of the layout with it.
	was := m.keys.chosen
	m.keys.chosen = true
	height := m.arrange().keys.Dy()
	m.keys.chosen = was
	m.keys.move(by, m.session, m.view, height)
}

// page scrolls what has more to show: a story or a lesson before the console.
func (m *model) page(by int) {
	l := m.layout
	switch {
	case !l.story.Empty() && m.keys.pager.scroll(by*(l.story.Dy()-1)):
	case !l.caption.Empty() && m.caption.scroll(by*max(l.caption.Dy()-1, 1)):
	case !l.console.Empty() && (m.zoom != keysZoom || l.keys.Empty()):
		m.console.scroll(by * max(l.console.Dy()-1, 1))
	case !l.keys.Empty():
		m.keys.scroll(by*l.keys.Dy(), m.view, l.keys.Dy())
	}
}

// goBack undoes one thing that stands between the learner and the usual screen.
func (m *model) goBack() {
	switch {
	case m.keys.chosen:
		m.keys.chosen = false
	case m.console.back > 0 && !m.layout.console.Empty():
		m.console.toEnd()
	case m.mechanism.tab().underWay() && !m.layout.mechanism.Empty():
		m.mechanism.skip()
	case m.zoom != noPanel:
		m.zoom = noPanel
	default:
		m.console.toEnd()
	}
}
