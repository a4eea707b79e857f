package sorting

import (
	"slices"
	"time"

	"keyfall/engine"
)

// A sortPhase is a part of SORT's work. They come in this order, whatever the order of the options.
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
// sorting.loaded, and after that in Rows.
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
	// A step that shows something new is slow. Those that repeat it quicken.
	slowSortStep, quickSortStep = 1200 * time.Millisecond, 300 * time.Millisecond
)

// phases lists those that this SORT has.
func (s *sorting) phases() []sortPhase {
	applies := map[sortPhase]bool{weighing: len(s.ByPatterns) > 0, ordering: !s.Skipped, limiting: s.Limited, fetching: len(s.GetPatterns) > 0}
	return slices.DeleteFunc([]sortPhase{loading, weighing, ordering, limiting, fetching, delivering}, func(ph sortPhase) bool {
		does, optional := applies[ph]
		return optional && !does
	})
}

func wholePhase(ph sortPhase) sortStep {
	return sortStep{ph, everyRow, everyRow, toWeight, slowSortStep}
}

func (s *sorting) plan() []sortStep {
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
			steps = append(steps, sortStep{ph, 0, everyRow, toName, slowSortStep})
			if !s.Alpha {
				steps = append(steps, sortStep{ph, 0, everyRow, toKey, slowSortStep})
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
func (s *sorting) rowSteps(ph sortPhase) []sortStep {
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
func (s *sorting) pace(steps []sortStep) {
	hold := slowSortStep
	for i := range steps {
		steps[i].hold, hold = hold, max(hold-quickSortStep, quickSortStep)
	}
	surprise := slices.IndexFunc(steps, func(m sortStep) bool {
		l := s.lookup(m)
		return l != nil && failed(*l) || m.phase == ordering && s.tiedWithNext(m.row)
	})
	if surprise >= 0 {
		steps[surprise].hold = slowSortStep
	}
}

// lookup is the one that a step makes, if any.
func (s *sorting) lookup(m sortStep) *engine.Lookup {
	switch {
	case m.row == everyRow || m.leg == toName:
	case m.phase == weighing:
		return s.loaded[m.row].By
	case m.phase == fetching:
		return &s.Rows[m.row].Gets[m.get]
	}
	return nil
}

// done says whether the work of another step has been done by this one.
func (m sortStep) done(ph sortPhase, row, get int, l leg) bool {
	if m.phase != ph || m.row == everyRow {
		return m.phase >= ph
	}
	return row < m.row || row == m.row && get <= m.get && l <= m.leg
}
