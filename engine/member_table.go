package engine

import (
	"iter"
	"maps"
	"math/rand/v2"
	"slices"
	"sort"
)

// A memberTable holds the members of a set, hash or sorted set in the order they came, each with
// a T. Finding, adding, removing and drawing one all take constant time on average.
type memberTable[T any] struct {
	slots      []slot[T]      // At least half of the slots are in use.
	index      map[string]int // nil while there are few slots
	used       int
	lastSerial uint64
}

// fewMembers are as quick to search one by one as through an index, which would outweigh them.
const fewMembers = 8

type slot[T any] struct {
	name   string
	value  T
	serial uint64 // A serial counts up and survives when the gaps are closed, so a cursor can hold it.
	gap    bool
}

func (t *memberTable[T]) len() int { return t.used }

// hasLostMembers says that some members were deleted, which later draws and cursors would show.
func (t *memberTable[T]) hasLostMembers() bool { return t.lastSerial != uint64(t.used) }

// slotOf returns the member's slot, or nil.
func (t *memberTable[T]) slotOf(name string) *slot[T] {
	if t.index != nil {
		if i, ok := t.index[name]; ok {
			return &t.slots[i]
		}
		return nil
	}
	for i := range t.slots {
		if s := &t.slots[i]; !s.gap && s.name == name {
			return s
		}
	}
	return nil
}

// find returns the member's value, or nil. The pointer holds until the next insert or delete.
func (t *memberTable[T]) find(name string) *T {
	if s := t.slotOf(name); s != nil {
		return &s.value
	}
	return nil
}

// insert adds a name that is not there yet.
func (t *memberTable[T]) insert(name string, value T) {
	t.used++
	t.lastSerial++
	t.slots = append(t.slots, slot[T]{name: name, value: value, serial: t.lastSerial})
	if t.index == nil {
		t.reindex()
	} else {
		t.index[name] = len(t.slots) - 1
	}
}

// delete removes a name that is there.
func (t *memberTable[T]) delete(name string) {
	s := t.slotOf(name)
	*s = slot[T]{serial: s.serial, gap: true}
	delete(t.index, name)
	t.used--
	if len(t.slots) > 2*t.used {
		t.slots = slices.AppendSeq(make([]slot[T], 0, t.used), t.all())
		t.reindex()
	}
}

// shrankSmall says that the last delete closed the gaps of a small table. That is the time to
// build a tree of the same members anew, since a tree's node keeps the room that it once needed.
func (t *memberTable[T]) shrankSmall() bool {
	const oneNode = 64
	return len(t.slots) == t.used && t.used < oneNode
}

func (t *memberTable[T]) reindex() {
	t.index = nil
	if len(t.slots) <= fewMembers {
		return
	}
	t.index = make(map[string]int, t.used)
	for i, s := range t.slots {
		if !s.gap {
			t.index[s.name] = i
		}
	}
}

func (t *memberTable[T]) all() iter.Seq[slot[T]] {
	return func(yield func(slot[T]) bool) {
		for _, s := range t.slots {
			if !s.gap && !yield(s) {
				return
			}
		}
	}
}

func (t *memberTable[T]) elements(n int) []string {
	names := make([]string, 0, min(n, t.len()))
	for s := range t.all() {
		if len(names) == n {
			break
		}
		names = append(names, s.name)
	}
	return names
}

func (t *memberTable[T]) copy() memberTable[T] {
	return memberTable[T]{
		slots:      slices.Clone(t.slots),
		index:      maps.Clone(t.index),
		used:       t.used,
		lastSerial: t.lastSerial,
	}
}

// pick returns a random member. The memberTable must not be empty.
func (t *memberTable[T]) pick(random *rand.Rand) string {
	for {
		if s := &t.slots[random.IntN(len(t.slots))]; !s.gap {
			return s.name
		}
	}
}

// page returns the members of the next count slots. The walk goes from the newest to the oldest,
// so that newcomers cannot keep it going.
func (t *memberTable[T]) page(cursor uint64, count int) (names []string, step Scanned) {
	end := len(t.slots)
	if cursor != 0 {
		end = sort.Search(end, func(i int) bool { return t.slots[i].serial >= cursor })
	}
	start := max(end-count, 0)
	for _, s := range t.slots[start:end] {
		if !s.gap {
			names = append(names, s.name)
		}
	}
	step = Scanned{Cursor: cursor, Done: len(t.slots) - start, Of: len(t.slots)}
	if start > 0 {
		step.Next = t.slots[start].serial
	}
	return names, step
}
