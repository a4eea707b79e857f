package engine

import (
	"iter"
	"maps"
	"math/rand/v2"
	"slices"
	"sort"
)

// A roster holds the members of a set, hash or sorted set in the order they came, each with a T.
// Finding, adding, removing and drawing one all take constant time on average.
type roster[T any] struct {
	slots      []slot[T] // at least half are in use
	index      map[string]int
	lastSerial uint64
}

type slot[T any] struct {
	name   string
	value  T
	serial uint64 // counts up, and survives when the gaps are closed, so a cursor can hold it
	gap    bool
}

func (r *roster[T]) len() int { return len(r.index) }

// find returns the member's value, or nil. The pointer holds until the next add or remove.
func (r *roster[T]) find(name string) *T {
	if i, ok := r.index[name]; ok {
		return &r.slots[i].value
	}
	return nil
}

// enrol adds a name that is not there yet.
func (r *roster[T]) enrol(name string, value T) {
	if r.index == nil {
		r.index = map[string]int{}
	}
	r.lastSerial++
	r.index[name] = len(r.slots)
	r.slots = append(r.slots, slot[T]{name: name, value: value, serial: r.lastSerial})
}

// strike removes a name that is there.
func (r *roster[T]) strike(name string) {
	s := &r.slots[r.index[name]]
	*s = slot[T]{serial: s.serial, gap: true}
	delete(r.index, name)
	if len(r.slots) <= 2*r.len() {
		return
	}
	r.slots = slices.Collect(r.all())
	r.index = make(map[string]int, len(r.slots))
	for i, s := range r.slots {
		r.index[s.name] = i
	}
}

func (r *roster[T]) all() iter.Seq[slot[T]] {
	return func(yield func(slot[T]) bool) {
		for _, s := range r.slots {
			if !s.gap && !yield(s) {
				return
			}
		}
	}
}

func (r *roster[T]) elements(n int) []string {
	names := make([]string, 0, min(n, r.len()))
	for s := range r.all() {
		if len(names) == n {
			break
		}
		names = append(names, s.name)
	}
	return names
}

func (r *roster[T]) twin() roster[T] {
	return roster[T]{slices.Clone(r.slots), maps.Clone(r.index), r.lastSerial}
}

// pick returns a random member. The roster must not be empty.
func (r *roster[T]) pick(random *rand.Rand) string {
	for {
		if s := &r.slots[random.IntN(len(r.slots))]; !s.gap {
			return s.name
		}
	}
}

// page returns the members of the next count slots. The walk goes from the newest to the oldest,
// so that newcomers cannot keep it going.
func (r *roster[T]) page(cursor uint64, count int) (names []string, step Scanned) {
	end := len(r.slots)
	if cursor != 0 {
		end = sort.Search(end, func(i int) bool { return r.slots[i].serial >= cursor })
	}
	start := max(end-count, 0)
	for _, s := range r.slots[start:end] {
		if !s.gap {
			names = append(names, s.name)
		}
	}
	step = Scanned{Cursor: cursor, Done: len(r.slots) - start, Of: len(r.slots)}
	if start > 0 {
		step.Next = r.slots[start].serial
	}
	return names, step
}
