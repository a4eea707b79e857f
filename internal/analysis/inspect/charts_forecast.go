package inspect

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/analysis/replay"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

func (p *page) drawForecasts() {
	if p.Keys == 0 {
		return
	}
	drawn, allFit := false, true
	for _, limit := range p.options.limits {
		p.Section()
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
			p.drawEvictions(evicting)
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
	case r.Before != nil:
		return text.InspectOver.With(used, apart)
	}
	return text.Sentences(text.InspectOver.With(used, apart), text.InspectTTLsFree.With(text.Bytes(r.withTTLBytes)))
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

// lossesIn takes the groups that the forecast is about.
func (f Forecast) lossesIn(groups []*Group) lossOf {
	return func(group int) loss {
		g := f.Groups[group]
		if f.Full {
			return loss{g.NextLeast, g.Next, groups[group].Keys}
		}
		return loss{g.Least, g.Evicted, groups[group].Keys}
	}
}

func (f Forecast) isRange() bool {
	return slices.ContainsFunc(f.Groups, func(g Evicted) bool {
		return f.Full && g.NextLeast != g.Next || !f.Full && g.Least != g.Evicted
	})
}

func (p *page) drawEvictions(forecasts []Forecast) {
	var columns []lossColumn
	var named []replay.PolicyLosses
	for _, f := range forecasts {
		column := lossColumn{policy: f.Policy, now: f.lossesIn(p.Groups)}
		if p.Before != nil {
			all := p.Before.Forecasts
			at := slices.IndexFunc(all, func(b Forecast) bool { return b.Policy == f.Policy && b.MaxMemory == f.MaxMemory })
			column.before = all[at].lossesIn(p.Groups)
		}
		columns = append(columns, column)
		named = append(named, replay.PolicyLosses{Policy: f.Policy, Losses: f.losses, KeptAtRisk: f.KeptAtRisk})
	}
	p.drawLosses(columns)
	p.drawWarnings(replay.Warnings(named, p.options.keep))
}
