package tui

import (
	"image"
	"strings"

	"keyfall/internal/front/prompt"
)

// A pageMsg is something that was done on a page, other than with the keyboard or the mouse.
type pageMsg func(*model)

// tap is a click, except that a tap on a picture pauses it or plays it, as the space bar does.
func (m *model) tap(at image.Point) {
	m.dismiss()
	taken := m.click(m.aimOf(at))
	if !taken && at.In(m.layout.mechanism) && m.mechanism.tab().hasSteps() {
		m.mechanism.toggle()
	}
}

// aimOf is the cell that a finger meant. A finger is three rows tall, so a command just above or
// below counts, unless the tap is on words or in a choice's row.
func (m *model) aimOf(at image.Point) image.Point {
	span, _ := m.canvas.spanAt(at)
	if strings.TrimSpace(span.Text) != "" || m.lineAt(at) != "" {
		return at
	}
	for _, near := range []image.Point{at.Add(image.Pt(0, -1)), at.Add(image.Pt(0, 1))} {
		if m.lineAt(near) != "" {
			return near
		}
	}
	return at
}

// swipe scrolls what was under the finger when it came down, so that the text follows the finger.
// A picture has nothing to scroll, so a swipe there is for the console.
func (m *model) swipe(from image.Point, rows int) { m.scrollAt(from, rows, rows) }

// typeInField has the prompt follow the page's own text field, which a phone's keyboard can edit.
func (m *model) typeInField(before, after string, pasted bool) {
	m.dismiss()
	m.cover = nil
	m.prompt.set(before, after)
	switch {
	case m.prompt.empty():
		m.prompt.source = prompt.Typed
	case pasted:
		m.prompt.source = prompt.Pasted
	}
}
