package engine

import (
	"maps"
	"math"

	"github.com/tidwall/btree"
)

// A database holds keys. deadlines, listing, holes and lap are keyfall's own, for the views and for
// skipping time, and no mechanism takes its decisions from them.
type database struct {
	number   int
	salt     uint64
	keys     table
	volatile table  // the keys that have a TTL
	cursor   uint64 // where the periodic cycle goes on in volatile
	watchers map[string][]watcher
	edits    uint64 // a count that goes up whenever a key may have changed, if only in its last use

	timedHashes *btree.BTreeG[timedKey] // the hashes with field TTLs, soonest first, as in Redis

	deadlines deadlineIndex
	listing   listing
	holes     holes
	lap       *lap // nil outside a long skip
}

func newDatabase(number int, salt uint64) database {
	return database{
		number:      number,
		salt:        salt,
		keys:        newTable(allKeys),
		volatile:    newTable(ttlKeys),
		timedHashes: newIndex(dueFirst),
		deadlines:   deadlineIndex{noneBefore: math.MaxInt64},
	}
}

func newIndex[T any](less func(a, b T) bool) *btree.BTreeG[T] {
	return btree.NewBTreeGOptions(less, btree.Options{NoLocks: true})
}

func createdFirst(a, b *key) bool {
	if a.id != b.id {
		return a.id < b.id
	}
	return a.name < b.name
}

// find returns the stored key, dead or alive, and changes nothing.
func (db *database) find(name string) *key {
	return db.keys.find(name, hashName(name, db.salt))
}

// add stores a new key, which has no TTL yet.
func (db *database) add(k *key) {
	db.edits++
	k.hash = hashName(k.name, db.salt)
	db.keys.add(k)
	db.listing.add(k)
}

func (db *database) remove(k *key, now int64) {
	db.edits++
	if k.deadline != 0 {
		db.holes.leave(slotOf(k), now)
		db.volatile.remove(k)
		db.deadlines.remove(k)
		db.lap = db.lap.without(k, &db.volatile)
	}
	db.unqueueFields(k)
	db.keys.remove(k)
	db.listing.remove(k)
}

func (db *database) setDeadline(k *key, deadline, now int64) {
	old := k.deadline
	if deadline == old {
		return
	}
	db.edits++
	if old == 0 {
		db.volatile.add(k)
		db.holes.fill(place(k.hash), db.volatile.len)
	} else {
		db.deadlines.remove(k)
	}
	k.deadline = deadline
	k.ttlSetAt = now
	if deadline == 0 {
		db.volatile.remove(k)
		db.holes.leave(Slot{Place: place(k.hash)}, now)
	} else {
		db.deadlines.add(k)
	}
	db.listing.deadlineChanged(k, old)
}

func (db *database) cloneSharingKeys() database {
	twin := *db
	twin.watchers = maps.Clone(db.watchers)
	twin.holes = db.holes.clone()
	twin.lap = nil
	return twin
}

// sharesKeysWith compares the tables themselves, since a flush or a restart counts the edits anew.
func (db *database) sharesKeysWith(other *database) bool {
	return &db.keys.buckets[0] == &other.keys.buckets[0] && db.edits == other.edits
}

// unshareKeys gives the database keys of its own, in place of those that it shares.
func (db *database) unshareKeys() {
	db.timedHashes = newIndex(dueFirst)
	db.deadlines = deadlineIndex{noneBefore: math.MaxInt64}
	db.listing = listing{}
	db.keys = db.keys.clone(func(k *key) *key {
		c := *k
		c.next = [2]*key{}
		c.value = k.clone()
		db.queueFields(&c)
		return &c
	})
	db.volatile = db.volatile.clone(func(k *key) *key {
		c := db.keys.find(k.name, k.hash)
		db.deadlines.add(c)
		return c
	})
}
