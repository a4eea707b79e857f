package engine

import "math/bits"

// The size model: what a key would take in Redis 8.8 with jemalloc on a 64-bit machine.

const (
	objectHeader = 18 // the object, and the key's own length byte and terminator
	deadlineSize = 8
	tableSlot    = 16  // a key's share of one hash table
	maxEmbedded  = 41  // a name and value this short share one allocation
	longName     = 128 // a name this long has room for a deadline from the start
)

// Allocation is what the allocator hands out when asked for n bytes.
func Allocation(n int64) int64 {
	step := int64(8)
	if n > 64 {
		step = 1 << (bits.Len64(uint64(n-1)) - 3) // four sizes to each doubling
	}
	return (n + step - 1) / step * step
}

// stringHeader is the room that a string of n bytes needs for its length.
func stringHeader(n int64) int64 {
	switch {
	case n < 32:
		return 1
	case n <= 252:
		return 3
	case n <= 65_530:
		return 5
	}
	return 9
}

// usage is what MEMORY USAGE replies.
func (k *key) usage() int64 {
	name := int64(len(k.name))
	head := headBytes(name, k.deadline != 0)
	if !k.isString() {
		return Allocation(head) + k.collection().bytes()
	}
	_, isInteger := parseInt(k.text)
	return stringUsage(head, name, int64(k.length()), isInteger)
}

// headBytes is the object with its name and deadline.
func headBytes(name int64, timed bool) int64 {
	head := objectHeader + stringHeader(name) + name
	if timed || name >= longName {
		head += deadlineSize
	}
	return head
}

func stringUsage(head, name, text int64, isInteger bool) int64 {
	if isInteger {
		return Allocation(head)
	}
	if name+text <= maxEmbedded {
		return Allocation(head + text + 4)
	}
	body := stringHeader(text) + text + 1
	if text > 0 && stringHeader(text) == 1 {
		return Allocation(head) + body // So short a header does not record the room to spare.
	}
	return Allocation(head) + Allocation(body)
}

// usedMemory is what k adds to used_memory.
func (k *key) usedMemory() int64 { return Room(k.usage(), k.deadline != 0) }
