package sim

import (
	"strings"

	"keyfall/internal/host/work"
)

// Restart is the step that crashes the server. The server stays down for so many milliseconds, and
// then loads what it had stored.
type Restart int64

func (r Restart) check(w *World) error { return Skip(r).check(w) }
func (r Restart) savedLine() string    { return ":restart after " + Skip(r).length() }

func (r Restart) run(w *World, meter work.Meter) Outcome {
	var o Outcome
	w.noteOnChart(":restart")
	w.recentKills = 0
	w.Engine.Crash()
	down, stopped := w.pass(Skip(r), meter, &o.Background)
	w.startServer()
	o.Stopped = stopped
	o.steps = []Step{Restart(down)}
	return o
}

func (w *World) startServer() {
	w.work += w.cloneCost()
	w.Engine.Restart()
	w.reconnect()
	if old := w.Replica; old != nil && !w.Engine.Down() { // The replica copies whatever came back, even nothing.
		w.copyToReplica(StartReplica{Lag: old.Lag, Skew: old.Skew})
	}
}

// Failover is the step in which the replica takes the primary's place. The effects that are still
// on the way die with the primary.
type Failover struct{}

func (Failover) check(w *World) error { return w.needReplica() }
func (Failover) savedLine() string    { return ":failover" }

func (f Failover) run(w *World, _ work.Meter) Outcome {
	r := w.Replica
	w.noteOnChart(":failover")
	w.work += w.cloneCost()
	// What was timed by the old primary's clock keeps its place on the screen's.
	w.Book.Shift(r.Skew)
	w.trafficServer.skew += r.Skew
	for i := range w.jobs {
		w.jobs[i].Next += r.Skew
	}
	w.recentKills = 0
	w.Replica = nil
	w.gone = nil
	w.Engine.FailOver(r.Engine)
	w.reconnect()
	return Outcome{steps: []Step{f}}
}

// reconnect gives every client a new connection. Only background work returns to its database.
func (w *World) reconnect() {
	present := w.Present()
	w.unreadBytes = 0
	if w.Port != nil {
		w.Port.HangUpAll()
	}
	for name := range w.clients {
		w.clients[name] = newClient(name)
		if name != present && strings.HasPrefix(name, RealClient) {
			delete(w.clients, name)
		}
	}
	w.present = w.clients[present]
	w.Thread.Restart()
	w.Cycle = nil
	w.Reaping = nil
	for i, job := range w.jobs {
		w.jobs[i].connection = connectionIn(job.DB(), job.Client)
	}
}

func init() { parseWith("restart", parseRestart) }

func parseRestart(args []string, usage error) (Step, error) {
	if len(args) == 0 {
		return Restart(0), nil
	}
	if len(args) == 1 || !strings.EqualFold(args[0], "after") {
		return nil, usage
	}
	ms, err := parseSpan(strings.Join(args[1:], " "))
	return Restart(ms), err
}

func init() { parseWith("failover", parseFailover) }

func parseFailover([]string, error) (Step, error) { return Failover{}, nil }
