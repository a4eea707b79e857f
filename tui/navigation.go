package tui

import (
	"keyfall/internal/teach/tabs"
	"keyfall/internal/text"
)

// pressOnCover moves in the cover, or closes the cover. A key that closes the cover and means
// nothing else to the cover is not taken, so that the learner can just start typing.
func (m *model) pressOnCover(name string) (taken bool) {
	if m.moveInCover(name) {
		return true
	}
	closed := m.cover
	m.cover = nil
	_, wasGuide := closed.(*keyGuide)
	switch name {
	case "enter":
		if chosen := closed.accept(); chosen != "" {
			m.zoom = noZoom
			m.runner.addQuiet(chosen)
		}
		return true
	case "esc", "ctrl+c":
		return true
	case "f1":
		return wasGuide
	case "f2":
		return !wasGuide
	}
	return false
}

func (m *model) moveInCover(name string) (taken bool) {
	const farthest = 1000
	page := m.layout.console.Dy()
	list, picking := m.cover.(*picker)
	switch {
	case name == "up", name == "ctrl+p":
		m.cover.move(-1)
	case name == "down", name == "ctrl+n":
		m.cover.move(1)
	case name == "pgup":
		m.cover.move(-page)
	case name == "pgdown":
		m.cover.move(page)
	case name == "home":
		m.cover.move(-farthest)
	case name == "end":
		m.cover.move(farthest)
	case name == "left" && picking:
		list.moveAcross(-1)
	case name == "right" && picking:
		list.moveAcross(1)
	default:
		return false
	}
	return true
}

// pressOnPanels handles the keys that work the panels and the clock.
func (m *model) pressOnPanels(name string) (taken bool) {
	switch name {
	case "f1":
		m.cover = &keyGuide{inBrowser: m.inBrowser}
	case "f2":
		m.runner.addQuiet(":lesson")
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
			m.console.answer = nil // A long answer would keep the room of the zoomed panel.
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

// spacePlays says that the space bar works the picture, which it does where a space would mean nothing.
func (m *model) spacePlays() bool {
	return m.prompt.empty() && !m.layout.mechanism.Empty() && m.mechanism.tab().hasSteps()
}

func (m *model) togglePause() {
	if m.view.Paused {
		m.runner.addQuiet(":resume")
	} else {
		m.runner.addQuiet(":pause")
	}
}

// showMechanism brings the mechanism panel out from behind whatever hides it.
func (m *model) showMechanism() *mechanismPanel {
	if m.layout.mechanism.Empty() {
		m.keys.picked = false
	}
	m.console.answer = nil
	if m.zoom != noZoom {
		m.zoom = mechanismZoom
	}
	if captionChoosesPanel(m.view) {
		m.caption.panel = m.mechanism.front
		m.caption.turned = true
	}
	return &m.mechanism
}

func (m *model) reopen(by int) {
	if !m.showMechanism().reopen(by, m.view.Pictures) {
		m.showNotice(text.UINoMorePictures)
	}
}

// nextPanel goes round the tabs. A caption may hide the keys, so under a caption the keys are part of the round.
func (m *model) nextPanel() {
	if m.view.Caption != nil && m.zoom == noZoom {
		m.keys.picked = false
		m.console.answer = nil
		m.caption.turned = true
		if m.layout.mechanism.Empty() && tabs.Find(m.caption.panel) != nil {
			m.turnTo(m.caption.panel) // The step's tab is empty, so the keys have had its place.
		} else {
			m.turnTo(m.mechanism.after(m.caption.panel))
		}
		m.mechanism.pinned = true
		return
	}
	p := m.showMechanism()
	if p.opened {
		p.turnToNext()
	}
	p.opened = true
	p.pinned = true
}

func (m *model) selectKey(by int) {
	if m.runner.busy() {
		return
	}
	m.console.answer = nil
	if m.zoom != noZoom {
		m.zoom = keysZoom
	}
	// The story takes room, so the rows to choose from are those of the layout with the story.
	was := m.keys.picked
	m.keys.picked = true
	height := m.arrange().keys.Dy()
	m.keys.picked = was
	m.keys.move(by, m.session, m.view, height)
}

// page scrolls what has more to show: a story or a caption before the console.
func (m *model) page(by int) {
	l := m.layout
	if !l.story.Empty() && m.keys.pager.scroll(by*(l.story.Dy()-1)) {
		return
	}
	if !l.caption.Empty() && m.caption.scroll(by*max(l.caption.Dy()-1, 1)) {
		return
	}
	switch {
	case !l.console.Empty() && (m.zoom != keysZoom || l.keys.Empty()):
		m.console.scroll(by * max(l.console.Dy()-1, 1))
	case !l.keys.Empty():
		m.keys.scroll(by*l.keys.Dy(), m.view, l.keys.Dy())
	}
}

// goBack undoes one thing that stands between the learner and the usual screen.
func (m *model) goBack() {
	switch {
	case m.keys.picked:
		m.keys.picked = false
	case m.console.back > 0 && !m.layout.console.Empty():
		m.console.toEnd()
	case m.mechanism.tab().underWay() && !m.layout.mechanism.Empty():
		m.mechanism.skip()
	case m.zoom != noZoom:
		m.zoom = noZoom
	default:
		m.console.toEnd()
	}
}
