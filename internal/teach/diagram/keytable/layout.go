package keytable

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/sim/keylist"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

const (
	indent        = 2 // the columns before a name, which hold the sign
	shortestBar   = 4
	longestBar    = 10
	shortestValue = 5
	shortestName  = 8
	usualName     = 20 // A longer name is a reason to give the table more room.

	spacedWidth = 48 // the width from which columns stand two apart
	typedWidth  = 60 // the width from which the type has a column
	sizedWidth  = 72 // the width from which the size has a column
)

// A keyHead names one of the table's columns.
type keyHead int

const (
	nameHead keyHead = iota
	kindHead
	valueHead
	ttlHead
	useHead // what the policy judges by
	sizeHead
)

// A layout is the widths that all the rows of a key table share. A column of width 0 is left out.
type layout struct {
	diagram.Pen
	Table
	gap                                     int
	name, kind, value, bar, time, use, size int
	rest                                    int // the width of all that follows the name
	names                                   diagram.ShortNames
}

var useHeads = map[engine.Rule]text.Message{
	engine.ByIdleTime: text.KeysHeadIdle, engine.ByChange: text.KeysHeadChange, engine.ByCounter: text.KeysHeadCounter,
}

// head is a column's head. It has an arrow if the rows are ordered by that column.
func (l layout) head(column keyHead) styled.Line {
	rule := l.State.Config.Policy.Rule()
	words := [...]text.Message{
		text.KeysHeadName, text.KeysHeadType, text.KeysHeadValue, text.KeysHeadTTL, useHeads[rule], text.KeysHeadSize,
	}[column]
	sorted, arrow := ttlHead, "↑"
	switch order := l.Order.In(l.State); {
	case order == keylist.ByName:
		sorted = nameHead
	case order == keylist.BySize:
		sorted, arrow = sizeHead, "↓"
	case order == keylist.ByPolicy && rule == engine.ByCounter:
		sorted = useHead
	case order == keylist.ByPolicy && rule != engine.ByDeadline:
		sorted, arrow = useHead, "↓"
	}
	if column != sorted || column == ttlHead && !l.timed() {
		return l.Dim(words)
	}
	return l.Say(styled.Strong, words).Add(styled.Strong, arrow)
}

func (l layout) timed() bool {
	return slices.ContainsFunc(l.Keys, func(k engine.KeyInfo) bool { return k.Deadline != 0 })
}

// widest is the width that a column needs for its head and its cells.
func (l layout) widest(column keyHead, cell func(engine.KeyInfo) styled.Line) int {
	width := l.head(column).Width()
	for _, k := range l.Keys {
		width = max(width, cell(k).Width())
	}
	return width
}

func layOut(p diagram.Pen, t Table, width int) layout {
	l := layout{Pen: p, Table: t, gap: 1}
	if width >= spacedWidth {
		l.gap = diagram.Gap
	}
	// The time starts wide enough for the usual values, so that columns do not move as it passes.
	l.time = max(l.widest(ttlHead, l.timeOf), p.Plain(text.Span(59_900)).Width())
	if _, byUse := useHeads[t.State.Config.Policy.Rule()]; byUse {
		l.use = l.widest(useHead, l.useOf)
	}
	if width >= typedWidth {
		l.kind = max(l.widest(kindHead, l.kindOf), len("string"))
	}
	if width >= sizedWidth || t.Order == keylist.BySize {
		l.size = l.widest(sizeHead, l.sizeOf)
	}
	free := width - indent
	for _, column := range []int{l.kind, l.time, l.use, l.size} {
		if column > 0 {
			free -= l.gap + column
		}
	}
	// In a narrow table what is left sets the columns apart, and then the figures at the right edge.
	free = l.share(free, width)
	if l.kind == 0 && l.value > 0 {
		if gaps := 2 + min(l.use, 1) + min(l.size, 1); l.gap < diagram.Gap && free >= gaps {
			l.gap = diagram.Gap
			free -= gaps
		}
		l.value += free
	}
	l.rest = width - indent - l.name - l.gap
	l.names = diagram.Shorten(t.Names(), l.name)
	return l
}

// share divides what the figures leave among the name, the value and the bar.
func (l *layout) share(free, width int) (left int) {
	value := l.widest(valueHead, l.valueOf)
	leastValue := l.gap + min(value, shortestValue)
	leastBar := 1 + shortestBar

	// A long name comes before a long value or bar, since the name is what a row is found by.
	spare := free - leastValue
	if l.timed() && l.kind > 0 {
		spare -= leastBar
	} else if l.timed() { // A narrow table keeps room for one of the two.
		spare = free - max(leastValue, leastBar)
	}
	name := max(l.head(nameHead).Width(), l.nameWidth(width))
	l.name = min(name, max(spare, min(free, width/2), shortestName))
	free -= l.name

	// Where there is room for only one, the time can stand for the bar.
	if l.timed() && free >= leastBar && (free >= leastValue+leastBar || free < leastValue || l.use == 0) {
		l.bar = shortestBar
		free -= leastBar
	}
	if free >= leastValue {
		l.value = leastValue - l.gap
		free -= leastValue
	}
	// The rest goes round, a column at a time.
	for before := 0; free != before; {
		before = free
		for _, c := range []struct {
			width *int
			most  int
		}{{&l.name, name}, {&l.value, value}, {&l.value, value}, {&l.bar, longestBar}} {
			if free > 0 && *c.width > 0 && *c.width < c.most {
				*c.width++
				free--
			}
		}
	}
	return free
}

func (l layout) join(parts ...styled.Line) styled.Line {
	return styled.Join(l.gap, parts...).TrimRight()
}

// cells sets what follows the name in its columns.
func (l layout) cells(kind, value, ttl, use, size styled.Line) styled.Line {
	var cells []styled.Line
	add := func(cell styled.Line, width int) {
		if width > 0 {
			cells = append(cells, cell.Fit(width))
		}
	}
	ttlWidth := l.time + l.bar + min(l.bar, 1)
	add(kind, l.kind)
	add(value, l.value)
	add(ttl.AlignRight(ttlWidth), ttlWidth)
	add(use.AlignRight(l.use), l.use)
	add(size.AlignRight(l.size), l.size)
	return l.join(cells...)
}
