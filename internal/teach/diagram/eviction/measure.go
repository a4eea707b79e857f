package eviction

import (
	"strconv"

	"keyfall/engine"
	"keyfall/internal/text"
)

// ruleTerms are the words in which a rule is explained.
type ruleTerms struct {
	axis   text.Message // what the height of a bar is
	order  text.Message // which keys stand at the left
	exact  text.Message // the name of the exact policy
	reason text.Message // why a victim was taken
	method text.Message // how the rule picks a victim
}

var terms = map[engine.Rule]ruleTerms{
	engine.ByIdleTime: {
		axis: text.PicAxisIdle, order: text.PicOrderIdle, exact: text.PicExactLRU,
		reason: text.PicEvictedIdle, method: text.PicMethodIdle,
	},
	engine.ByChange: {
		axis: text.PicAxisChange, order: text.PicOrderChange, exact: text.PicExactLRM,
		reason: text.PicEvictedChange, method: text.PicMethodChange,
	},
	engine.ByCounter: {
		axis: text.PicAxisCounter, order: text.PicOrderCounter, exact: text.PicExactLFU,
		reason: text.PicEvictedCounter, method: text.PicMethodCounter,
	},
	engine.ByDeadline: {
		axis: text.PicAxisDeadline, order: text.PicOrderDeadline, exact: text.PicExactTTL,
		reason: text.PicEvictedDeadline, method: text.PicMethodDeadline,
	},
	engine.ByChance: {reason: text.PicEvictedChance, method: text.PicMethodChance},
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

// shownBy is the rule that orders a policy's line-up. Idle time serves a policy that measures nothing.
func shownBy(policy engine.Policy) engine.Rule {
	if rule := policy.Rule(); rule != engine.ByChance && rule != engine.Never {
		return rule
	}
	return engine.ByIdleTime
}

// candidateOf is a key as a rule would see it.
func candidateOf(rule engine.Rule, db int, k engine.KeyInfo) engine.Candidate {
	c := engine.Candidate{DB: db, Key: k.Name, Rule: rule, Measure: k.Idle, Misread: k.Misread}
	switch rule {
	case engine.ByCounter:
		c.Measure = int64(k.Counter)
	case engine.ByDeadline:
		c.Measure = k.Deadline
	}
	return c
}

// standing is a key's Measure under a rule that goes by use, and so needs no clock.
func standing(rule engine.Rule, k engine.KeyInfo) text.Text {
	return MeasureOf(candidateOf(rule, 0, k), 0)
}

// lowGoesFirst says whether the best victim has the lowest measure, and not the highest.
func lowGoesFirst(rule engine.Rule) bool {
	return rule == engine.ByCounter || rule == engine.ByDeadline
}

// axisTop rounds the tallest bar up to a figure that is short to write.
func axisTop(rule engine.Rule, tallest int64) (top int64, label string) {
	unit := int64(1000)
	name := "s"
	switch {
	case rule == engine.ByCounter:
		unit, name = 1, ""
	case tallest > 1000*86_400_000:
		unit, name = 365*86_400_000, "y"
	case tallest > 5*86_400_000:
		unit, name = 86_400_000, "d"
	case tallest > 5*3_600_000:
		unit, name = 3_600_000, "h"
	case tallest > 5*60_000:
		unit, name = 60_000, "m"
	}
	units := max(tallest-1, 0)/unit + 1
	return max(units*unit, tallest), strconv.FormatInt(units, 10) + name
}

// A Basis says how far the pool's scores still held when they chose a victim.
type Basis int

// The bases.
const (
	BestInPool      Basis = iota // no key in the pool was a better victim
	OwnScoreOld                  // the pool took the victim for a better victim than it was by then
	OthersScoresOld              // another key in the pool had become a better victim than its score showed
	OldPolicy                    // the victim's score was by the rule of an earlier policy
)

// BasisOf judges an eviction that used the pool. It also returns the victim as it stood then.
func BasisOf(removed engine.Removed) (Basis, engine.Candidate) {
	eviction := removed.Eviction
	entry := eviction.Pool[eviction.Place]
	rule := eviction.Policy.Rule()
	victim := candidateOf(rule, removed.DB, removed.Last)
	switch {
	case entry.Rule != rule:
		return OldPolicy, victim
	case lowGoesFirst(rule) && entry.Measure < victim.Measure, !lowGoesFirst(rule) && entry.Measure > victim.Measure:
		return OwnScoreOld, victim
	case eviction.Outdone:
		return OthersScoresOld, victim
	}
	return BestInPool, victim
}
