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
	sort     *show
	step     sortStep
	rows     []pathRow // the rows, from the top
	focus    int       // the row to keep in sight
	cameFrom int       // where the row at work stood before this step
	barWidth int
}

// A pathRow is a row with its places in show.Rows and show.loaded.
type pathRow struct {
	engine.SortRow
	at, loadedAt int
}

// paths has the rows that have taken their places on top, and the rest in the order of the source.
func (s *show) paths(p diagram.Pen, step sortStep) sortPaths {
	v := sortPaths{Pen: p, sort: s, step: step}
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
	case step.row != everyRow:
		v.focus = step.row
	case s.Fault != nil:
		v.focus = len(v.rows) - 1
	case step.phase >= limiting:
		v.focus = max(slices.IndexFunc(v.rows, func(r pathRow) bool { return s.kept(r.SortRow) }), 0)
	}
	v.cameFrom = v.focus
	if step.phase == ordering && step.row != everyRow {
		for _, r := range v.rows[step.row:] {
			if r.loadedAt < v.rows[step.row].loadedAt {
				v.cameFrom++
			}
		}
	}
	return v
}

// placed says whether Rows[at] has taken its place.
func (v sortPaths) placed(at int) bool {
	if v.sort.Skipped {
		return v.step.phase >= weighing
	}
	return v.step.done(ordering, at, everyRow, toWeight)
}

func (v sortPaths) atWork(r pathRow) bool {
	if v.step.phase == weighing {
		return r.loadedAt == v.step.row
	}
	return r.at == v.step.row
}

func (v sortPaths) picked(key string) bool {
	return v.Picked != nil && v.Picked.DB == v.sort.DB && v.Picked.Key == key
}

// omitted is how many elements the event did not keep.
func (v sortPaths) omitted() int { return v.sort.Elements - len(v.rows) }

// draw fits the paths to a box. If they must scroll anyway, they leave so many rows to the words.
func (v sortPaths) draw(width, height, words int) []styled.Line {
	if len(v.rows) == 0 || height < 1 {
		return nil
	}
	l, blocks := v.layOut(width, height)
	if blocks > 1 {
		var lines []styled.Line
		each := diagram.DivideUp(len(v.rows), blocks)
		for block := 0; block*each < len(v.rows); block++ {
			rows := v.block(l, block*each, min((block+1)*each, len(v.rows)))
			lines = chart.SideBySide(lines, rows, block*(l.width()+blockGap))
		}
		return lines
	}
	if len(v.rows)+min(v.omitted(), 1) >= height {
		height = max(height-words, 1)
	}
	if height == 1 {
		return v.block(l, v.focus, v.focus+1)[1:]
	}
	shown := min(len(v.rows), height-1)
	footed := shown < v.sort.Elements && height > 2
	if footed {
		shown = min(shown, height-2)
	}
	first := min(max(v.focus-(shown-1)/2, 0), len(v.rows)-shown)
	if v.step.phase >= limiting && v.step.row == everyRow && v.sort.Fault == nil {
		first = min(max(v.focus-max(shown-(v.sort.To-v.sort.From), 0)/2, 0), len(v.rows)-shown)
	}
	lines := v.block(l, first, first+shown)
	if l.keys > 0 {
		lines = chart.SideBySide(lines, v.keys(len(lines)), l.width()-l.keys)
	}
	if footed {
		lines = append(lines, v.foot(v.sort.Elements-shown, width))
	}
	return lines
}

// block is the heading, and the rows from one index up to another.
func (v sortPaths) block(l pathLayout, from, to int) []styled.Line {
	lines := []styled.Line{l.heading()}
	starts := l.starts()
	for i := from; i < to; i++ {
		lines = append(lines, v.path(l, starts, i))
	}
	return lines
}

// path draws row i, as far as the step has come. starts has where each column begins.
func (v sortPaths) path(l pathLayout, starts []int, i int) styled.Line {
	r := v.rows[i]
	line := v.margin(i)
	cut := v.sort.Fault == nil && v.step.phase >= limiting && !v.sort.kept(r.SortRow)
	for n, c := range l.columns {
		if !c.shown(r) {
			continue
		}
		cell := c.cell(r).Cut(c.width)
		if len(cell) == 0 {
			continue
		}
		at := starts[n]
		arrowRole := styled.Faint
		if c.right {
			at += c.width - cell.Width()
		}
		switch {
		case cut:
			cell = greyed(cell)
		case c.works != nil && c.works(r):
			cell = lit(cell)
			arrowRole = styled.Current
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
	readsPicked := func(l engine.Lookup) bool { return stored(l) && v.picked(l.Key) }
	if slices.ContainsFunc(lookupsOf(v.rows[i].SortRow), readsPicked) {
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
	s := v.sort
	parts := []styled.Line{slices.Concat(styled.Spaces(pathMargin), v.Dim(text.PicSortMore.With(text.N(hidden))))}
	most, cells := max(s.ByLookups, s.GetLookups), max(width/7, 1)
	if v.Narrow() {
		cells = max(width/10, 1)
	}
	meter := func(name string, ph sortPhase, lookups int) {
		if lookups > 0 && v.step.done(ph, len(v.rows), everyRow, toWeight) {
			filled := chart.Track(styled.Normal, 0, diagram.DivideUp(lookups*cells, most), cells)
			count := v.Plain(text.PicLookups.With(text.N(lookups)))
			if v.Narrow() && min(s.ByLookups, s.GetLookups) > 0 { // Two meters leave no room for the word.
				count = v.Plain(text.N(lookups))
			}
			parts = append(parts, styled.Join(1, v.head(ph, text.Plain(name)), filled, count))
		}
	}
	meter("BY", weighing, s.ByLookups)
	meter("GET", fetching, s.GetLookups)
	line := styled.Join(diagram.Gap, parts...)
	if s.Comparisons == 0 || !v.step.done(ordering, len(v.rows), everyRow, toWeight) {
		return line
	}
	comparisons := v.Plain(text.PicComparisons.With(text.N(s.Comparisons)))
	if fuller := styled.Join(diagram.Gap, line, comparisons); fuller.Width() <= width {
		return fuller
	}
	return line
}
