package tui

import (
	"image"

	tea "charm.land/bubbletea/v2"

	"keyfall/internal/text"
)

// wheelRows is how far one notch of the wheel scrolls.
const wheelRows = 2

// handleMouse takes a message of the mouse. A press and a release on one cell are a click, and on two cells a drag.
func (m *model) handleMouse(msg tea.MouseMsg) tea.Cmd {
	mouse := msg.Mouse()
	at := image.Pt(mouse.X, mouse.Y)
	switch msg.(type) {
	case tea.MouseWheelMsg:
		m.drag = drag{}
		switch mouse.Button {
		case tea.MouseWheelUp:
			m.wheel(at, -1)
		case tea.MouseWheelDown:
			m.wheel(at, 1)
		}
	case tea.MouseClickMsg:
		m.drag = drag{}
		if mouse.Button == tea.MouseLeft {
			m.drag = drag{box: m.boxAt(at), from: at, to: at}
		}
	case tea.MouseMotionMsg:
		m.drag.to = at
	case tea.MouseReleaseMsg:
		if m.drag.box.Empty() || m.drag.from == m.drag.to {
			m.click(at)
			break
		}
		if !m.inBrowser { // A page knows whether the clipboard took the text, and says so itself.
			m.showNotice(text.UICopied)
		}
		return tea.SetClipboard(m.drag.text(m.canvas))
	}
	return nil
}

// boxAt is the box of the panel that holds a cell, or an empty box.
func (m *model) boxAt(at image.Point) image.Rectangle {
	for _, box := range m.layout.boxes() {
		if at.In(box) {
			return box
		}
	}
	return image.Rectangle{}
}

// wheel scrolls the panel under the pointer, or steps its picture.
func (m *model) wheel(at image.Point, by int) {
	list, picking := m.cover.(*picker)
	switch {
	case picking:
		list.wheel(by)
	case m.cover == nil && at.In(m.layout.mechanism):
		m.mechanism.step(by)
	default:
		m.scrollAt(at, by, by*wheelRows)
	}
}

// scrollAt scrolls the panel that holds a cell, or else the console. The keys and the console are long
// lists, so they have a distance of their own.
func (m *model) scrollAt(at image.Point, rows, rowsOfList int) {
	switch l := m.layout; {
	case m.cover != nil:
		m.cover.move(rows)
	case at.In(l.caption):
		m.caption.scroll(rows)
	case at.In(l.keys):
		m.keys.scroll(rowsOfList, m.view, l.keys.Dy())
	case at.In(l.story):
		m.keys.pager.scroll(rows)
	case !l.console.Empty():
		m.console.scroll(rowsOfList)
	}
}

// click opens a lesson, turns a page, picks a key, takes a command or turns to a tab. A click elsewhere lets go
// of the picked key, but one in a picture or a story is not taken.
func (m *model) click(at image.Point) (taken bool) {
	list, picking := m.cover.(*picker)
	command := m.lineAt(at)
	switch l := m.layout; {
	case picking:
		// The drag has a box only if it was the left button that went down in the list.
		if !m.drag.box.Empty() && !tooSmall(m.size) && list.chooseAt(at) {
			m.pressOnCover("enter")
		}
	case m.canvas.pagesAt(at) != 0:
		m.turnPageAt(at)
	case at.In(l.keys):
		m.clickKeys(at.Y - l.keys.Min.Y)
	case command != "":
		m.putAtPrompt(command)
	case at.Y == l.mechanism.Min.Y-1 && !m.keys.picked:
		m.mechanism.click(at.X-l.mechanism.Min.X, l.mechanism.Dx(), m.view.Lang)
	case at.In(l.mechanism) || at.In(l.story):
		return false
	default:
		m.keys.picked = false
	}
	return true
}
