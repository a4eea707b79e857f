package inspect

import (
	"slices"

	"keyfall/internal/analysis/replay"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

func (p *page) drawReplays() {
	if p.Replays == nil {
		return
	}
	for _, limit := range p.replayLimits() {
		same := slices.DeleteFunc(slices.Clone(p.Replays), func(r Replay) bool { return r.MaxMemory != limit })
		p.Section()
		if limit == 0 {
			p.Say(styled.Strong, text.ReplayNoLimit.With(text.Span(p.logTime)))
		} else {
			p.Say(styled.Strong, text.ReplayTitle.With(text.Span(p.logTime), text.Bytes(limit)))
		}
		p.drawReplay(same)
	}
	for _, note := range p.replayNotes() {
		p.Say(styled.Dim, note)
	}
}

// before is the same replay without the --ttl, or that very replay if there is no --ttl.
func (r *Report) before(now Replay) Replay {
	if r.Before == nil {
		return now
	}
	all := r.Before.Replays
	return all[slices.IndexFunc(all, func(b Replay) bool { return b.policy == now.policy && b.MaxMemory == now.MaxMemory })]
}

func (r Replay) feelsLimit() bool { return r.Evictions > 0 || r.Stuck() }

// drawReplay takes the replays of one limit.
func (p *page) drawReplay(all []Replay) {
	lead := all[max(slices.IndexFunc(all, func(r Replay) bool { return p.options.isOwn(r.policy) }), 0)]
	if !slices.ContainsFunc(all, func(r Replay) bool { return r.feelsLimit() || p.before(r).feelsLimit() }) {
		p.drawUntroubled(lead)
		return
	}
	p.Say(styled.Normal, p.outcomeOf(lead))
	p.drawUse(lead)
	for _, warning := range p.lossWarnings(all) {
		p.Warn(warning)
	}
	if len(all) == 1 {
		return
	}
	var columns []lossColumn
	for _, r := range all {
		b := p.before(r)
		columns = append(columns, lossColumn{policy: r.Policy, now: r.loss, before: b.loss, facts: []styled.Line{
			p.change(hitRatio(b), hitRatio(r)),
			p.change(failure(b), failure(r)),
		}})
	}
	p.Row()
	p.drawLosses(columns, text.ReplayHitRatio, text.ReplayWritesFail)
	p.Say(styled.Dim, text.ReplayMean)
}

// drawUntroubled is for a log in which no policy has anything to do.
func (p *page) drawUntroubled(r Replay) {
	p.Say(styled.Normal, text.Sentences(text.ReplayNothingEvicted, p.hitsOf(r)))
	p.drawUse(r)
	if r.FullIn != nil && p.options.keep != nil {
		p.Warn(text.KeptKeysAtRisk)
	}
	if !p.options.onlyReplay && p.Keys > 0 {
		p.Say(styled.Dim, text.ReplayTryLimit.With(text.Plain(roundSize(p.used))))
	}
}

func (r *Report) lossWarnings(all []Replay) []text.Text {
	var named []replay.PolicyLosses
	for _, one := range all {
		named = append(named, replay.PolicyLosses{Policy: one.Policy, Losses: one.losses, KeptAtRisk: one.KeptAtRisk})
	}
	return replay.Warnings(named, r.options.keep)
}

func (r Replay) loss(group int) loss {
	g := r.Groups[group]
	return loss{g.Evicted, g.Evicted, g.Keys}
}

func hitRatio(r Replay) text.Text {
	if r.Hits+r.Misses == 0 {
		return text.Plain("-")
	}
	return chart.Percent(r.HitRatio, chart.Tenths)
}

func failure(r Replay) text.Text {
	switch {
	case r.OOMIn == nil:
		return text.ReplayNo
	case *r.OOMIn < second:
		return text.ReplayAtOnce
	}
	return text.ReplayIn.With(about(*r.OOMIn))
}

func (p *page) change(before, now text.Text) styled.Line {
	return change(before.In(p.Lang), now.In(p.Lang))
}

// changed is change, for a sentence.
func (p *page) changed(before, now text.Text) text.Text {
	return text.Plain(p.change(before, now).String())
}

func (p *page) hitsOf(r Replay) text.Text {
	if r.Hits+r.Misses == 0 {
		return text.ReplayNoReads
	}
	return text.ReplayHitRatioIs.With(p.changed(hitRatio(p.before(r)), hitRatio(r)))
}

func (p *page) outcomeOf(r Replay) text.Text {
	b := p.before(r)
	policy := text.Text(text.Plain(r.Policy))
	if p.options.isOwn(r.policy) {
		policy = text.ReplayOwnPolicy.With(policy)
	}
	sentences := []text.Text{
		text.ReplayOutcome.With(policy, p.changed(text.N(b.Evictions), text.N(r.Evictions))),
		p.hitsOf(r),
	}
	if b.OOMErrors+r.OOMErrors > 0 {
		sentences = append(sentences, text.ReplayRefused.With(p.changed(text.N(b.OOMErrors), text.N(r.OOMErrors))))
	}
	if r.OverLimit > 0 {
		sentences = append(sentences, text.LabStaysOver.With(text.Plain(r.Policy)))
	}
	if r.AtStart > 0 {
		sentences = append(sentences, text.ReplayAtStart.With(text.N(r.AtStart)))
	}
	return text.Sentences(sentences...)
}

// drawUse has a row for each group that the log uses or the policy takes from, the busiest first.
func (p *page) drawUse(r Replay) {
	before := p.before(r)
	place := map[*Group]int{}
	var groups []*Group
	busy := func(g *Group) int { return r.Groups[place[g]].activity(g) + before.Groups[place[g]].activity(g) }
	for i, g := range p.Groups {
		place[g] = i
		if busy(g) > 0 || g.inLog {
			groups = append(groups, g)
		}
	}
	slices.SortStableFunc(groups, func(a, b *Group) int { return busy(b) - busy(a) })
	shown := groups[:min(len(groups), p.top())]
	counts := func(head text.Text, of func(Replayed) text.Text) column {
		return columnOf(head, shown, func(g *Group) styled.Line { return p.change(of(before.Groups[place[g]]), of(r.Groups[place[g]])) })
	}
	columns := []column{
		counts(text.ReplayEvicted, func(g Replayed) text.Text { return text.N(g.Evicted) }),
		counts(text.ReplayHits, func(g Replayed) text.Text { return text.N(g.Hits) }),
		counts(text.ReplayMisses, func(g Replayed) text.Text { return text.N(g.Misses) }),
		columnOf(text.ReplayOnMiss, shown, func(g *Group) styled.Line { return p.figure(r.Groups[place[g]].onMiss()) }),
	}
	if p.sample == ofLog {
		columns = append(columns, columnOf(text.ReplayGrowth, shown, func(g *Group) styled.Line {
			return p.figure(signed(int64(p.Ahead.trendOf(g).BytesPerHour * float64(p.logTime) / hour)))
		}))
	}
	if shown != nil {
		p.Rows(p.table(nil, shown, p.Width, columns...))
	}
	p.sayMore(len(groups) - len(shown))
	if at := slices.IndexFunc(groups, func(g *Group) bool { return r.Groups[place[g]].RefillUnknown }); at >= 0 {
		p.Warn(text.ReplayMayBeCache.With(text.Key(groups[at].Pattern)))
	}
}

func (r Replayed) activity(g *Group) int {
	return r.Evicted + r.Hits + r.Misses + max(r.Keys-g.Keys, 0)
}

func (r Replayed) onMiss() text.Text {
	switch {
	case r.Refilled:
		return text.ReplayRefilled
	case r.RefillUnknown:
		return text.ReplayNotKnown
	case r.Misses > 0:
		return text.ReplayStaysGone
	}
	return text.Plain("")
}

// replayNotes say what a replay assumes, and what became of the log's lines.
func (r *Report) replayNotes() []text.Text {
	notes := r.log.LogRemarks()
	if slices.ContainsFunc(r.Replays, Replay.feelsLimit) {
		notes = append(notes, text.ReplayRefillRule)
		if len(r.Replays) > 1 || r.header != nil {
			notes = append(notes, r.log.WarmUse())
		}
	}
	if r.options.own == nil && r.options.limits != nil && r.options.policies == nil {
		notes = append(notes, text.ReplayOwnUnknown)
	}
	if r.options.onlyReplay {
		notes = append(notes, text.ReplayOfLoad)
	}
	return []text.Text{text.Sentences(notes...)}
}
