package tui

import (
	"image"

	"keyfall/internal/teach/tabs"
)

const (
	minWidth, minHeight = 60, 18

	margin    = 2  // a border and the space inside it
	gutter    = 3  // a border with a space on each side
	textWidth = 76 // what lessons and diagrams are made for
	keysWidth = 35
	// From wideWidth on, the keys have a column to themselves.
	wideWidth = 2*margin + textWidth + gutter + keysWidth
	// From tallHeight on, a lesson hides no panel.
	tallHeight = 32

	lessonRows    = 7
	mechanismRows = 8
	// leastPictureRows is what a picture keeps when it makes room for an answer.
	leastPictureRows = 6
)

// A panel is one of the parts of the screen that can be zoomed.
type panel int

const (
	noPanel panel = iota
	consoleZoom
	mechanismZoom
	keysZoom
)

// A layout is where the text of each panel goes, inside its border. A hidden panel's box is empty.
type layout struct {
	caption, console, prompt, keys, story, mechanism image.Rectangle

	help bool // the last row is free for the line of keys
}

// A plan is what is to be in sight.
type plan struct {
	caption         int  // the rows of its text
	longPrompt      bool // it has two rows
	keys, mechanism bool
	zoomed          bool // the mechanism has all but a strip for the latest reply
	compact         bool // The caption takes only the rows that it needs.
	spare           int  // rows that the mechanism or the lesson should do without, for the console
}

func tooSmall(size image.Point) bool { return size.X < minWidth || size.Y < minHeight }

// plan has all the panels in sight, except that in a small window a lesson leaves room for one.
func (m *model) plan(size image.Point) plan {
	tall := size.Y >= tallHeight
	if m.zoom == mechanismZoom || m.zoom == keysZoom {
		return plan{mechanism: true, zoomed: true, longPrompt: len(m.offerRows(size.X-2*margin)) > 1}
	}
	if m.view.Caption == nil || m.keys.chosen && (!tall || size.X < wideWidth) {
		return plan{keys: true, mechanism: true}
	}
	width := textWidthIn(size)
	p := plan{caption: max(len(m.caption.rows(m.view, width)), 1), longPrompt: len(m.offerRows(width)) > 1, compact: !panelIsChosen(m.view)}
	switch {
	case m.caption.panel == tabs.None && !m.keys.chosen:
	case tall, !panelIsChosen(m.view) && !m.mechanism.vacant():
		p.keys, p.mechanism = true, true
	case m.caption.panel == tabs.Keys || m.mechanism.vacant(): // the keys are what it will act on
		p.keys = true
	default:
		p.keys, p.mechanism = size.X >= wideWidth, true
	}
	return p
}

// arrange decides where the panels go.
func (m *model) arrange() layout {
	size := image.Pt(max(m.size.X, minWidth), max(m.size.Y, minHeight))
	if m.zoom == consoleZoom || m.cover != nil {
		l := plan{}.layOut(size)
		if m.cover == nil { // with no borders at the sides, which the terminal would copy too
			l.console.Min.X, l.prompt.Min.X, l.console.Max.X, l.prompt.Max.X = 0, 0, size.X, size.X
		}
		return l
	}
	p := m.plan(size)
	// An answer that does not fit takes the room of the keys beside it, then some of the
	// mechanism's, then all of it.
	if asked := m.console.asked; asked != nil && asked.wide {
		p.keys = p.keys && size.X >= wideWidth
	}
	l := p.layOut(size)
	for _, makeRoom := range []func(rows int){
		func(int) { p.keys = p.keys && size.X >= wideWidth },
		func(rows int) { p.spare = rows },
		func(int) { p.mechanism = false },
	} {
		if rows := m.console.lacks(l.console.Size(), m.view.Lang); rows > 0 {
			makeRoom(rows)
			l = p.layOut(size)
		}
	}
	if m.zoom == keysZoom {
		l.keys, l.mechanism = l.mechanism, image.Rectangle{}
	}
	if m.keys.chosen && !l.keys.Empty() {
		l.placeStory(!m.mechanism.tab().empty())
	}
	return l
}

// placeStory finds room for the story of the picked key. It leaves a picture in sight, since the
// key is marked there.
func (l *layout) placeStory(picture bool) {
	switch {
	case !picture && !l.mechanism.Empty():
		l.story, l.mechanism = l.mechanism, image.Rectangle{}
	case l.keys.Dy() > l.console.Dy(): // they have a column, or are zoomed
		l.story = l.keys
		l.story.Min.Y = l.keys.Max.Y - min(l.keys.Dy()/2, 2*mechanismRows)
		l.keys.Max.Y = l.story.Min.Y - 1
	default:
		l.story, l.console = l.console, image.Rectangle{}
	}
}

// textWidthIn is the width of the lesson's text: what the keys leave, if they may stand beside it.
func textWidthIn(size image.Point) int {
	if size.X < wideWidth {
		return size.X - 2*margin
	}
	return size.X - 2*margin - gutter - min(keysWidth+(size.X-wideWidth+1)*2/3, 64, size.X-2*margin-gutter-textWidth)
}

// layOut stacks the lesson, the console with its prompt, and the mechanism. The keys stand beside
// all three in a wide window, and else in the console's corner.
func (p plan) layOut(size image.Point) layout {
	// A lesson says itself what to press, and may need the row.
	l := layout{help: p.caption == 0 || !p.mechanism && p.spare == 0 || size.Y >= tallHeight}
	free := image.Rect(margin, 2, size.X-margin, size.Y-1)
	if l.help {
		free.Max.Y--
	}
	if p.keys && size.X >= wideWidth {
		l.keys, free.Max.X = free, margin+textWidthIn(size)
		l.keys.Min.X = free.Max.X + gutter
	}

	lesson, mechanism := p.share(free.Dy())
	if lesson > 0 {
		l.caption, free.Min.Y = free, free.Min.Y+lesson+1
		l.caption.Max.Y = free.Min.Y - 1
	}
	if mechanism > 0 {
		l.mechanism, free.Max.Y = free, free.Max.Y-mechanism-1
		l.mechanism.Min.Y = free.Max.Y + 1
	}
	l.console, l.prompt = free, free
	l.console.Max.Y--
	if p.longPrompt {
		l.console.Max.Y--
	}
	l.prompt.Min.Y = l.console.Max.Y
	if p.keys && l.keys.Empty() {
		l.keys = l.console
		l.keys.Min.X, l.keys.Max.Y = free.Max.X-(free.Dx()-gutter-2)/2, l.console.Max.Y-1
		l.console.Max.X = l.keys.Min.X - gutter
	}
	return l
}

// share gives the lesson and the mechanism their rows. The console has the rest.
func (p plan) share(rows int) (lesson, mechanism int) {
	usual := lessonRows
	if p.compact {
		usual = 2
	}
	spared := func(rows int) int { return max(rows-p.spare, min(rows, leastPictureRows), 1) }
	switch {
	case p.zoomed && p.mechanism:
		return 0, spared(rows - 2 - clamp(rows/7, 3, 6)) // a border, the prompt and the strip
	case p.caption == 0 && p.mechanism:
		return 0, spared(max(rows*43/100, (rows-7)*64/100))
	case p.caption == 0:
		return 0, 0
	case !p.mechanism && (p.spare > 0 || !p.keys):
		return min(p.caption, rows*55/100), 0
	case !p.mechanism: // a steady height, so that the keys do not jump from step to step
		return min(max(p.caption, usual), rows*55/100), 0
	}
	const least = 2 + 4 // two borders, and the prompt under a command, its reply and a remark
	rows -= least
	if rows > 2*mechanismRows+4 {
		return clamp(p.caption, usual, rows*4/10), spared(rows / 2)
	}
	lesson = min(p.caption, rows*6/10)
	return lesson, spared(min(rows-lesson, mechanismRows+2))
}
