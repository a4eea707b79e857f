package engine

import "github.com/gammazero/deque"

type list struct {
	items  deque.Deque[string]
	packed int64 // the bytes of all elements. Even a long list is a chain of packed blocks
}

// A side is one end of a list.
type side bool

const (
	leftSide  side = false
	rightSide side = true
)

func newList(elements []string) *list {
	l := &list{}
	l.items.Grow(len(elements))
	for _, element := range elements {
		l.push(rightSide, element)
	}
	return l
}

func (l *list) typeName() string        { return "list" }
func (l *list) len() int                { return l.items.Len() }
func (l *list) bytes() int64            { return packedHeader + l.packed }
func (l *list) clone() collection       { return newList(l.elements(l.len())) }
func (l *list) elements(n int) []string { return l.between(0, min(n, l.len())) }

func (l *list) between(from, to int) []string {
	elements := make([]string, to-from)
	for i := range elements {
		elements[i] = l.items.At(from + i)
	}
	return elements
}

func (l *list) push(end side, element string) {
	if end == leftSide {
		l.insert(0, element)
	} else {
		l.insert(l.len(), element)
	}
}

func (l *list) insert(at int, element string) {
	l.items.Insert(at, element)
	l.packed += packedSize(element)
}

func (l *list) pop(end side) string {
	element := l.items.Remove(l.nth(end, 0))
	l.packed -= packedSize(element)
	return element
}

func (l *list) replace(at int, element string) {
	l.packed += packedSize(element) - packedSize(l.items.At(at))
	l.items.Set(at, element)
}

// nth is the index of the element that is n steps in from an end.
func (l *list) nth(end side, n int) int {
	if end == leftSide {
		return n
	}
	return l.len() - 1 - n
}

// removeEqual removes at most so many copies of element, from an end. It goes no further into
// the list than the last of them.
func (l *list) removeEqual(end side, element string, most int64) (removed int64) {
	var kept []string
	for l.len() > 0 && removed < most {
		if other := l.pop(end); other == element {
			removed++
		} else {
			kept = append(kept, other)
		}
	}
	for i := len(kept) - 1; i >= 0; i-- {
		l.push(end, kept[i])
	}
	return removed
}
