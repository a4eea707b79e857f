package lab

import "slices"

// ownRefill is how soon, in milliseconds, a write must follow a read to be its refill.
const ownRefill = 1000

// fillReads works out what each miss of a log stores: the key as the log last showed it or, before
// that, as it will first show it. A key that the log never writes gets the median length and no
// TTL. It returns how many such keys were read.
func fillReads(t *traffic, defaultLength int) (unwritten int) {
	shown := firstContents(t)
	var lengths []int
	for _, c := range shown {
		if c.length != unknownLength {
			lengths = append(lengths, c.length)
		}
	}
	if slices.Sort(lengths); len(lengths) > 0 {
		defaultLength = lengths[len(lengths)/2]
	}

	counted := make([]bool, len(t.keys))
	last := make([]*step, len(t.keys))
	old := t.contents
	t.contents, t.contentIDs = nil, nil // those of unknown length go
	for i := range t.steps {
		s := &t.steps[i]
		c := &shown[s.key]
		if s.op == store || s.op == retime {
			if c.ttl = old[s.content].ttl; old[s.content].length != unknownLength {
				c.length = old[s.content].length
			}
		}
		// The application refilled the key itself, and a second write would look like a second use.
		if before := last[s.key]; s.op == store && before != nil && before.op == read && s.at-before.at <= ownRefill {
			before.op = readOnly
		}
		value := *c
		if value.length == unknownLength {
			if value.length = defaultLength; s.op.reads() && !counted[s.key] {
				counted[s.key] = true
				unwritten++
			}
		}
		s.content, last[s.key] = t.contentID(value), s
	}
	return unwritten
}

// firstContents is, by key, the length of its first write and the first TTL that it is given
// before the second: HSET and then EXPIRE make one content.
func firstContents(t *traffic) []content {
	first, writes := make([]content, len(t.keys)), make([]int32, len(t.keys))
	for i := range first {
		first[i].length = unknownLength
	}
	for _, s := range t.steps {
		if s.op != store && s.op != retime {
			continue
		}
		c, given := &first[s.key], t.contents[s.content]
		if s.op == store {
			writes[s.key]++
		}
		if c.length == unknownLength {
			c.length = given.length
		}
		if c.ttl == 0 && writes[s.key] <= 1 {
			c.ttl = given.ttl
		}
	}
	return first
}
