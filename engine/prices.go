package engine

import "math/bits"

// A Cost is the nanoseconds that Redis would take. It is no time on the engine's clock, which it never moves.
type Cost int64

// The units of a Cost.
const (
	Nanosecond  Cost = 1
	Microsecond      = 1000 * Nanosecond
	Millisecond      = 1000 * Microsecond
	Second           = 1000 * Millisecond
)

// Microseconds is the nearest whole number of those.
func (c Cost) Microseconds() int64 { return int64((c + Microsecond/2) / Microsecond) }

// The prices turn the count of work into the time that Redis's thread would take. They are a model,
// fitted to the SLOWLOG of Redis 8.8 on one machine, so only their ratios carry over to another.
const (
	perCommand = 100 * Nanosecond
	perElement = 60 * Nanosecond // any element that Work counts
	perLuaStep = 5 * Nanosecond

	// These come on top of perElement.
	perLookup       = 650 * Nanosecond // finding a key by its name
	perReplyItem    = 60 * Nanosecond
	perEntryWalked  = 150 * Nanosecond // following a pointer to the next entry of a hash table
	perElementMade  = 100 * Nanosecond // an object for an element, when SORT loads or stores it
	perMemberAdded  = 350 * Nanosecond // to a large set or hash
	perScoreAdded   = 1300 * Nanosecond
	perFieldTimed   = 700 * Nanosecond // giving a field of a large hash a deadline, or taking it away
	perElementSaved = 300 * Nanosecond

	perBytePadded = Nanosecond // Zeros fill pages that the kernel has yet to hand out.

	perNumberCompared = 22 * Nanosecond
	perTextCompared   = 60 * Nanosecond

	perKeyChecked = 100 * Nanosecond // by the periodic cycle
	perKeySampled = 150 * Nanosecond
	perKeyDeleted = Microsecond // The cycle's budget goes by this figure too.
	perKeyFlushed = 450 * Nanosecond

	perMemberFreed = 170 * Nanosecond // of a large set
	perFieldFreed  = 220 * Nanosecond
	perScoreFreed  = 320 * Nanosecond
	perHandOver    = 20 * Microsecond // waking the thread that frees lazily
)

// These are so cheap that a nanosecond pays for many bytes.
const (
	bytesMadePerNanosecond   = 2 // new memory, for a copy or for the values of a Lua script
	bytesReadPerNanosecond   = 8
	bytesFreedPerNanosecond  = 16
	bytesForkedPerNanosecond = 50
)

func times[N int | int64](n N, price Cost) Cost { return Cost(n) * price }

// scattered is the cost of reaching n things that lie all over memory. A few thousand fit in the
// processor's cache, and then cost under half of the price.
func scattered(n int, price Cost) Cost {
	const fitInCache = 40_000
	discount := times(fitInCache*4/5, price) / Cost(fitInCache+n)
	return times(n, price-discount)
}

// comparisonsToOrder is about how many it takes to put the first m of n elements in order: n log n for all
// of them, and otherwise a few passes over all to find the m, and then m log m.
func comparisonsToOrder(n, m int) int {
	const passes = 2
	toSort := func(count int) int { return count * log2InSixteenths(count) / 16 }
	return min(toSort(n), passes*n+toSort(m))
}

// log2InSixteenths draws a straight line between the powers of two. Whole numbers give the same result
// on every processor, which floating point would not.
func log2InSixteenths(n int) int {
	if n < 2 {
		return 0
	}
	whole := bits.Len(uint(n)) - 1
	return 16*(whole-1) + 16*n>>whole
}
