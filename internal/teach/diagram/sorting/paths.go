package sorting

import (
	"cmp"
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// sortPaths is the rows of a SORT as they stand at one step.
type sortPaths struct {
	diagram.Pen
	s        *sorting
	m        sortStep
	rows     []pathRow // from the top
	focus    int       // the row to keep in sight
	cameFrom int       // where the row at work stood before this step
	barWidth int
}

// A pathRow is a row with its places in sorting.Rows and sorting.loaded.
type pathRow struct {
	engine.SortRow
	at, loadedAt int
}

// paths has the rows that have taken their places on top, and the rest in the order of the source.
func (s *sorting) paths(p diagram.Pen, m sortStep) sortPaths {
	v := sortPaths{Pen: p, s: s, m: m}
	for i, r := range s.loaded {
		at := i
		if s.Fault == nil {
			at = r.Rank - s.Rows[0].Rank
		}
		v.rows = append(v.rows, pathRow{r, at, i})
	}
	position := func(r pathRow) int {
		if v.placed(r.at) {
			return r.at
		}
		return len(v.rows) + r.loadedAt
	}
	slices.SortFunc(v.rows, func(a, b pathRow) int { return cmp.Compare(position(a), position(b)) })
	switch {
	case m.row != everyRow:
		v.focus = m.row
	case s.Fault != nil:
		v.focus = len(v.rows) - 1
	case m.phase >= limiting:
		v.focus = max(slices.IndexFunc(v.rows, func(r pathRow) bool { return s.kept(r.SortRow) }), 0)
	}
	v.cameFrom = v.focus
	if m.phase == ordering && m.row != everyRow {
		for _, r := range v.rows[m.row:] {
			if r.loadedAt < v.rows[m.row].loadedAt {
				v.cameFrom++
			}
		}
	}
	return v
}

// placed says whether Rows[at] has taken its place.
func (v sortPaths) placed(at int) bool {
	if v.s.Skipped {
		return v.m.phase >= weighing
	}
	return v.m.done(ordering, at, everyRow, toWeight)
}

func (v sortPaths) atWork(r pathRow) bool {
	if v.m.phase == weighing {
		return r.loadedAt == v.m.row
	}
	return r.at == v.m.row
}

func (v sortPaths) picked(key string) bool {
	return v.Picked != nil && v.Picked.DB == v.s.DB && v.Picked.Key == key
}

// unheld is how many elements the event did not keep.
func (v sortPaths) unheld() int { return v.s.Elements - len(v.rows) }

// draw leaves some rows to the words around the paths, if the paths must scroll anyway.
func (v sortPaths) draw(width, height, words int) []styled.Line {
	if len(v.rows) == 0 || height < 1 {
		return nil
	}
	l, blocks := v.layOut(width, height)
	if blocks > 1 {
		var lines []styled.Line
		each := (len(v.rows) + blocks - 1) / blocks
		for block := 0; block*each < len(v.rows); block++ {
			lines = chart.SideBySide(lines, v.block(l, block*each, min((block+1)*each, len(v.rows))), block*(l.width()+blockGap))
		}
		return lines
	}
	if len(v.rows)+min(v.unheld(), 1) >= height {
		height = max(height-words, 1)
	}
	if height == 1 {
		return v.block(l, v.focus, v.focus+1)[1:]
	}
	shown := min(len(v.rows), height-1)
	footed := shown < v.s.Elements && height > 2
	if footed {
		shown = min(shown, height-2)
	}
	first := min(max(v.focus-(shown-1)/2, 0), len(v.rows)-shown)
	if v.m.phase >= limiting && v.m.row == everyRow && v.s.Fault == nil {
		first = min(max(v.focus-max(shown-(v.s.To-v.s.From), 0)/2, 0), len(v.rows)-shown)
	}
	lines := v.block(l, first, first+shown)
	if l.keys > 0 {
		lines = chart.SideBySide(lines, v.keys(len(lines)), l.width()-l.keys)
	}
	if footed {
		lines = append(lines, v.foot(v.s.Elements-shown, width))
	}
	return lines
}

// block is the heading, and the rows from one up to another.
func (v sortPaths) block(l pathLayout, from, to int) []styled.Line {
	lines, starts := []styled.Line{l.heading()}, l.starts()
	for i := from; i < to; i++ {
		lines = append(lines, v.path(l, starts, i))
	}
	return lines
}

func (v sortPaths) path(l pathLayout, starts []int, i int) styled.Line {
	r, line := v.rows[i], v.margin(i)
	cut := v.s.Fault == nil && v.m.phase >= limiting && !v.s.kept(r.SortRow)
	for n, c := range l.columns {
		if !c.shown(r) {
			continue
		}
		cell := c.cell(r).Cut(c.width)
		if len(cell) == 0 {
			continue
		}
		at, arrowRole := starts[n], styled.Faint
		if c.right {
			at += c.width - cell.Width()
		}
		switch {
		case cut:
			cell = greyed(cell)
		case c.works != nil && c.works(r):
			cell, arrowRole = lit(cell), styled.Current
		}
		if shaft := at - line.Width() - 3; c.arrow && shaft >= 0 {
			line = line.Add(arrowRole, " "+strings.Repeat("─", shaft)+"→")
		}
		line = append(diagram.Pad(line, at), cell...)
	}
	return line
}

// lit is a cell at work. What warns keeps its colour, and a pattern stays apart from the element.
func lit(cell styled.Line) styled.Line {
	cell = slices.Clone(cell)
	for i, span := range cell {
		if span.Role == styled.Normal || span.Role == styled.Strong {
			cell[i].Role = styled.Current
		}
	}
	return cell
}

// greyed is a cell of a row that LIMIT has left out.
func greyed(cell styled.Line) styled.Line {
	if strings.Trim(cell.String(), " ▆│") == "" {
		return diagram.Recolour(cell, styled.Faint)
	}
	return diagram.Recolour(cell, styled.Dim)
}

// margin marks a row that reads the picked key, the row at work, and the way that it has moved up.
func (v sortPaths) margin(i int) styled.Line {
	line := styled.Spaces(1)
	if slices.ContainsFunc(lookupsOf(v.rows[i].SortRow), func(l engine.Lookup) bool { return stored(l) && v.picked(l.Key) }) {
		line = styled.Line{diagram.Picked.Sign()}
	}
	switch {
	case v.atWork(v.rows[i]):
		line = append(line, diagram.Looked.Sign())
	case v.focus < i && i < v.cameFrom:
		line = line.Add(styled.Current, "│")
	case v.focus < i && i == v.cameFrom:
		line = line.Add(styled.Current, "╰")
	}
	return diagram.Pad(line, pathMargin)
}

// foot counts the rows out of sight, and the work that they hide. Its bars compare BY with GET.
func (v sortPaths) foot(hidden, width int) styled.Line {
	s := v.s
	parts := []styled.Line{slices.Concat(styled.Spaces(pathMargin), v.Dim(text.PicSortMore.With(text.N(hidden))))}
	most, cells := max(s.ByLookups, s.GetLookups), max(width/7, 1)
	meter := func(name string, ph sortPhase, lookups int) {
		if lookups > 0 && v.m.done(ph, len(v.rows), everyRow, toWeight) {
			filled := chart.Track(styled.Normal, 0, (lookups*cells+most-1)/most, cells)
			parts = append(parts, styled.Join(1, v.head(ph, text.Plain(name)), filled, v.Plain(text.PicLookups.With(text.N(lookups)))))
		}
	}
	meter("BY", weighing, s.ByLookups)
	meter("GET", fetching, s.GetLookups)
	line := styled.Join(diagram.Gap, parts...)
	if s.Comparisons == 0 || !v.m.done(ordering, len(v.rows), everyRow, toWeight) {
		return line
	}
	if fuller := styled.Join(diagram.Gap, line, v.Plain(text.PicComparisons.With(text.N(s.Comparisons)))); fuller.Width() <= width {
		return fuller
	}
	return line
}
