package inspect

import (
	"bytes"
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
	into            *Group // that it has been joined to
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

var digit, hexDigit, inWord = members("0-9"), members("0-9a-fA-F"), members("0-9a-zA-Z")

func members(ranges string) (in [256]bool) {
	for span := range slices.Chunk([]byte(ranges), 3) {
		for b := span[0]; b <= span[2]; b++ {
			in[b] = true
		}
	}
	return in
}

// appendPattern turns the numbers, UUIDs and hashes in a name into stars.
func appendPattern(pattern, name []byte) []byte {
	for len(name) > 0 && len(pattern) < maxPatternBytes {
		end := 0
		digits := 0
		hex := true
		for ; end < len(name) && inWord[name[end]]; end++ {
			hex = hex && hexDigit[name[end]]
			if digit[name[end]] {
				digits++
			}
		}
		word := name[:end]
		switch stem := bytes.TrimRight(word, "0123456789"); {
		case end == 0:
			pattern, end = append(pattern, name[0]), 1
		case end == 8 && isUUID(name):
			pattern, end = append(pattern, '*'), uuidLength
		case digits == end, hex && end >= 8 && (digits > 0 || end >= 16), end >= 16 && digits > 1:
			pattern = append(pattern, '*')
		case len(stem) < end && (len(stem) != 1 || end != 2): // user42, but not v2
			pattern = append(append(pattern, stem...), '*')
		default:
			pattern = append(pattern, word...)
		}
		name = name[end:]
	}
	if len(name) > 0 || len(pattern) > maxPatternBytes {
		pattern = append(pattern[:min(len(pattern), maxPatternBytes)], '*')
	}
	return pattern
}

const uuidLength = 36

func isUUID(name []byte) bool {
	for i := range uuidLength {
		if i >= len(name) || (i == 8 || i == 13 || i == 18 || i == 23) != (name[i] == '-') || name[i] != '-' && !hexDigit[name[i]] {
			return false
		}
	}
	return true
}

// groups sorts names into at most maxGroups patterns.
type groups struct {
	byPattern map[string]*Group
	joined    bool // some patterns have been joined
	full      bool // and that did not make room
	room      []byte
}

func (all *groups) of(name []byte) *Group {
	all.room = appendPattern(all.room[:0], name)
	if g := all.byPattern[string(all.room)]; g != nil {
		return g
	}
	pattern := string(all.room)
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
		if g := all.byPattern[pattern]; at >= 0 && wider[at] != pattern {
			all.named(wider[at]).absorb(g)
			all.joined = true
			delete(all.byPattern, pattern)
		}
	}
}

// sorted ends the sorting, and has the largest first.
func (all *groups) sorted(memory *dump.Memory) []*Group {
	all.join()
	for _, g := range all.byPattern {
		g.Bytes = memory.Usage(g.size)
	}
	return slices.SortedFunc(maps.Values(all.byPattern), func(a, b *Group) int {
		return cmp.Or(cmp.Compare(b.Bytes, a.Bytes), cmp.Compare(a.Pattern, b.Pattern))
	})
}
