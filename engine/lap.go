package engine

import (
	"math"
	"math/bits"
	"slices"

	"github.com/tidwall/btree"
)

// A lap is keyfall's own means of skipping time. A year has 315 million cycles, but while they
// delete nothing each trip round the table is like the last. So a lap lists where the cycles of
// one trip start, and the cursor's place after any number of them can be looked up.
//
// Buckets are numbered here in the order that the cursor takes them.
type lap struct {
	roundKeys int
	shift     int     // the shift that turns a reversed cursor into the number of its bucket
	keys      []int32 // how many keys each bucket holds
	starts    []int   // the first bucket of each cycle, and then len(keys)
	changed   []int   // the buckets that have lost a key since starts was right
	rightFrom int     // the bucket from which starts is still right

	dead     btree.Map[int, int] // how many dead keys, for the buckets that have any
	markedTo int64               // the moment up to which dead counts the deadlines
}

func newLap(t *table, roundKeys int) *lap {
	l := &lap{roundKeys: roundKeys, shift: bits.LeadingZeros64(t.mask()), keys: make([]int32, len(t.buckets))}
	for k := range t.all() {
		l.keys[l.bucket(uint64(k.hash))]++
	}
	for at := 0; at < len(l.keys); at = l.cycleEnd(at) {
		l.starts = append(l.starts, at)
	}
	l.starts = append(l.starts, len(l.keys))
	return l
}

func (l *lap) bucket(cursor uint64) int { return int(bits.Reverse64(cursor) >> l.shift) }

func (l *lap) cursor(bucket int) uint64 { return bits.Reverse64(uint64(bucket) << l.shift) }

// roundEnd counts what Engine.walk would collect.
func (l *lap) roundEnd(at int) (end, seen int) {
	for _, keys := range l.keys[at:min(at+bucketsPerKey*l.roundKeys, len(l.keys))] {
		at++
		seen += int(keys)
		if seen >= l.roundKeys {
			break
		}
	}
	return at, seen
}

// cycleEnd is where a cycle that meets no dead key ends: after the first round that sees any key
// at all.
func (l *lap) cycleEnd(at int) int {
	for seen := 0; seen == 0 && at < len(l.keys); {
		at, seen = l.roundEnd(at)
	}
	return at
}

// livingRound is how many keys a round from cursor would see, and where it would end, if the lap
// knows that all of them are alive. Counting them is much quicker than loading them.
func (l *lap) livingRound(cursor uint64, now int64) (seen int, after uint64, known bool) {
	if l == nil || l.markedTo < now {
		return 0, 0, false
	}
	at := l.bucket(cursor)
	end, seen := l.roundEnd(at)
	dead, _ := l.nextDead(at)
	return seen, l.cursor(end), end <= dead
}

// cycleOver is the index in starts of the cycle that takes this bucket.
func (l *lap) cycleOver(bucket int) int {
	after, _ := slices.BinarySearch(l.starts, bucket+1)
	return after - 1
}

func (l *lap) markDead(k *key) { l.countDead(l.bucket(uint64(k.hash)), +1) }

func (l *lap) countDead(bucket, change int) {
	if n, _ := l.dead.Get(bucket); n+change > 0 {
		l.dead.Set(bucket, n+change)
	} else {
		l.dead.Delete(bucket)
	}
}

// without returns the lap of t now that k has left it, or nil if t has shrunk and needs a new one.
func (l *lap) without(k *key, t *table) *lap {
	if l == nil || len(l.keys) != len(t.buckets) {
		return nil
	}
	bucket := l.bucket(uint64(k.hash))
	l.keys[bucket]--
	l.changed = append(l.changed, bucket)
	l.rightFrom = max(l.rightFrom, bucket+1)
	if k.deadline <= l.markedTo {
		l.countDead(bucket, -1)
	}
	return l
}

// repair corrects starts. A lost key moves the cycles after it, but only until one of them ends
// where one ended before. Rounds take whole buckets, so that comes soon, however large the table.
func (l *lap) repair() {
	var moved []int
	for _, bucket := range l.changed {
		first := l.cycleOver(bucket) + 1
		old := first
		moved = moved[:0]
		for at := l.cycleEnd(l.starts[first-1]); ; at = l.cycleEnd(at) {
			for l.starts[old] < at {
				old++
			}
			if l.starts[old] == at {
				break
			}
			moved = append(moved, at)
		}
		if len(moved) == old-first {
			copy(l.starts[first:], moved)
		} else {
			l.starts = slices.Replace(l.starts, first, old, moved...)
		}
	}
	l.changed = l.changed[:0]
	l.rightFrom = 0
}

// nextDead is the first bucket from at on that has a dead key. On the next trip, the buckets are
// numbered on from len(keys).
func (l *lap) nextDead(at int) (bucket int, found bool) {
	bucket, _, found = l.dead.Min()
	if !found {
		return math.MaxInt, false
	}
	bucket += len(l.keys)
	l.dead.Ascend(at, func(ahead, _ int) bool {
		bucket = ahead
		return false
	})
	return bucket, true
}

// follow passes at most so many cycles. It stops before one that would meet a dead key, or that
// needs repair. It returns the cursor after them, and how many they were.
func (l *lap) follow(cursor uint64, most int64) (after uint64, passed int64) {
	at := l.bucket(cursor)
	if at < l.rightFrom {
		l.repair() // No sooner will do, since the cursor goes on by the old starts after a deletion.
	}
	stop, mustStop := l.nextDead(at)
	if l.rightFrom > 0 {
		stop = min(stop, len(l.keys))
		mustStop = true
	}

	// A cursor may be out of step with the lap, for a while.
	i, _ := slices.BinarySearch(l.starts, at)
	for ; l.starts[i] != at; passed++ {
		end := l.cycleEnd(at)
		if passed == most || end > stop {
			return l.cursor(at), passed
		}
		for at = end; l.starts[i] < at; {
			i++
		}
	}

	cycles := len(l.starts) - 1
	jump := most - passed
	if mustStop {
		jump = min(jump, int64(stop/len(l.keys)*cycles+l.cycleOver(stop%len(l.keys))-i))
	}
	return l.cursor(l.starts[(int64(i)+jump)%int64(cycles)]), passed + jump
}
