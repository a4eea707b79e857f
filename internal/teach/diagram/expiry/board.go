package expiry

import (
	"slices"
	"sort"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text/styled"
)

// A board is the keys with a TTL at one moment. Its table may have been taken a little later, and
// then the keys that left in between are drawn as still there.
type board struct {
	engine.TTLTable
	now int64
	// Keys are numbered as they leave. The keys up to gone are holes, and the rest up to deleted have an x.
	gone, deleted int
	inCycle       bool          // a cycle is running, and to a cycle a key is dead already at its deadline
	lit           stretch       // the places that Redis is looking at
	pinned        []engine.Slot // keys that are shown even where a cell stands for many
}

// A stretch is a part of the table. A place is a share of the whole walk, from 0 to 1.
type stretch struct{ from, to float64 }

func (s stretch) has(place float64) bool { return s.from <= place && place < s.to }

// A fate is what has become of the key in a slot.
type fate int

const (
	living fate = iota
	expired
	justDeleted
	vacated
)

func (f board) fate(s engine.Slot) fate {
	switch {
	case s.Left == 0 || s.Left > f.deleted && s.Deadline != 0:
		if f.now > s.Deadline || f.inCycle && f.now == s.Deadline {
			return expired
		}
		return living
	case s.Left > f.gone && s.Deadline != 0 && s.Deadline <= s.LeftAt:
		return justDeleted
	}
	return vacated
}

// A grid lays out the cells column by column, so that a cursor sweeps from left to right.
type grid struct {
	cells, rows int
	pitch       int  // the columns of one cell, with the space after it
	height      int  // the rows of one cell
	named       bool // each cell has its key's name
}

// The widths of a cell.
const (
	leastNamed = 15
	mostNamed  = 24
	mostPlain  = 5
)

// tallestCell is the most rows that a cell has.
const tallestCell = 5

// layOut gives so many slots the largest cells that fit. Column 0 is kept for a cursor at rest.
func layOut(slots, width, height int) grid {
	width, slots = max(width-1, 1), max(slots, 1)
	for _, least := range []int{leastNamed, 2, 1} {
		columns := width / least
		if slots > columns*height {
			continue
		}
		g := grid{cells: slots, rows: diagram.DivideUp(slots, columns), named: least == leastNamed}
		g.pitch = min(width/diagram.DivideUp(slots, g.rows), mostNamed)
		g.height = min(height/g.rows, tallestCell)
		if !g.named {
			g.pitch = min(g.pitch, mostPlain)
		}
		return g
	}
	return grid{cells: width * height, rows: height, pitch: 1, height: 1}
}

// left is the screen column at which a cell begins.
func (g grid) left(cell int) int { return 1 + cell/g.rows*g.pitch }

// right is the last screen column of a cell.
func (g grid) right(cell int) int { return g.left(cell) + g.pitch - 1 }

// slotsBefore counts the slots that a cursor has behind it.
func (f board) slotsBefore(place float64) int {
	return sort.Search(len(f.Slots), func(i int) bool { return f.Slots[i].Place >= place })
}

// cellAt is the cell of the first slot at or after a place.
func (f board) cellAt(g grid, place float64) int {
	return min(f.slotsBefore(place)*g.cells/max(len(f.Slots), 1), g.cells-1)
}

// cursorColumn is the screen column just past the slots that a cursor has behind it.
func (f board) cursorColumn(g grid, place float64) int {
	if behind := f.slotsBefore(place); behind > 0 {
		return g.right((behind - 1) * g.cells / len(f.Slots))
	}
	return 0
}

// shown picks a slot for each cell: the first of the slots that the cell stands for.
func (f board) shown(g grid) []engine.Slot {
	if len(f.Slots) == 0 {
		return nil
	}
	cells := make([]engine.Slot, g.cells)
	for i := range cells {
		cells[i] = f.Slots[diagram.DivideUp(i*len(f.Slots), g.cells)]
	}
	if !f.Sampled && g.cells == len(f.Slots) {
		return cells
	}
	// However few the dead keys are, one of them is seen.
	isDead := func(s engine.Slot) bool { return f.fate(s) == expired }
	if f.Oldest.Deadline != 0 && !slices.ContainsFunc(cells, isDead) {
		cells[f.cellAt(g, f.Oldest.Place)] = f.Oldest
	}
	for _, s := range f.pinned {
		cells[f.cellAt(g, s.Place)] = s
	}
	return cells
}

// draw gives the rows of the grid. picked is the number of the cell to mark, or -1.
func (f board) draw(p diagram.Pen, g grid, picked int) []styled.Line {
	lines := make([]styled.Line, g.rows*g.height)
	for i := range lines {
		lines[i] = styled.Spaces(1)
	}
	cells := f.shown(g)
	names := f.shortNames(g, cells, picked)
	for i, s := range cells {
		for y, part := range f.cell(p, g, s, names[s.Key], i == picked) {
			y += i % g.rows * g.height
			lines[y] = diagram.Extend(lines[y], part...)
		}
	}
	return lines
}
