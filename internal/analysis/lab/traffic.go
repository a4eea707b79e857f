package lab

import (
	"strconv"

	"keyfall/engine"
)

// traffic is what happens to a cache, the same for every policy. Generated workloads and traces
// both come down to it.
type traffic struct {
	steps    []step
	keys     []key
	contents []content
	edits    []edit
	reads    int
	warmup   int // reads before the counting starts

	contentIDs map[content]int32
	keySize    int // of every key, once they are equalized

	warm       []engine.Use // of the first steps, which store the keys of a snapshot
	usedMemory int          // of its server
	footprint  footprint
}

type step struct {
	at      int64
	key     int32
	content int32
	edit    int32 // of a change
	op      op
}

type op uint8

const (
	read       op = iota // and on a miss, store the content
	readOnly             // the log's own write follows, or the key is not meant to stay
	readAbsent           // the log deleted the key or let it expire, so it misses in any cache
	store
	change // make an edit
	retime // give the key the content's TTL, if it is there
	remove
)

func (o op) reads() bool { return o <= readAbsent }

func (o op) writesValue() bool { return o == store || o == change }

type key struct {
	db   int
	name string
}

// content is all that matters of a value.
type content struct {
	length int
	ttl    int64 // 0 for none
	opaque bool  // length is not that of a string, but all the memory that the value adds to its key
}

// deadline is when the TTL ends, or 0 if there is none.
func (c content) deadline(now int64) int64 {
	if c.ttl == 0 {
		return 0
	}
	return now + c.ttl
}

func (t *traffic) add(at int64, op op, key int32, c content) {
	if op.reads() {
		t.reads++
	}
	t.steps = append(t.steps, step{at: at, key: key, content: t.contentID(c), op: op})
}

// attach gives the last step, which is a change, its edit.
func (t *traffic) attach(e edit) {
	t.steps[len(t.steps)-1].edit = int32(len(t.edits))
	t.edits = append(t.edits, e)
}

func (t *traffic) contentID(c content) int32 {
	id, known := t.contentIDs[c]
	if !known {
		if t.contentIDs == nil {
			t.contentIDs = map[content]int32{}
		}
		id = int32(len(t.contents))
		t.contents, t.contentIDs[c] = append(t.contents, c), id
	}
	return id
}

func (t *traffic) addKey(k key) int32 {
	t.keys = append(t.keys, k)
	return int32(len(t.keys) - 1)
}

// stepOfRead is the place of the read that has n others before it, or the end.
func (t *traffic) stepOfRead(n int) int {
	for i, s := range t.steps {
		if s.op.reads() {
			n--
			if n < 0 {
				return i
			}
		}
	}
	return len(t.steps)
}

// fixedWidthName makes names of one length.
func fixedWidthName(i int) string { return "k" + strconv.Itoa(10_000_000+i) }

// equalize gives all keys one size, which it returns, so that a number of keys is a number of
// bytes. A TTL takes room, so a key that has one gets a shorter value.
func (t *traffic) equalize() int {
	const timedLength = 8
	sizer := newSizer()
	size, plainLength := sizer.sizeOf(fixedWidthName(0), content{length: timedLength, ttl: 1}), timedLength
	for sizer.sizeOf(fixedWidthName(0), content{length: plainLength}) < size {
		plainLength++
	}
	for i := range t.keys {
		t.keys[i].name = fixedWidthName(i)
	}
	for i, c := range t.contents {
		t.contents[i] = content{length: plainLength, ttl: c.ttl}
		if c.ttl > 0 {
			t.contents[i].length = timedLength
		}
	}
	t.keySize = size
	return size
}
