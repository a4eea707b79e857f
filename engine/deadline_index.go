package engine

import (
	"math"
	"sort"

	"github.com/tidwall/btree"
)

// A deadlineIndex orders the keys that have a TTL. Redis has nothing like it, which is why it
// must hunt for dead keys. It serves only the views and long skips, and is built when one of
// them first needs it.
type deadlineIndex struct {
	tree       *btree.BTreeG[timedKey] // nil until then
	noneBefore int64                   // the earliest deadline that any key has ever had
}

// A timedKey repeats the deadline, so that comparing two rarely has to load the keys.
type timedKey struct {
	deadline int64
	key      *key
}

func dueFirst(a, b timedKey) bool {
	if a.deadline != b.deadline {
		return a.deadline < b.deadline
	}
	return createdFirst(a.key, b.key)
}

func (x *deadlineIndex) add(k *key) {
	x.noneBefore = min(x.noneBefore, k.deadline)
	if x.tree != nil {
		x.tree.Set(timedKey{k.deadline, k})
	}
}

func (x *deadlineIndex) remove(k *key) {
	if x.tree != nil {
		x.tree.Delete(timedKey{k.deadline, k})
	}
}

func (db *database) byDeadline() *btree.BTreeG[timedKey] {
	if db.deadlines.tree == nil {
		db.deadlines.tree = newIndex(dueFirst)
		for k := range db.volatile.all() {
			db.deadlines.add(k)
		}
	}
	return db.deadlines.tree
}

// firstDeadline is the earliest deadline of any key, or limit if none is before that.
func (db *database) firstDeadline(limit int64) int64 {
	if db.deadlines.noneBefore >= limit {
		return limit
	}
	return min(soonest(db.byDeadline()), limit)
}

// soonest is the earliest deadline in an index.
func soonest(index *btree.BTreeG[timedKey]) int64 {
	if first, ok := index.Min(); ok {
		return first.deadline
	}
	return math.MaxInt64
}

// countDead is the number of keys that are dead but still stored.
func (db *database) countDead(now int64) int {
	if db.firstDeadline(now) == now {
		return 0
	}
	index := db.byDeadline()
	return sort.Search(index.Len(), func(i int) bool {
		entry, _ := index.GetAt(i)
		return entry.deadline >= now
	})
}
