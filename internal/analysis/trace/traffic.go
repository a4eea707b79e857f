package trace

import (
	"strconv"

	"keyfall/engine"
)

// traffic is what happens to a cache, the same for every policy. Generated workloads and traces
// both come down to it.
type Traffic struct {
	Steps    []Step
	Keys     []Key
	Contents []Content
	Edits    []Edit
	Reads    int
	Warmup   int // reads before the counting starts

	contentIDs map[Content]int32
	keySize    int // of every key, once they are equalized

	Warm       []engine.Use // of the first steps, which store the keys of a snapshot
	UsedMemory int          // of its server
	Overhead   int
	Footprint  Footprint
}

type Step struct {
	At      int64
	Key     int32
	Content int32
	Edit    int32 // of a change
	Op      Op
}

type Op uint8

const (
	Read       Op = iota // and on a miss, store the content
	ReadOnly             // the log's own write follows, or the key is not meant to stay
	ReadAbsent           // the log deleted the key or let it expire, so it misses in any cache
	Store
	Change // make an edit
	Retime // give the key the content's TTL, if it is there
	Remove
)

func (o Op) Reads() bool { return o <= ReadAbsent }

func (o Op) WritesValue() bool { return o == Store || o == Change }

type Key struct {
	DB   int
	Name string
}

// content is all that matters of a value.
type Content struct {
	Length int
	TTL    int64 // 0 for none
	Opaque bool  // length is not that of a string, but all the memory that the value adds to its key
}

// deadline is when the TTL ends, or 0 if there is none.
func (c Content) Deadline(now int64) int64 {
	if c.TTL == 0 {
		return 0
	}
	return now + c.TTL
}

func (t *Traffic) Add(at int64, op Op, key int32, c Content) {
	if op.Reads() {
		t.Reads++
	}
	t.Steps = append(t.Steps, Step{At: at, Key: key, Content: t.contentID(c), Op: op})
}

// attach gives the last step, which is a change, its edit.
func (t *Traffic) attach(e Edit) {
	t.Steps[len(t.Steps)-1].Edit = int32(len(t.Edits))
	t.Edits = append(t.Edits, e)
}

func (t *Traffic) contentID(c Content) int32 {
	id, known := t.contentIDs[c]
	if !known {
		if t.contentIDs == nil {
			t.contentIDs = map[Content]int32{}
		}
		id = int32(len(t.Contents))
		t.Contents, t.contentIDs[c] = append(t.Contents, c), id
	}
	return id
}

func (t *Traffic) AddKey(k Key) int32 {
	t.Keys = append(t.Keys, k)
	return int32(len(t.Keys) - 1)
}

// stepOfRead is the place of the read that has n others before it, or the end.
func (t *Traffic) StepOfRead(n int) int {
	for i, s := range t.Steps {
		if s.Op.Reads() {
			n--
			if n < 0 {
				return i
			}
		}
	}
	return len(t.Steps)
}

// CountsFrom is the first step after the warm-up, or 0 if there is none.
func (t *Traffic) CountsFrom() int {
	if t.Warmup == 0 {
		return 0
	}
	return t.StepOfRead(t.Warmup)
}

// fixedWidthName makes names of one length.
func FixedWidthName(i int) string { return "k" + strconv.Itoa(10_000_000+i) }

// equalize gives all keys one size, which it returns, so that a number of keys is a number of
// bytes. A TTL takes room, so a key that has one gets a shorter value.
func (t *Traffic) Equalize() int {
	const timedLength = 8
	sizer := newSizer()
	size, plainLength := sizer.sizeOf(FixedWidthName(0), Content{Length: timedLength, TTL: 1}), timedLength
	for sizer.sizeOf(FixedWidthName(0), Content{Length: plainLength}) < size {
		plainLength++
	}
	for i := range t.Keys {
		t.Keys[i].Name = FixedWidthName(i)
	}
	for i, c := range t.Contents {
		t.Contents[i] = Content{Length: plainLength, TTL: c.TTL}
		if c.TTL > 0 {
			t.Contents[i].Length = timedLength
		}
	}
	t.keySize = size
	return size
}
