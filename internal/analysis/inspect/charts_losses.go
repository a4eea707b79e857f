package inspect

import (
	"cmp"
	"slices"
	"strings"

	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// A loss is the fewest and the most keys that a chart shows to go, of so many.
type loss struct{ least, most, keys int }

// lossOf gives the loss of a group, by its place in the report.
type lossOf func(group int) loss

func (of lossOf) sum(groups []int) (sum loss) {
	for _, i := range groups {
		l := of(i)
		sum = loss{sum.least + l.least, sum.most + l.most, sum.keys + l.keys}
	}
	return sum
}

func (l loss) share() text.Plain {
	least := percent(l.least, l.keys)
	most := percent(l.most, l.keys)
	if least == most {
		return most
	}
	return text.Plain(strings.TrimSuffix(string(least), "%")) + "-" + most
}

func (l loss) bar(width int) styled.Line {
	sure := cells(l.least, l.keys, width)
	possible := cells(l.most, l.keys, width)
	bar := styled.Of(styled.Bad, strings.Repeat("█", sure)+strings.Repeat("▒", possible-sure))
	return bar.Add(styled.Faint, strings.Repeat("╌", width-possible))
}

// A lossColumn is one policy in a table of losses.
type lossColumn struct {
	policy      string
	now, before lossOf        // before is nil unless there is a --ttl
	facts       []styled.Line // the cells of the rows above the groups
}

func (c lossColumn) figure(groups []int) styled.Line {
	if c.before == nil {
		return styled.Of(styled.Normal, string(c.now.sum(groups).share()))
	}
	return change(string(c.before.sum(groups).share()), string(c.now.sum(groups).share()))
}

// change sets a figure beside what it was before, unless the two are the same.
func change(before, now string) styled.Line {
	if before == now {
		return styled.Of(styled.Normal, now)
	}
	return styled.Of(styled.Dim, before+" → ").Add(styled.Strong, now)
}

// drawLosses has a row for each fact and then for each group, and a column for each policy.
func (p *page) drawLosses(columns []lossColumn, facts ...text.Text) {
	shown, others := p.groupsToShow(columns)
	var rows [][]int
	for _, i := range shown {
		rows = append(rows, []int{i})
	}
	if others != nil {
		rows = append(rows, others)
	}
	figure, column := len("100%"), 0
	for _, c := range columns {
		for _, row := range rows {
			figure = max(figure, c.figure(row).Width())
		}
		column = max(column, len(c.policy), widest(c.facts))
	}
	var heads []styled.Line
	for _, fact := range facts {
		heads = append(heads, p.Words(styled.Dim, fact))
	}
	heads = append(heads, p.names(p.groupsAt(shown), max(p.Width/3, p.Width-len(columns)*(figure+13)-2))...)
	if others != nil {
		heads = append(heads, p.Words(styled.Dim, text.InspectOthers))
	}
	names := widest(heads) + 2
	bar := min(max((p.Width+2-names)/len(columns)-figure-3, 5), 10)
	column = max(column, bar+1+figure) + 2
	for some := range slices.Chunk(columns, max((p.Width+2-names)/column, 1)) {
		p.drawLossRows(some, heads, rows, lossLayout{names: names, column: column, bar: bar, figure: figure})
	}
	if others != nil {
		p.Say(styled.Dim, text.InspectOthersMean.With(text.N(len(others))))
	}
}

// A lossLayout has the widths of a table of losses.
type lossLayout struct{ names, column, bar, figure int }

func (p *page) drawLossRows(columns []lossColumn, heads []styled.Line, rows [][]int, l lossLayout) {
	draw := func(head styled.Line, cell func(lossColumn) styled.Line) {
		row := head.Fit(l.names)
		for _, c := range columns {
			row = append(row, cell(c).Fit(l.column)...)
		}
		p.Row(row.TrimRight())
	}
	draw(nil, func(c lossColumn) styled.Line { return styled.Of(styled.Dim, c.policy) })
	facts := len(heads) - len(rows)
	for i, head := range heads[:facts] {
		draw(head, func(c lossColumn) styled.Line { return c.facts[i] })
	}
	for i, groups := range rows {
		draw(heads[facts+i], func(c lossColumn) styled.Line {
			return styled.Join(1, c.now.sum(groups).bar(l.bar), c.figure(groups).AlignRight(l.figure))
		})
	}
}

func (r *Report) groupsAt(places []int) (groups []*Group) {
	for _, i := range places {
		groups = append(groups, r.Groups[i])
	}
	return groups
}

// groupsToShow gives the places of the largest groups and of those that suffer most, and then of the others.
func (r *Report) groupsToShow(columns []lossColumn) (shown, others []int) {
	harm := make([]float64, len(r.Groups))
	for i := range r.Groups {
		keys := 0
		for _, c := range columns {
			l := c.now(i)
			keys = max(keys, l.keys)
			share := float64(l.most) / float64(max(l.keys, 1))
			harm[i] = max(harm[i], float64(l.most)*share*share) // The share counts most, but one lost key is not much.
		}
		switch {
		case keys == 0:
		case len(shown) < r.top():
			shown = append(shown, i)
		default:
			others = append(others, i)
		}
	}
	slices.SortStableFunc(others, func(a, b int) int { return cmp.Compare(harm[b], harm[a]) })
	for len(others) > 0 && len(shown) < 2*r.top() && harm[others[0]] > 0 {
		shown = append(shown, others[0])
		others = others[1:]
	}
	if len(others) == 0 {
		return shown, nil
	}
	return shown, others
}
