package lab

import (
	"math"
	"slices"

	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// curves draws hit ratio against memory. Twelve curves in one plot cannot be read, so it has the
// best policy, the worst and the optimal one, and each policy has a small curve in the table.
func (c *comparison) curves(p *chart.Page) {
	bySize := slices.Collect(slices.Chunk(c.Results, len(c.Results)/len(c.sizes)))
	order := ranked(sums(bySize))
	g := plot{height: 9, low: 0.9, high: 0.1, left: c.sizes[0].words(), right: c.sizes[len(c.sizes)-1].words()}
	for _, name := range plotted(order) {
		line := c.curve(name)
		g.curves = append(g.curves, line)
		g.low = min(g.low, math.Floor(10*slices.Min(line.ys))/10)
		g.high = max(g.high, math.Floor(10*min(slices.Max(line.ys), 0.9)+1)/10)
	}
	g.bottom = cellText(chart.Scale(g.low, 100)) + "%"
	g.top = cellText(chart.Scale(g.high, 100)) + "%"
	g.draw(p)
	g.drawLegend(p)
	c.curveTable(p, order)
	if c.supportsAdvice() {
		p.Say(styled.Normal, c.curveVerdict(g, bySize, order))
	}
	for i, results := range bySize {
		if why := c.aboveOptimal(results); why != nil {
			p.Say(styled.Dim, text.LabAtRoom.With(c.sizes[i].words(), why))
			break
		}
	}
}

func (c *comparison) curveVerdict(g plot, bySize [][]result, order []result) text.Text {
	// The size at which the policies are furthest apart is the one at which the choice matters.
	at := 0
	for i := range bySize {
		if gap(bySize[i]) > gap(bySize[at]) {
			at = i
		}
	}
	best := c.curve(order[0].Policy)
	return text.Sentences(
		text.LabGrowth.With(g.left, g.right, best.name, percent(best.ys[0]), percent(best.ys[len(best.ys)-1])),
		text.LabAtRoom.With(c.sizes[at].words(), c.verdict(bySize[at])))
}

// sums adds up each policy's hits and refusals over all sizes.
func sums(bySize [][]result) []result {
	total := slices.Clone(bySize[0])
	for _, results := range bySize[1:] {
		for i, r := range results {
			total[i].Hits += r.Hits
			total[i].OOMErrors += r.OOMErrors
			total[i].OverLimit += r.OverLimit
		}
	}
	return total
}

// plotted picks from ranked results the first, the last policy that refused nothing, and optimal.
func plotted(order []result) []string {
	names := []string{order[0].Policy, order[0].Policy}
	for _, r := range order[1:] {
		if r.Policy == optimal {
			names = append(names, optimal)
		} else if !r.Stuck() && !r.isReference() {
			names[1] = r.Policy
		}
	}
	return slices.Compact(names)
}

// gap is the difference in hit ratio between the best and the worst policy that refused nothing.
func gap(results []result) float64 {
	least, most := 1.0, 0.0
	for _, r := range results {
		if !r.Stuck() && !r.isReference() {
			least = min(least, r.HitRatio)
			most = max(most, r.HitRatio)
		}
	}
	return most - least
}

func (c *comparison) resultsOf(name string) []result {
	return slices.DeleteFunc(slices.Clone(c.Results), func(r result) bool { return r.Policy != name })
}

// curve has memory on a log scale, so that each doubling is as wide as the next.
func (c *comparison) curve(name string) curve {
	doublings := func(r cacheSize) float64 { return math.Log2(float64(r.bytes) / float64(c.sizes[0].bytes)) }
	line := curve{name: text.Plain(name)}
	for i, r := range c.resultsOf(name) {
		line.xs = append(line.xs, doublings(c.sizes[i])/doublings(c.sizes[len(c.sizes)-1]))
		line.ys = append(line.ys, r.HitRatio)
	}
	return line
}

func (c *comparison) curveTable(p *chart.Page, order []result) {
	curveWidth := 10
	if isNarrow(p) {
		curveWidth = 0
	}
	cellWidth := len(" 100.0%!")
	for _, size := range c.sizes {
		cellWidth = max(cellWidth, p.Words(styled.Dim, size.label()).Width()+2)
	}
	fit := max((p.Width-nameWidth-curveWidth)/cellWidth, 1)
	for from := 0; from < len(c.sizes); from += fit {
		to := min(from+fit, len(c.sizes))
		heading := p.Words(styled.Dim, text.LabPolicy).Fit(nameWidth + curveWidth)
		for _, size := range c.sizes[from:to] {
			heading = append(heading, p.Words(styled.Dim, size.label()).Add(styled.Dim, " ").AlignRight(cellWidth)...)
		}
		p.Row(heading)
		for _, total := range c.barRows(order) {
			row := styled.Of(styled.Normal, total.names[0]).Fit(nameWidth)
			line := c.curve(total.Policy)
			for x := 0; x < curveWidth && from == 0; x++ {
				hitRatio := line.at(float64(x) / float64(curveWidth-1))
				row = row.Add(total.role(), chart.Column(1+chart.Scale(hitRatio, 6), 0))
			}
			row = row.Fit(nameWidth + curveWidth)
			for _, r := range c.resultsOf(total.Policy)[from:to] {
				flag := " "
				if r.Stuck() {
					flag = "!"
				}
				row = append(row, p.Words(styled.Normal, percent(r.HitRatio)).Add(styled.Bad, flag).AlignRight(cellWidth)...)
			}
			p.Row(row)
			if total.sameAs() != nil {
				p.Wrap(total.sameAs(), 3)
			}
		}
	}
	if slices.ContainsFunc(order, func(r result) bool { return r.Stuck() }) {
		p.Say(styled.Dim, text.LabRefusedMark)
	}
}
