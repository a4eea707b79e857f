package engine

import (
	"cmp"
	"iter"
	"slices"
	"sort"
	"strings"

	"github.com/tidwall/btree"
)

// A listing orders a database's keys for the views, so that showing a few of a million costs no
// more than showing a few of a hundred. Each index is built when first needed, and kept up from then on.
type listing struct {
	byName    *btree.BTreeG[*key]
	permanent *btree.BTreeG[*key] // the keys with no TTL, oldest first
}

func (db *database) byName() *btree.BTreeG[*key] {
	if db.listing.byName == nil {
		name := func(k *key) string { return k.name }
		db.listing.byName = indexOf(db.keys.all(), name, func(a, b *key) bool { return a.name < b.name })
	}
	return db.listing.byName
}

func (db *database) permanent() *btree.BTreeG[*key] {
	if db.listing.permanent == nil {
		keys := slices.DeleteFunc(slices.Collect(db.keys.all()), func(k *key) bool { return k.deadline != 0 })
		db.listing.permanent = indexOf(slices.Values(keys), func(k *key) uint32 { return k.id }, createdFirst)
	}
	return db.listing.permanent
}

// indexOf sorts the keys by a copy of their rank first, since a tree fills much faster in order.
func indexOf[Rank cmp.Ordered](keys iter.Seq[*key], rank func(*key) Rank, less func(a, b *key) bool) *btree.BTreeG[*key] {
	type ranked struct {
		rank Rank
		key  *key
	}
	var sorted []ranked
	for k := range keys {
		sorted = append(sorted, ranked{rank(k), k})
	}
	slices.SortFunc(sorted, func(a, b ranked) int { return cmp.Compare(a.rank, b.rank) })
	index := newIndex(less)
	for _, entry := range sorted {
		index.Load(entry.key)
	}
	return index
}

func (l *listing) add(k *key) {
	if l.byName != nil {
		l.byName.Set(k)
	}
	if l.permanent != nil && k.deadline == 0 {
		l.permanent.Set(k)
	}
}

func (l *listing) remove(k *key) {
	if l.byName != nil {
		l.byName.Delete(k)
	}
	if l.permanent != nil && k.deadline == 0 {
		l.permanent.Delete(k)
	}
}

func (l *listing) deadlineChanged(k *key, old int64) {
	switch {
	case l.permanent == nil:
	case old == 0:
		l.permanent.Delete(k)
	case k.deadline == 0:
		l.permanent.Set(k)
	}
}

// Keys yields the stored keys of a database from the offset'th on: soonest deadline first, then
// those with no TTL, oldest first. It costs only as much as the caller takes.
func (e *Engine) Keys(db, offset int) iter.Seq[KeyInfo] {
	return func(yield func(KeyInfo) bool) {
		d := &e.dbs[db]
		more := true
		if first, ok := d.byDeadline().GetAt(offset); ok {
			d.byDeadline().Ascend(first, func(t timedKey) bool {
				more = yield(e.describe(t.key))
				return more
			})
		}
		if !more || d.keys.len == d.volatile.len {
			return
		}
		permanent := d.permanent()
		if first, ok := permanent.GetAt(max(offset-d.volatile.len, 0)); ok {
			permanent.Ascend(first, func(k *key) bool { return yield(e.describe(k)) })
		}
	}
}

// KeysWithPrefix yields the stored keys of a database that start with prefix, by name.
func (e *Engine) KeysWithPrefix(db int, prefix string) iter.Seq[KeyInfo] {
	return func(yield func(KeyInfo) bool) {
		e.dbs[db].byName().Ascend(&key{name: prefix}, func(k *key) bool {
			return strings.HasPrefix(k.name, prefix) && yield(e.describe(k))
		})
	}
}

// LastKeyWithPrefix is the name of the last key that KeysWithPrefix would yield, or "".
func (e *Engine) LastKeyWithPrefix(db int, prefix string) string {
	byName := e.dbs[db].byName()
	past := sort.Search(byName.Len(), func(i int) bool {
		k, _ := byName.GetAt(i)
		return k.name > prefix && !strings.HasPrefix(k.name, prefix)
	})
	if k, ok := byName.GetAt(past - 1); ok && strings.HasPrefix(k.name, prefix) {
		return k.name
	}
	return ""
}
