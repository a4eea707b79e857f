package chart

import (
	"slices"

	"keyfall/internal/redis/rediscli"
	"keyfall/internal/text/styled"
)

// mostBytesInCell spares the measuring of a huge name. Only a pile of combining marks has more.
const mostBytesInCell = 16

// Names writes keys or patterns that are shown together, each as one would type it and in at most
// width cells. A name that is too long loses what it shares with the other names, behind "…", so
// that what differs stays in sight. The order of the names makes no difference to any of them.
func Names(names []string, width int) []string {
	sorted := slices.Compact(slices.Sorted(slices.Values(names)))
	shown := make([]string, len(sorted))
	taken := map[string]bool{}
	for i, name := range sorted {
		if whole, fits := typed(name, width); fits {
			shown[i] = whole
			taken[whole] = true
		}
	}
	all := newNeighbours(sorted)
	for i, name := range sorted {
		if shown[i] == "" {
			shown[i] = shortenUnlike(name, all.contrast(i), width, taken)
			taken[shown[i]] = true
		}
	}
	inOrder := make([]string, len(names))
	for i, name := range names {
		at, _ := slices.BinarySearch(sorted, name)
		inOrder[i] = shown[at]
	}
	return inOrder
}

// NameWidth is the cells that Names needs to write a name whole, or most if it needs more.
func NameWidth(name string, most int) int {
	if whole, fits := typed(name, most); fits {
		return styled.Width(whole)
	}
	return most
}

// typed is a name as one would type it, if that fits in width cells.
func typed(name string, width int) (word string, fits bool) {
	if len(name) > mostBytesInCell*width {
		return "", false
	}
	word = rediscli.Word(name)
	return word, styled.Width(word) <= width
}

// shortenUnlike tries a narrower cut if the widest is taken. Names that differ only in the length
// of a run, such as a row of zeros, have no other way to look different.
func shortenUnlike(name string, c contrast, width int, taken map[string]bool) string {
	const mostTries = 8
	widest := shorten(name, c, width)
	if !taken[widest] {
		return widest
	}
	for narrower := width - 1; narrower > max(width-mostTries, width/2); narrower-- {
		if short := shorten(name, c, narrower); !taken[short] {
			return short
		}
	}
	return widest
}

// neighbours are different names in byte order, in which the most alike stand side by side.
type neighbours struct {
	names  []string
	shared []int // shared[i] is how many bytes names i and i+1 have alike at their start.
}

func newNeighbours(sorted []string) neighbours {
	n := neighbours{names: sorted}
	for i := 1; i < len(sorted); i++ {
		n.shared = append(n.shared, sharedStart(sorted[i-1], sorted[i]))
	}
	return n
}

func sharedStart(a, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// A contrast is what tells one name from its neighbours.
type contrast struct {
	forks    []int // The bytes at which the name parts from some other name, the last first.
	ownEnd   bool  // No name beside this one both starts like it and has its last word.
	lastWord int   // The byte at which the last word starts.
}

func (n neighbours) contrast(i int) contrast {
	name := n.names[i]
	before := slices.Clone(n.shared[:i])
	slices.Reverse(before)
	forks := slices.Concat(newLows(before), newLows(n.shared[i:]))
	slices.Sort(forks)
	slices.Reverse(forks)

	c := contrast{forks: slices.Compact(forks), lastWord: lastWordStart(name)}
	endsAlike := func(other string) bool {
		isKin := other != name && sharedStart(other, name) >= leastStart
		return isKin && other[lastWordStart(other):] == name[c.lastWord:]
	}
	beside := n.names[max(i-1, 0):min(i+2, len(n.names))]
	c.ownEnd = !slices.ContainsFunc(beside, endsAlike)
	return c
}

// newLows picks each number that is less than all before it. Two sorted names share only as much
// as every pair between them does, so these are all the lengths that a name shares with others.
func newLows(numbers []int) (lows []int) {
	for _, n := range numbers {
		if len(lows) == 0 || n < lows[len(lows)-1] {
			lows = append(lows, n)
		}
	}
	return lows
}
