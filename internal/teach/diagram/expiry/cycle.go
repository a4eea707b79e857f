package expiry

import (
	"slices"
	"time"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
)

// The pace of the frames. What repeats itself goes faster.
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
	total int // how many keys the cycles have deleted so far, this cycle included
}

func shootCycle(e *engine.Engine, c engine.Cycle, total int) cycleShot {
	var named []string
	for _, k := range slices.Concat(c.Rounds[0].Keys, lastRound(c).round.Keys) {
		named = append(named, k.Key)
	}
	return cycleShot{takeShot(e, c.DB, named...), c, total}
}

// OfCycle draws a cycle that has only just run. lately lists keys that have gone, the latest first.
// The key panel is rewound only if the list has all of the cycle's keys.
func OfCycle(e *engine.Engine, c engine.Cycle, lately []engine.Removed) diagram.Diagram {
	var removed removals
	for _, r := range slices.Backward(lately) {
		if r.At == c.At && r.DB == c.DB && r.Cause == engine.Periodic {
			removed.add(r)
		}
	}
	s := shootCycle(e, c, c.TotalDeleted)
	frames := append([]frame{s.opening(removed)}, s.rounds(removed)...)
	if removed.count != c.TotalDeleted {
		for i := range frames {
			frames[i].scene.Past = nil
		}
	}
	return &show{frames}
}

// gone is the number of the last key that left before the cycle.
func (s cycleShot) gone() int { return s.cycle.Left - s.cycle.TotalDeleted }

// after shows the cycle when it has deleted so many keys, and its cursor has come to a place.
func (s cycleShot) after(deleted int, place float64) frame {
	c := s.cycle
	f := s.frame(s.gone())
	f.deleted = f.gone + deleted
	f.now = c.At
	f.inCycle = true
	f.keys = c.Keys - deleted
	f.deadKeys = c.DeadKeys - deleted
	f.title = text.PicCycle.With(s.clock(c.At))
	f.walked = stretch{c.Rounds[0].From, place}
	f.pointers = s.cursors(place)
	return f
}

// opening shows the cursor where the previous cycle left it.
func (s cycleShot) opening(removed removals) frame {
	f := s.after(0, s.cycle.Rounds[0].From)
	f.caption = text.PicCycleBegins
	f.scene.Past = removed.putBack(s.Snapshot, 0)
	return f
}

// through shows the cycle at the round in a lens. deleted counts the keys of the earlier rounds.
func (s cycleShot) through(l lens, deleted int) frame {
	var caption text.Text = text.PicCycleLooks.With(text.N(len(l.round.Keys)))
	if l.judged {
		deleted += l.round.Deleted
		_, caption = l.verdict()
	}
	f := s.after(deleted, l.round.To)
	f.caption = caption
	f.lit = stretch{l.round.From, l.round.To}
	f.closeUp = l.draw
	f.scene.Marked = l.marks()
	return f
}

// rounds plays the cycle round by round.
func (s cycleShot) rounds(removed removals) (frames []frame) {
	deleted := 0
	for i, r := range s.cycle.Rounds {
		if r.Number == s.cycle.TotalRounds { // The event may have left out the rounds before the last.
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
// Cycles that find nothing leave no event, so these frames show no cursor.
func (s cycleShot) draining(since int64, opening frame) (frames []frame) {
	span := s.cycle.At - since
	if opening.Sampled || span < 1000 {
		return nil
	}
	for step := range int64(drainSteps) {
		f := opening
		f.now = since + span*step/drainSteps
		f.inCycle = false
		f.deadKeys = 0
		f.pointers = nil
		for _, slot := range f.Slots {
			if f.fate(slot) == expired {
				f.deadKeys++
			}
		}
		past := *opening.scene.Past
		past.Now = f.now
		past.Census.Dead = f.deadKeys
		past.Keys = slices.Clone(past.Keys)
		for i := range past.Keys {
			k := &past.Keys[i]
			k.Dead = k.Deadline != 0 && f.now > k.Deadline
			k.Idle = max(k.Idle-(s.Now-f.now), 0)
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
func sweep(shots []cycleShot) (frames []frame) {
	for _, s := range shots {
		l := lastRound(s.cycle)
		f := s.through(l, s.cycle.TotalDeleted-l.round.Deleted)
		f.gone = shots[0].gone()
		f.caption = text.PicCycleDeleted.With(text.N(s.total))
		f.scene.Hold = min(sweepTime/time.Duration(len(shots)), time.Second)
		frames = append(frames, f)
	}
	return frames
}

// closing shows the board at the end of a skip that began at since, with all that the cycles deleted.
func (s cycleShot) closing(since int64, gone int) frame {
	f := s.frame(gone)
	l := lastRound(s.cycle)
	f.title = text.PicCycleSweep.With(s.clock(since), s.clock(s.Now))
	f.caption = text.PicCycleDeleted.With(text.N(s.total))
	f.walked = stretch{s.cycle.Rounds[0].From, l.round.To}
	f.pointers = s.cursors(l.round.To)
	f.closeUp = l.draw
	if f.deadKeys > 0 {
		f.caption = text.PicNotReached.With(text.N(s.total), text.N(f.deadKeys))
	}
	if l.round.To-l.round.From < 1 {
		f.lit = stretch{l.round.From, l.round.To}
	}
	return f
}
