package dump

import (
	"math"
	"math/bits"
)

// This file sizes the parts that every server builds its keys of, on a 64-bit machine with jemalloc.

const (
	pointerBytes = 8
	objectBytes  = 16 // the header of a value, with its type and its use
)

// textBytes is a text of n bytes, with its length before it and a zero after it.
func textBytes(n int64) int64 {
	if 0 < n && n < 32 {
		return n + 2
	}
	return growableTextBytes(n)
}

// growableTextBytes is textBytes for a text that also records how much room it has.
func growableTextBytes(n int64) int64 {
	switch {
	case n <= 252:
		return n + 4
	case n <= 65_530:
		return n + 6
	}
	return n + 10
}

func powerOfTwo(atLeast int64) int64 { return 1 << bits.Len64(uint64(max(atLeast, 1)-1)) }

// A tableKind is one of the ways in which servers have built a hash table. A node is what chains an
// entry to the next in its bucket: Redis's dictEntry.
type tableKind int

const (
	// chained has a node of three pointers for each entry.
	chained tableKind = iota
	// bare points straight at the last entry of each bucket, and has a node of two pointers for the others.
	bare
	// bucketed is Valkey's. A bucket holds seven entries, and a full bucket gets another behind it.
	bucketed
)

const bucketBytes, bucketEntries = 64, 7

// buckets is the bytes of the table itself, once it has grown to hold n entries.
func (kind tableKind) buckets(n int64) int64 {
	if kind == bucketed {
		return bucketBytes * powerOfTwo((n+bucketEntries-1)/bucketEntries)
	}
	return pointerBytes * powerOfTwo(max(n, 4))
}

// shrunk is the bytes of a table that had grown to hold some entries, once fewer are left. It does not
// shrink with each entry that goes, but to an eighth when only one place in so many is taken.
func (kind tableKind) shrunk(had, left, sparse int64) int64 {
	bytes := kind.buckets(had)
	for kind.buckets(sparse*left) <= bytes && bytes > kind.buckets(1) {
		smaller := max(bytes/8, kind.buckets(1))
		// Valkey has both tables while it moves the entries over, and about a third of them go meanwhile.
		if kind == bucketed && kind.buckets(12*left) > bytes {
			return bytes + smaller
		}
		bytes = smaller
	}
	return bytes
}

// nodes is what n entries add to a table of so many bytes, on average.
func (kind tableKind) nodes(bytes, n int64) int64 {
	switch kind {
	case chained:
		return 3 * pointerBytes * n
	case bare:
		slots := float64(bytes / pointerBytes)
		taken := slots * (1 - math.Exp(-float64(n)/slots))
		return int64(2 * pointerBytes * (float64(n) - taken))
	}
	if n <= bucketEntries {
		return 0
	}
	buckets := float64(bytes / bucketBytes)
	return int64(bucketBytes * buckets * chanceOfMore(bucketEntries, float64(n)/buckets))
}

// nodesByChance is how far the nodes of n entries may be from their average. That does not even out
// over many hashes with the same fields, since those fields collide in all of them or in none.
func (kind tableKind) nodesByChance(n int64) int64 {
	if kind != bare || n < 2 {
		return 0
	}
	return int64(pointerBytes * math.Sqrt(float64(n)))
}

// chanceOfMore is the chance that a bucket gets more than so many entries, when they fall at random.
func chanceOfMore(entries int, mean float64) float64 {
	more, exactly := 1.0, math.Exp(-mean)
	for n := range entries + 1 {
		more -= exactly
		exactly *= mean / float64(n+1)
	}
	return more
}

// outgrown is the bytes of the smaller table that a collection may still have. A server moves the
// entries over a few at each use, so both tables stay until the collection has grown by about half.
func (kind tableKind) outgrown(n int64) int64 {
	before := kind.buckets(n * 2 / 3)
	if kind == bucketed {
		before = kind.buckets(n * 7 / 8)
	}
	if before == kind.buckets(n) {
		return 0
	}
	return before
}
