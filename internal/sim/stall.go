package sim

import (
	"cmp"
	"strings"

	"keyfall/engine"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/sim/traffic"
	"keyfall/internal/text"
)

// ReplicaName is the replica's name in :stall.
const ReplicaName = "replica"

// Stall is the step in which a client or the replica stops reading, or reads again.
type Stall struct {
	Name string
	Off  bool
}

// OfReplica says whether the step is about the replica. A client of that name is meant if there is no
// replica, or if that client is stalled already.
func (s Stall) OfReplica(w *World) bool {
	return strings.EqualFold(s.Name, ReplicaName) && !w.Stalled(s.Name) && (w.Replica != nil || w.Client(s.Name) == nil)
}

func (s Stall) check(w *World) error {
	switch {
	case w.Engine.Down():
		return text.ServerIsDown.With()
	case s.OfReplica(w):
		return w.needReplica()
	case s.Name == You:
		return text.StallYou.With()
	case s.Name == traffic.Client:
		return text.StallTraffic.With(text.Plain(s.Name))
	case w.Client(s.Name) == nil:
		return text.StallNobody.With(text.Plain(rediscli.Word(s.Name)))
	case !s.Off && !w.Stalled(s.Name) && w.Engine.StalledClients() >= MaxStalled:
		return text.TooManyStalled.With(text.N(MaxStalled))
	}
	return nil
}

func (s Stall) run(w *World, _ work.Meter) Outcome {
	w.noteOnChart(s.savedLine())
	w.MemoryInPlay = true
	switch {
	case s.OfReplica(w) && s.Off:
		w.resumeReplica()
	case s.OfReplica(w):
		w.Replica.Stalled = true
		w.Engine.StallReplica()
	case s.Off:
		w.resume(s.Name)
	default:
		w.Engine.Stall(w.client(s.Name).Client)
	}
	return Outcome{steps: []Step{s}}
}

func (s Stall) savedLine() string {
	if s.Off {
		return ":stall " + rediscli.Word(s.Name) + " off"
	}
	return ":stall " + rediscli.Word(s.Name)
}

func init() { parseWith("stall", parseStall) }

func parseStall(args []string, usage error) (Step, error) {
	off := len(args) == 2
	if off && !strings.EqualFold(args[1], "off") {
		return nil, usage
	}
	name, err := ParseName(args[0])
	return Stall{Name: name, Off: off}, err
}

// Stalled says whether a client has stopped reading.
func (w *World) Stalled(name string) bool {
	_, stalled := w.Engine.Unread(name)
	return stalled
}

// unread is what a stalled client gets when it reads again. The engine counts every reply, but only the
// first are kept.
type unread struct {
	kept    []engine.Push
	bytes   int // the memory that kept takes
	dropped int
}

func (w *World) keepUnread(push engine.Push) {
	const pushCost = 128
	c := w.client(push.Client)
	u := &c.unread
	push.Protocol = c.Protocol()
	bytes := pushCost + Weight(push.Reply)
	if u.dropped > 0 || w.unreadBytes+bytes > MaxUnreadBytes {
		u.dropped++
		return
	}
	u.kept = append(u.kept, push)
	u.bytes += bytes
	w.unreadBytes += bytes
}

func (w *World) takeUnread(c *client) unread {
	u := c.unread
	c.unread = unread{}
	w.unreadBytes -= u.bytes
	return u
}

// resume delivers what has waited. A real client that would miss some of that is closed.
func (w *World) resume(name string) {
	c := w.client(name)
	u := w.takeUnread(c)
	w.Engine.Resume(c.Client)
	for _, push := range u.kept {
		w.receive(push)
	}
	c.received += u.dropped
	if u.dropped > 0 && !w.hangUp(name) {
		w.pushes.Add(u.dropped)
	}
}

// renewClient follows a client that the server has closed. Like any library, the client connects again.
func (w *World) renewClient(closed engine.Disconnected) {
	name := cmp.Or(closed.Client, You)
	c := w.clients[name]
	if c == nil || closed.Class == engine.ReplicaClient {
		return
	}
	if c == w.sender { // The rest of a transaction still runs on the old connection.
		w.senderClosed = true
		return
	}
	w.renew(c)
}

func (w *World) renew(c *client) {
	name := cmp.Or(c.Name, You)
	w.takeUnread(c)
	w.Engine.Release(c.Client)
	*c.Client = *newClient(name).Client
	c.queued = nil
	w.hangUp(name)
}

func (w *World) hangUp(name string) (wasReal bool) { return w.Port != nil && w.Port.HangUp(name) }

// resumeReplica has the replica catch up or, if what it missed is gone, copy all keys again.
func (w *World) resumeReplica() {
	r := w.Replica
	if !r.Stalled {
		return
	}
	r.Stalled = false
	w.Engine.ResumeReplica()
	if r.NeedsCopy {
		w.copyToReplica(StartReplica{Lag: r.Lag, Skew: r.Skew})
	}
}
