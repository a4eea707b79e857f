package tui

import (
	"image"

	"keyfall/internal/teach/tabs"
)

// The sizes of the window and its parts, in cells.
const (
	minWidth  = 44
	minHeight = 18

	margin    = 2  // A margin is a border and the space inside the border.
	gutter    = 3  // A gutter is a border with a space on each side.
	textWidth = 76 // Captions and pictures are made for this width.
	keysWidth = 35
	// From wideWidth on, the keys have a column to themselves.
	wideWidth = 2*margin + textWidth + gutter + keysWidth
	// From tallHeight on, a caption hides no panel.
	tallHeight = 32

	captionRows   = 7
	mechanismRows = 8
	// leastPictureRows is what a picture keeps when it makes room for an answer.
	leastPictureRows = 6
	// leastConsoleRows has the prompt stand under a command, its reply and a remark.
	leastConsoleRows = 4
)

// A zoom says which panel has been given the window. Ctrl-X goes round the zooms.
type zoom int

const (
	noZoom zoom = iota
	consoleZoom
	mechanismZoom
	keysZoom
)

// A layout is where the text of each panel goes, inside its border. A hidden panel's box is empty.
type layout struct {
	caption, console, prompt, keys, story, mechanism image.Rectangle

	bindingsRow bool // The last row of the window is free to name the key bindings.
}

// boxes lists the box of every panel.
func (l layout) boxes() []image.Rectangle {
	return []image.Rectangle{l.caption, l.console, l.prompt, l.keys, l.story, l.mechanism}
}

// A plan is what is to be in sight. The model makes a plan, and the plan makes a layout.
type plan struct {
	caption         int  // The rows of the caption's text, or 0 if there is no caption.
	longPrompt      bool // The prompt has two rows.
	keys, mechanism bool
	zoomed          bool // The mechanism has all but a strip for the latest reply.
	compact         bool // The caption takes only the rows that it needs.
	wholeCaption    bool // The caption takes its rows even from the console.
	spare           int  // The mechanism or the caption should give up so many rows to the console.
	noKeyboard      bool // There is no keyboard, whose bindings would need a row.
	extraKeysWidth  int  // Long names would like the keys' column to be so much wider.
}

func tooSmall(size image.Point) bool { return size.X < minWidth || size.Y < minHeight }

// plan has all the panels in sight, except that in a small window a caption leaves room for only one.
func (m *model) plan(size image.Point) plan {
	tall := size.Y >= tallHeight && !isNarrow(size)
	wide := size.X >= wideWidth
	if m.zoom == mechanismZoom || m.zoom == keysZoom {
		return plan{mechanism: true, zoomed: true, longPrompt: len(m.offerRows(fullTextWidth(size))) > 1}
	}
	roomForStory := tall && wide // In a smaller window, a key's story takes the caption's room.
	width := textWidthIn(size, m.keys.extraWidth)
	p := plan{longPrompt: len(m.offerRows(width)) > 1, extraKeysWidth: m.keys.extraWidth}
	if m.view.Caption == nil || m.keys.picked && !roomForStory {
		p.keys = true
		p.mechanism = true
		return p
	}
	p.caption = max(len(m.caption.rows(m.view, width)), 1)
	p.compact = !captionChoosesPanel(m.view)
	switch {
	case m.caption.panel == tabs.None && !m.keys.picked:
		// The console has all the room.
	case tall, !captionChoosesPanel(m.view) && !m.mechanism.vacant():
		p.keys = true
		p.mechanism = true
	case m.caption.panel == tabs.Keys || m.mechanism.vacant():
		p.keys = true // Until a mechanism acts, the keys that it will act on say more.
	default:
		p.keys = wide
		p.mechanism = true
	}
	return p
}

// arrange decides where the panels go.
func (m *model) arrange() layout {
	size := image.Pt(max(m.size.X, minWidth), max(m.size.Y, minHeight))
	if m.cover != nil {
		return plan{}.layOut(size)
	}
	if m.zoom == consoleZoom {
		return consoleAlone(size)
	}
	p := m.plan(size)
	p.noKeyboard = m.noKeyboard
	if isNarrow(size) {
		p = m.narrowPlan(p, size)
	}
	if m.hidesChoices(p, size) {
		p.keys = false
		p.mechanism = false
		p.wholeCaption = true
	}
	l := m.layOutForAnswer(p, size)
	if m.zoom == keysZoom {
		l.keys = l.mechanism
		l.mechanism = image.Rectangle{}
	}
	if m.keys.picked && !l.keys.Empty() {
		l.placeStory(!m.mechanism.tab().empty())
	}
	return l
}

// hidesChoices says that the panels of a plan leave a question too few rows. They then give way,
// until the learner turns to one.
func (m *model) hidesChoices(p plan, size image.Point) bool {
	asks := p.caption > 0 && m.view.Caption.Question && !m.caption.turned
	return asks && p.layOut(size).caption.Dy() < p.caption
}

// consoleAlone has no borders at the sides, since the terminal would copy them along with the text.
func consoleAlone(size image.Point) layout {
	l := plan{}.layOut(size)
	l.console.Min.X, l.console.Max.X = 0, size.X
	l.prompt.Min.X, l.prompt.Max.X = 0, size.X
	return l
}

// layOutForAnswer lays a plan out. An answer that does not fit takes the room of the keys beside
// the console, then some of the mechanism's room, and then all of the mechanism's room.
func (m *model) layOutForAnswer(p plan, size image.Point) layout {
	missingRows := func() int { return m.console.lacks(p.layOut(size).console.Size(), m.view.Lang) }
	isChart := m.console.answer != nil && m.console.answer.wide
	if size.X < wideWidth && (isChart || missingRows() > 0) {
		p.keys = false
	}
	p.spare = missingRows()
	if missingRows() > 0 {
		p.mechanism = false
	}
	return p.layOut(size)
}

// placeStory finds room for the story of the picked key. A picture stays in sight, since the key
// is marked there.
func (l *layout) placeStory(hasPicture bool) {
	switch {
	case !hasPicture && !l.mechanism.Empty():
		l.story = l.mechanism
		l.mechanism = image.Rectangle{}
	case l.keys.Dy() > l.console.Dy(): // The keys have a column, or are zoomed.
		l.story = l.keys
		l.story.Min.Y = l.keys.Max.Y - min(l.keys.Dy()/2, 2*mechanismRows)
		l.keys.Max.Y = l.story.Min.Y - 1
	default:
		l.story = l.console
		l.console = image.Rectangle{}
	}
}

// fullTextWidth is the width of the text of a panel that spans the window.
func fullTextWidth(size image.Point) int {
	if isNarrow(size) {
		return size.X - narrowMargin
	}
	return size.X - 2*margin
}

// textWidthIn is the width of the caption's text: what the keys leave, if they may stand beside the caption.
func textWidthIn(size image.Point, extraKeysWidth int) int {
	if size.X < wideWidth {
		return fullTextWidth(size)
	}
	const usualKeys = 64
	both := size.X - 2*margin - gutter
	grown := keysWidth + (size.X-wideWidth+1)*2/3 // The keys get two of every three extra columns.
	keys := min(grown, usualKeys) + extraKeysWidth
	return max(both-keys, textWidth)
}

// layOut stacks the caption, the console with its prompt, and the mechanism. The keys stand beside
// all three in a wide window, and else in the console's corner.
func (p plan) layOut(size image.Point) layout {
	if isNarrow(size) {
		return p.stack(size)
	}
	l := layout{bindingsRow: p.hasBindingsRow(size)}
	free := image.Rect(margin, 2, size.X-margin, size.Y-1)
	if l.bindingsRow {
		free.Max.Y--
	}
	if p.keys && size.X >= wideWidth {
		l.keys = free
		free.Max.X = margin + textWidthIn(size, p.extraKeysWidth)
		l.keys.Min.X = free.Max.X + gutter
	}

	caption, mechanism := p.share(free.Dy())
	l.caption = takeTop(&free, caption)
	l.mechanism = takeBottom(&free, mechanism)
	l.placeConsole(free, p.longPrompt)
	if p.keys && l.keys.Empty() {
		l.keys = l.console
		l.keys.Min.X = free.Max.X - (free.Dx()-gutter-2)/2
		l.keys.Max.Y = l.console.Max.Y - 1
		l.console.Max.X = l.keys.Min.X - gutter
	}
	return l
}

// hasBindingsRow is false where a caption may need the row. A caption says itself what to press.
func (p plan) hasBindingsRow(size image.Point) bool {
	return !p.noKeyboard && (p.caption == 0 || !p.mechanism && p.spare == 0 || size.Y >= tallHeight)
}

// takeTop cuts a box of so many rows, and its border, off the top of the free room.
func takeTop(free *image.Rectangle, rows int) (box image.Rectangle) {
	if rows > 0 {
		box = *free
		box.Max.Y = free.Min.Y + rows
		free.Min.Y = box.Max.Y + 1
	}
	return box
}

// takeBottom is takeTop for the bottom.
func takeBottom(free *image.Rectangle, rows int) (box image.Rectangle) {
	if rows > 0 {
		box = *free
		box.Min.Y = free.Max.Y - rows
		free.Max.Y = box.Min.Y - 1
	}
	return box
}

// placeConsole gives the free room to the console, with the prompt at its foot.
func (l *layout) placeConsole(free image.Rectangle, longPrompt bool) {
	l.console = free
	l.console.Max.Y--
	if longPrompt {
		l.console.Max.Y--
	}
	l.prompt = free
	l.prompt.Min.Y = l.console.Max.Y
}

// spared is what a picture keeps of its rows, once it has made room for an answer.
func (p plan) spared(rows int) int { return max(rows-p.spare, min(rows, leastPictureRows), 1) }

// share gives the caption and the mechanism their rows. The console has the rest.
func (p plan) share(rows int) (caption, mechanism int) {
	usual := captionRows
	if p.compact {
		usual = 2
	}
	switch {
	case p.zoomed && p.mechanism:
		const borderAndPrompt = 2
		strip := clamp(rows/7, 3, 6)
		return 0, p.spared(rows - borderAndPrompt - strip)
	case p.caption == 0 && p.mechanism:
		return 0, p.spared(max(rows*43/100, (rows-7)*64/100))
	case p.caption == 0:
		return 0, 0
	case p.wholeCaption:
		return min(p.caption, rows-1-leastConsoleRows), 0
	case !p.mechanism && (p.spare > 0 || !p.keys):
		return min(p.caption, rows*55/100), 0
	case !p.mechanism: // The height is steady, so that the keys do not jump from step to step.
		return min(max(p.caption, usual), rows*55/100), 0
	}
	const borders = 2
	rows -= borders + leastConsoleRows
	if rows > 2*mechanismRows+4 {
		return clamp(p.caption, usual, rows*4/10), p.spared(rows / 2)
	}
	caption = min(p.caption, rows*6/10)
	return caption, p.spared(min(rows-caption, mechanismRows+2))
}
