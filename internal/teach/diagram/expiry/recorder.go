package expiry

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
)

// Recorder gathers what the pictures of expiry need, from events as they happen. Each
// picture keeps to the database in which it began.
type Recorder struct {
	// AnyCycle has a cycle pictured even if it deleted nothing.
	AnyCycle bool
	// OnlyPushes spares the cost of all pictures but that of a late notification.
	OnlyPushes bool

	since int64 // when the recorder began to listen

	cycles cycleRecorder
	lazy   lazyRecorder
	scans  scanRecorder
	events eventRecorder
}

// NewRecorder returns a *Recorder that begins to listen now.
func NewRecorder(e *engine.Engine) diagram.Recorder { return &Recorder{since: e.Now()} }

// Hear takes in an event.
func (r *Recorder) Hear(e *engine.Engine, event engine.Event) {
	if _, pushed := event.(engine.Push); r.OnlyPushes && !pushed {
		return
	}
	switch event := event.(type) {
	case engine.Cycle:
		r.cycles.hear(e, event)
		return
	case engine.Push:
		r.events.hear(e, event)
		return
	case engine.Removed:
		r.events.by = event.By
		switch {
		case event.Cause == engine.Periodic && event.Last.Deadline != 0 && event.Last.Deadline <= event.At:
			r.cycles.hearRemoved(event)
			return
		case event.Cause == engine.Lazy && event.By == "SCAN":
			r.scans.removed.add(event)
		case event.Cause == engine.Lazy && event.Last.Dead:
			r.lazy.hear(e, event)
		}
	case engine.Scanned:
		if event.By == "SCAN" {
			r.scans.hear(e, event)
		}
	}
	if r.cycles.shots == nil {
		r.cycles.disturbed = true
	}
}

// Diagrams pictures the events so far: the cycles, the lazy deletions, and SCAN.
func (r *Recorder) Diagrams(e *engine.Engine) (all []diagram.Diagram) {
	for _, frames := range [][]frame{r.cycles.frames(e, r.since, r.AnyCycle), r.lazy.frames(e), r.scans.frames(e)} {
		if frames != nil {
			all = append(all, &show{frames})
		}
	}
	// The frame of a late event ends the last picture, or else stands alone.
	late := r.events.frames()
	switch {
	case late == nil:
	case all == nil:
		all = append(all, &show{late})
	default:
		last := all[len(all)-1].(*show)
		last.frames = append(slices.Clip(last.frames), late...)
	}
	return all
}

// A removals holds the first few of some deleted keys, and the exact totals of them all.
type removals struct {
	first []engine.Removed
	count int
	bytes int64
}

func (r *removals) add(removed engine.Removed) {
	r.count++
	r.bytes += removed.Last.Size
	if r.count <= diagram.SnapshotKeys {
		r.first = append(r.first, removed)
	}
}

func (r *removals) marks(m diagram.Mark) (marks []diagram.MarkedKey) {
	for _, removed := range r.first {
		marks = append(marks, diagram.MarkedKey{DB: removed.DB, Key: removed.Key, Mark: m})
	}
	return marks
}

// putBack is the snapshot as it was when only so many of the keys had gone. Keys beyond the first
// are taken to be of equal size.
func (r *removals) putBack(s *diagram.Snapshot, gone int) *diagram.Snapshot {
	past := s.Before(r.first[min(gone, len(r.first)):]...)
	unnamed := r.count - len(r.first)
	bytes := r.bytes
	if back := min(r.count-gone, unnamed); back > 0 {
		for _, removed := range r.first {
			bytes -= removed.Last.Size
		}
		past.Used += bytes * int64(back) / int64(unnamed)
		past.State.Keys += back
		past.Census.Keys += back
		past.Census.WithTTL += back
		past.Census.Dead += back
	}
	return past
}

// mostShots is how many cycles of a skip are replayed.
const mostShots = 20

// A cycleRecorder keeps shots of the cycles that deleted a key, spread evenly over a skip of any length.
type cycleRecorder struct {
	shots     []cycleShot
	halvings  int          // how often every second shot has been dropped
	reaping   int          // how many cycles deleted a key
	total     int          // how many keys they deleted
	removed   removals     // the keys of the first of those cycles
	last      engine.Cycle // the latest cycle, even if it deleted nothing
	disturbed bool         // something other than time acted before the first shot
}

func (r *cycleRecorder) hearRemoved(removed engine.Removed) {
	if r.shots == nil {
		r.removed.add(removed)
	}
}

func (r *cycleRecorder) hear(e *engine.Engine, c engine.Cycle) {
	if r.shots != nil && c.DB != r.shots[0].DB {
		return
	}
	// A tick has a cycle in each database. Of those that deleted nothing, the lowest database's is kept.
	if c.TotalDeleted > 0 || c.At != r.last.At || c.DB < r.last.DB {
		r.last = c
	}
	if c.TotalDeleted == 0 {
		return
	}
	r.total += c.TotalDeleted
	if r.reaping%(1<<r.halvings) == 0 {
		if len(r.shots) == mostShots {
			for i := range mostShots / 2 {
				r.shots[i] = r.shots[2*i]
			}
			r.shots = r.shots[:mostShots/2]
			r.halvings++
		}
		r.shots = append(r.shots, shootCycle(e, c, r.total))
	}
	r.reaping++
}

func (r *cycleRecorder) frames(e *engine.Engine, since int64, anyCycle bool) []frame {
	if r.shots == nil {
		if !anyCycle || r.last.Rounds == nil {
			return nil
		}
		quiet := shootCycle(e, r.last, 0)
		return append([]frame{quiet.opening(removals{})}, quiet.rounds(removals{})...)
	}
	first := r.shots[0]
	frames := []frame{first.opening(r.removed)}
	if !r.disturbed {
		frames = append(first.draining(since, frames[0]), frames...)
	}
	if r.reaping == 1 {
		frames = append(frames, first.rounds(r.removed)...)
	} else {
		frames = append(frames, sweep(r.shots)...)
	}
	if r.last.At > first.cycle.At {
		frames = append(frames, shootCycle(e, r.last, r.total).closing(since, first.gone()))
	}
	return frames
}

// A lazyRecorder keeps the lazy deletions, with a shot of the first.
type lazyRecorder struct {
	first   shot
	removed removals
}

func (r *lazyRecorder) hear(e *engine.Engine, removed engine.Removed) {
	if r.removed.count == 0 {
		r.first = takeShot(e, removed.DB)
	}
	if removed.DB == r.first.DB {
		r.removed.add(removed)
	}
}

func (r *lazyRecorder) frames(e *engine.Engine) []frame {
	if r.removed.count == 0 {
		return nil
	}
	frames := r.first.lazy(r.removed.first[0])
	if r.removed.count > 1 {
		frames = append(frames, takeShot(e, r.first.DB).lazyMany(frames[0], r.removed))
	}
	return frames
}

// A scanRecorder keeps the frames of the first call of SCAN, and sums up the rest.
type scanRecorder struct {
	first   []frame
	calls   int
	sum     engine.Scanned // the last call, with the counts of all the calls
	removed removals       // the keys that the call under way has deleted
	deleted int            // how many keys all the calls deleted
}

func (r *scanRecorder) hear(e *engine.Engine, call engine.Scanned) {
	removed := r.removed
	r.removed = removals{}
	switch {
	case r.first == nil && removed.count+e.Census(call.DB).WithTTL > 0:
		r.first = takeShot(e, call.DB).scan(call, removed)
	case r.first == nil || call.DB != r.sum.DB:
		return
	}
	call.Seen += r.sum.Seen
	call.Returned += r.sum.Returned
	r.sum = call
	r.calls++
	r.deleted += removed.count
}

func (r *scanRecorder) frames(e *engine.Engine) []frame {
	if r.calls <= 1 {
		return r.first
	}
	last := takeShot(e, r.sum.DB).scanDone(r.sum, r.first[0].gone, r.deleted)
	last.title = text.PicScanCalls.With(text.N(r.calls))
	return append(slices.Clip(r.first), last)
}
