package engine

import "math/bits"

// Redis packs a small collection into one block of bytes. Once a set, hash or sorted set outgrows
// that, it becomes a hash table for good, and takes several times the room.
const (
	maxPackedText     = 64  // bytes in a member, field or value
	maxPackedMembers  = 128 // members of a set or sorted set
	maxPackedFields   = 512
	maxPackedIntegers = 512 // integers in a set that holds nothing else

	packedHeader = 7
)

// An encoding follows the size of a collection in both forms, and knows which form it has.
type encoding struct {
	large  bool
	packed int64 // the bytes of the texts in the small form
	plain  int64 // the sum of the texts' own lengths
}

func (e *encoding) count(text string) {
	e.packed += packedSize(text)
	e.plain += int64(len(text))
	e.large = e.large || len(text) > maxPackedText
}

func (e *encoding) discount(text string) {
	e.packed -= packedSize(text)
	e.plain -= int64(len(text))
}

// growPast makes the collection large if n is more members than the small form holds.
func (e *encoding) growPast(most, n int) { e.large = e.large || n > most }

func (e *encoding) isLarge() bool { return e.large }

// size takes what the large form costs in all and for each of n members, as measured on Redis.
func (e *encoding) size(n int, fixed, each int64) int64 {
	if !e.large {
		return packedHeader + e.packed
	}
	buckets := int64(1) << bits.Len(uint(max(n, minBuckets)-1))
	return fixed + 8*buckets + each*int64(n) + e.plain
}

func (e *encoding) setBytes(n int) int64       { return e.size(n, 72, 26) }
func (e *encoding) sortedSetBytes(n int) int64 { return e.size(n, 800, 67) }

// hashBytes takes how many of the fields have a TTL, and whether any ever had.
func (e *encoding) hashBytes(n, timed int, indexed bool) int64 {
	size := e.size(n, 72, 30)
	switch {
	case !indexed:
		return size
	case e.large:
		return size + 18*int64(timed)
	}
	return size + 24 + 2*int64(n) + 8*int64(timed)
}

// packedSize is the room that a text takes in the small form, which stores integers in binary.
func packedSize(text string) int64 {
	n, isInteger := parseInt(text)
	switch {
	case !isInteger && len(text) < 64:
		return int64(len(text)) + 2
	case !isInteger:
		return int64(len(text)) + 4
	case 0 <= n && n < 128:
		return 2
	case -4096 <= n && n < 4096:
		return 3
	}
	return 2 + integerWidth(n)
}

func integerWidth(n int64) int64 {
	switch n {
	case int64(int16(n)):
		return 2
	case int64(int32(n)):
		return 4
	}
	return 8
}
