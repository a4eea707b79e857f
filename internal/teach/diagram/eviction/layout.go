package eviction

import (
	"slices"

	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// A picture is a line-up and the words around it, for one box.
type picture struct {
	diagram.Pen
	*lineup
	title, caption text.Text
	briefTitle     text.Text // the title for a narrow box that has no room for the other
	notes          []text.Text
	rows           []markRow
	legend         []entry
}

const (
	legendWidth = 34 // the width of a legend that stands beside the bars
	fenceWidth  = 2  // the space between the keys that may go and those that may not
	widestBar   = 5  // the most columns of a bar and its gap, unless the bar has a name under it
	// captionBox is the least height that has a caption. A lesson's box is lower, and has its own text.
	captionBox    = 8
	printedLineup = 9
)

// A layout is how a line-up uses its box. It does not depend on the marks, so it stays from step to step.
type layout struct {
	gutter    int   // the columns for the labels at the left
	slot      int   // the columns for each bar, with its gap
	bars      int   // how many bars the keys that may go have
	safeBars  int   // how many bars the spared keys have
	safeWidth int   // the columns of the spared keys, with their fence
	perBar    int   // how many keys a bar stands for
	named     bool  // the bars have names under them
	beside    bool  // the legend is at the right of the bars
	top       int64 // the measure at the top of the axis
	topLabel  string
	height    int // the rows of the bars
	legend    int // the rows of the legend, if it is under the marks
	caption   int // the rows of the caption and the notes
}

func (lay layout) width() int { return lay.gutter + lay.bars*lay.slot + lay.safeWidth }

func (pic picture) layout() layout {
	var lay layout
	lay.top, lay.topLabel = axisTop(pic.rule, pic.tallest())
	for _, label := range []text.Text{text.Plain(lay.topLabel), terms[pic.rule].axis, text.PicPoolRow, text.PicEvictedRow} {
		lay.gutter = max(lay.gutter, pic.Plain(label).Width()+1)
	}
	room := max(pic.Width-lay.gutter, 1)
	label := 0
	if pic.safe > 0 {
		label = max(pic.Plain(text.PicSpared.With(text.N(pic.safe))).Width(), pic.Plain(text.PicSparedWhy).Width())
		room = max(room-fenceWidth, 1)
	}

	// The spared keys give way first, down to a quarter of the room.
	lay.safeBars = min(pic.safe, max(room-pic.among, room/4))
	if pic.among == 0 && pic.safe > room {
		lay.perBar = diagram.DivideUp(pic.safe, room)
		lay.safeBars = diagram.DivideUp(pic.safe, lay.perBar)
	}
	left := max(room-max(lay.safeBars, label), 1)
	if pic.among > 0 {
		lay.perBar = diagram.DivideUp(pic.among, left)
		lay.bars = min(max(diagram.DivideUp(pic.among, lay.perBar), pic.pinnedBars()), left)
	}
	widestSlot := func(room int) int {
		slot := room / max(lay.bars+lay.safeBars, 1)
		for slot > 0 && lay.bars*slot+max(lay.safeBars*slot, label) > room {
			slot--
		}
		return slot
	}
	full := max(widestSlot(room), 1)
	narrow := widestSlot(room - legendWidth - diagram.Gap)
	if pic.Narrow() { // A legend beside the bars would leave them next to nothing.
		narrow = 0
	}
	name := pic.nameWidth()
	rowForNames := pic.Height >= captionBox || pic.Narrow()
	switch {
	case lay.perBar <= 1 && lay.safeBars == pic.safe && (name <= narrow || name <= full && rowForNames):
		lay.named = true
		lay.beside = name <= narrow
		lay.slot = max(name, min(narrow, pic.Height))
	case narrow > 0 && (pic.Height < diagram.TallBox || narrow >= min(full, 3)):
		lay.beside = true
		lay.slot = min(narrow, widestBar)
	default:
		lay.slot = min(full, widestBar)
	}
	if pic.safe > 0 {
		lay.safeWidth = fenceWidth + max(lay.safeBars*lay.slot, label)
	}
	pic.shareRows(&lay)
	return lay
}

// shareRows gives the bars all the rows that the words do not need.
func (pic picture) shareRows(lay *layout) {
	words := 1
	if pic.Height >= diagram.TallBox {
		words = 2
	}
	if !lay.beside {
		lay.legend = words
	}
	if pic.Height >= captionBox {
		lay.caption = words
	}
	if lay.caption > 0 && pic.Narrow() {
		lay.caption = max(diagram.SentenceRows, len(pic.Plain(pic.caption).WrapInto(pic.Width, 0, words+1)))
	}
	lay.height = pic.Height - len(pic.head(*lay)) - pic.markRows() - lay.legend - lay.caption
	if lay.named {
		lay.height--
	}
	// Bars of one row are hard to compare, and named bars can do without a legend.
	if lay.height < 2 && lay.named && pic.Narrow() {
		lay.height += lay.legend
		lay.legend = 0
	}
	lay.height = max(lay.height, 1)
}

// markRows counts the rows under the bars. The spared keys have their label there.
func (pic picture) markRows() int { return max(len(pic.rows), min(pic.safe, 1)) }

func (pic picture) pinnedBars() int {
	return len(slices.DeleteFunc(slices.Clone(pic.members), func(m *member) bool { return !m.pinned }))
}

// nameWidth is the slot in which each bar has its name, and a mark with its figure.
func (pic picture) nameWidth() int {
	width := len("x 10s?")
	for _, m := range pic.all() {
		width = max(width, pic.shortName(styled.Normal, m.Key).Width(), pic.Plain(pic.figure(m.Measure)).Width()+2)
	}
	return width + 1
}

func (pic picture) draw() []styled.Line {
	lay, lines := pic.body()
	var words []styled.Line
	for i, t := range append([]text.Text{pic.caption}, pic.notes...) {
		line := pic.Dim(t)
		if i == 0 {
			line = pic.Plain(t)
		}
		if wrapped := line.Wrap(pic.Width, 0); len(words)+len(wrapped) <= lay.caption {
			words = append(words, wrapped...)
		} else if i == 0 && lay.caption == 1 {
			words = append(words, line) // Clip will cut it short.
		} else if i == 0 {
			words = line.WrapInto(pic.Width, 0, lay.caption)
		}
	}
	return append(lines, words...)
}

func (pic picture) print() []styled.Line {
	_, lines := pic.body()
	lines = slices.DeleteFunc(lines, func(l styled.Line) bool { return len(l.TrimRight()) == 0 })
	lines = append(lines, pic.Plain(pic.caption).Wrap(pic.Width, 0)...)
	for _, note := range pic.notes {
		lines = append(lines, pic.Dim(note).Wrap(pic.Width, 0)...)
	}
	return lines
}

// body is the title, the chart and the legend: all but the sentences.
func (pic picture) body() (layout, []styled.Line) {
	lay := pic.layout()
	legend := pic.legend
	if m := pic.pick(pic.Picked); m != nil {
		legend = slices.Insert(slices.Clone(legend), min(len(legend), 1), pic.describe(pic.Pen, diagram.Picked, m, nil))
	}
	lines := pic.chart(lay)
	if lay.beside {
		at := lay.width() + diagram.Gap
		lines = chart.SideBySide(lines, legendBeside(legend, pic.Width-at, len(lines)), at)
	} else {
		lines = append(lines, legendBelow(legend, pic.Width, lay.legend)...)
	}
	return lay, append(pic.head(lay), lines...)
}
