package diagram

import "keyfall/engine"

// ExpiryRecorder gathers what the pictures of expiry need, from events as they happen.
type ExpiryRecorder struct {
	last, reaping *engine.Cycle
	lazy          []engine.Removed
	total         int
}

// Hear takes in an event.
func (r *ExpiryRecorder) Hear(_ *engine.Engine, event engine.Event) {
	switch e := event.(type) {
	case engine.Cycle:
		if r.last = &e; e.TotalDeleted > 0 {
			r.reaping = &e
		}
	case engine.Removed:
		if e.Cause == engine.Lazy {
			if r.total++; r.total <= 100 {
				r.lazy = append(r.lazy, e)
			}
		}
	}
}

// Diagrams pictures what it heard. A cycle that deleted nothing counts only if anyCycle is set.
func (r *ExpiryRecorder) Diagrams(e *engine.Engine, anyCycle bool) (all []Diagram) {
	start := e.State().Start
	if r.reaping != nil {
		all = append(all, OfCycle(start, *r.reaping))
	} else if anyCycle && r.last != nil {
		all = append(all, OfCycle(start, *r.last))
	}
	if r.lazy != nil {
		all = append(all, OfLazy(start, r.lazy, r.total))
	}
	return all
}
