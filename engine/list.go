package engine

import "github.com/gammazero/deque"

type list struct {
	items   deque.Deque[string]
	payload int64 // the bytes of all elements
}

func newList(elements []string) *list {
	l := &list{}
	l.items.Grow(len(elements))
	for _, element := range elements {
		l.items.PushBack(element)
		l.payload += int64(len(element))
	}
	return l
}

func (l *list) typeName() string  { return "list" }
func (l *list) len() int          { return l.items.Len() }
func (l *list) bytes() int64      { return 7 + l.payload + 2*int64(l.len()) }
func (l *list) clone() collection { return newList(l.elements(l.len())) }

func (l *list) elements(n int) []string {
	elements := make([]string, min(n, l.len()))
	for i := range elements {
		elements[i] = l.items.At(i)
	}
	return elements
}
