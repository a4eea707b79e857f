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

func (m *model) point(msg tea.MouseMsg) tea.Cmd {
	mouse := msg.Mouse()
	at := image.Pt(mouse.X, mouse.Y)
	switch msg.(type) {
	case tea.MouseWheelMsg:
		m.drag = (drag{})
		if mouse.Button == tea.MouseWheelUp {
			m.wheel(at, -1)
		} else if mouse.Button == tea.MouseWheelDown {
			m.wheel(at, 1)
		}
	case tea.MouseClickMsg:
		m.drag = (drag{})
		if mouse.Button == tea.MouseLeft {
			m.drag = drag{m.boxAt(at), at, at}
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

func (m *model) boxAt(at image.Point) image.Rectangle {
	l := m.layout
	for _, box := range []image.Rectangle{l.lesson, l.console, l.prompt, l.keys, l.story, l.mechanism} {
		if at.In(box) {
			return box
		}
	}
	return image.Rectangle{}
}

// wheel scrolls the panel under the pointer.
func (m *model) wheel(at image.Point, by int) {
	switch l := m.layout; {
	case m.cover != nil:
		m.cover.move(by)
	case at.In(l.lesson):
		m.lesson.scroll(by)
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

func (m *model) click(at image.Point) {
	switch l := m.layout; {
	case at.In(l.keys):
		m.clickKeys(at.Y - l.keys.Min.Y)
	case at.Y == l.mechanism.Min.Y-1 && !m.keys.chosen:
		m.mechanism.click(at.X-l.mechanism.Min.X, m.view.Lang)
	case !at.In(l.mechanism) && !at.In(l.story):
		m.keys.chosen = false
	}
}

// A drag selects text in one panel. The terminal would do that itself, across all the panels,
// but not while it reports the wheel.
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
		for y := max(first.Y, d.box.Min.Y); y <= min(last.Y, d.box.Max.Y-1) && first != last; y++ {
			for x := d.box.Min.X; x < d.box.Max.X; x++ {
				if (y > first.Y || x >= first.X) && (y < last.Y || x <= last.X) && !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

func (d drag) mark(c canvas) {
	for at := range d.cells() {
		if cell := c.CellAt(at.X, at.Y); cell != nil && cell.Width > 0 {
			marked := *cell
			marked.Style.Attrs ^= uv.AttrReverse
			c.SetCell(at.X, at.Y, &marked)
		}
	}
}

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
