package tui

import (
	"image"
	"iter"
	"strings"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"

	"keyfall/internal/text"
)

// wheelRows is how far one notch of the wheel scrolls.
const wheelRows = 2

// point handles the mouse. A press and a release on one cell are a click, and on two cells a drag.
func (m *model) point(msg tea.MouseMsg) tea.Cmd {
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
		m.tell(text.UICopied)
		return tea.SetClipboard(m.drag.text(m.canvas))
	}
	return nil
}

// boxAt is the box of the panel that holds a cell, or an empty box.
func (m *model) boxAt(at image.Point) image.Rectangle {
	l := m.layout
	for _, box := range []image.Rectangle{l.caption, l.console, l.prompt, l.keys, l.story, l.mechanism} {
		if at.In(box) {
			return box
		}
	}
	return image.Rectangle{}
}

// wheel scrolls the panel under the pointer.
func (m *model) wheel(at image.Point, by int) {
	list, picking := m.cover.(*picker)
	switch l := m.layout; {
	case picking:
		list.wheel(by)
	case m.cover != nil:
		m.cover.move(by)
	case at.In(l.caption):
		m.caption.scroll(by)
	case at.In(l.keys):
		m.keys.scroll(by*wheelRows, m.view, l.keys.Dy())
	case at.In(l.story):
		m.keys.pager.scroll(by)
	case at.In(l.mechanism):
		m.mechanism.step(by)
	case !l.console.Empty():
		m.console.scroll(by * wheelRows)
	}
}

// click opens a lesson, picks a key or turns to a tab. A click elsewhere lets go of the picked key.
func (m *model) click(at image.Point) {
	list, picking := m.cover.(*picker)
	switch l := m.layout; {
	case picking:
		// The drag has a box only if it was the left button that went down in the list.
		if !m.drag.box.Empty() && !tooSmall(m.size) && list.chooseAt(at) {
			m.pressOnCover("enter")
		}
	case at.In(l.keys):
		m.clickKeys(at.Y - l.keys.Min.Y)
	case at.Y == l.mechanism.Min.Y-1 && !m.keys.chosen:
		m.mechanism.click(at.X-l.mechanism.Min.X, m.view.Lang)
	case !at.In(l.mechanism) && !at.In(l.story):
		m.keys.chosen = false
	}
}

// A drag selects text in one panel. A terminal selects text by itself, across all the panels,
// but not while the terminal reports the wheel to keyfall.
type drag struct {
	box      image.Rectangle
	from, to image.Point
}

// cells yields the selected cells in reading order.
func (d drag) cells() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		first, last := d.from, d.to
		if last.Y < first.Y || last.Y == first.Y && last.X < first.X {
			first, last = last, first
		}
		if first == last {
			return
		}
		for y := max(first.Y, d.box.Min.Y); y <= min(last.Y, d.box.Max.Y-1); y++ {
			for x := d.box.Min.X; x < d.box.Max.X; x++ {
				begun := y > first.Y || x >= first.X
				ended := y == last.Y && x > last.X
				if begun && !ended && !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// mark shows the selection in reverse video.
func (d drag) mark(c canvas) {
	for at := range d.cells() {
		if cell := c.CellAt(at.X, at.Y); cell != nil && cell.Width > 0 {
			marked := *cell
			marked.Style.Attrs ^= uv.AttrReverse
			c.SetCell(at.X, at.Y, &marked)
		}
	}
}

// text is what the selection copies.
func (d drag) text(c canvas) string {
	var rows []string
	for at := range d.cells() {
		if len(rows) == 0 || at.X == d.box.Min.X {
			rows = append(rows, "")
		}
		if cell := c.CellAt(at.X, at.Y); cell != nil {
			rows[len(rows)-1] += cell.Content
		}
	}
	for i, row := range rows {
		rows[i] = strings.TrimRight(row, " ")
	}
	return strings.Join(rows, "\n")
}
