package inspect

import (
	"slices"

	"keyfall/internal/analysis/groups"
	"keyfall/internal/analysis/snapshot"
	"keyfall/internal/redis/dump"
)

// Lengths of time, in milliseconds.
const (
	second = 1000
	minute = 60 * second
	hour   = 60 * minute
	day    = 24 * hour
)

// marks are the ends of the spans on the time axis. One more span has all that comes later.
var marks = []int64{
	10 * second, minute, 5 * minute, 15 * minute, hour, 3 * hour, 12 * hour, day, 7 * day, 30 * day, 365 * day,
}

// Span is the keys that die from one time up to another, both counted from the moment of the report.
type Span struct {
	From  int64 `json:"from_ms"`
	To    int64 `json:"to_ms"`
	Keys  int   `json:"keys"`
	Bytes int64 `json:"bytes"`

	size dump.Size
}

// A timeline counts the deaths ahead.
type timeline struct {
	bySpan           [12]Span
	seconds, minutes []int32 // deaths in each second of 8 days, and each later minute of 400
	keys             int
	last             int64 // the time until the last death
}

func (t *timeline) add(left int64, size *dump.Size) {
	at, _ := slices.BinarySearch(marks, left)
	t.bySpan[at].Keys++
	t.bySpan[at].size.Add(size)
	t.keys++
	t.last = max(t.last, left)
	if t.seconds == nil {
		t.seconds = make([]int32, 8*day/second)
		t.minutes = make([]int32, 400*day/minute)
	}
	if left/second < int64(len(t.seconds)) {
		t.seconds[left/second]++
	} else if left/minute < int64(len(t.minutes)) {
		t.minutes[left/minute]++
	}
}

// spans lists the spans up to the last that has a key.
func (t *timeline) spans(memory *dump.Memory) []Span {
	spans, from := []Span{}, int64(0)
	for i, end := range append(slices.Clip(marks), t.last) {
		if t.keys == 0 || i > 0 && from >= t.last {
			break
		}
		span := t.bySpan[i]
		span.From, span.To = from, end
		span.Bytes = memory.Usage(span.size)
		from = end
		spans = append(spans, span)
	}
	return spans
}

// A massExpiry is many keys that die in a short time, far more than in the times around it.
type massExpiry struct {
	keys         int
	from, length int64
	pattern      string // the group with the most of those keys
	ofGroup      int    // how many of the keys are in that group
}

const leastMassKeys = 50

// massExpiries finds a few mass expiries, that with the most keys first. It uses the timeline up.
func (t *timeline) massExpiries(sample *snapshot.Snapshot) (masses []massExpiry) {
	const most = 3
	const leastShare = 20 // one in so many of the keys with a TTL
	for range most {
		best := massExpiry{keys: max(leastMassKeys, t.keys/leastShare) - 1}
		best.findIn(t.seconds, second, 5)
		best.findIn(t.seconds, second, 60)
		best.findIn(t.minutes, minute, 2)
		if best.length == 0 || !best.findGroup(sample, nil) {
			break
		}
		masses = append(masses, best)
		t.forget(best.from-best.length, best.from+2*best.length)
	}
	return masses
}

func (t *timeline) forget(from, to int64) {
	for unit, counts := range map[int64][]int32{second: t.seconds, minute: t.minutes} {
		end := min(to/unit, int64(len(counts)))
		clear(counts[min(max(from/unit, 0), end):end])
	}
}

// findGroup leaves out the keys that will not die then after all, and says whether the sample has any others.
func (m *massExpiry) findGroup(sample *snapshot.Snapshot, spared func(*snapshot.Key) bool) bool {
	votes := map[*groups.Group]int{}
	m.ofGroup = 0
	for k, weight := range sample.All() {
		left := k.End - sample.At
		switch g := k.Group(); {
		case left < m.from || left >= m.from+m.length:
		case spared != nil && spared(k):
			m.keys -= weight
		default:
			votes[g] += weight
			if votes[g] > m.ofGroup {
				m.ofGroup = votes[g]
				m.pattern = g.Pattern
			}
		}
	}
	m.ofGroup = min(m.ofGroup, m.keys)
	return len(votes) > 0
}

// findIn replaces m with any larger mass expiry that lasts width units. It passes over the first
// windows, since all the keys of a short TTL are always there.
func (m *massExpiry) findIn(counts []int32, unit int64, width int) {
	const around = 12   // the windows on each side that a window is compared with
	const standsOut = 5 // how many times their mean it must have
	upTo := make([]int, len(counts)+1)
	for i, n := range counts {
		upTo[i+1] = upTo[i] + int(n)
	}
	between := func(from, to int) int { return upTo[min(to, len(counts))] - upTo[min(max(from, 0), len(counts))] }
	for at := 2 * width; at < len(counts); at++ {
		keys := between(at, at+width)
		if counts[at] == 0 || keys <= m.keys+m.keys/10*int(min(m.length, 1)) { // A wider window must add much.
			continue
		}
		before := float64(between(at-around*width, at)) / float64(min(at, around*width)) * float64(width)
		after := float64(between(at+width, at+(around+1)*width)) / around
		if float64(keys) > standsOut*max(before, after) {
			*m = massExpiry{keys: keys, from: int64(at) * unit, length: int64(width) * unit}
		}
	}
}
