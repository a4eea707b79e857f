package tui

import (
	"image"

	"keyfall/internal/text/styled"
)

// A narrow window, such as a phone's, has no room for two panels side by side.
// Its panels are stacked, and have no borders at their sides.
const (
	// narrowMargin is the one column at the left, in which the marks of the keys stand.
	narrowMargin = 1
	// mostStackedRows is the most that a picture takes from the console in a narrow window.
	mostStackedRows = 20
)

func isNarrow(size image.Point) bool { return styled.IsNarrow(size.X) }

// narrowPlan chooses between the keys and the picture, unless the window is tall and has no caption.
func (m *model) narrowPlan(p plan, size image.Point) plan {
	roomForBoth := p.caption == 0 && size.Y >= tallHeight
	if !p.keys || !p.mechanism || roomForBoth {
		return p
	}
	keysSayMore := m.mechanism.vacant() && m.view.Census.Keys > 0
	p.keys = m.keys.picked || keysSayMore
	p.mechanism = !p.keys
	return p
}

// stack puts the caption, the console with its prompt, the keys and the picture one under another.
func (p plan) stack(size image.Point) layout {
	l := layout{bindingsRow: p.hasBindingsRow(size)}
	free := image.Rect(narrowMargin, 2, size.X, size.Y-1)
	if l.bindingsRow {
		free.Max.Y--
	}
	caption, panel := p.shareStacked(free.Dy())
	l.caption = takeTop(&free, caption)
	if p.mechanism {
		l.mechanism = takeBottom(&free, panel)
	}
	switch {
	case p.keys && p.mechanism:
		l.keys = takeBottom(&free, free.Dy()*4/10)
		l.keys.Max.Y-- // The counts of the keys need a row, since the tabs fill the border below.
	case p.keys:
		l.keys = takeBottom(&free, panel)
	}
	l.placeConsole(free, p.longPrompt)
	return l
}

// keysWithCounts is the box that the border of the keys goes round. Above a picture it has their counts inside.
func (l layout) keysWithCounts() image.Rectangle {
	box := l.keys
	if box.Dx() == l.mechanism.Dx() && box.Max.Y+2 == l.mechanism.Min.Y {
		box.Max.Y++
	}
	return box
}

// shareStacked gives rows to the caption, and to the picture or the keys. The console has the rest.
func (p plan) shareStacked(rows int) (caption, panel int) {
	if p.zoomed || !p.keys && !p.mechanism {
		return p.share(rows)
	}
	usual := clamp(rows*45/100, leastPictureRows, mostStackedRows)
	rows -= leastConsoleRows + 1 // The panel has a border.
	if p.caption > 0 {
		rows--
	}
	// A long caption takes its rows from the console first, and then from the panel.
	caption = min(p.caption, rows-min(usual, max(rows*45/100, leastPictureRows)))
	return caption, p.spared(min(usual, rows-caption))
}
