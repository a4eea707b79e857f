package lab

import "slices"

// ownRefill is how soon, in milliseconds, a write must follow a read to be its refill.
const ownRefill = 1000

// A keyInLog is what a log has shown of one key so far.
type keyInLog struct {
	content        // what a miss would store
	deadline int64 // of its last write
	last     *step
	counted  bool // among the keys that are never written
}

// fillReads works out what each miss of a log stores: the key as the log last showed it or, before
// that, as it will first show it. A key that the log never writes gets the median length and no
// TTL. It returns how many such keys were read.
func fillReads(t *traffic, defaultLength int) (unwritten int) {
	shown := make([]keyInLog, len(t.keys))
	var known []content
	for key, c := range firstContents(t) {
		shown[key].content = c
		if c.length != unknownLength {
			known = append(known, c)
		}
	}
	median := content{length: defaultLength}
	if len(known) > 0 {
		slices.SortStableFunc(known, func(a, b content) int { return a.length - b.length })
		median = known[len(known)/2]
	}
	logged := t.contents
	t.contents, t.contentIDs = nil, nil // those of unknown length go
	for i := range t.steps {
		s := &t.steps[i]
		key := &shown[s.key]
		value := key.take(s, logged[s.content], t.makesWhole(*s))
		if value.length == unknownLength {
			value.length, value.opaque = median.length, median.opaque
			if s.op.reads() && s.op != readAbsent && !key.counted {
				key.counted = true
				unwritten++
			}
		}
		s.content = t.contentID(value)
	}
	return unwritten
}

// makesWhole says that a step stores all of its key, whatever the cache had.
func (t *traffic) makesWhole(s step) bool {
	return s.op == store || s.op == change && t.edits[s.edit].rebuilds
}

// take learns from a step, and returns the content that the step should have.
func (k *keyInLog) take(s *step, logged content, makesWhole bool) content {
	before := k.last
	k.last = s
	if !s.op.writesValue() && s.op != retime {
		return k.content
	}
	// The application refilled the key itself, and a second write would look like a second use.
	if makesWhole && before != nil && before.op == read && s.at-before.at <= ownRefill {
		before.op = readOnly
	}
	if logged.length != unknownLength {
		k.length, k.opaque = logged.length, logged.opaque
	}
	// INCR and its kin keep the deadline. A refill gets the whole TTL, not what was left of it.
	if deadline := s.at + logged.ttl; deadline != k.deadline || logged.ttl == 0 {
		k.ttl, k.deadline = logged.ttl, deadline
	}
	return content{length: k.length, ttl: logged.ttl, opaque: k.opaque}
}

// firstContents is, by key, the length of its first write and the first TTL that it is given
// before the second: HSET and then EXPIRE make one content.
func firstContents(t *traffic) []content {
	first, writes := make([]content, len(t.keys)), make([]int32, len(t.keys))
	for i := range first {
		first[i].length = unknownLength
	}
	for _, s := range t.steps {
		if !s.op.writesValue() && s.op != retime {
			continue
		}
		c, given := &first[s.key], t.contents[s.content]
		if s.op.writesValue() {
			writes[s.key]++
		}
		if c.length == unknownLength {
			c.length, c.opaque = given.length, given.opaque
		}
		if c.ttl == 0 && writes[s.key] <= 1 {
			c.ttl = given.ttl
		}
	}
	return first
}

// olderKeys counts the keys that the server may have held before the log began: those whose first
// use is neither a write, nor a delete, nor a miss that the application refills.
func olderKeys(t *traffic) (older int) {
	first, settled := make([]*step, len(t.keys)), make([]bool, len(t.keys))
	for i := range t.steps {
		s := &t.steps[i]
		switch before := first[s.key]; {
		case before == nil:
			first[s.key] = s
			settled[s.key] = s.op.writesValue() || s.op == remove || s.op == readAbsent
			if !settled[s.key] {
				older++
			}
		case settled[s.key]:
		case s.at-before.at > ownRefill || before.op != read:
			settled[s.key] = true
		case s.op.writesValue():
			settled[s.key] = true
			older--
		}
	}
	return older
}
