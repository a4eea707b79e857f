package trace

import "cmp"

// An Edit is a write whose outcome depends on what the cache holds, such as HSET, LPOP or RENAME.
// The content of its step is the whole value afterwards, as it is on a server that evicts nothing.
type Edit struct {
	// Source is the key that has the value before. It is another key for RENAME, MOVE and COPY.
	Source int32

	Creates   bool // The command makes the key if the key is missing, as HSET does and HDEL does not.
	Refusable bool // Redis refuses the command when it is out of memory.
	Moves     bool // The source is deleted.
	Unchanged bool // The whole value stays as it was, as after SADD of a member that it has.
	NoAccess  bool // No command uses the key: a field has expired.

	rebuilds    bool    // ifMissing is the whole value, so the command may be the refill of a miss.
	bytesBefore int     // the size of the whole value before the command
	ifMissing   Content // what the command stores if it Creates the key
}

// A Holding is a key as one cache has it. Its Size is 0 if the key is not there.
type Holding struct {
	Size     int
	Deadline int64
}

// ValueBytes is the size without what the key itself takes.
func (h Holding) ValueBytes(name string) int { return h.Size - headSize(name, h.Deadline != 0) }

// Edited is what a cache has of the step's key afterwards, given what it had of the source.
// A key that was evicted does not come back whole: it starts again from what is written since.
func (t *Traffic) Edited(s Step, had Holding) Holding {
	e := t.Edits[s.Edit]
	whole := t.Contents[s.Content].Length
	if had.Size == 0 {
		if !e.Creates {
			return Holding{}
		}
		return t.HoldingOf(s.Key, e.ifMissing.Length, e.ifMissing.Deadline(s.At))
	}
	bytes := had.ValueBytes(t.Keys[e.Source].Name)
	after := resized(bytes, e.bytesBefore, whole)
	if bytes < e.bytesBefore && e.Creates {
		// A part does not grow with the whole's hash table, and holds at least what was just written.
		after = max(min(after, bytes+e.ifMissing.Length), e.ifMissing.Length)
	}
	return t.HoldingOf(s.Key, min(after, whole), had.Deadline)
}

// Unlimited is what a server with no limit has of a step's key afterwards, given what it has of each key.
// The contents must be opaque.
func (t *Traffic) Unlimited(s Step, has func(key int32) Holding) Holding {
	had := has(s.Key)
	c := t.Contents[s.Content]
	switch {
	case s.Op == Store, s.Op == Read && had.Size == 0:
		return t.HoldingOf(s.Key, c.Length, c.Deadline(s.At))
	case s.Op == Change:
		return cmp.Or(t.Edited(s, has(t.Edits[s.Edit].Source)), had)
	case s.Op == Retime && had.Size > 0:
		return t.HoldingOf(s.Key, had.ValueBytes(t.Keys[s.Key].Name), c.Deadline(s.At))
	case s.Op == Remove, s.Op == ReadAbsent:
		return Holding{}
	}
	return had
}

// HoldingOf is a key as a cache has it with a value of so many bytes.
func (t *Traffic) HoldingOf(key int32, valueBytes int, deadline int64) Holding {
	if t.keySize > 0 {
		return Holding{Size: t.keySize, Deadline: deadline}
	}
	return Holding{Size: headSize(t.Keys[key].Name, deadline != 0) + valueBytes, Deadline: deadline}
}

// resized carries a change from before to after over to another size of the same value. What is
// added costs the same in both, and what is taken away is the same share of both.
func resized(size, before, after int) int {
	if after >= before {
		return size + after - before
	}
	return size * after / before
}
