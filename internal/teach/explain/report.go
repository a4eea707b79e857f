// Package explain turns the engine's events into sentences. The words themselves are in package text.
//
// A Report gathers the events of one line. It gives remarks on what happened inside (remarks*.go),
// a Note for each known trap that the line met (notes*.go), and the line's pictures. Tell gives a
// Why, which is the story of one key (why*.go).
//
// Start at this file.
package explain

import (
	"keyfall/engine"
	"keyfall/internal/sim/story"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/diagram/expiry"
	"keyfall/internal/teach/tabs"
)

// maxOfKind is how many events of one kind a Report keeps. Removals count as a kind for each
// cause, so that a thousand evictions cannot hide one lazy deletion.
const maxOfKind = 100

// Report gathers the events of one line, or of one stretch of time. Add them as they happen,
// and ask the rest before the engine does anything else.
type Report struct {
	engine *engine.Engine
	book   *story.Book

	// Ignore, if it is set, names the keys whose removal is no news.
	Ignore func(key string) bool

	Events  []engine.Event // the first events of each kind, in order
	Omitted int            // how many events are not in Events
	kinds   map[string]int // how many events of each kind there were

	notes    []Note
	suspects []engine.Event // writes that left a key with no TTL, unless a later command mends that

	notData       engine.MemoryShare // what took the most room from the keys at the latest eviction
	expireChannel string             // the channel that a note has called the wrong one

	recorders []diagram.Recorder // in the order of the tabs
	expiry    *expiry.Recorder   // the recorder that has options
}

// NewReport returns an empty report. It only looks at the engine and the book.
func NewReport(e *engine.Engine, book *story.Book) *Report {
	r := &Report{engine: e, book: book, kinds: map[string]int{}}
	for _, tab := range tabs.All {
		if tab.NewRecorder == nil {
			continue
		}
		recorder := tab.NewRecorder(e)
		r.recorders = append(r.recorders, recorder)
		if ofExpiry, ok := recorder.(*expiry.Recorder); ok {
			r.expiry = ofExpiry
		}
	}
	return r
}

// WithoutExpiryPictures saves the cost of those pictures, for a report that is made at every tick.
// The report may be nil.
func (r *Report) WithoutExpiryPictures() *Report {
	if r != nil {
		r.expiry.OnlyPushes = true
	}
	return r
}

// Add takes in an event that the book has already recorded.
func (r *Report) Add(event engine.Event) {
	if gone, ok := event.(engine.Removed); ok && r.Ignore != nil && r.Ignore(gone.Key) {
		return
	}
	r.spotTraps(event)
	for _, recorder := range r.recorders {
		recorder.Hear(r.engine, event)
	}
	kind := event.Kind()
	switch e := event.(type) {
	case engine.Push: // The line's Result has the pushes.
		return
	case engine.Removed:
		kind = string(e.Cause)
		if e.Eviction != nil {
			r.notData = e.Eviction.NotData
		}
		if emptiedByCycle(e) {
			kind = reapedHash
		}
	case engine.FieldRemoved:
		if e.Cause == engine.Periodic {
			kind = reapedField
		}
	}
	r.kinds[kind]++
	if r.kinds[kind] > maxOfKind {
		r.Omitted++
		return
	}
	r.Events = append(r.Events, event)
}

// Removals is the exact number of keys that went for a cause.
func (r *Report) Removals(cause engine.Cause) int { return r.kinds[string(cause)] }

// removed lists the first keys that went for a cause.
func (r *Report) removed(cause engine.Cause) []engine.Removed {
	var all []engine.Removed
	for _, event := range r.Events {
		if e, ok := event.(engine.Removed); ok && e.Cause == cause {
			all = append(all, e)
		}
	}
	return all
}

// Diagrams pictures the mechanisms that acted, with the most worth watching last. A periodic
// cycle that deleted nothing is pictured only if anyCycle is set.
func (r *Report) Diagrams(anyCycle bool) []diagram.Diagram {
	r.expiry.AnyCycle = anyCycle
	var all []diagram.Diagram
	for _, recorder := range r.recorders {
		all = append(all, recorder.Diagrams(r.engine)...)
	}
	return all
}
