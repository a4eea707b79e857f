package sim

import (
	"cmp"
	"math"

	"keyfall/engine"
	"keyfall/internal/text"
)

// Background is what the jobs and the traffic did during a step. The Tally has the commands of the
// jobs, and the errors of both.
type Background struct {
	Tally
	Requests int   // the requests of the traffic
	Finished []int // the numbers of the jobs that have now run as often as they were to
	Pushes   Pushes
}

// Add counts in what the jobs and the traffic did later.
func (b *Background) Add(later Background) {
	b.Commands += later.Commands
	b.Errors += later.Errors
	b.FirstError = cmp.Or(b.FirstError, later.FirstError)
	b.Requests += later.Requests
	b.Finished = append(b.Finished, later.Finished...)
	b.Pushes.Add(later.Pushes.More, later.Pushes.First...)
}

// newConnection opens a connection for background work. The connection starts in the present
// client's database, and keeps out of that client's transactions.
func (w *World) newConnection(name string) *client { return connectionIn(w.DB(), name) }

func connectionIn(db int, name string) *client {
	c := newClient(name)
	// On an engine of its own, SELECT counts in no statistic and evicts nothing.
	engine.New(0, 0).Do(c.Client, Select("", db).Words)
	return c
}

// nextDue is the first moment at which there is something to do in the background.
func (w *World) nextDue() int64 {
	due := int64(math.MaxInt64)
	if w.TrafficRuns() {
		due = w.Traffic.Next() + w.trafficServer.skew
	}
	for i := range w.jobs {
		due = min(due, w.jobs[i].Next)
	}
	return due
}

// runDue runs what is due now.
func (w *World) runDue(done *Background) {
	if len(w.jobs) > 0 {
		w.runJobs(done)
	}
	w.runTraffic(done)
	w.restartIfKilled()
	w.feedReplica()
}

// BackgroundIn is the number of background commands that so many milliseconds would bring. A
// request of the traffic counts as one.
func (w *World) BackgroundIn(ms int64) int64 { return w.jobRunsIn(ms) + w.requestsIn(ms) }

func (w *World) requestsIn(ms int64) int64 {
	if w.Traffic == nil {
		return 0
	}
	return w.Traffic.RequestsUntil(w.trafficNow() + ms)
}

// checkBackground refuses a length of time that would bring too many background commands.
func (w *World) checkBackground(ms int64) error {
	switch n := w.BackgroundIn(ms); {
	case n <= MaxRepeat:
		return nil
	case w.requestsIn(ms) > n/2:
		return text.TooMuchTraffic.With(text.N(n), text.N(MaxRepeat))
	default:
		return text.TooMuchBackground.With(text.N(n), text.N(MaxRepeat))
	}
}
