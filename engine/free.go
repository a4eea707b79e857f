package engine

// A large set, hash or sorted set has an allocation for each member, and freeing them holds the thread.
// A list is a chain of pieces of 8 kB, and a string or a small collection is one piece, so those are
// cheap. Lazy freeing leaves the work to a second thread. keyfall counts the cost in either case, and
// takes the bytes out of used_memory at once.

const (
	// Redis frees a value of so few allocations on the spot, since handing it over would cost more.
	fewAllocations = 64
	listPieceBytes = 8 << 10
)

// Freed is a value that has left memory.
type Freed struct {
	Key  string
	Type string
	Cost Cost
}

// A Shape is all that the cost of freeing a value depends on.
type Shape struct {
	Type  string
	Len   int
	Bytes int64
	Large bool // A set, hash or sorted set is a hash table, and not one packed piece.
}

func (s Shape) costToFree() Cost {
	if s.Large {
		return scattered(s.Len, priceToFree(s.Type))
	}
	return Cost(s.Bytes / bytesFreedPerNanosecond)
}

// CostToDelete is how long Redis takes to delete a key with such a value, by keyfall's model.
func (s Shape) CostToDelete() Cost { return perKeyDeleted + s.costToFree() }

func priceToFree(typeName string) Cost {
	switch typeName {
	case "hash":
		return perFieldFreed
	case "zset":
		return perScoreFreed
	}
	return perMemberFreed
}

// CanBeFreedLazily says whether UNLINK would leave the value to the second thread.
func (s Shape) CanBeFreedLazily() bool {
	if s.Type == "list" || s.Type == "stream" {
		return s.Bytes > fewAllocations*listPieceBytes
	}
	return s.Large && s.Len > fewAllocations
}

// Shape is that of the key's value.
func (k KeyInfo) Shape() Shape { return Shape{Type: k.Type, Len: k.Len, Bytes: k.Size, Large: k.Large} }

func (k *key) shape() Shape {
	shape := Shape{Type: k.typeName(), Len: int(k.count) - 1, Bytes: int64(k.size), Large: isUnpacked(k.items)}
	if k.isString() {
		shape.Len = k.length()
	}
	return shape
}

// isUnpacked says whether a value's items have outgrown the packed form.
func isUnpacked(items interface{ typeName() string }) bool {
	encoded, hasForms := items.(interface{ isLarge() bool })
	return hasForms && encoded.isLarge()
}

// free counts the cost of a value that goes for a cause.
func (e *Engine) free(k *key, cause Cause) {
	const worthCounting = 512 // The price of a command or a deletion covers a smaller value.
	if k.size < worthCounting || cause == Renamed || cause == Emptied {
		return
	}
	shape := k.shape()
	cost := shape.costToFree()
	if cost > e.thread.largest.Cost {
		e.thread.largest = Freed{Key: k.name, Type: shape.Type, Cost: cost}
	}
	if e.freesLazily(cause) && shape.CanBeFreedLazily() {
		e.handOver(1, cost)
	} else if shape.Large {
		e.addToPart(FreePart, shape.Len, cost)
	} else {
		e.addToPart(FreePart, 0, cost) // Its elements are not freed one by one.
	}
}

// freesLazily goes by the setting for the cause. What a command itself deletes is up to that command.
func (e *Engine) freesLazily(cause Cause) bool {
	switch cause {
	case Lazy, Periodic:
		return e.config.lazyFree.expire
	case Evicted:
		return e.config.lazyFree.eviction
	}
	return e.call.freesLazily
}

// handOver leaves so many values to the second thread. Waking that thread is paid for once in a block.
func (e *Engine) handOver(values int, cost Cost) {
	if e.thread.lazy == 0 {
		e.addToPart(RunPart, 0, perHandOver)
	}
	e.thread.lazy += cost
	e.stats.lazyFreed += int64(values)
}

// freeAll counts the cost of a database that is about to be flushed. Since Redis 7.4 the second thread
// frees it even without ASYNC, and only the client that asked waits. Inside MULTI or a script it cannot wait.
func (c *call) freeAll(db *database) {
	count := db.keys.len
	c.work.spare(count)
	if count == 0 {
		return
	}
	keys := Part{Count: count, Cost: times(count, perKeyFlushed)}
	var members Part
	for k := range db.keys.all() {
		if shape := k.shape(); shape.Large {
			members.Count += shape.Len
			members.Cost += shape.costToFree()
		} else {
			keys.Cost += shape.costToFree()
		}
	}
	cost := keys.Cost + members.Cost
	switch {
	case c.freesLazily:
		c.handOver(count, cost)
	case c.atomic || c.applying:
		c.addToPart(DeletePart, keys.Count, keys.Cost)
		c.addToPart(FreePart, members.Count, members.Cost)
	default:
		c.handOver(count, cost)
		c.thread.isAwaited = true
		c.thread.awaited += cost
	}
}

// payForMembers counts the members that a set, hash or sorted set has gained or, if negative, lost.
func (e *Engine) payForMembers(items interface{ typeName() string }, gained int) {
	_, hasForms := items.(interface{ isLarge() bool })
	switch {
	case gained == 0 || !hasForms:
	case !isUnpacked(items):
		e.addToPart(AddPart, max(gained, 0), 0) // They are cheap, but belong in the count if the collection grows on.
	case gained < 0:
		e.addToPart(FreePart, -gained, scattered(-gained, priceToFree(items.typeName())))
	case items.typeName() == "zset":
		e.addToPart(AddPart, gained, times(gained, perScoreAdded))
	default:
		e.addToPart(AddPart, gained, times(gained, perMemberAdded))
	}
}
