package engine

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"sort"

	"github.com/tidwall/btree"
)

// A deadlineIndex orders the keys that have a TTL. Redis has nothing like it, which is why it
// must hunt for dead keys. It serves only the views and long skips, and is built when one of
// them first needs it.
type deadlineIndex struct {
	tree       *btree.BTreeG[timedKey] // nil until the index is first needed
	noneBefore int64                   // the earliest deadline that any key has ever had

	// The sums spare INFO a walk over the keys.
	all, due deadlineSum
	dueBy    int64 // the moment up to which due holds the deadlines

	deadBytes int64 // the memory of the keys that were dead at the moment deadAt
	deadAt    int64
}

// A deadlineSum adds up deadlines in 128 bits, since two can overflow 64.
type deadlineSum struct{ count, high, low uint64 }

func (s *deadlineSum) add(k *key) {
	low, carry := bits.Add64(s.low, uint64(k.deadline), 0)
	*s = deadlineSum{count: s.count + 1, high: s.high + carry, low: low}
}

func (s *deadlineSum) remove(k *key) {
	*s = s.minus(deadlineSum{count: 1, high: 0, low: uint64(k.deadline)})
}

func (s *deadlineSum) minus(part deadlineSum) deadlineSum {
	low, borrow := bits.Sub64(s.low, part.low, 0)
	return deadlineSum{count: s.count - part.count, high: s.high - part.high - borrow, low: low}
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
	x.all.add(k)
	x.countIfDead(k, int64(k.size))
	if k.deadline <= x.dueBy {
		x.due.add(k)
	}
	if x.tree != nil {
		x.tree.Set(timedKey{k.deadline, k})
	}
}

func (x *deadlineIndex) remove(k *key) {
	x.all.remove(k)
	x.countIfDead(k, -int64(k.size))
	if k.deadline <= x.dueBy {
		x.due.remove(k)
	}
	if x.tree != nil {
		x.tree.Delete(timedKey{k.deadline, k})
	}
}

func (x *deadlineIndex) countIfDead(k *key, bytes int64) {
	if k.dead(x.deadAt) {
		x.deadBytes += bytes
	}
}

// deadBytes is the memory of the dead keys. It visits only those that have died since the last call.
func (db *database) deadBytes(now int64) int64 {
	x := &db.deadlines
	if db.firstDeadline(now) < now {
		db.eachDue(x.deadAt-1, now-1, func(k *key) { x.deadBytes += int64(k.size) })
	}
	x.deadAt = now
	return x.deadBytes
}

func (db *database) byDeadline() *btree.BTreeG[timedKey] {
	if db.deadlines.tree == nil {
		sorted := make([]timedKey, 0, db.volatile.len)
		for k := range db.volatile.all() {
			sorted = append(sorted, timedKey{k.deadline, k})
		}
		// A tree fills much faster in order.
		slices.SortFunc(sorted, func(a, b timedKey) int { return cmp.Compare(a.deadline, b.deadline) })
		db.deadlines.tree = newIndex(dueFirst)
		for _, entry := range sorted {
			db.deadlines.tree.Load(entry)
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
	most := 1
	for db.moreDueThan(most, now-1) { // Most often few keys are dead, so the search starts at the front.
		most *= 2
	}
	return sort.Search(most, func(n int) bool { return !db.moreDueThan(n, now-1) })
}

// moreDueThan says whether more than n keys have a deadline no later than now.
func (db *database) moreDueThan(n int, now int64) bool {
	if db.deadlines.noneBefore > now {
		return false
	}
	entry, ok := db.byDeadline().GetAt(n)
	return ok && entry.deadline <= now
}

// beforeAny sorts before every key that has the same deadline.
var beforeAny = new(key)

// eachDue visits the keys whose deadline is after from and no later than to. It returns the first
// deadline beyond those.
func (db *database) eachDue(from, to int64, visit func(*key)) (next int64) {
	next = math.MaxInt64
	db.byDeadline().Ascend(timedKey{from + 1, beforeAny}, func(entry timedKey) bool {
		if entry.deadline > to {
			next = entry.deadline
			return false
		}
		visit(entry.key)
		return true
	})
	return next
}

// meanTTL is over the living keys that have a TTL. Redis estimates the mean from what its cycle meets.
// meanTTL visits only the keys that have died since the last call, and are still stored.
func (db *database) meanTTL(now int64) float64 {
	x := &db.deadlines
	if db.firstDeadline(now+1) <= now {
		db.eachDue(x.dueBy, now, x.due.add)
	}
	x.dueBy = now
	living := x.all.minus(x.due)
	high, low := bits.Mul64(living.count, uint64(now))
	left := living.minus(deadlineSum{count: 0, high: high, low: low})
	return (float64(left.high)*(1<<64) + float64(left.low)) / float64(max(living.count, 1))
}
