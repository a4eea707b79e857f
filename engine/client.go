package engine

import "slices"

// Client is what Redis keeps for each connection. The zero value is a new one.
type Client struct {
	// Name goes into the events that the client causes and the pushes that it gets. It is also
	// the client's address, and what Stall goes by.
	Name string
	// ID is what CLIENT ID replies. If it is 0 then, the engine chooses one.
	ID int64
	// Multiplexed lets the client go on sending any command while it is subscribed or waits, as a
	// library does that opens a second connection for those.
	Multiplexed bool

	db          int
	resp3       bool
	transaction transaction

	ticket             *ticket // nil until the client first subscribes or waits
	channels, patterns []string
	monitoring         bool
	isReplica          bool // The client only stands for the replica, in CLIENT LIST and CLIENT KILL.

	givenName, library, libraryVersion string
	since, lastAt                      int64
	last                               *command
}

// firstClientID leaves the low numbers to a caller that counts its connections itself.
const firstClientID = 1001

// DB is the database that the client has selected.
func (c *Client) DB() int { return c.db }

// Protocol is the version of RESP that the client has chosen: 2 or 3.
func (c *Client) Protocol() int {
	if c.resp3 {
		return 3
	}
	return 2
}

// GivenName is what the client has called itself, with CLIENT SETNAME.
func (c *Client) GivenName() string { return c.givenName }

// Subscriptions returns the channels and the patterns that the client has subscribed to.
func (c *Client) Subscriptions() (channels, patterns []string) {
	return slices.Clone(c.channels), slices.Clone(c.patterns)
}

// Subscribed says whether the client listens on any channel or pattern.
func (c *Client) Subscribed() bool { return len(c.channels)+len(c.patterns) > 0 }

// Clone returns a copy of the client, to use with a clone of its engine.
func (c *Client) Clone() *Client {
	twin := *c
	twin.transaction.queue = slices.Clone(c.transaction.queue)
	twin.transaction.watched = slices.Clone(c.transaction.watched)
	twin.channels, twin.patterns = c.Subscriptions()
	return &twin
}

func (c *Client) noteCommand(command *command, now int64) {
	if c.since == 0 {
		c.since = now
	}
	c.last = command
	c.lastAt = now
}

// A recipient is a client as the engine knows it between its commands.
type recipient struct {
	ticket *ticket
	name   string
}

func (c *Client) asRecipient() recipient {
	if c.ticket == nil {
		c.ticket = new(ticket)
	}
	return recipient{c.ticket, c.Name}
}

// Release ends the client's transaction, watching, subscriptions, monitoring and waiting, as
// when its connection closes.
func (e *Engine) Release(client *Client) {
	e.endTransaction(client)
	if client.ticket != nil {
		e.pubSub.dropAll(client)
		e.pubSub.dropMonitor(client)
		e.reclassify(client)
		e.waiting.remove(func(w *waiter) bool { return w.ticket == client.ticket })
		client.ticket = nil
	}
}

// Receive has f called with each Push, which is otherwise only an event. f may not use the engine.
func (e *Engine) Receive(f func(Push)) { e.receiver = f }

// ListClients says where the engine finds the clients to list or close, since it keeps none.
func (e *Engine) ListClients(all func() []*Client) { e.clients = all }

func (e *Engine) push(to recipient, class ClientClass, p Push) {
	p.At = e.now
	p.Client = to.name
	unread := e.hold(to.name, &p.Reply) || e.overflow(to.name, class, &p.Reply, 0)
	if e.receiver != nil {
		e.receiver(p)
	}
	if !unread {
		e.emit(func() Event { return p })
	}
}
