package diagram

import "keyfall/engine"

// EvictionRecorder gathers what the picture of eviction needs, from events as they happen.
type EvictionRecorder struct {
	rounds []engine.Removed
	total  int
}

// Hear takes in an event.
func (r *EvictionRecorder) Hear(_ *engine.Engine, event engine.Event) {
	if e, ok := event.(engine.Removed); ok && e.Cause == engine.Evicted {
		if r.total++; r.total <= 100 {
			r.rounds = append(r.rounds, e)
		}
	}
}

// Diagrams pictures what it heard.
func (r *EvictionRecorder) Diagrams(e *engine.Engine) []Diagram {
	if r.total == 0 {
		return nil
	}
	return []Diagram{OfEvictions(e.State().Start, r.rounds, r.total)}
}
