package sim

import (
	"fmt"
	"strings"

	"keyfall/internal/host/work"
	"keyfall/internal/text"
	"keyfall/internal/text/flagvalue"
)

// Restart crashes the server, which stays down for so many milliseconds and then loads what it had stored.
type Restart int64

func (r Restart) check(w *World) error { return Skip(r).check(w) }
func (r Restart) script() string       { return ":restart after " + Skip(r).length() }

func (r Restart) run(w *World, meter work.Meter) Outcome {
	var o Outcome
	w.noteOnChart(":restart")
	w.Engine.Crash()
	down, stopped := w.pass(Skip(r), meter, &o.Background)
	w.work += w.cloneCost()
	w.Engine.Restart()
	w.reconnect()
	if old := w.Replica; old != nil { // it copies whatever came back, even if that is nothing
		w.copyToReplica(StartReplica{old.Lag, old.Skew})
	}
	o.Stopped, o.steps = stopped, []Step{Restart(down)}
	return o
}

// Failover has the replica take the place of the primary, which dies with all that is on the way.
type Failover struct{}

func (Failover) check(w *World) error { return w.needReplica() }
func (Failover) script() string       { return ":failover" }

func (f Failover) run(w *World, _ work.Meter) Outcome {
	r := w.Replica
	w.noteOnChart(":failover")
	w.work += w.cloneCost()
	// What was timed by the old primary's clock keeps its place on the screen's.
	w.Book.Shift(r.Skew)
	w.link.skew += r.Skew
	for i := range w.jobs {
		w.jobs[i].Next += r.Skew
	}
	w.Replica, w.gone = nil, nil
	w.Engine.FailOver(r.Engine)
	w.reconnect()
	return Outcome{steps: []Step{f}}
}

// reconnect gives every client a new connection. Only background work returns to its database.
func (w *World) reconnect() {
	present := w.Present()
	for name := range w.clients {
		w.clients[name] = newClient(name)
		if name != present && strings.HasPrefix(name, RealClient) {
			delete(w.clients, name)
		}
	}
	w.present = w.clients[present]
	w.Cycle = nil
	w.Reaping = nil
	for i, job := range w.jobs {
		w.jobs[i].connection = connectionIn(job.DB(), job.Client)
	}
}

// Overhead sets the memory that is not data.
type Overhead int64

func (o Overhead) script() string { return fmt.Sprintf(":overhead %d", o) }

func (o Overhead) run(w *World, _ work.Meter) Outcome {
	w.noteOnChart(o.script())
	w.Engine.SetOverhead(int64(o))
	return Outcome{steps: []Step{o}}
}

func parseOverhead(word string) (Step, error) {
	bytes, ok := flagvalue.Memory(word)
	if !ok || bytes > maxOverhead {
		return nil, text.BadOverhead.With(text.Key(word), text.Bytes(maxOverhead))
	}
	return Overhead(bytes), nil
}

func parseRestart(args []string, usage error) (Step, error) {
	if len(args) == 0 {
		return Restart(0), nil
	} else if len(args) == 1 || !strings.EqualFold(args[0], "after") {
		return nil, usage
	}
	ms, err := parseSpan(strings.Join(args[1:], " "))
	return Restart(ms), err
}
