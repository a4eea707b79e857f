package groups

import (
	"cmp"
	"iter"
	"maps"
	"slices"
)

// Siblings are shapes that differ in one place, as those of 40 tenants do.
type siblings struct {
	members       []sibling
	before, after int // how many fixed words stand before that place, and after it
}

// A sibling is a shape, and the place in its parts where it differs from the others.
type sibling struct {
	*shape
	from, to int
}

// enough is how many siblings show that their place varies. What follows the place tells most, since
// many kinds of key start alike, and few end alike.
func (s siblings) enough() int {
	switch {
	case s.after > 1:
		return 4
	case s.after == 1:
		return 8
	case s.before > 0:
		return manyRare
	}
	return 200
}

// joinSiblings puts a star where many shapes differ. At the end, two names that differ in one place are enough.
func joinSiblings(shapes []*shape, atEnd bool) []*shape {
	byPattern := map[string]*shape{}
	for _, s := range shapes {
		put(byPattern, s)
	}
	const mostPlaces = 4 // A name may vary in several places.
	for range mostPlaces {
		if !joinOnce(byPattern, atEnd) {
			break
		}
	}
	shapes = nil
	for _, pattern := range slices.Sorted(maps.Keys(byPattern)) {
		shapes = append(shapes, byPattern[pattern])
	}
	return shapes
}

// put adds a shape, or joins it to one that has the same pattern.
func put(byPattern map[string]*shape, s *shape) {
	same := byPattern[s.pattern()]
	if same == nil {
		byPattern[s.pattern()] = s
		return
	}
	others := slices.DeleteFunc(slices.Clone(s.parts), func(p part) bool { return p.star == nil })
	for _, p := range same.parts {
		if p.star != nil {
			p.star.merge(others[0].star)
			others = others[1:]
		}
	}
	same.take(s)
}

// joinOnce joins the largest sets of siblings first, and says whether it has joined any.
func joinOnce(byPattern map[string]*shape, atEnd bool) (joined bool) {
	sets := siblingsOf(byPattern)
	order := slices.SortedFunc(maps.Keys(sets), func(a, b string) int {
		return cmp.Or(len(sets[b].members)-len(sets[a].members), len(b)-len(a), cmp.Compare(a, b))
	})
	taken := map[*shape]bool{}
	for _, wider := range order {
		set := sets[wider]
		members := slices.DeleteFunc(set.members, func(m sibling) bool { return taken[m.shape] })
		least := set.enough()
		if len(members) < least && atEnd && set.before > 0 && byPattern[wider] == nil {
			members = slices.DeleteFunc(members, func(m sibling) bool { return !m.isOneKey() })
			least = 2
		}
		if len(members) < least {
			continue
		}
		joined = true
		for _, m := range members {
			taken[m.shape] = true
			delete(byPattern, m.pattern())
			m.widen(set.after > 0)
			put(byPattern, m.shape)
		}
	}
	return joined
}

// isOneKey says that the shape is a plain name.
func (s *shape) isOneKey() bool {
	return !slices.ContainsFunc(s.parts, func(p part) bool { return p.star != nil })
}

// siblingsOf has the sets of two or more, by the pattern that they would get.
func siblingsOf(byPattern map[string]*shape) map[string]*siblings {
	sets := map[string]*siblings{}
	for _, pattern := range slices.Sorted(maps.Keys(byPattern)) {
		s := byPattern[pattern]
		for from, to := range places(s.parts) {
			wider := patternOf(s.parts[:from]) + "*" + patternOf(s.parts[to:])
			if sets[wider] == nil {
				sets[wider] = &siblings{before: countWords(s.parts[:from]), after: countWords(s.parts[to:])}
			}
			// Two places of one shape may give the same pattern, as in *-jan-*.
			if members := sets[wider].members; members == nil || members[len(members)-1].shape != s {
				sets[wider].members = append(members, sibling{s, from, to})
			}
		}
	}
	maps.DeleteFunc(sets, func(_ string, set *siblings) bool { return len(set.members) < 2 })
	return sets
}

func countWords(parts []part) (words int) {
	for _, p := range parts {
		if p.isWord() {
			words++
		}
	}
	return words
}

// places yields the runs of parts that a star could stand for. A run starts and ends at a separator, has a
// fixed word, and stays between two walls.
func places(parts []part) iter.Seq2[int, int] {
	const mostParts = 7 // as in big-corp-eu-2
	isEdge := func(i int) bool { return i < 0 || i == len(parts) || parts[i].star == nil && !parts[i].isWord() }
	return func(yield func(int, int) bool) {
		for from := range parts {
			if isEdge(from) || !isEdge(from-1) {
				continue
			}
			for to := from + 1; to <= min(len(parts), from+mostParts) && !parts[to-1].isWall(); to++ {
				if isEdge(to) && !isEdge(to-1) && countWords(parts[from:to]) > 0 && !yield(from, to) {
					return
				}
			}
		}
	}
}

// widen puts a star in the sibling's place. If a fixed word follows, that word marks the end of any name.
func (m sibling) widen(wordFollows bool) {
	const ofEachKind = "0aAgG-_." // One byte stands for all that are alike.
	s := new(star)
	for _, p := range m.parts[m.from:m.to] {
		if p.star != nil {
			s.merge(p.star)
		} else {
			s.add(p.text)
		}
	}
	if wordFollows {
		s.add(ofEachKind)
	}
	s.shortest = 1
	m.parts = slices.Concat(m.parts[:m.from], []part{{star: s}}, m.parts[m.to:])
}
