package sim

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/sim/story"
	"keyfall/internal/text"
)

// You is the name of the learner's own client.
const You = "you"

// RealClient starts the name of a client on the port. The client's number follows.
const RealClient = "client-"

// A client is one connection to the server.
type client struct {
	*engine.Client
	queued []*bool // the Command.unmodelled of each command in the open transaction

	received int         // how many pushes the client has had
	latest   engine.Push // the latest push
	habits   story.Habits
	unread   unread
}

func newClient(name string) *client {
	if name == You { // Stories name only the other clients, and the prompt must never be stuck.
		return &client{Client: &engine.Client{Multiplexed: true}}
	}
	c := &client{Client: &engine.Client{Name: name}}
	if number, ok := strings.CutPrefix(name, RealClient); ok {
		c.ID, _ = strconv.ParseInt(number, 10, 64)
	}
	return c
}

func (c *client) clone() *client {
	return &client{
		Client:   c.Clone(),
		queued:   slices.Clone(c.queued),
		received: c.received,
		latest:   c.latest,
		habits:   c.habits,
		unread:   unread{kept: slices.Clip(c.unread.kept), bytes: c.unread.bytes, dropped: c.unread.dropped},
	}
}

// connections lists the clients for CLIENT LIST. A server with no prompt has no learner among them.
func (w *World) connections() (all []*engine.Client) {
	for _, name := range w.Clients() {
		if name != You || !w.Unattended {
			all = append(all, w.clients[name].Client)
		}
	}
	return all
}

// client returns the client of that name, made on first use. The empty name is the present client.
func (w *World) client(name string) *client {
	if name == "" {
		return w.present
	}
	c, ok := w.clients[name]
	if !ok {
		c = newClient(name)
		w.clients[name] = c
	}
	return c
}

// Client returns a client to look at, or nil. The empty name is the present client.
func (w *World) Client(name string) *engine.Client {
	if c := w.clients[cmp.Or(name, w.Present())]; c != nil {
		return c.Client
	}
	return nil
}

// Join returns the client of that name, made if need be. Joining is no step: the history learns of
// a client from its first command.
func (w *World) Join(name string) *engine.Client { return w.client(name).Client }

// Clients lists the clients' names, with the learner's first.
func (w *World) Clients() []string {
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(w.clients)), func(name string) bool { return name == You })
	return append([]string{You}, others...)
}

// Present is the name of the client that typed commands run as.
func (w *World) Present() string { return cmp.Or(w.present.Name, You) }

// DB is the database that the present client has selected.
func (w *World) DB() int { return w.present.DB() }

func (w *World) checkClient(name string) error {
	if w.Client(name) == nil && len(w.clients) >= MaxClients {
		return text.TooManyClients.With(text.N(MaxClients))
	}
	return nil
}

// Become is the step that makes the named client the present client.
type Become string

func (b Become) check(w *World) error { return w.checkClient(string(b)) }

func (b Become) run(w *World, _ work.Meter) Outcome {
	w.present = w.client(string(b))
	return Outcome{steps: []Step{b}}
}

func (b Become) savedLine() string { return ":as " + rediscli.Word(string(b)) }

// Quit is the step that closes the named client's connection. That client's jobs go on.
type Quit string

func (q Quit) run(w *World, _ work.Meter) Outcome {
	name := string(q)
	c := w.client(name)
	w.Engine.Release(c.Client)
	w.Engine.Resume(c.Client)
	w.takeUnread(c)
	delete(w.clients, name)
	you := w.client(You) // The learner's own client is made again if it was the one to quit.
	if w.present == c {
		w.present = you
	}
	ok := engine.Status("OK")
	w.Latest.Words = []string{"QUIT"}
	w.Latest.Reply = ok
	return Outcome{
		Replies:    []engine.Reply{ok},
		Unfinished: c.habits.Unfinished(),
		steps:      []Step{q},
	}
}

func (q Quit) savedLine() string { return Become(q).savedLine() + " QUIT" }
