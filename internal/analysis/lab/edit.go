package lab

// An edit is a write whose outcome depends on what the cache holds, such as HSET, LPOP or RENAME.
// The content of its step is the whole value afterwards, as it is on a server that evicts nothing.
type edit struct {
	source int32   // the key that has the value before; another key for RENAME, MOVE and COPY
	before int     // the bytes of the whole value before
	alone  content // what the command stores if the key is not there

	creates   bool // alone applies, as it does for HSET and not for HDEL
	rebuilds  bool // alone is the whole value, so the command may be the refill of a miss
	refusable bool // Redis refuses the command when it is out of memory
	moves     bool // the source goes
	unchanged bool // the whole value stays as it was, as after SADD of a member that it has
	unused    bool // no command uses the key: a field has expired
}

// A holding is a key as one cache has it. Its size is 0 if the key is not there.
type holding struct {
	size     int
	deadline int64
}

// valueBytes is the size without what the key itself takes.
func (h holding) valueBytes(name string) int { return h.size - headSize(name, h.deadline != 0) }

// edited is what a cache has of the step's key afterwards, given what it had of the source.
// A key that was evicted does not come back whole: it starts again from what is written since.
func (t *traffic) edited(s step, had holding) holding {
	e, whole := t.edits[s.edit], t.contents[s.content].length
	if had.size == 0 {
		if !e.creates {
			return holding{}
		}
		return t.holding(s.key, e.alone.length, e.alone.deadline(s.at))
	}
	bytes := had.valueBytes(t.keys[e.source].name)
	after := resized(bytes, e.before, whole)
	if bytes < e.before && e.creates {
		// A part does not grow with the whole's hash table, and holds at least what was just written.
		after = max(min(after, bytes+e.alone.length), e.alone.length)
	}
	return t.holding(s.key, min(after, whole), had.deadline)
}

func (t *traffic) holding(key int32, valueBytes int, deadline int64) holding {
	if t.keySize > 0 {
		return holding{t.keySize, deadline}
	}
	return holding{headSize(t.keys[key].name, deadline != 0) + valueBytes, deadline}
}

// resized carries a change from before to after over to another size of the same value. What is
// added costs the same in both, and what is taken away is the same share of both.
func resized(size, before, after int) int {
	if after >= before {
		return size + after - before
	}
	return size * after / before
}
