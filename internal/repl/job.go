package repl

import (
	"context"
	"sync/atomic"
)

// A job is work that may take long: it can be watched, and stopped. The zero job is neither.
type job struct {
	ctx   context.Context
	meter *progress
}

// goOn says how far the work has come, and asks whether it is still wanted.
func (j job) goOn(done, total int64) bool {
	if j.meter != nil {
		j.meter.set(done, total)
	}
	return j.ctx == nil || j.ctx.Err() == nil
}

// part is the job for a piece of this one, whose own progress would only confuse the meter.
func (j job) part() job { return job{ctx: j.ctx} }

type progress struct{ thousandths atomic.Int64 }

func (p *progress) set(done, total int64) { p.thousandths.Store(1000 * done / max(total, 1)) }

// Progress says how far the line now running has come, from 0 to 1. Unlike the other methods it
// does not wait for its turn.
func (s *Session) Progress() float64 { return float64(s.progress.thousandths.Load()) / 1000 }
