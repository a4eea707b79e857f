package trace

import (
	"slices"
	"strconv"

	"keyfall/engine"
	"keyfall/internal/analysis/groups"
	"keyfall/internal/analysis/snapshot"
)

// Traffic is what happens to a cache, the same for every policy. Generated workloads and traces
// both come down to it. There may be millions of steps, so a step names its key, its content and
// its edit by their places in the lists here.
type Traffic struct {
	Steps    []Step
	Keys     []Key
	Contents []Content
	Edits    []Edit
	Reads    int // how many reads the steps stand for
	Warmup   int // how many reads come before the counting starts

	// With a snapshot, the first steps store its keys, and Warm has the past use of each of those
	// keys. Without a snapshot Warm is nil, and the three fields after it are zero.
	Warm       []engine.Use
	UsedMemory int // the used_memory of the snapshot's server
	Overhead   int // the part of UsedMemory that is neither keys nor their tables
	Footprint  Footprint

	// Traffic that is sorted into groups may be a sample, and all its contents are opaque. Other traffic has
	// none of these fields.
	Groups  []*groups.Group        // the group of each key
	Caches  map[*groups.Group]bool // whether a group is refilled after a miss, if a log with a snapshot shows that
	Trimmed map[*groups.Group]bool // the groups in which a log trims some collection
	IDs     map[Key]int32

	From, To int64 // the times of a log's first and last command

	choice     snapshot.Choice
	weights    []int32
	contentIDs map[Content]int32
	editIDs    map[Edit]int32
	keySize    int // the size of every key after Equalize, and 0 before
}

// A Step is one thing that happens to one key.
type Step struct {
	At      int64 // Unix milliseconds
	Key     int32
	Content int32
	Edit    int32 // Only a Change has an edit.
	Op      Op
	Expired bool // A ReadAbsent misses only because the key's TTL has run out.
	Probe   bool // A Remove is only an EXISTS that found nothing, which some caches send in place of a read.
}

// An Op is what a step does.
type Op uint8

// The operations.
const (
	Read       Op = iota // A miss stores the content.
	ReadOnly             // A miss stores nothing: the log's own write follows, or the key is not meant to stay.
	ReadAbsent           // The log deleted the key or let it expire, so the read misses in any cache.
	Store                // The content replaces the key's value.
	Change               // The edit applies to as much of the value as the cache has.
	Retime               // The key gets the content's TTL, if the key is there.
	Remove               // The key is deleted.
	Touch                // The key is used, though no value is asked for: by TOUCH, or as the source of a write.
)

// Reads says whether the step counts as a hit or a miss.
func (o Op) Reads() bool { return o <= ReadAbsent }

// WritesValue says whether the step writes a value, and not only a TTL.
func (o Op) WritesValue() bool { return o == Store || o == Change }

// A Key is a name in a database.
type Key = snapshot.Name

// Content is all that matters of a value: how large it is, and how long it lives.
type Content struct {
	Length int
	TTL    int64 // milliseconds, or 0 for none
	// Opaque says that Length is not that of a string, but all the memory that the value adds to its key.
	Opaque bool
}

// Deadline is when the TTL ends, or 0 if there is none.
func (c Content) Deadline(now int64) int64 {
	if c.TTL == 0 {
		return 0
	}
	return now + c.TTL
}

// Add appends a step.
func (t *Traffic) Add(at int64, op Op, key int32, c Content) {
	if op.Reads() {
		t.Reads += t.Weight(key)
	}
	t.Steps = append(t.Steps, Step{At: at, Key: key, Content: t.contentID(c), Op: op})
}

// attach gives the last step, which is a change, its edit.
func (t *Traffic) attach(e Edit) {
	const remembered = 1 << 16 // A hot counter or queue has the same few edits, millions of times.
	id, known := t.editIDs[e]
	if !known {
		if t.editIDs == nil || len(t.editIDs) == remembered {
			t.editIDs = map[Edit]int32{}
		}
		id = int32(len(t.Edits))
		t.Edits = append(t.Edits, e)
		t.editIDs[e] = id
	}
	t.Steps[len(t.Steps)-1].Edit = id
}

func (t *Traffic) contentID(c Content) int32 {
	id, known := t.contentIDs[c]
	if !known {
		if t.contentIDs == nil {
			t.contentIDs = map[Content]int32{}
		}
		id = int32(len(t.Contents))
		t.Contents = append(t.Contents, c)
		t.contentIDs[c] = id
	}
	return id
}

// AddKey lists a new key, and returns its id.
func (t *Traffic) AddKey(k Key) int32 {
	t.Keys = append(t.Keys, k)
	t.weights = append(t.weights, int32(t.choice.Weight(k)))
	return int32(len(t.Keys) - 1)
}

// Weight is how many keys a key stands for. It is 1 unless the traffic is a sample.
func (t *Traffic) Weight(key int32) int { return int(t.weights[key]) }

// KeyCount is how many keys the Keys stand for.
func (t *Traffic) KeyCount() (keys int) {
	for _, weight := range t.weights {
		keys += int(weight)
	}
	return keys
}

// Retimed has the keys whose deadline the trace sets anew, or that it deletes.
func (t *Traffic) Retimed() map[Key]bool {
	retimed := map[Key]bool{}
	for _, s := range t.Steps[len(t.Warm):] {
		if s.Op == Store || s.Op == Retime || s.Op == Remove && !s.Probe {
			retimed[t.Keys[s.Key]] = true
		}
	}
	return retimed
}

// GroupsUsed has the groups of which the trace reads or writes some key. To be deleted is not enough.
func (t *Traffic) GroupsUsed() map[*groups.Group]bool {
	used := map[*groups.Group]bool{}
	for _, s := range t.Steps[len(t.Warm):] {
		if s.Op != Remove {
			used[t.Groups[s.Key]] = true
		}
	}
	return used
}

// StepOfRead is the place of the read that has n others before it, or the end.
func (t *Traffic) StepOfRead(n int) int {
	for i, s := range t.Steps {
		if s.Op.Reads() {
			n -= t.Weight(s.Key)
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

// FixedWidthName is the name of the key with that number. All such names are equally long.
func FixedWidthName(i int) string { return "k" + strconv.Itoa(10_000_000+i) }

// Equalize gives all keys one size, which it returns, so that a number of keys is a number of
// bytes. A TTL takes room, so a key that has one gets a shorter value.
func (t *Traffic) Equalize() int {
	const timedLength = 8
	sizer := newSizer()
	size := sizer.sizeOf(FixedWidthName(0), Content{Length: timedLength, TTL: 1})
	plainLength := timedLength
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

// TTLs are the first of the TTLs that a log gives to the keys of a group.
type TTLs []int64

// Add takes a TTL, unless there are enough.
func (all *TTLs) Add(ttl int64) {
	const enough = 1000
	if len(*all) < enough {
		*all = append(*all, ttl)
	}
}

// Usual is the median, or 0 if there is no TTL.
func (all TTLs) Usual() int64 {
	if len(all) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(all))[len(all)/2]
}
