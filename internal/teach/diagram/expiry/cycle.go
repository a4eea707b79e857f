package expiry

import (
	"slices"
	"time"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
)

// The pace of the field. What repeats itself goes faster.
const (
	drainHold = 300 * time.Millisecond
	quickHold = 300 * time.Millisecond
	sweepTime = 5 * time.Second // for all the cycles of a skip
	// slowRounds is how many rounds of a cycle are shown in two steps: look, then delete.
	slowRounds = 2
	drainSteps = 4
)

// A cycleShot is a cycle, and the database just after it.
type cycleShot struct {
	shot
	cycle engine.Cycle
	total int // deleted by the cycles so far, with this one
}

func shootCycle(e *engine.Engine, c engine.Cycle, total int) cycleShot {
	var named []string
	for _, k := range slices.Concat(c.Rounds[0].Keys, lastRound(c).round.Keys) {
		named = append(named, k.Key)
	}
	return cycleShot{takeShot(e, c.DB, named...), c, total}
}

// OfCycle draws a cycle that has only just run. lately is keys that have gone: only if it has all
// of the cycle's can the key panel be rewound.
func OfCycle(e *engine.Engine, c engine.Cycle, lately []engine.Removed) diagram.Diagram {
	var removed removals
	for _, r := range slices.Backward(lately) {
		if r.At == c.At && r.DB == c.DB && r.Cause == engine.Periodic {
			removed.add(r)
		}
	}
	s := shootCycle(e, c, c.TotalDeleted)
	frames := append([]fieldFrame{s.opening(removed)}, s.rounds(removed)...)
	for i := 0; removed.count != c.TotalDeleted && i < len(frames); i++ {
		frames[i].scene.Past = nil
	}
	return &fieldShow{frames}
}

// gone is the number of the last key that left before the cycle.
func (s cycleShot) gone() int { return s.cycle.Left - s.cycle.TotalDeleted }

// after shows the cycle when it has deleted so many keys, and its cursor has come to a place.
func (s cycleShot) after(deleted int, place float64) fieldFrame {
	c := s.cycle
	f := s.frame(s.gone())
	f.deleted = f.gone + deleted
	f.now = c.At
	f.inCycle = true
	f.keys = c.Keys - deleted
	f.deadKeys = c.DeadKeys - deleted
	f.title, f.walked, f.pointers = text.PicCycle.With(s.clock(c.At)), stretch{c.Rounds[0].From, place}, s.cursors(place)
	return f
}

// opening shows the cursor where the cycle before left it.
func (s cycleShot) opening(removed removals) fieldFrame {
	f := s.after(0, s.cycle.Rounds[0].From)
	f.caption, f.scene.Past = text.PicCycleBegins, removed.putBack(s.Snapshot, 0)
	return f
}

// through shows the cycle at the round in a lens, before which it had deleted so many keys.
func (s cycleShot) through(l lens, deleted int) fieldFrame {
	var caption text.Text = text.PicCycleLooks.With(text.N(len(l.round.Keys)))
	if l.judged {
		deleted += l.round.Deleted
		_, caption = l.verdict()
	}
	f := s.after(deleted, l.round.To)
	f.caption, f.lit, f.closeUp, f.scene.Marked = caption, stretch{l.round.From, l.round.To}, l.draw, l.marks()
	return f
}

// rounds plays the cycle round by round.
func (s cycleShot) rounds(removed removals) (frames []fieldFrame) {
	deleted := 0
	for i, r := range s.cycle.Rounds {
		if r.Number == s.cycle.TotalRounds { // the trace may have left out those before it
			deleted = s.cycle.TotalDeleted - r.Deleted
		}
		stages := []bool{true}
		if i < slowRounds && r.Deleted > 0 {
			stages = []bool{false, true}
		}
		past := removed.putBack(s.Snapshot, deleted)
		for _, judged := range stages {
			f := s.through(lens{s.cycle, r, judged}, deleted)
			f.scene.Past = past
			if i >= slowRounds && r.Number < s.cycle.TotalRounds {
				f.scene.Hold = quickHold
			}
			frames = append(frames, f)
		}
		deleted += r.Deleted
	}
	return frames
}

// draining shows the keys running down from an earlier time, since which only the clock has moved.
// Cycles that find nothing leave no trace, so it shows no cursor.
func (s cycleShot) draining(since int64, opening fieldFrame) (frames []fieldFrame) {
	span := s.cycle.At - since
	if opening.Sampled || span < 1000 {
		return nil
	}
	for step := range int64(drainSteps) {
		f, past := opening, *opening.scene.Past
		f.now = since + span*step/drainSteps
		f.inCycle = false
		f.deadKeys = 0
		f.pointers = nil
		for _, slot := range f.Slots {
			if f.fate(slot) == expired {
				f.deadKeys++
			}
		}
		past.Now, past.Census.Dead, past.Keys = f.now, f.deadKeys, slices.Clone(past.Keys)
		for i := range past.Keys {
			k := &past.Keys[i]
			k.Dead, k.Idle = k.Deadline != 0 && f.now > k.Deadline, max(k.Idle-(s.Now-f.now), 0)
		}
		f.Oldest = engine.Slot{}
		f.title = text.PicCycleClock.With(s.clock(f.now))
		f.caption = text.PicCycleDrains
		f.scene = diagram.Scene{Past: &past, Hold: drainHold}
		frames = append(frames, f)
	}
	return frames
}

// sweep plays many cycles, a step for each.
func sweep(shots []cycleShot) (frames []fieldFrame) {
	for _, s := range shots {
		l := lastRound(s.cycle)
		f := s.through(l, s.cycle.TotalDeleted-l.round.Deleted)
		f.gone, f.caption = shots[0].gone(), text.PicCycleDeleted.With(text.N(s.total))
		f.scene.Hold = min(sweepTime/time.Duration(len(shots)), time.Second)
		frames = append(frames, f)
	}
	return frames
}

// closing shows the field at the end of a skip that began at since, with all that the cycles deleted.
func (s cycleShot) closing(since int64, gone int) fieldFrame {
	f, l := s.frame(gone), lastRound(s.cycle)
	f.title, f.caption = text.PicCycleSweep.With(s.clock(since), s.clock(s.Now)), text.PicCycleDeleted.With(text.N(s.total))
	f.walked, f.pointers, f.closeUp = stretch{s.cycle.Rounds[0].From, l.round.To}, s.cursors(l.round.To), l.draw
	if f.deadKeys > 0 {
		f.caption = text.PicNotReached.With(text.N(s.total), text.N(f.deadKeys))
	}
	if l.round.To-l.round.From < 1 {
		f.lit = stretch{l.round.From, l.round.To}
	}
	return f
}
