package sorting

import (
	"strings"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
)

// Recorder gathers what the picture of SORT needs, from events as they happen.
type Recorder struct {
	first   *show
	expired []engine.Removed
}

// NewRecorder returns a *Recorder that has heard nothing.
func NewRecorder(*engine.Engine) diagram.Recorder { return &Recorder{} }

// Hear takes in an event.
func (r *Recorder) Hear(e *engine.Engine, event engine.Event) {
	if r.first != nil {
		return
	}
	switch event := event.(type) {
	case engine.Removed:
		if event.Cause == engine.Lazy && strings.HasPrefix(event.By, "SORT") && len(r.expired) < diagram.SnapshotKeys {
			r.expired = append(r.expired, event)
		}
	case engine.Sorted:
		r.first = newShow(event)
		if event.Stores || event.DeadKeys > 0 {
			r.keepPast(e)
		}
	}
}

// keepPast takes a snapshot of the keys before STORE. The engine raises Sorted after the lookups and
// before STORE writes.
func (r *Recorder) keepPast(e *engine.Engine) {
	s := r.first
	var named []string
	for _, step := range s.steps {
		for _, key := range s.marked(step) {
			named = append(named, key.Key)
		}
	}
	s.beforeStore = diagram.TakeSnapshot(e, s.DB, named...)
	s.expired = r.expired
}

// Diagrams pictures the first SORT among the events.
func (r *Recorder) Diagrams(*engine.Engine) []diagram.Diagram {
	if r.first == nil {
		return nil
	}
	return []diagram.Diagram{r.first}
}
