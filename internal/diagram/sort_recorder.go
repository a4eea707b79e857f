package diagram

import "keyfall/engine"

// SortRecorder gathers what the picture of SORT needs, from events as they happen.
type SortRecorder struct{ first *engine.Sorted }

// Hear takes in an event.
func (r *SortRecorder) Hear(_ *engine.Engine, event engine.Event) {
	if e, ok := event.(engine.Sorted); ok && r.first == nil {
		r.first = new(e)
	}
}

// Diagrams pictures the first SORT that it heard.
func (r *SortRecorder) Diagrams(*engine.Engine) []Diagram {
	if r.first == nil {
		return nil
	}
	return []Diagram{OfSort(*r.first)}
}
