package sim

import (
	"slices"

	"keyfall/internal/host/work"
	"keyfall/internal/sim/backstop"
)

const (
	// Of a large world only a few checkpoints are kept, and of a small one more.
	fewCheckpoints  = 3
	manyCheckpoints = 30
	// leastWork is replayed in a few hundredths of a second, so no checkpoint is worth less.
	leastWork = 50_000
	// smallClone takes under half a second, which is little enough to get :undo going again.
	smallClone = 400_000
)

// A start is where a replay can begin: a checkpoint, or with no world, a Reset step.
type start struct {
	at      int
	world   *World
	hasDump bool // The Reset step holds a dump in memory.
}

// reaches says whether a replay from this start can end at a position. A Reset has to be run first.
func (s start) reaches(position int) bool {
	return s.at < position || s.at == position && s.world != nil
}

// replayCost is about how much work all the steps that led to the world are.
func (w *World) replayCost() int64 { return w.Work() + w.cycleWork }

// checkpointIsDue says whether a replay would by now cost well more than a clone. The work is
// counted, not timed, so a run takes its checkpoints at the same lines on every machine.
func (j *journal) checkpointIsDue(w *World) bool {
	if len(j.starts) == 0 {
		return j.earlier != nil || w.cloneCost() <= smallClone
	}
	since := w.replayCost()
	if last := j.starts[len(j.starts)-1].world; last != nil {
		since -= last.replayCost()
	}
	return since > leastWork && since > leastWork+2*w.cloneCost()
}

// checkpoint keeps a world, which must not change again, as the state at the present position.
func (j *journal) checkpoint(w *World) {
	var held []int
	size := w.cloneCost()
	for i, s := range j.starts {
		if s.world != nil {
			held = append(held, i)
			size += s.world.cloneCost()
		}
	}
	starts := slices.Clone(j.starts)
	most := manyCheckpoints
	if size > leastWork {
		most = fewCheckpoints
	}
	surplus := max(len(held)+1-most, 0)
	if surplus > 0 && held[0] == 0 {
		held = held[1:] // The first start must stay, since the kept steps begin there.
	}
	for _, oldest := range slices.Backward(held[:surplus]) {
		starts = slices.Delete(starts, oldest, oldest+1)
	}
	j.starts = append(starts, start{at: j.Position(), world: w})
	j.fixed = j.Position()
}

func (j *journal) dropFirstStart() {
	dropped := j.starts[0]
	j.starts = j.starts[1:]
	if dropped.world != nil {
		j.starts = slices.Clone(j.starts) // The old array would keep the checkpoint's world in memory.
	}
}

// replay builds the world at the journal's end from a start, or returns nil if the meter stops the replay.
func (j *journal) replay(meter work.Meter, watch backstop.Watch) *World {
	from := j.starts[len(j.starts)-1]
	w := new(World)
	if from.world != nil {
		w = from.world.Clone()
	}
	j.light = start{} // The new world has keys of its own.
	return j.runFrom(from.at, w, meter, watch)
}

// runFrom takes w, the world at a position, to the journal's end. It returns nil if the meter stops it.
func (j *journal) runFrom(position int, w *World, meter work.Meter, watch backstop.Watch) *World {
	steps := j.steps[position-j.first:]
	inner := meter.Part()
	if len(steps) < 100 {
		inner = meter // With so few steps, the wait is inside a single step.
	}
	for i, step := range steps {
		// A step that was cut short is recorded as far as it went, so only the meter can stop its replay.
		done := w.runWatched(step, inner, watch, nil)
		if done.LuaStopped != backstop.None || !meter.Continue(int64(i+1), int64(len(steps))) {
			return nil
		}
	}
	return w
}
