// Package work joins a long piece of work to the person who waits for it. A skip, a dump that is
// being read and an experiment all take a Meter, report to it how far they have come, and stop
// when it says so. A Counter keeps the count for work that comes in pieces. Start at meter.go.
package work

import (
	"cmp"
	"context"
	"errors"
)

// A Meter follows work that may take long, and can stop it. The zero Meter does neither.
type Meter struct {
	// Context stops the work when it ends, even inside a Lua script. It may be nil.
	Context context.Context
	// Enough stops the work too, but only where the work asks Continue or Check. It may be nil.
	Enough func() bool
	// Progress hears how far the work has come. It may be nil.
	Progress func(done, total int64)
}

// Continue reports how far the work has come, and says whether the rest is still wanted.
func (m Meter) Continue(done, total int64) bool {
	if m.Progress != nil {
		m.Progress(done, total)
	}
	return !m.Cancelled() && (m.Enough == nil || !m.Enough())
}

// ErrEnough is the error of work that Enough has stopped.
var ErrEnough = errors.New("the work was stopped")

// Check is Continue for work that stops by returning an error.
func (m Meter) Check(done, total int64) error {
	if m.Continue(done, total) {
		return nil
	}
	return cmp.Or(m.Err(), ErrEnough)
}

// Err is the reason why the work is no longer wanted, or nil while it is.
func (m Meter) Err() error {
	if m.Context == nil {
		return nil
	}
	return m.Context.Err()
}

// Cancelled says whether the work is no longer wanted.
func (m Meter) Cancelled() bool { return m.Err() != nil }

// Part is the meter for a piece of the work, whose own progress would only confuse.
func (m Meter) Part() Meter {
	m.Progress = nil
	return m
}
