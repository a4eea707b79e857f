package work

import "sync"

// Stride is how many small steps a loop takes between two reports, so that reporting costs little.
const Stride = 4096

// A Counter adds up work as it is done, and reports the sum to a Meter. Several goroutines may
// share a Counter, and the Meter then hears from one at a time.
type Counter struct {
	meter Meter
	total int64

	mu   sync.Mutex
	done int64
}

// Count starts a Counter for so much work in all.
func (m Meter) Count(total int64) *Counter { return &Counter{meter: m, total: total} }

// Add counts n more units of work. An error says that the rest is not wanted. The total may be a
// guess, as the size of a pipe is, so no report goes beyond it.
func (c *Counter) Add(n int64) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.done += n
	return c.meter.Check(min(c.done, c.total), c.total)
}

// Step is Add for step i of a tight loop, counted from 0. It reports once in each Stride.
func (c *Counter) Step(i int) error {
	if i%Stride != Stride-1 {
		return nil
	}
	return c.Add(Stride)
}
