package engine

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// TTLTable is a view of the keys that have a TTL, in the order in which a cursor walks them.
// A place says how far into that walk something is, from 0 to 1. Resizing the table moves none.
type TTLTable struct {
	Slots   []Slot  // the keys, and the holes that keys have left, in order of place
	Sampled bool    // Slots is a fair sample, and the same sample until new keys come.
	Room    int     // how many keys and holes there are in all
	Left    int     // how many keys have left so far
	Cursor  float64 // the place of the periodic cycle's cursor
	Scan    float64 // the place of the cursor that SCAN last returned
	Oldest  Slot    // the key that has been dead for longest, if any is

	salt uint64
}

// Slot is a key in a TTLTable, or a hole.
type Slot struct {
	Place              float64
	Key                string
	Deadline, TTLSetAt int64 // 0 if the key has only lost its TTL
	Left               int   // 0, or for a hole the table's Left just after the key went
	LeftAt             int64
}

// Place is where a key of that name stands, or would stand.
func (t TTLTable) Place(name string) float64 { return place(hashName(name, t.salt)) }

// TTLTable returns the view of one database. It costs no more with a million keys than with a
// thousand.
func (e *Engine) TTLTable(db int) TTLTable {
	d := &e.dbs[db]
	h := &d.holes
	t := TTLTable{
		Slots:   make([]Slot, 0, min(h.room, stripes)),
		Sampled: h.thinning() > 0,
		Room:    h.room,
		Left:    h.left,
		Cursor:  d.volatile.place(d.cursor),
		Scan:    d.keys.place(h.scanCursor),
		salt:    d.salt,
	}
	shift := bits.LeadingZeros32(uint32(d.volatile.mask()))
	for stripe := range uint32(stripes) {
		first := stripe * stripeWidth
		last := first + (stripeWidth-1)>>h.thinning()
		for bucket := first >> shift; bucket <= last>>shift; bucket++ {
			for k := d.volatile.buckets[bits.Reverse32(bucket<<shift)]; k != nil; k = k.next[ttlKeys] {
				if at := bits.Reverse32(k.hash); first <= at && at <= last {
					t.Slots = append(t.Slots, slotOf(k))
				}
			}
		}
	}
	t.Slots = append(t.Slots, h.slots...)
	slices.SortFunc(t.Slots, func(a, b Slot) int { return cmp.Compare(a.Place, b.Place) })
	if d.firstDeadline(e.now) < e.now {
		oldest, _ := d.byDeadline().Min()
		t.Oldest = slotOf(oldest.key)
	}
	return t
}

func place(hash uint32) float64 { return float64(bits.Reverse32(hash)) / (1 << 32) }

func (t *table) place(cursor uint64) float64 { return place(uint32(cursor & t.mask())) }

func slotOf(k *key) Slot {
	return Slot{Place: place(k.hash), Key: k.name, Deadline: k.deadline, TTLSetAt: k.ttlSetAt}
}

// The places are cut into stripes. A sample is the keys at the front of each stripe.
const (
	stripes     = 1024
	stripeWidth = 1 << 32 / stripes
)

// holes remembers where keys have left the table, so that the others keep their place in a picture.
type holes struct {
	slots      []Slot // the holes that are in the sample
	room       int    // the keys and the holes together
	left       int
	scanCursor uint64
}

// thinning is how many times the sample has been halved.
func (h *holes) thinning() int { return bits.Len(uint(max(h.room-1, 0) / stripes)) }

func (h *holes) inSample(place float64) bool {
	return uint32(place*(1<<32))%stripeWidth <= (stripeWidth-1)>>h.thinning()
}

func (h *holes) leave(s Slot, now int64) {
	h.left++
	if h.inSample(s.Place) {
		s.Left = h.left
		s.LeftAt = now
		h.slots = append(h.slots, s)
	}
}

// fill gives a new key the nearest hole. If most of the table is holes, it closes them all.
func (h *holes) fill(at float64, keys int) {
	if 2*keys < h.room {
		h.slots = nil
		h.room = keys
	}
	before := h.thinning()
	h.room = max(h.room, keys)
	if h.thinning() > before {
		h.slots = slices.DeleteFunc(h.slots, func(s Slot) bool { return !h.inSample(s.Place) })
	}
	if len(h.slots) == 0 || !h.inSample(at) {
		return
	}
	nearest := 0
	last := len(h.slots) - 1
	for i := range h.slots {
		if math.Abs(h.slots[i].Place-at) < math.Abs(h.slots[nearest].Place-at) {
			nearest = i
		}
	}
	h.slots[nearest] = h.slots[last]
	h.slots = h.slots[:last]
}

func (h holes) clone() holes {
	h.slots = slices.Clone(h.slots)
	return h
}
