package engine

import (
	"math"
	"slices"
)

// The history of memory is keyfall's own, for the picture, and no mechanism reads it. It takes a sample
// when a part has changed enough to be seen, and not by the clock. So it tells of commands that ran while
// the clock stood still, and an idle hour does not push the story out.

const (
	maxMemorySamples = 160
	stepsToPeak      = 20 // A change is worth a sample if it is this small a part of the peak.
	smallestStep     = 64
	surveyedKeys     = 400
)

// MemorySample is the memory at one moment. Its Dead is an estimate if many keys have a TTL.
type MemorySample struct {
	Memory
	Serial int // a number that counts up as samples are taken
	At     int64
	Began  MemoryMark // empty for most samples
	Client string     // the client that Began is about, or "replica"
}

// MemoryMark is something that changes how the memory is used.
type MemoryMark string

// The marks.
const (
	MarkStalled       MemoryMark = "stalled"
	MarkResumed       MemoryMark = "resumed"
	MarkClosed        MemoryMark = "closed"
	MarkEvicting      MemoryMark = "evicting"
	MarkExpiring      MemoryMark = "expiring"
	MarkDefragmenting MemoryMark = "defragmenting"
	MarkKilled        MemoryMark = "killed"
	MarkRestarted     MemoryMark = "restarted"
)

type memoryHistory struct {
	kept    bool
	samples []MemorySample // A clone shares the array, so no sample is changed in place.
	taken   int
	peak    int64
	last    footprint // the footprint at the latest sample

	// Keys die and pages go back with no command, so the history also looks by itself: a second after a
	// sample, and then after twice as long each time.
	lookedAt, lookAfter int64

	evicting, expiring bool // The change has been marked, and is not over.
	expired            int64
}

// A footprint is the few totals that are cheap enough to compare after every command.
type footprint struct{ data, used, active int64 }

// KeepMemoryHistory starts the history that MemoryHistory returns.
func (e *Engine) KeepMemoryHistory() {
	e.history.kept = true
	e.markMemory("", "")
}

// MemoryHistory lists the latest samples, the oldest first. The caller must not change them.
func (e *Engine) MemoryHistory() []MemorySample { return slices.Clip(e.history.samples) }

func (h *memoryHistory) nextLook() int64 {
	if !h.kept {
		return math.MaxInt64
	}
	return h.lookedAt + h.lookAfter
}

func (h *memoryHistory) step() int64 { return max(h.peak/stepsToPeak, smallestStep) }

func (e *Engine) footprint() footprint { return footprint{e.data(), e.usedMemory(), e.active()} }

func distance(a, b int64) int64 { return max(a-b, b-a) }

// differ says whether two samples are a step apart in any part.
func (h *memoryHistory) differ(a, b Memory) bool {
	inUse := max(distance(a.Living, b.Living), distance(a.Keys(), b.Keys()), distance(a.Used(), b.Used()))
	return max(inUse, distance(a.Process(), b.Process())) >= h.step()
}

// sampleMemory takes a sample if there is something new to see.
func (e *Engine) sampleMemory() {
	h := &e.history
	now := e.footprint()
	moved := max(distance(now.data, h.last.data), distance(now.used, h.last.used), distance(now.active, h.last.active))
	if moved < h.step() && e.now < h.nextLook() {
		return
	}
	if moved >= h.step() || h.differ(e.roughMemory(), h.samples[len(h.samples)-1].Memory) {
		e.markMemory(e.markOfExpiry(), "")
		return
	}
	h.lookedAt = e.now
	h.lookAfter *= 2
}

// markOfExpiry is MarkExpiring at the first sample in which expiry has made the data smaller.
func (e *Engine) markOfExpiry() MemoryMark {
	h := &e.history
	was := h.expiring
	h.expiring = e.stats.Expired > h.expired && (was || e.data() < h.last.data)
	if h.expiring && !was {
		return MarkExpiring
	}
	return ""
}

// markEviction marks the first eviction, and the first after each other mark.
func (e *Engine) markEviction() {
	if !e.history.evicting {
		e.markMemory(MarkEvicting, "")
	}
}

// markMemory takes a sample, whatever has changed.
func (e *Engine) markMemory(began MemoryMark, client string) {
	h := &e.history
	if !h.kept {
		return
	}
	if began != "" && began != MarkExpiring {
		h.evicting = began == MarkEvicting
	}
	h.last = e.footprint()
	h.expired = e.stats.Expired
	h.lookedAt = e.now
	h.lookAfter = 1000
	h.taken++
	h.add(MemorySample{Memory: e.roughMemory(), Serial: h.taken, At: e.now, Began: began, Client: client})
}

func (h *memoryHistory) add(sample MemorySample) {
	if size := sample.Process() - sample.Program; size > 2*h.peak {
		h.peak = size
		h.thin()
	}
	h.samples = append(h.samples[max(len(h.samples)+1-maxMemorySamples, 0):], sample)
}

// thin drops the samples that a larger peak has made too close to tell apart. Otherwise even growth
// would be drawn as a curve.
func (h *memoryHistory) thin() {
	var kept []MemorySample
	for _, sample := range h.samples {
		if kept == nil || sample.Began != "" || h.differ(sample.Memory, kept[len(kept)-1].Memory) {
			kept = append(kept, sample)
		}
	}
	h.samples = kept
}

// roughMemory is Memory with no need for the index of deadlines, which would slow every later write.
func (e *Engine) roughMemory() Memory { return e.memoryWith((*database).surveyDeadBytes) }

func (db *database) surveyDeadBytes(now int64) int64 {
	if db.deadlines.noneBefore >= now {
		return 0
	}
	var dead, seen int64
	for k := range db.volatile.survey(surveyedKeys) {
		seen++
		if k.dead(now) {
			dead += int64(k.size)
		}
	}
	return dead * int64(db.volatile.len) / max(seen, 1)
}
