package inspect

import (
	"cmp"
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

func (p *page) drawForecasts() {
	drawn, allFit := false, true
	for _, limit := range p.options.limits {
		p.Row()
		p.Say(styled.Strong, text.InspectForecast.With(text.Bytes(limit)))
		p.Say(styled.Normal, p.headroom(limit))
		if p.used <= limit && !p.isFull(limit) {
			continue
		}
		allFit = false
		forecasts := slices.DeleteFunc(slices.Clone(p.Forecasts), func(f Forecast) bool { return f.MaxMemory != limit })
		evicting := slices.DeleteFunc(slices.Clone(forecasts), func(f Forecast) bool {
			return f.Policy == engine.NoEviction.String()
		})
		if len(evicting) > 0 {
			p.drawLosses(evicting)
			drawn = true
		} else if p.isFull(limit) && len(forecasts) == 0 {
			p.Say(styled.Normal, text.InspectCannotTell)
		}
		p.warnOfOOM(forecasts, limit)
	}
	if allFit {
		return
	}
	if drawn && p.Unexplained > 0 {
		p.Say(styled.Dim, text.InspectForecastRange)
	} else if slices.ContainsFunc(p.Forecasts, Forecast.isRange) {
		p.Say(styled.Dim, text.InspectForecastShrink)
	} else if drawn {
		p.Say(styled.Dim, text.InspectForecastMean)
	}
	for _, note := range p.forecastNotes() {
		p.Say(styled.Dim, note)
	}
}

func (r *Report) headroom(limit int64) text.Text {
	used, apart := text.Bytes(r.used), text.Bytes(max(limit-r.used, r.used-limit))
	switch full := r.isFull(limit); {
	case full && r.Unexplained > 0:
		return text.InspectMayBeFull.With(used, text.Bytes(r.nextBytes(limit)))
	case full && r.used <= limit:
		return text.InspectFull.With(used, apart, text.Bytes(r.nextBytes(limit)))
	case full:
		return text.InspectFullOver.With(used, apart, text.Bytes(r.nextBytes(limit)))
	case r.used <= limit:
		return text.InspectFits.With(used, apart, percent(limit-r.used, limit))
	}
	return text.InspectOver.With(used, apart, text.Bytes(r.withTTLBytes))
}

func (p *page) warnOfOOM(forecasts []Forecast, limit int64) {
	for _, f := range forecasts {
		policy := text.Plain(f.Policy)
		switch {
		case f.OOM:
			p.Warn(text.InspectOOM.With(policy))
		case f.OOMPossible && p.Unexplained > 0:
			p.Warn(text.InspectOOMPossible.With(policy))
		case f.OOMPossible:
			p.Warn(text.InspectOOMNear.With(policy))
		case f.NextOOM && p.Unexplained > 0:
			p.Warn(text.InspectOOMNextPossible.With(policy))
		case f.NextOOM:
			p.Warn(text.InspectOOMNext.With(policy))
		}
	}
	if p.NotData-p.Unexplained > limit {
		p.Warn(text.InspectNoRoomForData)
	}
}

// A loss is the fewest and the most keys that a chart shows to go.
type loss struct{ least, most int }

func (f Forecast) loss(group int) loss {
	g := f.Groups[group]
	if f.Full {
		return loss{g.NextLeast, g.Next}
	}
	return loss{g.Least, g.Evicted}
}

func (f Forecast) isRange() bool {
	for group := range f.Groups {
		if lost := f.loss(group); lost.least != lost.most {
			return true
		}
	}
	return false
}

func (p *page) drawLosses(forecasts []Forecast) {
	shown, others := p.groupsToShow(forecasts)
	var groups []*Group
	for _, i := range shown {
		groups = append(groups, p.Groups[i])
	}
	names := p.nameWidth(groups)
	column := 17
	if p.Unexplained > 0 || slices.ContainsFunc(forecasts, Forecast.isRange) {
		column = 21
	}
	for some := range slices.Chunk(forecasts, max((p.Width-names)/column, 1)) {
		head := styled.Spaces(names)
		for _, f := range some {
			head = append(head, styled.Of(styled.Dim, f.Policy).Fit(column)...)
		}
		p.Row(head)
		for _, i := range shown {
			p.Row(p.name(string(p.Groups[i].Pattern), names), p.lossBars(some, []int{i}, column))
		}
		if len(others) > 0 {
			p.Row(p.Words(styled.Dim, text.InspectOthers).Fit(names), p.lossBars(some, others, column))
		}
	}
	if len(others) > 0 {
		p.Say(styled.Dim, text.InspectOthersMean.With(text.N(len(others))))
	}
}

// groupsToShow gives the places of the largest groups and of those that suffer most, and then of the others.
func (r *Report) groupsToShow(forecasts []Forecast) (shown, others []int) {
	harm := make([]float64, len(r.Groups))
	for i, g := range r.Groups {
		for _, f := range forecasts {
			lost := float64(f.loss(i).most)
			share := lost / float64(g.Keys)
			harm[i] = max(harm[i], lost*share*share) // The share counts most, but one lost key is not much.
		}
		if i < shownGroups {
			shown = append(shown, i)
		} else {
			others = append(others, i)
		}
	}
	slices.SortStableFunc(others, func(a, b int) int { return cmp.Compare(harm[b], harm[a]) })
	for len(others) > 0 && len(shown) < 2*shownGroups && harm[others[0]] > 0 {
		shown = append(shown, others[0])
		others = others[1:]
	}
	return shown, others
}

// lossBars has a bar for each forecast, of the given groups together.
func (p *page) lossBars(forecasts []Forecast, groups []int, column int) (row styled.Line) {
	const width = 10
	for _, f := range forecasts {
		keys, lost := 0, loss{}
		for _, i := range groups {
			keys += p.Groups[i].Keys
			lost.least += f.loss(i).least
			lost.most += f.loss(i).most
		}
		sure := cells(lost.least, keys, width)
		possible := cells(lost.most, keys, width)
		bar := styled.Of(styled.Bad, strings.Repeat("█", sure)+strings.Repeat("▒", possible-sure))
		bar = bar.Add(styled.Faint, strings.Repeat("╌", width-possible))
		figure := p.right(styled.Normal, lost.share(keys), column-width-2)
		row = slices.Concat(row, slices.Concat(bar, figure).Fit(column))
	}
	return row
}

func (l loss) share(keys int) text.Plain {
	least := percent(l.least, keys)
	most := percent(l.most, keys)
	if least == most {
		return most
	}
	return text.Plain(strings.TrimSuffix(string(least), "%")) + "-" + most
}
