package chart

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	ellipsis   = "…"
	separators = ":._-/|#=,;@ "

	longestWord = 18 // A word of more bytes, such as a hash, may be cut anywhere.
	leastStart  = 3  // So many characters of a name's start come before any whole word.
	aroundFork  = 4  // So many characters stay on each side of a fork, if its word cannot stay whole.
	mostMarks   = 4  // So many combining marks stay with their letter.
)

// A part is the bytes of a name from one offset up to another.
type part struct{ from, to int }

// A cutting is a name of which more and more parts are kept, for as long as they fit.
type cutting struct {
	name  string
	width int
	kept  []part // The parts are in order, and none touches the next.
	shown string
}

// shorten keeps the parts of a name that tell most, the most telling first.
func shorten(name string, c contrast, width int) string {
	if width < 1 {
		return ""
	}
	if name == "" {
		return ellipsis
	}
	cut := &cutting{name: name, width: width, shown: ellipsis}
	var places []int
	for _, fork := range c.forks[:min(len(c.forks), width)] {
		at := min(fork, len(name)-1) // A name that another name goes on from is told by its end.
		cut.keep(characterAt(name, at))
		places = append(places, at)
	}
	cut.keepForwards(0, leastStart, characterAt)
	if c.ownEnd {
		places = append(places, c.lastWord)
	}
	for _, at := range places {
		cut.keep(pieceAt(name, at))
	}
	cut.keepAround(places)
	cut.keep(pieceAt(name, 0))
	for _, at := range places {
		cut.keepBackwards(at, 1)
	}
	for _, at := range places {
		cut.keepForwards(at, width, pieceAt)
	}
	for _, at := range places {
		cut.keepBackwards(at, width)
	}
	cut.keepForwards(0, width, pieceAt)
	if first := pieceAt(name, 0); !cut.has(first) {
		cut.keepForwards(0, width, characterAt)
	}
	return cut.shown
}

// keep adds a part if the name then still fits, and says whether the part is kept.
func (c *cutting) keep(p part) bool {
	if c.has(p) {
		return true
	}
	kept := c.with(p)
	shown, fits := typed(c.join(kept), c.width)
	if fits {
		c.kept = kept
		c.shown = shown
	}
	return fits
}

func (c *cutting) has(p part) bool {
	return slices.ContainsFunc(c.kept, func(k part) bool { return k.from <= p.from && p.to <= k.to })
}

// with is the kept parts and one more. It closes a gap of one byte, which "…" would not shorten.
func (c *cutting) with(p part) []part {
	parts := append(slices.Clone(c.kept), p)
	slices.SortFunc(parts, func(a, b part) int { return a.from - b.from })
	merged := parts[:1]
	for _, next := range parts[1:] {
		last := &merged[len(merged)-1]
		if next.from <= last.to || next.from == last.to+1 && isPlain(c.name[last.to]) {
			last.to = max(last.to, next.to)
		} else {
			merged = append(merged, next)
		}
	}
	return merged
}

// isPlain says whether a byte is written as itself, with no need for quotes.
func isPlain(b byte) bool { return ' ' < b && b <= '~' && b != '"' && b != '\'' && b != '\\' }

// join sets parts side by side, with "…" for each gap.
func (c *cutting) join(parts []part) string {
	var out strings.Builder
	for _, p := range parts {
		if p.from > 0 {
			out.WriteString(ellipsis)
		}
		out.WriteString(c.name[p.from:p.to])
	}
	if parts[len(parts)-1].to < len(c.name) {
		out.WriteString(ellipsis)
	}
	return out.String()
}

// keepForwards keeps up to so many parts from a place on, and stops at one that does not fit.
func (c *cutting) keepForwards(at, parts int, partAt func(name string, at int) part) {
	for ; parts > 0 && at < len(c.name); parts-- {
		next := partAt(c.name, at)
		if !c.keep(next) {
			return
		}
		at = next.to
	}
}

// keepBackwards keeps up to so many more pieces in front of the kept part that holds a place.
func (c *cutting) keepBackwards(at, pieces int) {
	for range pieces {
		holder := slices.IndexFunc(c.kept, func(k part) bool { return k.from <= at && at < k.to })
		if holder < 0 || c.kept[holder].from == 0 {
			return
		}
		if !c.keep(pieceAt(c.name, c.kept[holder].from-1)) {
			return
		}
	}
}

// keepAround widens what is kept at each place within its word. The places take turns, so that one
// long word does not use up the room.
func (c *cutting) keepAround(places []int) {
	parts := make([]part, len(places))
	for i, at := range places {
		parts[i] = characterAt(c.name, at)
	}
	for range aroundFork {
		for i := range parts {
			p := &parts[i]
			if !startsWord(c.name, p.to) {
				p.to = characterAt(c.name, p.to).to
				c.keep(*p)
			}
			if !startsWord(c.name, p.from) {
				p.from = characterAt(c.name, p.from-1).from
				c.keep(*p)
			}
		}
	}
}

// pieceAt is the word that holds a byte, with the separators after the word. Of a long word it is
// only the character.
func pieceAt(name string, at int) part {
	word := part{at, at + 1}
	for word.to-word.from <= longestWord {
		switch {
		case !startsWord(name, word.from):
			word.from--
		case !startsWord(name, word.to):
			word.to++
		default:
			return word
		}
	}
	return characterAt(name, at)
}

// startsWord says whether a cut before a byte falls between words. Both ends of a name count.
func startsWord(name string, at int) bool {
	return at == 0 || at == len(name) || isSeparator(name, at-1) && !isSeparator(name, at)
}

// isSeparator takes a hyphen between two hex digits for a part of a UUID, which is one word.
func isSeparator(name string, at int) bool {
	if name[at] == '-' && at > 0 && at+1 < len(name) {
		return !isHex(name[at-1]) || !isHex(name[at+1])
	}
	return strings.IndexByte(separators, name[at]) >= 0
}

func isHex(b byte) bool { return strings.IndexByte("0123456789abcdefABCDEF", b) >= 0 }

// lastWordStart is where a name's last word starts. If that word is far longer than any id, it is
// where the last character starts.
func lastWordStart(name string) int {
	const longestID = 64
	if name == "" {
		return 0
	}
	for at := len(name) - 1; at >= max(len(name)-longestID, 0); at-- {
		if startsWord(name, at) {
			return at
		}
	}
	return characterAt(name, len(name)-1).from
}

// characterAt is the character that holds a byte, with its combining marks.
func characterAt(name string, at int) part {
	p := runeAt(name, at)
	for range mostMarks {
		if p.from > 0 && isMark(name[p.from:]) {
			p.from = runeAt(name, p.from-1).from
		}
		if isMark(name[p.to:]) {
			p.to = runeAt(name, p.to).to
		}
	}
	return p
}

func isMark(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsMark(first)
}

// runeAt is the rune that holds a byte, or the byte alone if it is not part of valid UTF-8.
func runeAt(name string, at int) part {
	for from := at; from >= max(at-utf8.UTFMax+1, 0); from-- {
		if _, size := utf8.DecodeRuneInString(name[from:]); from+size > at && size > 1 {
			return part{from, from + size}
		}
	}
	return part{at, at + 1}
}
