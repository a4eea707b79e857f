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

// RealClient starts the name of a client on the port. Its number follows.
const RealClient = "client-"

// A client is one connection to the server.
type client struct {
	*engine.Client
	queued []*bool // for each command in its transaction; see Command.unmodelled

	received int
	latest   engine.Push
	habits   story.Habits
}

func newClient(name string) *client {
	if name == You { // stories name only the others, and the prompt must never be stuck
		return &client{Client: &engine.Client{Multiplexed: true}}
	}
	c := &client{Client: &engine.Client{Name: name}}
	if number, ok := strings.CutPrefix(name, RealClient); ok {
		c.ID, _ = strconv.ParseInt(number, 10, 64)
	}
	return c
}

func (c *client) clone() *client {
	return &client{Client: c.Clone(), queued: slices.Clone(c.queued), received: c.received, latest: c.latest, habits: c.habits}
}

// connections is for CLIENT LIST. A server with no prompt has no learner among them.
func (w *World) connections() (all []*engine.Client) {
	for _, name := range w.Clients() {
		if name != You || !w.Unattended {
			all = append(all, w.clients[name].Client)
		}
	}
	return all
}

// client returns the one of that name, made on first use. The empty name is the present client.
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

// Join returns the client of that name, made if need be. Until it runs a command, that is no step.
func (w *World) Join(name string) *engine.Client { return w.client(name).Client }

// Clients lists the names, with the learner's first.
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

// Become makes the client of that name the present one.
type Become string

func (b Become) check(w *World) error { return w.checkClient(string(b)) }

func (b Become) run(w *World, _ work.Meter) Outcome {
	w.present = w.client(string(b))
	return Outcome{steps: []Step{b}}
}

func (b Become) script() string { return ":as " + rediscli.Word(string(b)) }

// Quit closes the connection of the client of that name. Its jobs go on.
type Quit string

func (q Quit) run(w *World, _ work.Meter) Outcome {
	name := string(q)
	c := w.client(name)
	w.Engine.Release(c.Client)
	delete(w.clients, name)
	if you := w.client(You); w.present == c {
		w.present = you
	}
	ok := engine.Status("OK")
	w.Latest.Words, w.Latest.Reply = []string{"QUIT"}, ok
	return Outcome{Replies: []engine.Reply{ok}, Unfinished: c.habits.Unfinished(), steps: []Step{q}}
}

func (q Quit) script() string { return Become(q).script() + " QUIT" }
