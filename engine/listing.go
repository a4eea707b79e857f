package engine

import (
	"iter"
	"sort"
	"strings"

	"github.com/tidwall/btree"
)

// A listing orders a database's keys for the views, so that showing a few of a million costs no
// more than showing a few of a hundred. It is built when first needed, and kept up from then on.
type listing struct {
	byName    *btree.BTreeG[*key]
	permanent *btree.BTreeG[*key] // the keys with no TTL, oldest first
}

func (db *database) list() *listing {
	if db.listing == nil {
		db.listing = &listing{
			byName:    newIndex(func(a, b *key) bool { return a.name < b.name }),
			permanent: newIndex(createdFirst),
		}
		for k := range db.keys.all() {
			db.listing.add(k)
		}
	}
	return db.listing
}

func (l *listing) add(k *key) {
	if l == nil {
		return
	}
	l.byName.Set(k)
	if k.deadline == 0 {
		l.permanent.Set(k)
	}
}

func (l *listing) remove(k *key) {
	if l == nil {
		return
	}
	l.byName.Delete(k)
	if k.deadline == 0 {
		l.permanent.Delete(k)
	}
}

func (l *listing) deadlineChanged(k *key, old int64) {
	switch {
	case l == nil:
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
		d, more := &e.dbs[db], true
		if first, ok := d.byDeadline().GetAt(offset); ok {
			d.byDeadline().Ascend(first, func(t timedKey) bool {
				more = yield(e.describe(t.key))
				return more
			})
		}
		if !more || d.keys.len == d.volatile.len {
			return
		}
		permanent := d.list().permanent
		if first, ok := permanent.GetAt(max(offset-d.volatile.len, 0)); ok {
			permanent.Ascend(first, func(k *key) bool { return yield(e.describe(k)) })
		}
	}
}

// KeysWithPrefix yields the stored keys of a database that start with prefix, by name.
func (e *Engine) KeysWithPrefix(db int, prefix string) iter.Seq[KeyInfo] {
	return func(yield func(KeyInfo) bool) {
		e.dbs[db].list().byName.Ascend(&key{name: prefix}, func(k *key) bool {
			return strings.HasPrefix(k.name, prefix) && yield(e.describe(k))
		})
	}
}

// LastKeyWithPrefix is the name of the last key that KeysWithPrefix would yield, or "".
func (e *Engine) LastKeyWithPrefix(db int, prefix string) string {
	byName := e.dbs[db].list().byName
	past := sort.Search(byName.Len(), func(i int) bool {
		k, _ := byName.GetAt(i)
		return k.name > prefix && !strings.HasPrefix(k.name, prefix)
	})
	if k, ok := byName.GetAt(past - 1); ok && strings.HasPrefix(k.name, prefix) {
		return k.name
	}
	return ""
}
