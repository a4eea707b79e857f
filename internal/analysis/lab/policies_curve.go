package lab

import (
	"math"
	"slices"

	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// curves draws hit ratio against memory. Twelve curves in one plot cannot be read, so it has the
// best policy, the worst and the optimal one, and each policy has a small curve in the table.
func (c *comparison) curves(p *page) {
	byRoom := slices.Collect(slices.Chunk(c.Results, len(c.Results)/len(c.sizes)))
	order := ranked(sums(byRoom))
	g := plot{height: 9, low: 0.9, high: 0.1, left: c.sizes[0].words(), right: c.sizes[len(c.sizes)-1].words()}
	for _, name := range plotted(order) {
		line := c.curve(name)
		g.curves = append(g.curves, line)
		g.low = min(g.low, math.Floor(10*slices.Min(line.ys))/10)
		g.high = max(g.high, math.Floor(10*min(slices.Max(line.ys), 0.9)+1)/10)
	}
	g.bottom, g.top = cellText(scaled(g.low, 100))+"%", cellText(scaled(g.high, 100))+"%"
	p.plot(g)
	p.legend(g.curves)
	c.curveTable(p, order)
	if c.supportsAdvice() {
		p.say(styled.Normal, c.curveVerdict(g, byRoom, order))
	}
	for i, results := range byRoom {
		if why := c.aboveOptimal(results); why != nil {
			p.say(styled.Dim, text.LabAtRoom.With(c.sizes[i].words(), why))
			break
		}
	}
}

func (c *comparison) curveVerdict(g plot, byRoom [][]result, order []result) text.Text {
	// The size at which the policies are furthest apart is the one at which the choice matters.
	at := 0
	for i := range byRoom {
		if gap(byRoom[i]) > gap(byRoom[at]) {
			at = i
		}
	}
	best := c.curve(order[0].Policy)
	return text.Sentences(
		text.LabGrowth.With(g.left, g.right, best.name, percent(best.ys[0]), percent(best.ys[len(best.ys)-1])),
		text.LabAtRoom.With(c.sizes[at].words(), c.verdict(byRoom[at])))
}

// sums adds up each policy's hits and refusals over all sizes.
func sums(byRoom [][]result) []result {
	total := slices.Clone(byRoom[0])
	for _, results := range byRoom[1:] {
		for i, r := range results {
			total[i].Hits += r.Hits
			total[i].OOMErrors += r.OOMErrors
			total[i].OverLimit += r.OverLimit
		}
	}
	return total
}

// outline picks from ranked results the first, the last policy that refused nothing, and optimal.
func plotted(order []result) []string {
	names := []string{order[0].Policy, order[0].Policy}
	for _, r := range order[1:] {
		if r.Policy == optimal {
			names = append(names, optimal)
		} else if !r.stuck() && !r.isReference() {
			names[1] = r.Policy
		}
	}
	return slices.Compact(names)
}

// gap is between the best and the worst policy that refused nothing.
func gap(results []result) float64 {
	least, most := 1.0, 0.0
	for _, r := range results {
		if !r.stuck() && !r.isReference() {
			least, most = min(least, r.HitRatio), max(most, r.HitRatio)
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

func (c *comparison) curveTable(p *page, order []result) {
	curveWidth := 10
	if p.narrow() {
		curveWidth = 0
	}
	cellWidth := len(" 100.0%!")
	for _, room := range c.sizes {
		cellWidth = max(cellWidth, p.of(styled.Dim, room.label()).Width()+2)
	}
	fit := max((p.width-nameWidth-curveWidth)/cellWidth, 1)
	for from := 0; from < len(c.sizes); from += fit {
		to := min(from+fit, len(c.sizes))
		heading := p.of(styled.Dim, text.LabPolicy).Fit(nameWidth + curveWidth)
		for _, room := range c.sizes[from:to] {
			heading = append(heading, p.of(styled.Dim, room.label()).Add(styled.Dim, " ").AlignRight(cellWidth)...)
		}
		p.add(heading)
		for _, total := range c.barRows(order) {
			row, line := styled.Of(styled.Normal, total.names[0]).Fit(nameWidth), c.curve(total.Policy)
			for x := 0; x < curveWidth && from == 0; x++ {
				row = row.Add(total.role(), column(1+scaled(line.at(float64(x)/float64(curveWidth-1)), 6)))
			}
			row = row.Fit(nameWidth + curveWidth)
			for _, r := range c.resultsOf(total.Policy)[from:to] {
				flag := " "
				if r.stuck() {
					flag = "!"
				}
				row = append(row, p.of(styled.Normal, percent(r.HitRatio)).Add(styled.Bad, flag).AlignRight(cellWidth)...)
			}
			p.add(row)
			if total.sameAs() != nil {
				p.wrap(total.sameAs(), 3)
			}
		}
	}
	if slices.ContainsFunc(order, func(r result) bool { return r.stuck() }) {
		p.say(styled.Dim, text.LabRefusedMark)
	}
}
