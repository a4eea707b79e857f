package inspect

import (
	"cmp"
	"math"
	"slices"

	"keyfall/engine"
	"keyfall/internal/analysis/ahead"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/jsonbytes"
	"keyfall/internal/text/styled"
)

func (p *page) drawAhead() {
	if p.Ahead == nil {
		if p.tooShort != nil {
			p.Section()
			p.Warn(p.tooShort)
		}
		return
	}
	horizon := p.horizon()
	groups := p.largestAhead(horizon)
	p.Section()
	p.Say(styled.Strong, text.AheadTitle)
	p.drawStacks(groups, horizon)
	p.drawLegend(groups, horizon)
	if p.Before != nil {
		p.Wrap(styled.Join(1, p.Words(styled.Strong, text.WhatIfBefore), p.figure(p.verdict(p.Before.Ahead))), 0)
		p.Wrap(styled.Join(1, p.Words(styled.Strong, text.WhatIfAfter), p.figure(p.verdict(p.Ahead))), 0)
	} else {
		p.Say(styled.Normal, p.verdict(p.Ahead))
	}
	if p.Ahead.hasRates() && p.hasKeys && slices.ContainsFunc(p.options.limits, p.isFull) {
		p.Warn(map[sampleKind]text.Message{ofLog: text.AheadOfFullLog, ofDumps: text.AheadOfFullDumps}[p.sample])
	}
	for _, m := range p.Ahead.Masses {
		p.Warn(text.AheadMass.With(text.N(m.Keys), text.Key(m.Pattern), p.moment(m.In), about(m.In)))
	}
	p.Say(styled.Dim, p.aheadNotes(horizon))
}

// outlooks has the one without the --ttl first, if there are two.
func (r *Report) outlooks() []*Ahead {
	if r.Before == nil {
		return []*Ahead{r.Ahead}
	}
	return []*Ahead{r.Before.Ahead, r.Ahead}
}

// horizons are the lengths of the time axis.
var horizons = []int64{
	30 * second, minute, 2 * minute, 5 * minute, 10 * minute, 30 * minute, hour, 2 * hour, 4 * hour, 8 * hour, 12 * hour,
	day, 2 * day, 4 * day, 8 * day, 14 * day, 30 * day, 90 * day, 365 * day,
}

// horizon shows the first limit that is met, or else how memory settles, and what each --ttl does.
func (r *Report) horizon() int64 {
	a := r.outlooks()[0]
	wanted := int64(day)
	if a.level != nil {
		wanted = a.level.In
	} else if grown := a.outlook.FullIn(r.used * 3 / 2); grown != nil && r.hasKeys && len(a.Limits) > 0 {
		wanted = min(wanted, *grown)
	}
	if at := slices.IndexFunc(a.Limits, func(f Limit) bool { return f.FullIn != nil && *f.FullIn > second }); at >= 0 {
		wanted = *a.Limits[at].FullIn
	}
	for _, rule := range r.options.ttls {
		wanted = max(wanted, rule.ttl)
	}
	at, _ := slices.BinarySearch(horizons, max(wanted*3/2, 2*a.SampleTime))
	return horizons[min(at, len(horizons)-1)]
}

// largestAhead lists the groups by the most that they take at the start or the end of the chart.
func (r *Report) largestAhead(horizon int64) []*Group {
	most := map[*Group]float64{}
	for _, g := range r.Groups {
		for _, a := range r.outlooks() {
			most[g] = max(most[g], a.trendOf(g).At(0).All, a.trendOf(g).At(horizon).All)
		}
	}
	groups := slices.DeleteFunc(slices.Clone(r.Groups), func(g *Group) bool { return most[g] == 0 })
	slices.SortStableFunc(groups, func(a, b *Group) int { return cmp.Compare(most[b], most[a]) })
	return groups
}

// drawLegend has the figures of each layer of the chart.
func (p *page) drawLegend(all []*Group, horizon int64) {
	groups := all[:min(len(all), cmp.Or(p.options.top, len(layerMarks)))]
	first := p.outlooks()[0]
	trends := func(head text.Text, of func(*ahead.Trend) text.Text) column {
		return columnOf(head, groups, func(g *Group) styled.Line { return p.change(of(first.trendOf(g)), of(p.Ahead.trendOf(g))) })
	}
	sizeAt := func(at int64) func(*ahead.Trend) text.Text {
		return func(t *ahead.Trend) text.Text { return roughBytes(t.At(at).All) }
	}
	now := columnOf(text.AheadNow, groups, func(g *Group) styled.Line { return p.figure(sizeAt(0)(first.trendOf(g))) })
	columns := []column{now, trends(text.ReplayIn.With(text.Span(horizon)), sizeAt(horizon))}
	if p.Ahead.hasRates() {
		columns = append(columns, trends(text.AheadNewKeys, newKeysOf), trends(text.AheadTheirTTL, ttlOf))
	}
	for i, row := range p.table(nil, groups, p.Width-2, columns...) {
		mark := styled.Spaces(1)
		if i > 0 {
			mark = styled.Line{layerMark(i - 1)}
		}
		p.Row(mark, styled.Spaces(1), row)
	}
	if p.hasKeys || len(all) > len(groups) {
		p.Row(styled.Line{restMark}, styled.Spaces(1), p.Words(styled.Dim, text.AheadRest))
	}
}

func newKeysOf(t *ahead.Trend) text.Text { return text.N(int64(significant(t.NewKeysPerHour))) }

func ttlOf(t *ahead.Trend) text.Text {
	switch {
	case t.NewKeysPerHour == 0:
		return text.Plain("")
	case t.TTL == 0:
		return text.AheadNoTTL
	}
	return about(t.TTL)
}

// significant keeps two digits, which is all that an estimate has.
func significant(n float64) float64 {
	unit := math.Pow(10, max(math.Floor(math.Log10(max(n, 1)))-1, 0))
	return math.Round(n/unit) * unit
}

func roughBytes(bytes float64) text.Text { return text.Bytes(max(math.Round(bytes), 0)) }

// about rounds a length of time to what an estimate can tell.
func about(ms int64) text.Span {
	const steps = 12 // A unit is fine enough if the time has so many of it.
	for _, unit := range []int64{30 * day, day, hour, 10 * minute, minute, 10 * second, second} {
		if ms >= steps*unit {
			return text.Span((ms + unit/2) / unit * unit)
		}
	}
	return text.Span((ms + 50) / 100 * 100)
}

// moment is the time of day, so long after the dump or the start of the log.
func (r *Report) moment(in int64) text.Text { return text.Minute(r.origin + in) }

// verdict says when the limits are met, and what memory comes to.
func (r *Report) verdict(a *Ahead) text.Text {
	if !a.hasRates() {
		return text.AheadOfStoredKeys.With(text.Bytes(a.level.Bytes))
	}
	var sentences []text.Text
	for _, f := range a.Limits {
		sentences = append(sentences, r.filling(f)...)
	}
	if a.level == nil {
		return text.Sentences(append(sentences, a.whyUnsettled()...)...)
	}
	switch size := text.Bytes(a.level.Bytes); {
	case a.level.In == 0:
		sentences = append(sentences, text.AheadStays.With(size))
	case a.level.Peak > max(a.level.Bytes, r.used)*21/20:
		sentences = append(sentences, text.AheadSettlesAfterPeak.With(size, about(a.level.In), text.Bytes(a.level.Peak)))
	default:
		sentences = append(sentences, text.AheadSettles.With(size, about(a.level.In)))
	}
	if a.level.Bytes < r.used*4/5 {
		sentences = append(sentences, text.AheadIfNotRefilled)
	}
	return text.Sentences(sentences...)
}

// whyUnsettled names the fastest group of each sort: that which has no end, and those whose end is not known.
func (a *Ahead) whyUnsettled() (sentences []text.Text) {
	var endless, renewed []*ahead.Trend
	perHour := 0.0
	for _, t := range a.outlook.Endless() {
		if t.IsRenewed() {
			renewed = append(renewed, t)
		} else if !slices.Contains(a.Trimmed, jsonbytes.Text(t.Group.Pattern)) {
			endless = append(endless, t)
			perHour += t.EndlessPerHour()
		}
	}
	if endless != nil {
		share := chart.Percent(endless[0].EndlessPerHour()/perHour, chart.Whole)
		sentences = append(sentences, text.AheadEndless.With(roughBytes(perHour), text.Key(endless[0].Group.Pattern), share))
	}
	if renewed != nil {
		sentences = append(sentences, text.AheadRenewed.With(text.Key(renewed[0].Group.Pattern), roughBytes(renewed[0].EndlessPerHour())))
	}
	if a.Trimmed != nil {
		sentences = append(sentences, text.AheadTrimmed.With(text.Key(a.Trimmed[0])))
	}
	return sentences
}

func (r *Report) filling(f Limit) []text.Text {
	limit := text.Bytes(f.MaxMemory)
	var full text.Text
	switch {
	case f.FullIn == nil:
		return []text.Text{text.AheadStaysBelow.With(limit)}
	case *f.FullIn < second:
		full = text.AheadFullNow.With(limit)
	default:
		full = text.AheadFullIn.With(limit, about(*f.FullIn), r.moment(*f.FullIn))
	}
	own := r.options.own
	then := text.Text(text.AheadThenEither)
	if r.options.isOwn(engine.NoEviction) {
		then = text.AheadThenFails
	} else if own != nil {
		then = text.AheadThenEvicts.With(text.Plain(own.String()))
	}
	switch {
	case f.NoTTLFullIn == nil, own != nil && !own.Volatile():
		return []text.Text{full, then}
	case *f.NoTTLFullIn < second:
		return []text.Text{full, then, text.AheadNoTTLFullNow}
	}
	return []text.Text{full, then, text.AheadNoTTLFullIn.With(about(*f.NoTTLFullIn))}
}

// aheadNotes say how little the estimate rests on.
func (r *Report) aheadNotes(horizon int64) text.Text {
	if !r.Ahead.hasRates() {
		return text.AheadOfStored
	}
	source := text.AheadOfDumps
	if r.sample == ofLog {
		source = text.AheadOfLog
	}
	for _, a := range r.outlooks() {
		for _, f := range a.Limits {
			horizon = max(horizon, *cmp.Or(f.FullIn, &horizon))
		}
	}
	stretch := significant(float64(horizon) / float64(r.Ahead.SampleTime))
	notes := []text.Text{source.With(text.Span(r.Ahead.SampleTime)), text.AheadStretched.With(text.N(int64(stretch)), about(horizon))}
	var slowing []string
	for _, g := range r.Groups {
		if r.Ahead.trendOf(g).Slowing {
			slowing = append(slowing, string(g.Pattern))
		}
	}
	if slowing != nil {
		notes = append(notes, text.AheadSlowing.With(text.Keys(slowing, len(slowing))))
	}
	if !r.hasKeys {
		notes = append(notes, text.AheadNoDump)
	}
	return text.Sentences(notes...)
}
