package lab

import (
	"slices"
	"strings"

	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// A barRow is a row for one policy, or for several that refused writes and fared exactly alike.
type barRow struct {
	result
	names []string
}

func (c *comparison) barRows(order []result) []barRow {
	alike := func(a, b result) bool { return a.Counts == b.Counts }
	var rows []barRow
	for _, r := range order {
		at := slices.IndexFunc(rows, func(row barRow) bool {
			return r.Stuck() && slices.EqualFunc(c.resultsOf(row.Policy), c.resultsOf(r.Policy), alike)
		})
		if at < 0 {
			at = len(rows)
			rows = append(rows, barRow{result: r})
		}
		rows[at].names = append(rows[at].names, r.Policy)
	}
	isVolatile := func(name string) bool { return strings.HasPrefix(name, "volatile-") }
	for i, row := range rows {
		others := slices.DeleteFunc(slices.Clone(row.names), isVolatile)
		if len(row.names)-len(others) == len(rowNames())-len(slices.DeleteFunc(rowNames(), isVolatile)) {
			rows[i].names = append([]string{"volatile-*"}, others...)
		}
	}
	return rows
}

// sameAs names the row's other policies, or is nil.
func (row barRow) sameAs() styled.Line {
	if len(row.names) == 1 {
		return nil
	}
	return styled.Of(styled.Normal, " = "+strings.Join(row.names[1:], ", "))
}

// bar is hollow where writes were refused, since those hits come from a cache that is stuck.
func (r result) bar(width int) styled.Line {
	hits := chart.Scale(r.HitRatio, width)
	switch {
	case r.isReference():
		return styled.Of(styled.Dim, strings.Repeat("░", hits))
	case !r.Stuck():
		return styled.Of(r.role(), chart.Bar(r.HitRatio, width))
	}
	refused := min(max(chart.Scale(share(r.OOMErrors, r.Hits+r.Misses), width), 1), width)
	return styled.Of(styled.Dim, strings.Repeat("╌", min(hits, width-refused))).Add(styled.Bad, strings.Repeat("!", refused))
}

func (c *comparison) bars(p *chart.Page) {
	const ratioWidth, countWidth = len("100.0% "), len(" 10,000,000")
	columns := func(evicted, refused styled.Line) styled.Line {
		if isNarrow(p) {
			return nil
		}
		return slices.Concat(evicted.AlignRight(countWidth), refused.AlignRight(countWidth))
	}
	heads := columns(p.Words(styled.Dim, text.LabEvicted), p.Words(styled.Dim, text.LabRefusedHead))
	barWidth := max(p.Width-nameWidth-ratioWidth-heads.Width(), 0)
	p.Row(p.Words(styled.Dim, text.LabPolicy).Fit(nameWidth),
		p.Words(styled.Dim, text.LabHitRatio).Fit(ratioWidth+barWidth), heads)
	rows := c.barRows(ranked(c.Results))
	for _, row := range rows {
		ratio := styled.Strong
		refusals := p.Words(styled.Normal, text.N(0))
		if row.isReference() {
			refusals = p.Words(styled.Dim, text.LabIdeal)
		} else if row.Stuck() {
			ratio = styled.Dim
			refusals = p.Words(styled.Bad, text.N(row.OOMErrors))
		}
		if p.SpareRows >= len(rows) {
			p.Row()
		}
		p.Row(styled.Of(styled.Normal, row.names[0]).Fit(nameWidth),
			p.Words(ratio, percent(row.HitRatio)+" ").AlignRight(ratioWidth),
			row.bar(barWidth).Fit(barWidth), columns(p.Words(styled.Normal, text.N(row.Evictions)), refusals))
		if row.Stuck() {
			row.noteRefusals(p, nameWidth+ratioWidth)
		}
	}
}

// noteRefusals stands under the bar if there is room, beside the names of the row's other policies.
func (row barRow) noteRefusals(p *chart.Page, indent int) {
	others := row.sameAs()
	note := p.Words(styled.Bad, text.LabWritesRefused.With(text.N(row.OOMErrors)))
	if row.OverLimit > 0 {
		note = p.Words(styled.Bad, text.LabOverLimit.With(text.Bytes(row.OverLimit)))
	}
	if others.Width() < indent && indent+note.Width() <= p.Width {
		p.Row(others.Fit(indent), note)
		return
	}
	if others != nil {
		p.Wrap(others, 3)
	}
	p.Wrap(slices.Concat(styled.Spaces(1), note), 3)
}
