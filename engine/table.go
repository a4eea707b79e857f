package engine

import (
	"iter"
	"math/bits"
	"math/rand/v2"

	"github.com/cespare/xxhash/v2"
)

const minBuckets = 4

// A chain says which of a key's two next pointers a table uses, since a key with a TTL is in two tables.
type chain int

const (
	allKeys chain = iota
	ttlKeys
)

// A table is a hash table with chained buckets. A Go map will not do, because SCAN, the expiry
// cycle and the eviction sample all work bucket by bucket, and their quirks come from that.
type table struct {
	buckets []*key
	len     int
	chain   chain
}

func newTable(c chain) table {
	return table{buckets: make([]*key, minBuckets), chain: c}
}

// hashName mixes in a salt so that the layout, like Redis's, differs from seed to seed.
func hashName(name string, salt uint64) uint32 {
	return uint32((xxhash.Sum64String(name) ^ salt) * 0x9e3779b97f4a7c15 >> 32)
}

func (t *table) mask() uint64 { return uint64(len(t.buckets) - 1) }

func (t *table) find(name string, hash uint32) *key {
	for k := t.buckets[uint64(hash)&t.mask()]; k != nil; k = k.next[t.chain] {
		if k.hash == hash && k.name == name {
			return k
		}
	}
	return nil
}

func (t *table) add(k *key) {
	if t.len >= len(t.buckets) {
		t.resize(t.len + 1)
	}
	t.prepend(k)
	t.len++
}

// prepend puts k at the head of its bucket.
func (t *table) prepend(k *key) {
	head := &t.buckets[uint64(k.hash)&t.mask()]
	k.next[t.chain] = *head
	*head = k
}

func (t *table) remove(k *key) {
	pointer := &t.buckets[uint64(k.hash)&t.mask()]
	for *pointer != k {
		pointer = &(*pointer).next[t.chain]
	}
	*pointer = k.next[t.chain]
	k.next[t.chain] = nil
	t.len--
	if len(t.buckets) > minBuckets && t.len*8 <= len(t.buckets) {
		t.resize(t.len)
	}
}

// resize moves the keys to the smallest power of two of buckets that holds n.
func (t *table) resize(n int) {
	old := t.buckets
	t.buckets = make([]*key, 1<<bits.Len(uint(max(n, minBuckets)-1)))
	for _, k := range old {
		for k != nil {
			next := k.next[t.chain]
			t.prepend(k)
			k = next
		}
	}
}

// all yields every key in bucket order. The caller must not add or remove any meanwhile.
func (t *table) all() iter.Seq[*key] {
	return func(yield func(*key) bool) {
		for _, k := range t.buckets {
			for ; k != nil; k = k.next[t.chain] {
				if !yield(k) {
					return
				}
			}
		}
	}
}

// scan appends the keys of the bucket at cursor, and returns the next cursor: 0 after the last.
// The cursor counts with its bits reversed. In that order the buckets behind it are still the
// ones behind it after a resize, so a walk misses no key.
func (t *table) scan(cursor uint64, keys []*key) ([]*key, uint64) {
	for k := t.buckets[cursor&t.mask()]; k != nil; k = k.next[t.chain] {
		keys = append(keys, k)
	}
	return keys, bits.Reverse64(bits.Reverse64(cursor|^t.mask()) + 1)
}

// position is the number of buckets that a walk has behind it at cursor.
func (t *table) position(cursor uint64) int {
	return int(bits.Reverse64(cursor) >> bits.LeadingZeros64(t.mask()))
}

// sample returns up to n keys from neighbouring buckets, in the room of picks. That is cheaper
// than n independent draws, and a little less fair.
func (t *table) sample(n int, random *rand.Rand, picks []*key) []*key {
	n = min(n, t.len)
	picks = picks[:0]
	at := random.Uint64()
	empty := 0
	for step := 0; step < 10*n && len(picks) < n; step++ {
		k := t.buckets[at&t.mask()]
		if k != nil {
			empty = 0
		} else {
			empty++
			// After a run of empty buckets, the walk jumps elsewhere.
			if empty >= 5 && empty > n {
				at = random.Uint64()
				empty = 0
			}
		}
		// A chain is read to its end, so that the keys at the back have their chance too.
		for met := len(picks); k != nil; k, met = k.next[t.chain], met+1 {
			if met < n {
				picks = append(picks, k)
			} else if i := random.IntN(met + 1); i < n {
				picks[i] = k
			}
		}
		at++
	}
	return picks
}

// pick returns a random key of a random bucket. The table must not be empty.
func (t *table) pick(random *rand.Rand) *key {
	var k *key
	for k == nil {
		k = t.buckets[random.Uint64()&t.mask()]
	}
	length := 0
	for other := k; other != nil; other = other.next[t.chain] {
		length++
	}
	for range random.IntN(length) {
		k = k.next[t.chain]
	}
	return k
}

// clone copies the table with its exact layout, putting twin(k) where k was.
func (t *table) clone(twin func(*key) *key) table {
	c := table{buckets: make([]*key, len(t.buckets)), len: t.len, chain: t.chain}
	for i, k := range t.buckets {
		for pointer := &c.buckets[i]; k != nil; k = k.next[t.chain] {
			*pointer = twin(k)
			pointer = &(*pointer).next[t.chain]
		}
	}
	return c
}
