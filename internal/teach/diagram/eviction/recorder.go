package eviction

import (
	"slices"
	"time"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
)

// holds is how long each step stays, for the evictions of a burst that are played one by one.
var holds = [...]time.Duration{
	1000 * time.Millisecond, 450 * time.Millisecond, 250 * time.Millisecond, 150 * time.Millisecond,
}

// keptVictims is the most victims that the last frame of a burst shows.
const keptVictims = 100

// Recorder gathers what the picture of eviction needs, from events as they happen. It
// looks at the keys only for the evictions that are played, so a long burst costs no more.
type Recorder struct {
	rounds  []*round
	victims []victim // the latest victims, in a ring
	total   int
	refusal *refusal
}

// A victim is an evicted key, with its measure at the time.
type victim struct {
	engine.Candidate
	at int64
}

// NewRecorder returns a *Recorder that has heard nothing.
func NewRecorder(*engine.Engine) diagram.Recorder { return &Recorder{} }

// Hear takes in an event.
func (r *Recorder) Hear(e *engine.Engine, event engine.Event) {
	switch event := event.(type) {
	case engine.Removed:
		if event.Cause == engine.Evicted {
			r.evicted(e, event)
		}
	case engine.OutOfMemory:
		if r.refusal == nil {
			r.refusal = &refusal{event, takeSurvey(e, nil)}
		}
	}
}

func (r *Recorder) evicted(e *engine.Engine, removed engine.Removed) {
	if len(r.rounds) < len(holds) {
		r.rounds = append(r.rounds, newRound(e, removed))
	}
	v := victim{candidateOf(shownBy(removed.Eviction.Policy), removed.DB, removed.Last), removed.At}
	if len(r.victims) < keptVictims {
		r.victims = append(r.victims, v)
	} else {
		r.victims[r.total%keptVictims] = v
	}
	r.total++
}

// Diagrams pictures the evictions so far, and the first OOM, as one diagram.
func (r *Recorder) Diagrams(e *engine.Engine) []diagram.Diagram {
	if r.total == 0 && r.refusal == nil {
		return nil
	}
	s := &show{}
	for i, round := range r.rounds {
		for _, stage := range round.stages(i == 0) {
			s.steps = append(s.steps, roundStep{round: round, stage: stage, number: i + 1, total: r.total})
		}
		if i == 0 {
			s.printLast(round.removed.At)
		}
	}
	if r.total > 1 {
		oldest := r.total % len(r.victims)
		victims := slices.Concat(r.victims[oldest:], r.victims[:oldest])
		s.steps = append(s.steps, burst{seen: takeSurvey(e, nil), first: r.rounds[0], victims: victims, total: r.total})
		s.printLast(victims[len(victims)-1].at)
	}
	if r.refusal != nil {
		s.steps = append(s.steps, r.refusal)
		s.printLast(r.refusal.seen.Now)
	}
	return []diagram.Diagram{s}
}
