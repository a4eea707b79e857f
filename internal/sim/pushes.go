package sim

import (
	"cmp"

	"keyfall/engine"
)

// maxPushes is how many of a step's pushes are kept.
const maxPushes = 1000

// Pushes are the messages and the late replies that came for the clients at the prompt.
type Pushes struct {
	First []engine.Push
	More  int // how many pushes came after First was full
}

// Add counts in later pushes: those that are given, and so many more that were not kept.
func (p *Pushes) Add(more int, pushes ...engine.Push) {
	kept := min(len(pushes), maxPushes-len(p.First))
	p.First = append(p.First, pushes[:kept]...)
	p.More += more + len(pushes) - kept
}

func (w *World) receive(push engine.Push) {
	push.Client = cmp.Or(push.Client, You)
	w.work++
	if w.Stalled(push.Client) {
		w.keepUnread(push)
		return
	}
	if c := w.clients[push.Client]; c != nil {
		c.received++
		c.latest = push
	}
	if w.Port == nil || !w.Port.Deliver(push) {
		w.pushes.Add(0, push)
	}
}

// Received says how many pushes a client has had, and gives the latest.
func (w *World) Received(name string) (int, engine.Push) {
	if c := w.clients[name]; c != nil {
		return c.received, c.latest
	}
	return 0, engine.Push{}
}
