package repl

import (
	"math/rand/v2"
	"slices"

	"keyfall/engine"
	"keyfall/internal/explain"
	"keyfall/internal/story"
)

// The key panel lists a few of the keys that have just gone, for a while.
const (
	maxGone  = 8
	goneTime = 60_000
)

// A world is all the state that replaying the journal gives back.
type world struct {
	engine *engine.Engine
	client *engine.Client // the learner's
	book   *story.Book
	dice   rand.PCG // for :repeat, so that it does not disturb the engine's draws

	gone    []goneKey
	cycle   *engine.Cycle // the latest
	reaping *engine.Cycle // the latest that deleted anything
	report  *explain.Report
	latest  latest
}

type goneKey struct {
	event engine.Event // a Removed, left as it came since few are ever shown
	// noticed is the end of the skip that it went in, so that a long skip does not hide it.
	noticed int64
}

func newWorld(client *engine.Client, origin resetStep) *world {
	w := &world{client: client}
	origin.run(w, job{})
	return w
}

func (w *world) hear(event engine.Event) {
	w.book.Record(event)
	switch e := event.(type) {
	case engine.Removed:
		if len(w.gone) == maxGone {
			w.gone = slices.Delete(w.gone, 0, 1)
		}
		w.gone = append(w.gone, goneKey{event, -1})
	case engine.Sorted:
		w.latest.sorted = e
	case engine.Flushed:
		w.gone = nil
	case engine.Cycle:
		if w.cycle = &e; e.TotalDeleted > 0 {
			w.reaping = &e
		}
	}
	if w.report != nil {
		w.report.Add(event)
	}
}

// observe does some work with its events going to report, which may be nil.
func (w *world) observe(report *explain.Report, work func() outcome) outcome {
	w.report = report
	done := work()
	w.report = nil
	for i := range w.gone {
		if w.gone[i].noticed < 0 {
			w.gone[i].noticed = w.engine.Now()
		}
	}
	return done
}

// A checkpoint is a world put by.
type checkpoint struct {
	world  *world
	client engine.Client
}

func (w *world) checkpoint() *checkpoint { return &checkpoint{w.clone(), *w.client} }

// restore returns a world as it was, and can do so again. The learner's client stays the same
// one, since the keys that it watches point to it.
func (c *checkpoint) restore() *world {
	*c.world.client = c.client
	return c.world.clone()
}

func (w *world) clone() *world {
	twin := *w
	twin.engine, twin.book, twin.gone = w.engine.Clone(), w.book.Clone(), slices.Clone(w.gone)
	twin.engine.Listen(twin.hear)
	return &twin
}
