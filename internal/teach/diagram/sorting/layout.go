package sorting

import (
	"slices"

	"keyfall/internal/teach/diagram"
	"keyfall/internal/text/styled"
)

// A pathLayout is the columns that fit a width. It is the same at every step, but for a path that
// a narrow box shows in two halves.
type pathLayout struct {
	columns []pathColumn
	shaft   int // the least length of an arrow, without its point
	keys    int // the width of the list of keys at the right; 0 for none
}

const (
	// pathMargin holds the marks at the left of a row.
	pathMargin = 3
	// shortBars and longBars bound the width of the weights' bars.
	shortBars, longBars = 7, 42
	// squeezedCell is the least width to which a column of text is cut.
	squeezedCell = 6
	// blockGap is the space between blocks of rows, and before the list of keys.
	blockGap = 3
)

// lead is the space before column i.
func (l pathLayout) lead(i int) int {
	switch c := l.columns[i]; {
	case i == 0:
		return 0
	case c.arrow:
		return l.shaft + 3
	case c.head == nil:
		return 1
	}
	return diagram.Gap
}

// starts is where each column begins, and then where the last one ends.
func (l pathLayout) starts() []int {
	var starts []int
	at, headEnd := pathMargin, 0
	for i, c := range l.columns {
		at += l.lead(i)
		if c.head != nil {
			if i > 0 {
				at = max(at, headEnd+diagram.Gap)
			}
			headEnd = at + c.head.Width()
		}
		starts = append(starts, at)
		at += c.width
	}
	return append(starts, max(at, headEnd))
}

func (l pathLayout) width() int {
	width := slices.Max(l.starts())
	if l.keys > 0 {
		width += blockGap + l.keys
	}
	return width
}

// without leaves out the columns for which drop is true. The next column inherits a head that it lacks.
func (l pathLayout) without(drop func(pathColumn) bool) pathLayout {
	all := slices.Clone(l.columns)
	l.columns = nil
	for i, c := range all {
		if !drop(c) {
			l.columns = append(l.columns, c)
		} else if c.head != nil && i+1 < len(all) && all[i+1].head == nil {
			all[i+1].head = c.head
			all[i+1].arrow = c.arrow
		}
	}
	return l
}

// measure is every column at its full width.
func (v sortPaths) measure() pathLayout {
	l := pathLayout{columns: v.columns(), shaft: 1, keys: v.keysWidth()}
	for i, c := range l.columns {
		for _, r := range v.rows {
			l.columns[i].width = max(l.columns[i].width, c.cell(r).Width())
		}
	}
	return l.without(func(c pathColumn) bool { return c.width == 0 && (c.head == nil || c.spare > 0) })
}

// layOut fits the paths to a box, and says in how many blocks they stand side by side.
func (v sortPaths) layOut(width, height int) (l pathLayout, blocks int) {
	v.barWidth = shortBars
	l = v.measure()
	if l.width() > width && v.Narrow() {
		return v.narrowed(l, width).shrink(width), 1
	}
	if l.width() > width {
		return l.shrink(width), 1
	}
	blocks = 1
	if l.keys == 0 && v.omitted() == 0 {
		// More blocks are worth it only if they bring every row into sight.
		perBlock := max(height-2, 1)
		need := diagram.DivideUp(len(v.rows), perBlock)
		if len(v.rows) >= height && need*(l.width()+blockGap) <= width+blockGap {
			blocks = need
		}
	}
	room := (width+blockGap)/blocks - blockGap
	v.barWidth = min(shortBars+(room-l.width())*2/3, longBars)
	if grown := v.measure(); grown.width() <= room {
		l = grown
	}
	for longer := l; longer.shaft <= 4 && longer.width() <= room; longer.shaft++ {
		l = longer
	}
	return l, blocks
}

// lean shortens the arrows, and leaves out what can be spared, down to the columns of a rank.
func (l pathLayout) lean(width, rank int) pathLayout {
	l.shaft = 0
	for spare := spareKeys; spare >= rank && l.width() > width; spare-- {
		l = l.without(func(c pathColumn) bool { return c.spare == spare })
		l.keys = 0
	}
	return l
}

// shrink makes the paths lean, and at last cuts the widest text.
func (l pathLayout) shrink(width int) pathLayout {
	l = l.lean(width, spareWeight)
	for l.width() > width {
		widest, most := 0, 0
		for i, c := range l.columns {
			if w := max(c.width, c.head.Width()); w > most && !c.uncut {
				widest, most = i, w
			}
		}
		if most <= squeezedCell {
			break
		}
		most = max(most-1-(l.width()-width)/len(l.columns), squeezedCell)
		c := &l.columns[widest]
		c.width = min(c.width, most)
		c.head = c.head.Cut(most)
	}
	longer := l
	longer.shaft = 1
	if longer.width() <= width {
		return longer
	}
	return l
}

func (l pathLayout) heading() styled.Line {
	var line styled.Line
	for i, at := range l.starts()[:len(l.columns)] {
		if head := l.columns[i].head; head != nil {
			line = append(diagram.Pad(line, at), head...)
		}
	}
	return line
}
