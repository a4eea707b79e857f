package inspect

import (
	"slices"
	"strings"

	"keyfall/internal/analysis/ahead"
	"keyfall/internal/analysis/snapshot"
	"keyfall/internal/redis/glob"
	"keyfall/internal/text"
	"keyfall/internal/text/flagvalue"
)

// A ttlRule is one --ttl.
type ttlRule struct {
	pattern string
	ttl     int64
}

type ttlRules []ttlRule

// add reads PATTERN=1h. A pattern may have an equals sign too.
func (rules *ttlRules) add(word string) error {
	at := strings.LastIndexByte(word, '=')
	if at < 1 {
		return text.InspectBadTTL.With(text.Key(word))
	}
	ttl, err := flagvalue.Duration(second, ahead.Horizon/2)(strings.TrimSpace(word[at+1:]))
	if err != nil {
		return err
	}
	patterns := rules.patterns()
	*rules = append(*rules, ttlRule{word[:at], ttl})
	return patterns.Add(word[:at])
}

func (rules ttlRules) patterns() (patterns snapshot.Patterns) {
	for _, rule := range rules {
		patterns = append(patterns, rule.pattern)
	}
	return patterns
}

// find is the place of the first rule that a name fits, or -1.
func (rules ttlRules) find(name string) int {
	return slices.IndexFunc(rules, func(rule ttlRule) bool { return glob.Match(rule.pattern, name) })
}

// of is the TTL that a key is to have, or 0 if it keeps its own.
func (rules ttlRules) of(name string) int64 {
	if at := rules.find(name); at >= 0 {
		return rules[at].ttl
	}
	return 0
}

func (rules ttlRules) words() text.Text {
	var all []text.Text
	for _, rule := range rules {
		all = append(all, text.WhatIfRule.With(text.Key(rule.pattern), text.Span(rule.ttl)))
	}
	return text.List(all...)
}

// storedMasses are the dump's mass expiries, without the keys that get another deadline from the log or a --ttl.
func (s *study) storedMasses(ttls ttlRules) (masses []massExpiry) {
	spared := func(k *snapshot.Key) bool { return s.retimed[k.Name] || ttls.of(k.Name.Name) != 0 }
	for _, m := range s.dumpMasses {
		if m.findGroup(s.keys, spared) && m.keys >= leastMassKeys {
			masses = append(masses, m)
		}
	}
	return masses
}

// massesWith adds those of the stored keys that are given a --ttl, all at one moment.
func (s *study) massesWith(ttls ttlRules) []massExpiry {
	masses := s.storedMasses(ttls)
	if ttls == nil || s.keys == nil {
		return masses
	}
	keys := make([]int, len(ttls))
	for k, weight := range s.keys.All() {
		if at := ttls.find(k.Name.Name); at >= 0 && !k.IsDead(s.At) && !s.retimed[k.Name] {
			keys[at] += weight
		}
	}
	for i, rule := range ttls {
		if keys[i] >= leastMassKeys {
			masses = append(masses, massExpiry{keys: keys[i], from: rule.ttl, pattern: rule.pattern, ofGroup: keys[i]})
		}
	}
	return masses
}
