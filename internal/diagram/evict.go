package diagram

import (
	"keyfall/engine"
	"keyfall/internal/styled"
	"keyfall/internal/text"
)

// The most evictions that are played step by step, and printed in full.
const (
	playedRounds  = 6
	printedRounds = 1
)

// terms are the words in which a rule is explained.
var terms = map[engine.Rule]struct{ exact, reason, method text.Message }{
	engine.ByIdleTime: {text.PicExactLRU, text.PicEvictedIdle, text.PicMethodIdle},
	engine.ByChange:   {text.PicExactLRM, text.PicEvictedChange, text.PicMethodChange},
	engine.ByCounter:  {text.PicExactLFU, text.PicEvictedCounter, text.PicMethodCounter},
	engine.ByDeadline: {text.PicExactTTL, text.PicEvictedDeadline, text.PicMethodDeadline},
	engine.ByChance:   {method: text.PicMethodChance},
}

// Measure is what a rule judges a key by, in words: "idle 31s", "counter 5", "expires in 4s".
func Measure(rule engine.Rule, measure, now int64) text.Text {
	switch {
	case rule == engine.ByChance:
		return text.PicByChance
	case rule == engine.ByCounter:
		return text.PicCounter.With(text.N(measure))
	case rule == engine.ByChange:
		return text.PicUnchanged.With(text.Span(measure))
	case rule != engine.ByDeadline:
		return text.PicIdle.With(text.Span(measure))
	case measure < now:
		return text.PicDeadFor.With(text.Span(now - measure))
	}
	return text.PicExpiresIn.With(text.Span(measure - now))
}

// MeasureOf is a candidate's Measure, marked if a switch of policy has made it false.
func MeasureOf(c engine.Candidate, now int64) text.Text {
	switch {
	case !c.Misread:
		return Measure(c.Rule, c.Measure, now)
	case c.Rule == engine.ByCounter:
		return text.PicFalseCounter.With(text.N(c.Measure))
	}
	return text.PicFalseIdle.With(text.Span(c.Measure))
}

// standing is the key's standing under a rule that goes by use.
func standing(rule engine.Rule, k engine.KeyInfo) text.Text {
	c := engine.Candidate{Rule: rule, Measure: k.Idle, Misread: k.Misread}
	if rule == engine.ByCounter {
		c.Measure = int64(k.Counter)
	}
	return MeasureOf(c, 0)
}

// OfEvictions draws the first evictions of one line, of total in all. There must be at least one.
func OfEvictions(start int64, rounds []engine.Removed, total int) Diagram {
	s := &show{mechanism: Eviction, at: rounds[len(rounds)-1].At}
	for i, removed := range rounds[:min(len(rounds), playedRounds)] {
		r := round{removed, removed.Eviction, i + 1, total}
		if r.Policy.Rule() == engine.ByChance {
			continue // there is no more to it than the summary shows
		}
		s.steps = append(s.steps, r.sampleFrame, r.poolFrame, r.victimFrame)
		if i < printedRounds {
			s.printed = append(s.printed, r.victimFrame)
		}
	}
	summary := func(p pen) frame { return evictionSummary(p, start, rounds, total) }
	if total > 1 || len(s.steps) == 0 {
		s.steps = append(s.steps, summary)
	}
	if total > len(s.printed) {
		s.printed = append(s.printed, summary)
	}
	return s
}

// evictionSummary lists the victims, each with what it was taken for.
func evictionSummary(p pen, start int64, rounds []engine.Removed, total int) frame {
	first := round{rounds[0], rounds[0].Eviction, 1, total}
	t := table{pen: p, unheld: total - len(rounds), right: []int{2}}
	t.heading = row{p.dim(text.PicEvicted), p.dim(text.PicChosenFor), p.dim(text.PicFreed), p.dim(text.PicBefore), nil}
	for _, removed := range rounds {
		r := round{removed: removed, Eviction: removed.Eviction}
		var why text.Text = text.PicOneOf.With(text.N(r.Among))
		var exact styled.Line
		if len(r.Pool) > 0 {
			why = r.measure(r.Pool[r.Place])
		}
		if r.Exact != nil {
			t.heading[4], exact = p.dim(text.PicExactChoice), p.dim(text.PicSame)
			if !r.Perfect {
				exact = p.say(styled.Warn, text.Key(r.Exact.Key))
			}
		}
		t.rows = append(t.rows, row{
			p.say(styled.Bad, text.Key(removed.Key)), p.plain(why),
			p.plain(text.Bytes(removed.Last.Size)), p.plain(text.Headline(r.Before)), exact,
		})
	}
	title := text.PicEvictedKeys.With(text.N(total), text.Clock(first.removed.At-start), text.Bytes(first.Excess))
	if rounds[len(rounds)-1].At != first.removed.At {
		title = text.PicEvictedKeysSince.With(text.N(total), text.Clock(first.removed.At-start))
	}
	f := frame{title: p.say(styled.Strong, title), asides: first.policy(p), body: t.draw}
	f.caption = p.plain(terms[first.Policy.Rule()].method.With(text.N(first.Samples)))
	f.extras = first.scope(p)
	return f
}
