package tui

import (
	"cmp"
	"time"

	"keyfall/internal/repl"
	"keyfall/internal/teach/diagram"
)

const (
	// usualHold is how long a step stays if its scene does not say.
	usualHold = 1200 * time.Millisecond
	// restTime is how long the screen stays with the last step before it returns to the present.
	restTime = 2500 * time.Millisecond
)

// A phase is how far a picture has come on the screen.
type phase int

const (
	past     phase = iota // The keyspace has moved on, so the picture is faded or gives way to the present.
	finished              // The picture shows its last step, and the rest of the screen shows the present.
	playing               // In this phase and the two below, the whole screen shows the moment of the step.
	resting               // The picture has just played its last step.
	paused
)

// A player goes through the steps of one picture.
type player struct {
	diagram diagram.Diagram // The diagram is nil if there is nothing to play.
	phase   phase
	step    int
	scene   diagram.Scene // The scene of the step, which is zero once the picture is finished.
	wait    time.Duration // The time until the next step, or until the rest is over.
}

func newPlayer(d diagram.Diagram, motion repl.Motion) player {
	p := player{diagram: d}
	switch {
	case motion == repl.MotionOff:
		p.end(finished)
	case motion == repl.MotionPaused && d.Steps() > 1:
		p.pauseAt(0)
	default:
		p.playFrom(0)
	}
	return p
}

func (p *player) last() int { return p.diagram.Steps() - 1 }

// underWay says that the rest of the screen follows the picture.
func (p *player) underWay() bool { return p.phase >= playing }

func (p *player) moving() bool { return p.phase == playing || p.phase == resting }

func (p *player) hasSteps() bool { return p.diagram != nil && p.last() > 0 }

func (p *player) pauseAt(step int) {
	p.phase = paused
	p.step = clamp(step, 0, p.last())
	p.scene = p.diagram.Scene(p.step)
}

func (p *player) playFrom(step int) {
	p.pauseAt(step)
	p.phase = playing
	p.wait = cmp.Or(p.scene.Hold, usualHold)
	if p.step == p.last() {
		p.phase = resting
		p.wait = max(p.wait, restTime)
	}
}

// end goes to the last step, and lets the rest of the screen return to the present.
func (p *player) end(as phase) {
	if p.diagram != nil {
		*p = player{diagram: p.diagram, phase: as, step: p.last()}
	}
}

// toggle pauses, goes on, or plays again from the start.
func (p *player) toggle() {
	switch {
	case p.phase == playing:
		p.phase = paused
	case p.step < p.last():
		p.playFrom(p.step + 1)
	default:
		p.playFrom(0)
	}
}

// move goes one step on, or back if by is -1. A step past the end is a step into the present.
func (p *player) move(by int) {
	switch {
	case p.diagram == nil:
	case p.phase == past: // The picture may be out of sight, so the first move only shows it again.
		p.pauseAt(p.step)
	case p.step+by > p.last():
		p.end(finished)
	default:
		p.pauseAt(p.step + by)
	}
}

// tick takes one step at most, so that one thing changes at a time.
func (p *player) tick() (moved bool) {
	if !p.moving() {
		return false
	}
	p.wait -= tickTime
	if p.wait > 0 {
		return false
	}
	if p.phase == resting {
		p.end(finished)
	} else {
		p.playFrom(p.step + 1)
	}
	return true
}
