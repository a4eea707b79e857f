package expiry

import (
	"slices"
	"sort"
	"strings"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// A field is the keys with a TTL at one moment. The table may have been taken a little later:
// then the keys that left it in between are drawn as still there.
type field struct {
	engine.TTLTable
	now int64
	// Keys are numbered as they leave. Those up to gone are holes, and those up to deleted have an x.
	gone, deleted int
	inCycle       bool          // for which a key is dead already at its deadline
	lit           stretch       // what Redis is looking at
	pinned        []engine.Slot // keys that are shown even where a cell stands for many
}

// A stretch is the places from one up to another.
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

func (f field) fate(s engine.Slot) fate {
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
	cells, rows   int
	pitch, height int // of one cell, with the space after it
	named         bool
}

// The widths of a cell.
const (
	leastNamed = 15
	mostNamed  = 24
	mostPlain  = 5
)

// tallestCell is in rows.
const tallestCell = 5

// layOut gives so many slots the largest cells that fit. Column 0 is kept for a cursor at rest.
func layOut(slots, width, height int) grid {
	width, slots = max(width-1, 1), max(slots, 1)
	for _, least := range []int{leastNamed, 2, 1} {
		columns := width / least
		if slots > columns*height {
			continue
		}
		g := grid{cells: slots, rows: divideUp(slots, columns), named: least == leastNamed}
		g.pitch, g.height = min(width/divideUp(slots, g.rows), mostNamed), min(height/g.rows, tallestCell)
		if !g.named {
			g.pitch = min(g.pitch, mostPlain)
		}
		return g
	}
	return grid{cells: width * height, rows: height, pitch: 1, height: 1}
}

func divideUp(a, b int) int { return (a + b - 1) / b }

// left is the screen column at which a cell begins.
func (g grid) left(cell int) int { return 1 + cell/g.rows*g.pitch }

// right is the last screen column of a cell.
func (g grid) right(cell int) int { return g.left(cell) + g.pitch - 1 }

// slotsBefore counts the slots that a cursor has behind it.
func (f field) slotsBefore(place float64) int {
	return sort.Search(len(f.Slots), func(i int) bool { return f.Slots[i].Place >= place })
}

// cellAt is the cell of the first slot at or after a place.
func (f field) cellAt(g grid, place float64) int {
	return min(f.slotsBefore(place)*g.cells/max(len(f.Slots), 1), g.cells-1)
}

// cursorColumn is the screen column just past the slots that a cursor has behind it.
func (f field) cursorColumn(g grid, place float64) int {
	if behind := f.slotsBefore(place); behind > 0 {
		return g.right((behind - 1) * g.cells / len(f.Slots))
	}
	return 0
}

// shown picks a slot for each cell: the first of those that it stands for.
func (f field) shown(g grid) []engine.Slot {
	if len(f.Slots) == 0 {
		return nil
	}
	cells := make([]engine.Slot, g.cells)
	for i := range cells {
		cells[i] = f.Slots[divideUp(i*len(f.Slots), g.cells)]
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

// draw has the cell numbered picked marked, if there is one.
func (f field) draw(p diagram.Pen, g grid, picked int) []styled.Line {
	lines := make([]styled.Line, g.rows*g.height)
	for i := range lines {
		lines[i] = styled.Spaces(1)
	}
	for i, s := range f.shown(g) {
		for y, part := range f.cell(p, g, s, i == picked) {
			y += i % g.rows * g.height
			lines[y] = diagram.Extend(lines[y], part...)
		}
	}
	return lines
}

func (f field) cell(p diagram.Pen, g grid, s engine.Slot, picked bool) []styled.Line {
	thick := max(g.pitch-1, 1)
	if g.named {
		thick = min(g.height, 4)
	}
	lines := make([]styled.Line, g.height)
	for y := range lines {
		ink := f.ink(p, s, g.height-1-y, g.height)
		if picked && !g.named && y == g.height-1 {
			ink = diagram.Picked.Sign()
		}
		lines[y] = styled.Of(ink.Role, strings.Repeat(ink.Text, thick)+strings.Repeat(" ", min(g.pitch-thick, 1)))
		if !g.named && f.fate(s) != living { // one sign for one key, so that they can be counted
			lines[y] = styled.Spaces(g.pitch)
			if y == g.height-1 {
				lines[y] = styled.Line{ink}.Fit(g.pitch)
			}
		}
	}
	if !g.named {
		return lines
	}
	name, state, brief := f.labels(p, s)
	if picked {
		name = slices.Concat(styled.Line{diagram.Picked.Sign()}, diagram.Recolour(name, styled.Code))
	}
	room, last := g.pitch-thick-2, g.height-1
	if last > 0 {
		lines[last-1] = append(lines[last-1], name.Cut(room)...)
		lines[last] = append(lines[last], diagram.FirstFit(room, state, brief)...)
	} else {
		lines[0] = append(lines[0], styled.Join(1, name.Cut(room), diagram.FirstFit(room-name.Width()-1, brief))...)
	}
	for y := range lines {
		lines[y] = lines[y].Fit(g.pitch)
	}
	return lines
}

var holeSign = styled.Span{Text: "·", Role: styled.Faint}

// ink is one character of a cell, so many rows above its foot.
func (f field) ink(p diagram.Pen, s engine.Slot, row, height int) styled.Span {
	var ink styled.Span
	switch f.fate(s) {
	case living:
		ink = styled.Span{Text: lifeBlock(s.TTLSetAt, s.Deadline, f.now, row, height), Role: p.Groups.Tint(s.Key, styled.Good)}
		if f.lit.has(s.Place) {
			ink.Role = styled.Current
		}
	case expired:
		ink = diagram.Dead.Sign()
	case justDeleted:
		ink = diagram.Leaving.Sign()
	case vacated:
		ink = holeSign
		if row > 0 {
			ink.Text = " "
		}
	}
	return ink
}

// lifeBlock is one row of a bar that shows how much of its TTL a key has left. A full bar stops
// an eighth short, to stand clear of the one above.
func lifeBlock(setAt, deadline, now int64, row, height int) string {
	share := min(float64(deadline-now)/float64(max(deadline-setAt, 1)), 1)
	eighths := 1 + int(share*float64(chart.Eighths*height-2)+0.5)
	return chart.Column(eighths, row)
}

// labels are a key's name, and how it stands in full and in brief.
func (f field) labels(p diagram.Pen, s engine.Slot) (name, state, brief styled.Line) {
	key := text.Key(s.Key)
	switch f.fate(s) {
	case living:
		left := diagram.Roughly(s.Deadline - f.now)
		return p.Plain(key), p.Dim(text.PicFieldLeft.With(left)), p.Dim(left)
	case expired:
		brief = p.Say(styled.Dead, text.PicFieldExpired)
		if f.now == s.Deadline {
			return p.Plain(key), brief, brief
		}
		return p.Plain(key), p.Say(styled.Dead, text.PicFieldDeadFor.With(diagram.Roughly(f.now-s.Deadline))), brief
	case justDeleted:
		state = p.Say(styled.Bad, text.PicFieldDeleted)
		return p.Say(styled.Bad, key), state, state
	}
	return nil, nil, nil
}
