package inspect

import (
	"slices"
	"strings"

	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

func (p *page) drawExpiry() {
	const height = 4
	p.Row()
	p.Say(styled.Strong, text.InspectExpiry)
	if len(p.Expiry) == 0 {
		p.Say(styled.Dim, text.InspectNoExpiry)
		return
	}
	most := slices.MaxFunc(p.Expiry, func(a, b Span) int { return a.Keys - b.Keys }).Keys
	column := min(max(p.Width/len(p.Expiry), 2), 9)
	rows := make([]styled.Line, height+2)
	for i, span := range p.Expiry {
		role := styled.Good
		eighths := cells(span.Keys, most, chart.Eighths*height)
		if slices.ContainsFunc(p.masses, span.has) {
			role = styled.Warn
		}
		for y := range height {
			block := chart.Column(eighths, height-1-y)
			rows[y] = rows[y].Add(role, " "+strings.Repeat(block, column-1))
		}
		label := p.Words(styled.Dim, text.InspectLater)
		if i < len(marks) {
			label = styled.Of(styled.Dim, text.Span(span.To).In(text.English))
		}
		rows[height] = append(rows[height], styled.Of(styled.Normal, short(span.Keys)).AlignRight(column)...)
		rows[height+1] = append(rows[height+1], label.Cut(column-1).AlignRight(column)...)
	}
	for _, row := range rows {
		p.Row(row)
	}
	p.Say(styled.Dim, text.InspectExpiryMean)
	if p.masses != nil && p.header == nil { // A dump has this among its findings.
		p.Warn(p.masses[0].words())
	}
}

func (s Span) has(m massExpiry) bool {
	middle := m.from + m.length/2
	return s.From < middle && middle <= s.To
}

func (m *massExpiry) words() text.Text {
	keys := text.N(m.keys)
	group := text.Key(m.pattern)
	if 2*m.ofGroup <= m.keys {
		return text.InspectMassMixed.With(keys, text.Span(m.from), text.Span(m.length), group, text.N(m.ofGroup))
	}
	return text.InspectMass.With(keys, text.Span(m.from), text.Span(m.length), group)
}

// short writes a count in five columns.
func short(n int) string {
	switch {
	case n >= 10_000_000:
		return digits(n/1_000_000) + "M"
	case n >= 100_000:
		return digits(n/1000) + "k"
	}
	return digits(n)
}
