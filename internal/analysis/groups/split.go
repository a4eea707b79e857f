package groups

import (
	"maps"
	"slices"
	"strings"
)

const (
	fewNames = 2  // A word that no more names have is rare.
	manyRare = 30 // So many rare words in one place are ids, whatever they look like.
)

// A cursor is a name, and what is left of it after the parts that have been read.
type cursor struct{ name, rest string }

func (c cursor) past(bytes int) cursor { return cursor{c.name, c.rest[bytes:]} }

// split reads names from the left, all together, and parts them where they differ.
func split(names map[string]*Group) (shapes []*shape) {
	var all []cursor
	for _, name := range sortedNames(names) {
		all = append(all, cursor{name, name})
	}
	for _, s := range splitAfter(nil, all) {
		if len(s.names) == 1 { // One name is not enough to show that a plain word varies.
			s = splitAfter(nil, []cursor{{s.names[0], s.names[0]}})[0]
		}
		shapes = append(shapes, s)
	}
	return shapes
}

// splitAfter finds the shapes of names that all start with the same parts.
func splitAfter(parts []part, names []cursor) (shapes []*shape) {
	parts = slices.Clip(parts)
	fixed, varying := byNextWord(names)
	for _, word := range slices.Sorted(maps.Keys(fixed)) {
		if word == "" {
			shapes = append(shapes, shapeOf(parts, fixed[word]))
			continue
		}
		for i, c := range fixed[word] {
			fixed[word][i] = c.past(len(word))
		}
		shapes = append(shapes, splitAfter(append(parts, part{text: word}), fixed[word])...)
	}
	if varying == nil {
		return shapes
	}
	s, after := readStar(varying)
	return append(shapes, splitAfter(append(parts, part{star: s}), after)...)
}

func shapeOf(parts []part, names []cursor) *shape {
	s := &shape{parts: parts}
	for _, c := range names {
		s.names = append(s.names, c.name)
	}
	return s
}

// byNextWord sorts names by their next word, or by the empty word at their end. The names whose next word
// is an id come apart.
func byNextWord(names []cursor) (fixed map[string][]cursor, varying []cursor) {
	fixed = map[string][]cursor{}
	for _, c := range names {
		if startsWithEmail(c.rest) {
			varying = append(varying, c)
		} else {
			word := nextWord(c.rest)
			fixed[word] = append(fixed[word], c)
		}
	}
	for _, word := range ids(fixed) {
		varying = append(varying, fixed[word]...)
		delete(fixed, word)
	}
	return fixed, takeStems(varying, fixed)
}

// ids are the words in one place that vary.
func ids(byWord map[string][]cursor) (found []string) {
	var rare []string
	for _, word := range slices.Sorted(maps.Keys(byWord)) {
		switch {
		case word == "" || !inWord(word[0]):
		case looksLikeID(word):
			found = append(found, word)
		case len(byWord[word]) <= fewNames:
			rare = append(rare, word)
		}
	}
	if len(rare) >= manyRare {
		return append(found, rare...)
	}
	if len(found) == 1 && isConstant(found[0], byWord[found[0]]) {
		return nil
	}
	return found
}

// isConstant says that the only id in a place is a name after all, such as i18n, or the 1 that starts
// Django's keys.
func isConstant(word string, names []cursor) bool {
	const longest = 8
	isNumber := strings.Trim(word, "0123456789") == ""
	before := strings.TrimSuffix(names[0].name, names[0].rest)
	standsAlone := strings.Trim(before, ":") != "" && !inWord(before[len(before)-1]) // as in user:1:cart
	return len(names) > fewNames && len(word) < longest && (!isNumber || len(word) == 1 && !standsAlone)
}

// takeStems moves the names whose ids are glued to a word, as in "cache" and 32 letters, to that fixed word.
// It returns the others.
func takeStems(varying []cursor, fixed map[string][]cursor) []cursor {
	const shortestStem, leastShare = 4, 5
	byStart := map[string][]cursor{}
	for _, c := range varying {
		if start := leadingLetters(c.rest); len(start) >= shortestStem {
			byStart[start[:shortestStem]] = append(byStart[start[:shortestStem]], c)
		}
	}
	all := len(varying)
	for _, start := range slices.Sorted(maps.Keys(byStart)) {
		names := byStart[start]
		if len(names) <= fewNames || len(names) < all/leastShare {
			continue
		}
		if stem := commonStem(names); stem != "" {
			fixed[stem] = append(fixed[stem], names...)
			varying = slices.DeleteFunc(varying, func(c cursor) bool { return strings.HasPrefix(c.rest, start) })
		}
	}
	if len(varying) == 0 {
		return nil
	}
	return varying
}

func leadingLetters(text string) string {
	end := 0
	for end < len(text) && isLetter(text[end]) {
		end++
	}
	return text[:end]
}

// commonStem is the letters that some names go on with, if they go on with different words.
func commonStem(names []cursor) string {
	first := nextWord(names[0].rest)
	if !slices.ContainsFunc(names, func(c cursor) bool { return nextWord(c.rest) != first }) {
		return ""
	}
	stem := leadingLetters(first)
	for _, c := range names {
		for !strings.HasPrefix(c.rest, stem) {
			stem = stem[:len(stem)-1]
		}
	}
	return stem
}

// readStar passes over an id in each name. An id goes on over hyphens and the like, up to a wall or to
// a word that many of the names have.
func readStar(names []cursor) (*star, []cursor) {
	const leastShare = 50
	counts := map[string]int{}
	for _, c := range names {
		for _, word := range laterWords(c.rest) {
			if len(word) > 1 && !looksLikeID(word) {
				counts[word]++
			}
		}
	}
	enough := min(len(names), max(2, len(names)/leastShare))
	s := new(star)
	for i, c := range names {
		end := len(firstID(c.rest))
		for at, word := range laterWords(c.rest) {
			if counts[word] >= enough {
				break
			}
			end = at + len(word)
		}
		s.add(c.rest[:end])
		names[i] = c.past(end)
	}
	return s, names
}
