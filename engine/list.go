package engine

import (
	"math/bits"
	"slices"
)

// A list keeps its elements in a ring, so that both ends are quick. The ring starts with a single
// place, since a keyspace may hold millions of short lists.
type list struct {
	ring   []string // The ring's length is a power of two.
	head   int      // where in the ring the first element is
	length int
	packed int64 // the bytes of all elements. Even a long list is a chain of packed blocks
}

// A side is one end of a list.
type side bool

const (
	leftSide  side = false
	rightSide side = true
)

// letter starts the names of a side's events, such as lpush and rpop.
func (end side) letter() string {
	if end == leftSide {
		return "l"
	}
	return "r"
}

// listWithRoom returns an empty list that can take so many elements without moving them.
func listWithRoom(elements int) *list {
	l := &list{}
	l.resize(elements)
	return l
}

func (l *list) typeName() string        { return "list" }
func (l *list) len() int                { return l.length }
func (l *list) bytes() int64            { return packedHeader + l.packed }
func (l *list) elements(n int) []string { return l.between(0, min(n, l.len())) }

func (l *list) clone() collection {
	return &list{
		ring:   slices.Clone(l.ring),
		head:   l.head,
		length: l.length,
		packed: l.packed,
	}
}

// at is the place of the element with that index.
func (l *list) at(index int) *string { return &l.ring[(l.head+index)&(len(l.ring)-1)] }

// nth is the index of the element that is n steps in from an end.
func (l *list) nth(end side, n int) int {
	if end == leftSide {
		return n
	}
	return l.length - 1 - n
}

func (l *list) between(from, to int) []string {
	elements := make([]string, to-from)
	for i := range elements {
		elements[i] = *l.at(from + i)
	}
	return elements
}

// search looks at the elements that are from to to steps in from an end. It returns the steps to
// the first that equals element, or -1.
func (l *list) search(work *Work, end side, element string, from, to int) int {
	for n := from; n < to; n++ {
		if work.equal(*l.at(l.nth(end, n)), element) {
			return n
		}
	}
	return -1
}

// resize moves the elements to the smallest ring that has so many places.
func (l *list) resize(places int) {
	ring := make([]string, 1<<bits.Len(uint(max(places, 1)-1)))
	for i := range l.length {
		ring[i] = *l.at(i)
	}
	l.ring = ring
	l.head = 0
}

func (l *list) push(end side, element string) {
	if l.length == len(l.ring) {
		l.resize(l.length + 1)
	}
	l.length++
	if end == leftSide {
		l.head = (l.head - 1) & (len(l.ring) - 1)
	}
	*l.at(l.nth(end, 0)) = element
	l.packed += packedSize(element)
}

func (l *list) pop(end side) string {
	place := l.at(l.nth(end, 0))
	element := *place
	*place = ""
	l.length--
	if end == leftSide {
		l.head = (l.head + 1) & (len(l.ring) - 1)
	}
	if l.length < len(l.ring)/4 {
		l.resize(2 * l.length)
	}
	l.packed -= packedSize(element)
	return element
}

// insert pushes the element at the nearer end, and moves it in to its index.
func (l *list) insert(index int, element string) {
	end := leftSide
	steps := index
	if index > l.length/2 {
		end = rightSide
		steps = l.length - index
	}
	l.push(end, element)
	for n := range steps {
		*l.at(l.nth(end, n)) = *l.at(l.nth(end, n+1))
	}
	*l.at(index) = element
}

func (l *list) replace(index int, element string) {
	l.packed += packedSize(element) - packedSize(*l.at(index))
	*l.at(index) = element
}

// removeEqual removes at most so many copies of element, from an end. It goes no further into
// the list than the last of them.
func (l *list) removeEqual(work *Work, end side, element string, most int64) (removed int64) {
	last := -1
	for ; removed < most; removed++ {
		next := l.search(work, end, element, last+1, l.length)
		if next < 0 {
			break
		}
		last = next
	}
	// The others move inward, which leaves the copies at the end.
	for n, free := last, last; n >= 0; n-- {
		if place := l.at(l.nth(end, n)); *place != element {
			*l.at(l.nth(end, free)) = *place
			*place = element
			free--
		}
	}
	for range removed {
		l.pop(end)
	}
	return removed
}
