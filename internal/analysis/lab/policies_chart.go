package lab

import (
	"cmp"
	"math"
	"slices"

	"keyfall/internal/analysis/replay"
	"keyfall/internal/analysis/trace"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

const nameWidth = len("volatile-random ")

func (c *comparison) draw(p *chart.Page) {
	source := text.Text(text.Plain(c.Workload))
	if c.Trace != nil {
		source = text.LabYourTrace
	}
	if len(c.sizes) > 1 {
		p.Say(styled.Strong, text.LabCurveTitle.With(source, text.N(c.Keys), text.N(c.Requests)))
		c.explainWorkload(p)
		c.curves(p)
		return
	}
	p.Say(styled.Strong, text.LabPoliciesTitle.With(source, text.N(c.Keys), c.sizes[0].words(), text.N(c.Requests)))
	c.explainWorkload(p)
	c.bars(p)
	if c.supportsAdvice() {
		p.Say(styled.Normal, c.verdict(c.Results))
	}
	if why := c.aboveOptimal(c.Results); why != nil {
		p.Say(styled.Dim, why)
	}
}

var workloadMeanings = map[string]text.Message{
	"zipf": text.LabZipf, "uniform": text.LabUniform, "scan": text.LabScan, "loop": text.LabLoop, "shifting": text.LabShifting,
}

func (c *comparison) explainWorkload(p *chart.Page) {
	if c.Trace == nil {
		p.Say(styled.Dim, workloadMeanings[c.Workload])
	}
}

// supportsAdvice is false for a log that shows no size and no TTL. Its remark says so.
func (c *comparison) supportsAdvice() bool { return c.Trace == nil || !c.Trace.NoWrites }

func (c *comparison) isLog() bool { return c.Trace != nil && c.Trace.Format == trace.MonitorFormat }

func (c *comparison) hasSnapshot() bool { return c.Trace != nil && c.Trace.Warm > 0 }

// beganWarm says that the server seems to have held keys before the log began, and no dump shows them.
func (c *comparison) beganWarm() bool {
	return c.isLog() && !c.hasSnapshot() && c.Trace.Older+c.Trace.Unwritten > 0
}

func (r cacheSize) label() text.Text {
	if r.keys > 0 {
		return text.N(r.keys)
	}
	return text.Bytes(r.bytes)
}

func (r cacheSize) words() text.Text {
	if r.keys > 0 {
		return text.LabKeys.With(r.label())
	}
	return r.label()
}

// ranked has the best policy first, then those that refused writes, then those that lost a kept key, and the
// references last.
func ranked(results []result) []result {
	group := func(r result) int {
		if r.isReference() {
			return math.MaxInt32
		}
		return r.Harm()
	}
	return slices.SortedStableFunc(slices.Values(results), func(a, b result) int {
		return cmp.Or(group(a)-group(b), b.Hits-a.Hits)
	})
}

func (r result) role() styled.Role {
	switch {
	case r.isReference():
		return styled.Dim
	case r.Harm() > 0:
		return styled.Warn
	}
	return styled.Good
}

// tie is the gap in hit ratio that another seed could open or close.
const tie = 0.005

// verdict says what the results for one size of cache come to.
func (c *comparison) verdict(results []result) text.Text {
	if !slices.ContainsFunc(results, func(r result) bool { return r.Evictions > 0 || r.Stuck() }) {
		return c.nothingEvicted()
	}
	var evicting, refusing []result
	for _, r := range ranked(results) {
		if r.Stuck() {
			refusing = append(refusing, r)
		} else if !r.isReference() && r.Kept == 0 {
			evicting = append(evicting, r)
		}
	}
	var sentences []text.Text
	if len(evicting) > 0 {
		sentences = append(sentences, winner(evicting))
		if best := evicting[0]; best.AtStart > 0 {
			sentences = append(sentences, text.LabDumpTooBig.With(text.Plain(best.Policy), text.N(best.Evictions),
				text.N(best.AtStart)))
		}
	} else if !slices.ContainsFunc(results, func(r result) bool { return !r.isReference() }) {
		sentences = append(sentences, text.LabOnlyIdeal)
	}
	if len(refusing) > 0 {
		sentences = append(sentences, c.refusals(refusing))
	}
	var outcomes []replay.PolicyLosses
	for _, r := range ranked(results) {
		outcomes = append(outcomes, replay.PolicyLosses{Policy: r.Policy, Losses: r.outcome.Losses(), KeptAtRisk: r.KeptAtRisk})
	}
	return text.Sentences(append(sentences, replay.Warnings(outcomes, c.keep)...)...)
}

// aboveOptimal says why rows show a higher hit ratio than optimal, or is nil if none does.
func (c *comparison) aboveOptimal(results []result) text.Text {
	at := slices.IndexFunc(results, func(r result) bool { return r.Policy == optimal })
	if at < 0 {
		return nil
	}
	above := slices.DeleteFunc(ranked(results), func(r result) bool {
		return r.Hits <= results[at].Hits || percent(r.HitRatio) == percent(results[at].HitRatio)
	})
	if len(above) == 0 {
		return nil
	}
	var sentences []text.Text
	if i := slices.IndexFunc(above, func(r result) bool { return !r.Stuck() }); i >= 0 {
		why := text.LabAboveByDropping
		if c.timed || c.sizes[0].keys == 0 && (c.isLog() || c.hasSnapshot()) {
			why = text.LabAboveBySize
		}
		sentences = append(sentences, why.With(text.Plain(above[i].Policy)))
	}
	if i := slices.IndexFunc(above, func(r result) bool { return r.Stuck() }); i >= 0 {
		sentences = append(sentences, text.LabAboveByRefusing.With(text.Plain(above[i].Policy)))
	}
	return text.Sentences(sentences...)
}

func (c *comparison) nothingEvicted() text.Text {
	switch {
	case c.Trace != nil && c.Trace.Unsized > 0:
		return text.LabUnsizedNothingEvicted
	case c.hasSnapshot():
		return text.LabDumpFits
	case c.beganWarm():
		return text.LabWarmNothingEvicted
	case c.isLog():
		return text.LabLogFits
	}
	return text.LabAllFits
}

// winner compares the best of the ranked policies with the first that is clearly behind it.
func winner(evicting []result) text.Text {
	best := evicting[0]
	name := text.Plain(best.Policy)
	ratio := percent(best.HitRatio)
	behind := slices.IndexFunc(evicting, func(r result) bool { return best.HitRatio-r.HitRatio > tie })
	switch {
	case len(evicting) == 1:
		return text.LabAlone.With(name, ratio)
	case behind < 0:
		return text.LabAllTie.With(ratio)
	}
	gap := points(best.HitRatio, evicting[behind].HitRatio)
	loser := text.Plain(evicting[behind].Policy)
	if behind == 1 {
		return text.LabWins.With(name, gap, loser)
	}
	var tied []text.Text
	for _, r := range evicting[:behind] {
		tied = append(tied, text.Plain(r.Policy))
	}
	return text.LabSomeTie.With(text.List(tied...), gap, loser)
}

func (c *comparison) refusals(refusing []result) text.Text {
	switch {
	case refusing[0].OverLimit > 0:
		return text.LabStaysOver.With(text.Plain(refusing[0].Policy))
	case !slices.ContainsFunc(refusing, func(r result) bool { return policyNamed(r.Policy).Volatile() }):
		return text.LabNoEvictionRefuses.With(text.N(refusing[0].OOMErrors))
	case c.beganWarm():
		return text.LabVolatileUnknown
	case c.timed:
		return text.LabVolatileRanOut
	case c.Trace != nil && !c.isLog() && !c.hasSnapshot():
		return text.LabListHasNoTTL
	}
	return text.LabVolatileHasNothing
}
