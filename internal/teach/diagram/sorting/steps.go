package sorting

import (
	"slices"
	"time"

	"keyfall/engine"
)

// A sortPhase is a part of SORT's work. The phases come in this order, whatever the order of the options.
type sortPhase int

const (
	loading sortPhase = iota
	weighing
	ordering
	limiting
	fetching
	delivering
	finished
)

// A leg is how far along its path a BY lookup has come.
type leg int

const (
	toName leg = iota
	toKey
	toWeight
)

// A sortStep is a phase, and the row and the GET at work in it. While weighing, row counts in
// show.loaded, and after that in show.Rows.
type sortStep struct {
	phase    sortPhase
	row, get int
	leg      leg
	hold     time.Duration
}

// everyRow stands for all rows, or all GETs, in a step.
const everyRow = -1

const (
	// playedSteps is the most rows or lookups of a phase that get a step each.
	playedSteps = 8
	// A step that shows something new is slow, and the steps that repeat it quicken.
	slowHold  = 1200 * time.Millisecond
	quickHold = 300 * time.Millisecond
)

// phases lists the phases that this SORT has.
func (s *show) phases() []sortPhase {
	phases := []sortPhase{loading}
	if len(s.ByPatterns) > 0 {
		phases = append(phases, weighing)
	}
	if !s.Skipped {
		phases = append(phases, ordering)
	}
	if s.Limited {
		phases = append(phases, limiting)
	}
	if len(s.GetPatterns) > 0 {
		phases = append(phases, fetching)
	}
	return append(phases, delivering)
}

// wholePhase is the step that does a phase for all the rows at once.
func wholePhase(ph sortPhase) sortStep {
	return sortStep{phase: ph, row: everyRow, get: everyRow, leg: toWeight, hold: slowHold}
}

// firstLookup is a step that follows the first row's BY lookup for a part of its way.
func firstLookup(reached leg) sortStep {
	return sortStep{phase: weighing, row: 0, get: everyRow, leg: reached, hold: slowHold}
}

// plan lists the steps. A phase with many rows plays its first few, and then the rest in one step.
func (s *show) plan() []sortStep {
	var steps []sortStep
	for _, ph := range s.phases() {
		if s.Elements == 0 || s.Fault != nil && ph >= ordering {
			break
		}
		if ph == ordering && len(s.ByPatterns) == 0 && !s.Alpha {
			steps = append(steps, wholePhase(weighing))
		}
		each := s.rowSteps(ph)
		whole := len(each) == 0 || len(each) > playedSteps || len(s.Rows) < s.Elements
		if whole {
			each = each[:min(len(each), playedSteps/2)]
		}
		s.pace(each)
		if ph == weighing && len(each) > 0 {
			steps = append(steps, firstLookup(toName))
			if !s.Alpha {
				steps = append(steps, firstLookup(toKey))
			}
		}
		steps = append(steps, each...)
		if whole {
			steps = append(steps, wholePhase(ph))
		}
	}
	return append(steps, wholePhase(finished))
}

// rowSteps is a step for each lookup of a phase, or for each row that takes its place.
func (s *show) rowSteps(ph sortPhase) []sortStep {
	var steps []sortStep
	for i, r := range s.loaded {
		if ph == weighing && r.By != nil || ph == ordering {
			steps = append(steps, sortStep{phase: ph, row: i, get: everyRow, leg: toWeight})
		}
		for get := 0; ph == fetching && get < len(s.Rows[i].Gets); get++ {
			steps = append(steps, sortStep{phase: ph, row: i, get: get, leg: toWeight})
		}
	}
	return steps
}

// pace quickens the steps of a phase, but for its first surprise: a lookup that fails, or a tie.
func (s *show) pace(steps []sortStep) {
	hold := slowHold
	for i := range steps {
		steps[i].hold = hold
		hold = max(hold-quickHold, quickHold)
	}
	surprise := slices.IndexFunc(steps, func(step sortStep) bool {
		l := s.lookup(step)
		return l != nil && failed(*l) || step.phase == ordering && s.tiedWithNext(step.row)
	})
	if surprise >= 0 {
		steps[surprise].hold = slowHold
	}
}

// lookup is the lookup that a step makes, or nil.
func (s *show) lookup(step sortStep) *engine.Lookup {
	switch {
	case step.row == everyRow || step.leg == toName:
	case step.phase == weighing:
		return s.loaded[step.row].By
	case step.phase == fetching:
		return &s.Rows[step.row].Gets[step.get]
	}
	return nil
}

// done says whether the step has come as far as a phase, and in that phase as far as a row, a GET and a leg.
func (step sortStep) done(ph sortPhase, row, get int, l leg) bool {
	if step.phase != ph || step.row == everyRow {
		return step.phase >= ph
	}
	return row < step.row || row == step.row && get <= step.get && l <= step.leg
}
