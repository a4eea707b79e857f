package inspect

import (
	"cmp"
	"strings"

	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// How much of the report a chart shows. JSON and CSV have it all.
const (
	shownGroups = 10
	leastBar    = 14 // the cells that long names leave to a bar
)

// A page is a Report that is being laid out.
type page struct {
	chart.Page
	*Report
}

// right is words at the right edge of a column.
func (p *page) right(role styled.Role, words text.Text, width int) styled.Line {
	return p.Words(role, words).AlignRight(width)
}

// totals are the sentences that open the report.
func (r *Report) totals() text.Text {
	facts := []text.Text{text.InspectTotals.With(text.N(r.Keys), text.Bytes(r.Bytes), text.N(r.NoTTL))}
	if r.Dead > 0 {
		facts = append(facts, text.InspectDead.With(text.N(r.Dead)))
	}
	if r.FieldTTL > 0 {
		facts = append(facts, text.InspectFieldTTL.With(text.N(r.FieldTTL)))
	}
	if tables := r.used - r.NotData - r.Bytes; tables > r.used/20 {
		facts = append(facts, text.InspectTables.With(text.Bytes(tables)))
	}
	if r.NotData > 0 {
		facts = append(facts, text.InspectNotData.With(text.Bytes(r.NotData)))
	}
	return text.Sentences(facts...)
}

// top is how many groups a table lists.
func (r *Report) top() int { return cmp.Or(r.options.top, shownGroups) }

func (r *Report) draw(width int, lang text.Lang) []styled.Line {
	p := &page{Page: chart.Page{Width: width, Lang: lang}, Report: r}
	switch {
	case r.options.onlyReplay:
		p.drawWarnings(r.inputWarnings)
		p.drawReplays()
	case !r.hasKeys:
		p.drawWithoutKeys()
	case r.header == nil: // At a prompt, what was asked for must be in sight.
		p.drawTotals()
		p.drawWarnings(p.warnings())
		p.drawForecasts()
		p.drawAhead()
		p.drawKeys()
	case r.Replays != nil || r.Ahead != nil || r.inputWarnings != nil || r.tooShort != nil:
		p.drawWarnings(p.warnings())
		p.drawOverTime()
		p.drawFindings()
		p.drawTotals()
		p.drawKeys()
	default:
		p.drawFindings()
		p.drawTotals()
		p.drawWarnings(p.warnings())
		p.drawKeys()
		p.drawForecasts()
	}
	return p.Page.Lines
}

// drawWithoutKeys leaves out findings that have nothing to say, if a log has.
func (p *page) drawWithoutKeys() {
	if p.Ahead == nil || p.Diagnosis.SaysMore() {
		p.Rows(p.Diagnosis.Lines(p.Width, p.Lang))
	}
	p.drawWarnings(p.inputWarnings)
	p.drawAhead()
	if p.Ahead != nil {
		p.Say(styled.Dim, text.Sentences(p.log.LogRemarks()...))
	}
}

// drawOverTime starts with who is lost if the flags ask that, and otherwise with how memory grows.
func (p *page) drawOverTime() {
	asksWho := p.options.ttls == nil && (p.options.policies != nil || p.options.keep != nil)
	p.drawGrowth()
	if !asksWho {
		p.drawAhead()
	}
	if p.Replays == nil {
		p.drawForecasts()
	}
	p.drawReplays()
	if asksWho {
		p.drawAhead()
	}
}

func (p *page) drawFindings() {
	if p.Diagnosis.SaysMore() {
		p.Section()
		p.Rows(p.Diagnosis.Lines(p.Width, p.Lang))
	}
}

func (p *page) drawTotals() {
	p.Section()
	if p.header != nil {
		p.Say(styled.Dim, text.InspectOfDump.With(text.Plain(p.header.Server), text.Date(p.At)))
	}
	p.Say(styled.Normal, p.totals())
}

func (p *page) drawWarnings(warnings []text.Text) {
	for _, warning := range warnings {
		p.Warn(warning)
	}
}

func (p *page) drawKeys() {
	if p.Keys == 0 {
		return
	}
	p.drawGroups()
	p.drawBiggest()
	p.drawExpiry()
	if p.options.limits == nil && p.Replays == nil {
		p.Section()
		suggested := roundSize(max(p.UsedMemory, p.Bytes) - p.Bytes/4)
		p.Say(styled.Dim, text.InspectTryLimit.With(text.Plain(suggested)))
	}
}

// roundSize is about so many bytes, as maxmemory takes them.
func roundSize(bytes int64) string {
	for i, unit := range []string{"gb", "mb", "kb"} {
		if each := int64(1) << (30 - 10*i); bytes >= 4*each {
			return digits(bytes/each) + unit
		}
	}
	return digits(bytes)
}

func percent[T int | int64](part, whole T) text.Plain {
	return chart.Percent(chart.Share(part, whole), chart.Whole)
}

// cells is the length of a bar. Any part above 0 gets a cell.
func cells[T int | int64](part, whole T, width int) int {
	return chart.ScaleUp(chart.Share(part, whole), width)
}

func (p *page) sayMore(groups int) {
	if groups > 0 {
		p.Say(styled.Dim, text.InspectMore.With(text.N(groups)))
	}
}

func (p *page) drawGroups() {
	all := p.stored()
	groups := all[:min(len(all), p.top())]
	rows := p.table(p.Words(styled.Strong, text.InspectGroups), groups, p.Width-leastBar,
		columnOf(text.InspectKeys, groups, func(g *Group) styled.Line { return p.figure(text.N(g.Keys)) }),
		columnOf(text.InspectBytes, groups, func(g *Group) styled.Line { return p.figure(text.Bytes(g.Bytes)) }),
		columnOf(text.InspectNoTTL, groups, func(g *Group) styled.Line { return p.figure(percent(g.NoTTL, g.Keys)) }),
	)
	p.Section()
	legend := p.Words(styled.Dim, text.InspectLegend)
	if heads := styled.Join(2, rows[0], legend); heads.Width() <= p.Width || !styled.IsNarrow(p.Width) {
		p.Row(heads)
	} else {
		p.Row(legend.AlignRight(p.Width))
		p.Row(rows[0])
	}
	for i, g := range groups {
		length := cells(g.Bytes, groups[0].Bytes, p.Width-rows[0].Width()-2)
		solid := min(cells(g.tally().NoTTLSize.Bytes, g.tally().Size.Bytes, length), length)
		p.Row(rows[1+i], styled.Of(styled.Warn, "  "+strings.Repeat("█", solid)).Add(styled.Good, strings.Repeat("░", length-solid)))
	}
	p.sayMore(len(all) - len(groups))
	p.Say(styled.Dim, text.InspectGroupsMean)
	if p.header == nil { // A dump has these among its findings.
		p.warnOfMissingTTLs()
	}
}

// warnOfMissingTTLs names the large groups that never expire, and those in which a few keys lack a TTL.
func (p *page) warnOfMissingTTLs() {
	facts := p.facts()
	for _, g := range facts.Leaks {
		p.Warn(text.InspectLeak.With(text.Key(g.Pattern), percent(g.Bytes, p.Bytes)))
	}
	for _, g := range facts.Strays {
		p.Warn(text.InspectStrays.With(text.Key(g.Pattern), text.N(g.NoTTL), text.N(g.Keys), text.Key(g.Stray)))
	}
}
