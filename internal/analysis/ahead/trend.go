package ahead

import (
	"maps"
	"math"
	"slices"

	"keyfall/internal/analysis/groups"
)

// A Trend is one group's memory over time.
type Trend struct {
	Group          *groups.Group
	BytesPerHour   float64 // The growth in a log. It is 0 for two dumps, whose tallies have the exact figure.
	NewKeysPerHour float64
	TTL            int64 // the usual TTL of a new key, or 0 for none
	// Slowing says that new keys come ever more seldom, as they do while a cache warms up.
	Slowing bool
	// Due is when the group's new keys all die, if they are given one deadline such as midnight, and otherwise 0.
	Due     int64
	DueKeys int

	seen, length int64 // the time of the later moment, and how long after the earlier one it came
	start, end   Memory
	keysPerByte  float64

	stored      []life  // the keys with a TTL at the later moment, each with all that outlive it
	added       []life  // what the keys with a TTL have gained since the earlier moment, or lost
	lastingRate float64 // Bytes a millisecond. A backlog that shrinks may stop at any size, so this is never negative.
	renewedRate float64 // the same for keys that grow, and are renewed for ever
	inUse       float64 // the bytes of the keys with a TTL that are in use, and so come back or stay
	most        float64 // the most bytes that the keys with a TTL can take, or 0 if new keys come
	inflow      []inflow
}

// A life is some bytes, and how long they stay after the later moment.
type life struct {
	left  int64
	bytes float64
}

// An inflow is new keys that come at a known rate.
type inflow struct {
	rate    float64 // bytes a millisecond
	time    int64   // how long they add to the memory before as many go as come
	fading  float64 // The time for one byte grows by this share of itself in each millisecond.
	lasting bool
	// from is when the keys begin to come. If until is not 0, they all go at that time.
	from, until int64
}

func (f inflow) after(u int64) float64 {
	if u < f.from || f.until != 0 && u >= f.until {
		return 0
	}
	span := float64(min(u-f.from, f.time))
	if f.fading == 0 {
		return f.rate * span
	}
	return f.rate * math.Log1p(f.fading*span) / f.fading
}

func (m Memory) timed() float64 { return m.All - m.Lasting }

// A moment is a group's keys at one time.
type moment struct {
	Memory
	keys       int
	byDeadline map[int64]float64
}

// add takes so many keys that are alive. Their deadline is 0 for none.
func (m *moment) add(keys int, bytes float64, deadline int64) {
	m.keys += keys
	m.All += bytes
	if deadline == 0 {
		m.Lasting += bytes
		return
	}
	if m.byDeadline == nil {
		m.byDeadline = map[int64]float64{}
	}
	m.byDeadline[deadline] += bytes
}

// livesAfter lists what outlives a time, the shortest first.
func livesAfter(now int64, byDeadline map[int64]float64) (lives []life) {
	for _, deadline := range slices.Sorted(maps.Keys(byDeadline)) {
		if bytes := byDeadline[deadline]; deadline > now && math.Abs(bytes) >= 1 {
			lives = append(lives, life{deadline - now, bytes})
		}
	}
	return lives
}

// store takes the keys of the later moment, which is now.
func (t *Trend) store(later moment, now int64) {
	t.end = later.Memory
	t.keysPerByte = float64(later.keys) / max(later.All, 1)
	t.stored = livesAfter(now, later.byDeadline)
	for i := len(t.stored) - 2; i >= 0; i-- {
		t.stored[i].bytes += t.stored[i+1].bytes
	}
}

// bytesOf is what so many keys take, if they are like the stored ones.
func (t *Trend) bytesOf(keys float64) float64 {
	if t.keysPerByte == 0 {
		return 0
	}
	return keys / t.keysPerByte
}

// compare finds what has been added. A key that nobody touched is the same at both moments, and drops out.
// A key whose TTL was renewed leaves the time that it has gained.
func (t *Trend) compare(earlier, later moment, now int64) {
	gained := map[int64]float64{}
	maps.Copy(gained, later.byDeadline)
	for deadline, bytes := range earlier.byDeadline {
		gained[deadline] -= bytes
	}
	t.added = livesAfter(now, gained)
}

func outliving(lives []life, u int64) []life {
	at, _ := slices.BinarySearchFunc(lives, u+1, func(l life, u int64) int { return int(max(min(l.left-u, 1), -1)) })
	return lives[at:]
}

// repeated is what the added keys come to after a time, if the same is added again in each length of time.
// Each copy counts for as long as it lives.
func (t *Trend) repeated(u int64) (bytes float64) {
	copies := func(left int64) int64 { return (max(left, 0) + t.length - 1) / t.length }
	for _, l := range t.added {
		bytes += l.bytes * float64(copies(l.left)-copies(l.left-u))
	}
	return bytes
}

// At is the group's memory at a time.
func (t *Trend) At(at int64) Memory {
	if at < t.seen {
		between := func(a, b float64) float64 { return a + (b-a)*float64(at)/float64(t.seen) }
		return Memory{between(t.start.All, t.end.All), between(t.start.Lasting, t.end.Lasting)}
	}
	u := at - t.seen
	timed := t.repeated(u)
	if rest := outliving(t.stored, u); len(rest) > 0 {
		timed += rest[0].bytes
	}
	if t.most > 0 {
		timed = min(timed, t.most)
	}
	timed = max(timed, t.inUse) + t.renewedRate*float64(u)
	lasting := t.end.Lasting + t.lastingRate*float64(u)
	for _, f := range t.inflow {
		if f.lasting {
			lasting += f.after(u)
		} else {
			timed += f.after(u)
		}
	}
	return Memory{timed + lasting, lasting}
}

// IsRenewed says that the group's endless growth is all in keys whose TTL is renewed.
func (t *Trend) IsRenewed() bool { return t.renewedRate > 0 && t.lastingRate == 0 }

// EndlessPerHour is the growth that no TTL will ever end.
func (t *Trend) EndlessPerHour() float64 { return (t.lastingRate + t.renewedRate) * Hour }

// growForEver is for a group that grows while its TTLs are renewed. No sample shows when the renewals end.
func (t *Trend) growForEver(rate float64) {
	t.renewedRate = rate
	t.inUse = t.end.timed()
	t.added = nil
}

// turnover counts the keys with no TTL that only one of two moments has.
type turnover struct{ net, variance float64 }

// count takes a key that has come, or with a negative weight one that has gone.
func (t *turnover) count(weight int) {
	t.net += float64(weight)
	t.variance += float64(weight * weight)
}

// isOneWay tells a leak from a queue, in which about as many keys go as come.
func (t turnover) isOneWay() bool { return beyondChance(t.net, t.variance) }

// isBusy says that so many keys have come and gone that their number alone tells.
func (t turnover) isBusy() bool { return t.variance > 100 }

// beyondChance says that a difference is more than three standard deviations.
func beyondChance(difference, variance float64) bool { return difference*difference > 9*variance }
