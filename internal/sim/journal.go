package sim

import (
	"slices"
	"sort"

	"keyfall/internal/text"
)

// A journal holds the steps of a History, with the places where a line begins and where a replay
// can begin. Undo keeps a journal by copying it as a value, and the copies share their slices.
type journal struct {
	first  int // the position of steps[0]
	steps  []Step
	marks  []mark
	notes  []note
	starts []start // where a replay can begin; with no start, nothing is recorded
	bytes  int     // the memory that the steps and the notes take
	fixed  int     // No step before this position is written again, since a copy may share the step.

	light start // the light checkpoint, if its world is set

	background int // the background commands in the last step, if that step is a Skip

	trimmed bool      // Some steps have been forgotten.
	ended   text.Text // why no saved script leads to the present, if not for the history's length
	barrier text.Text // why the marks up to some point were dropped, if they were
	earlier *journal  // the journal as it was before a Group that was too long to keep
}

// A mark is the start of a line that can be taken back.
type mark struct {
	at   int
	line text.Text
}

// A note is a line that changed nothing, but belongs in a saved script.
type note struct {
	at   int
	line string
}

// Position is the number of steps so far.
func (j *journal) Position() int { return j.first + len(j.steps) }

func (j *journal) add(step Step) {
	reset, isReset := step.(Reset)
	if isReset {
		j.starts = append(j.starts, start{at: j.Position(), hasDump: reset.Dump != nil})
		j.ended = nil
	}
	if len(j.starts) == 0 {
		j.first++
		return
	}
	j.steps = append(j.steps, step)
	j.bytes += size(step)
	j.trim()
	if reset.Dump != nil {
		j.forgetOldDumps()
	}
}

// extendSkip joins a skip to the skip just before it, as a running clock makes ten a second. The
// joined skip must still be a line that can be run. A typed :skip stays as it was typed.
func (j *journal) extendSkip(more Skip, background int) bool {
	if len(j.steps) == 0 || j.Position() <= j.fixed || j.lastStepIsALine() {
		return false
	}
	last := &j.steps[len(j.steps)-1]
	before, isSkip := (*last).(Skip)
	if !isSkip || before+more > MaxSkip || j.background+background > MaxRepeat {
		return false
	}
	*last = before + more
	j.background += background
	return true
}

func (j *journal) lastStepIsALine() bool { return j.marksBefore(j.Position()-1) < len(j.marks) }

func (j *journal) reaches(position int) bool {
	return len(j.starts) > 0 && j.starts[0].reaches(position)
}

func (j *journal) marksBefore(position int) int {
	return sort.Search(len(j.marks), func(i int) bool { return j.marks[i].at >= position })
}

func (j *journal) notesUpTo(position int) int {
	return sort.Search(len(j.notes), func(i int) bool { return j.notes[i].at > position })
}

// trim forgets the oldest steps, up to a place where a replay can begin, or else all of them.
func (j *journal) trim() {
	for len(j.steps)+len(j.notes) > MaxSteps || j.bytes > MaxStepBytes {
		if len(j.starts) < 2 {
			*j = journal{first: j.Position(), trimmed: true}
			return
		}
		j.forgetFirstStart()
	}
}

// forgetFirstStart forgets the steps up to the next place where a replay can begin.
func (j *journal) forgetFirstStart() {
	hadDump := j.starts[0].hasDump
	j.dropFirstStart()
	at := j.starts[0].at
	steps := at - j.first
	notes := j.notesUpTo(at)
	j.bytes -= sizeOf(j.steps[:steps], j.notes[:notes])
	j.first = at
	j.steps = j.steps[steps:]
	if hadDump {
		j.steps = slices.Clone(j.steps) // The old array would keep the dump in memory.
	}
	j.notes = j.notes[notes:]
	j.marks = j.marks[j.marksBefore(at):]
	if !j.reaches(at) {
		j.marks = j.marks[j.marksBefore(at+1):]
	}
	j.trimmed = true
	j.barrier = nil
	j.earlier = nil
}

// forgetOldDumps keeps the dump that was just opened, and the dump that Undo would go back to.
func (j *journal) forgetOldDumps() {
	const kept = 2
	dumps := 0
	for _, s := range j.starts {
		if s.hasDump {
			dumps++
		}
	}
	for dumps > kept {
		if j.starts[0].hasDump {
			dumps--
		}
		j.forgetFirstStart()
		j.barrier = text.OldDumpsGone
	}
}

func sizeOf(steps []Step, notes []note) int {
	bytes := 0
	for _, step := range steps {
		bytes += size(step)
	}
	for _, n := range notes {
		bytes += stringCost + len(n.line)
	}
	return bytes
}

// withoutLastLine is the journal as it was at its last mark.
func (j *journal) withoutLastLine() journal {
	past := *j
	position := j.marks[len(j.marks)-1].at
	steps := position - j.first
	notes := j.notesUpTo(position)
	past.bytes -= sizeOf(j.steps[steps:], j.notes[notes:])
	past.steps = slices.Clip(j.steps[:steps])
	past.notes = slices.Clip(j.notes[:notes])
	past.marks = slices.Clip(j.marks[:len(j.marks)-1])
	past.fixed = position
	if j.light.at > position {
		past.light = start{}
	}
	past.starts = slices.DeleteFunc(slices.Clone(j.starts), func(s start) bool { return !s.reaches(position) })
	return past
}

// lastReset is the position of the latest Reset step, or -1 if that step has been forgotten.
func (j *journal) lastReset() int {
	for _, s := range slices.Backward(j.starts) {
		if s.world == nil {
			return s.at
		}
	}
	return -1
}
