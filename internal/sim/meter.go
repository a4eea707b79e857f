package sim

import (
	"context"

	"keyfall/internal/sim/backstop"
)

// A Meter follows work that may take long, and can stop it. The zero Meter does neither, though the
// backstop still watches scripts.
type Meter struct {
	Context  context.Context // whose end stops the work, even inside a script
	Enough   func() bool     // stops the work too, but only between two commands
	Progress func(done, total int64)

	watch *backstop.Watch // of the step that is running
	exact bool            // nothing may stop the work
}

// GoOn says how far the work has come, and asks whether it is still wanted.
func (m Meter) GoOn(done, total int64) bool {
	if m.Progress != nil {
		m.Progress(done, total)
	}
	scriptStopped := m.watch != nil && m.watch.Cause != backstop.None
	return !scriptStopped && !m.Cancelled() && (m.Enough == nil || !m.Enough())
}

// Cancelled says whether the work is no longer wanted.
func (m Meter) Cancelled() bool { return m.Context != nil && m.Context.Err() != nil }

// Part is the meter for a piece of the work, whose own progress would only confuse.
func (m Meter) Part() Meter {
	m.Progress = nil
	return m
}
