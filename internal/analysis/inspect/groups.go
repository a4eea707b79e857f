package inspect

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"keyfall/internal/redis/dump"
	"keyfall/internal/text/jsonbytes"
)

// Group is the keys whose names have one pattern.
type Group struct {
	Pattern jsonbytes.Text `json:"pattern"`
	Keys    int            `json:"keys"`
	Bytes   int64          `json:"bytes"`
	NoTTL   int            `json:"no_ttl_keys"`

	size, noTTLSize dump.Size
	stray           string // one of the keys with no TTL
	into            *Group // the group that this group has been joined to, or nil
}

func (g *Group) add(k key) {
	g.Keys++
	g.size = g.size.Plus(k.size)
	if k.end() != 0 {
		return
	}
	g.NoTTL++
	g.noTTLSize = g.noTTLSize.Plus(k.size)
	if g.stray == "" {
		g.stray = string(k.Name[:min(len(k.Name), maxPatternBytes)])
	}
}

func (g *Group) absorb(other *Group) {
	g.Keys += other.Keys
	g.NoTTL += other.NoTTL
	g.size = g.size.Plus(other.size)
	g.noTTLSize = g.noTTLSize.Plus(other.noTTLSize)
	g.stray = cmp.Or(g.stray, other.stray)
	other.into = g
}

// final is the group that now holds this group's keys.
func (g *Group) final() *Group {
	for g.into != nil {
		g = g.into
	}
	return g
}

const (
	maxGroups       = 20_000
	maxPatternBytes = 200
	// So many patterns that differ in one part, and have hardly more than a key each, are one group.
	manyNames, fewKeys = 30, 2
)

// groups sorts names into at most maxGroups patterns.
type groups struct {
	byPattern map[string]*Group
	joined    bool   // whether some patterns have been joined
	full      bool   // whether joining has failed to make room
	scratch   []byte // reused for the pattern of each name
}

// of finds or makes the group of a name.
func (all *groups) of(name []byte) *Group {
	all.scratch = appendPattern(all.scratch[:0], name)
	if g := all.byPattern[string(all.scratch)]; g != nil {
		return g
	}
	pattern := string(all.scratch)
	if all.joined {
		for _, wider := range widerPatterns(pattern) {
			if g := all.byPattern[wider]; g != nil {
				return g
			}
		}
	}
	if len(all.byPattern) >= maxGroups && !all.full {
		all.join()
		all.full = len(all.byPattern) > maxGroups/2
		return all.of(name)
	}
	if all.full {
		pattern = "*"
	}
	return all.named(pattern)
}

func (all *groups) named(pattern string) *Group {
	if all.byPattern[pattern] == nil {
		all.byPattern[pattern] = &Group{Pattern: jsonbytes.Text(pattern)}
	}
	return all.byPattern[pattern]
}

// widerPatterns has a star in the place of one part after another, the last first, and then of all
// but the first.
func widerPatterns(pattern string) (wider []string) {
	const mostParts = 8
	parts := strings.SplitN(pattern, ":", mostParts)
	for i := range slices.Backward(parts) {
		if parts[i] != "*" {
			wider = append(wider, strings.Join(slices.Concat(parts[:i], []string{"*"}, parts[i+1:]), ":"))
		}
	}
	if len(parts) > 2 {
		wider = append(wider, parts[0]+":*")
	}
	return wider
}

// join makes one group of names such as user:ann and user:bob, in which no number gives the id away.
func (all *groups) join() {
	var small []string
	votes := map[string]int{}
	for _, pattern := range slices.Sorted(maps.Keys(all.byPattern)) {
		if all.byPattern[pattern].Keys <= fewKeys {
			small = append(small, pattern)
			for _, wider := range widerPatterns(pattern) {
				votes[wider]++
			}
		}
	}
	for _, pattern := range small {
		wider := widerPatterns(pattern)
		at := slices.IndexFunc(wider, func(w string) bool { return votes[w] >= manyNames })
		if at >= 0 && wider[at] != pattern {
			all.named(wider[at]).absorb(all.byPattern[pattern])
			all.joined = true
			delete(all.byPattern, pattern)
		}
	}
}

// sorted returns the groups, the largest first. No name may be added afterwards.
func (all *groups) sorted(memory *dump.Memory) []*Group {
	all.join()
	for _, g := range all.byPattern {
		g.Bytes = memory.Usage(g.size)
	}
	return slices.SortedFunc(maps.Values(all.byPattern), func(a, b *Group) int {
		return cmp.Or(cmp.Compare(b.Bytes, a.Bytes), cmp.Compare(a.Pattern, b.Pattern))
	})
}
