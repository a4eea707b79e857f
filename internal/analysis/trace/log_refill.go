package trace

import "slices"

// refillWindow is how soon, in milliseconds, a write must follow a read to be its refill.
const refillWindow = 1000

// A keyInLog is what a log has shown of one key so far.
type keyInLog struct {
	Content        // what a miss would store
	deadline int64 // the deadline of the key's last write
	last     *Step
	counted  bool // whether the key has been counted as never written
}

// fillReads works out what each miss of a log stores: the key as the log last showed it or, before
// that, as it will first show it. A key that the log never writes gets the median length and no
// TTL. It returns how many such keys were read.
func fillReads(t *Traffic, defaultLength int) (unwritten int) {
	shown := make([]keyInLog, len(t.Keys))
	var known []Content
	for key, c := range firstContents(t) {
		shown[key].Content = c
		if c.Length != unknownLength {
			known = append(known, c)
		}
	}
	median := Content{Length: defaultLength}
	if len(known) > 0 {
		slices.SortStableFunc(known, func(a, b Content) int { return a.Length - b.Length })
		median = known[len(known)/2]
	}
	logged := t.Contents
	t.Contents, t.contentIDs = nil, nil // The contents of unknown length are dropped.
	for i := range t.Steps {
		s := &t.Steps[i]
		key := &shown[s.Key]
		value := key.take(s, logged[s.Content], t.makesWhole(*s))
		if value.Length == unknownLength {
			value.Length = median.Length
			value.Opaque = median.Opaque
			if s.Op.Reads() && s.Op != ReadAbsent && !key.counted {
				key.counted = true
				unwritten++
			}
		}
		s.Content = t.contentID(value)
	}
	return unwritten
}

// makesWhole says that a step stores all of its key, whatever the cache had.
func (t *Traffic) makesWhole(s Step) bool {
	return s.Op == Store || s.Op == Change && t.Edits[s.Edit].rebuilds
}

// take learns from a step, and returns the content that the step should have.
func (k *keyInLog) take(s *Step, logged Content, makesWhole bool) Content {
	before := k.last
	k.last = s
	if !s.Op.WritesValue() && s.Op != Retime {
		return k.Content
	}
	// The application refilled the key itself, and a second write would look like a second use.
	if makesWhole && before != nil && before.Op == Read && s.At-before.At <= refillWindow {
		before.Op = ReadOnly
	}
	if logged.Length != unknownLength {
		k.Length = logged.Length
		k.Opaque = logged.Opaque
	}
	// INCR and its kin keep the deadline. A refill gets the whole TTL, not what was left of it.
	if deadline := s.At + logged.TTL; deadline != k.deadline || logged.TTL == 0 {
		k.TTL = logged.TTL
		k.deadline = deadline
	}
	return Content{Length: k.Length, TTL: logged.TTL, Opaque: k.Opaque}
}

// firstContents is, by key, the length of its first write and the first TTL that it is given
// before the second: HSET and then EXPIRE make one content.
func firstContents(t *Traffic) []Content {
	first := make([]Content, len(t.Keys))
	writes := make([]int32, len(t.Keys))
	for i := range first {
		first[i].Length = unknownLength
	}
	for _, s := range t.Steps {
		if !s.Op.WritesValue() && s.Op != Retime {
			continue
		}
		c := &first[s.Key]
		given := t.Contents[s.Content]
		if s.Op.WritesValue() {
			writes[s.Key]++
		}
		if c.Length == unknownLength {
			c.Length = given.Length
			c.Opaque = given.Opaque
		}
		if c.TTL == 0 && writes[s.Key] <= 1 {
			c.TTL = given.TTL
		}
	}
	return first
}

// olderKeys counts the keys that the server may have held before the log began: those whose first
// use is neither a write, nor a delete, nor a miss that the application refills.
func olderKeys(t *Traffic) (older int) {
	first := make([]*Step, len(t.Keys))
	settled := make([]bool, len(t.Keys))
	for i := range t.Steps {
		s := &t.Steps[i]
		switch before := first[s.Key]; {
		case before == nil:
			first[s.Key] = s
			settled[s.Key] = s.Op.WritesValue() || s.Op == Remove || s.Op == ReadAbsent
			if !settled[s.Key] {
				older++
			}
		case settled[s.Key]:
		case s.At-before.At > refillWindow || before.Op != Read:
			settled[s.Key] = true
		case s.Op.WritesValue():
			settled[s.Key] = true
			older--
		}
	}
	return older
}
