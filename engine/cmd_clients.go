package engine

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
)

// The commands that look at other clients, or close them.
var clientsCommands = []row{
	{
		name: "CLIENT INFO", arity: 2, flags: noScript, handler: clientInfo,
		summary: "Describes this connection.",
		example: "CLIENT INFO",
	},
	{
		name: "CLIENT LIST", arity: -2, flags: noScript | admin, handler: clientList,
		syntax:  "[TYPE NORMAL|MASTER|REPLICA|PUBSUB] [ID id [id ...]]",
		summary: "Describes every connection. omem is what it has not read. The flag P is a subscriber, O a monitor, and b one that waits.",
		example: "CLIENT LIST",
	},
	{
		name: "CLIENT KILL", arity: -3, flags: noScript | admin, handler: clientKill,
		syntax:  "[address] [ID id] [TYPE NORMAL|MASTER|REPLICA|SLAVE|PUBSUB] [ADDR address] [SKIPME YES|NO]",
		summary: "Closes connections, which frees what they have not read.",
		example: "CLIENT KILL TYPE pubsub",
	},
}

// address is the client's Name, since no client has a real one.
func (c *Client) address() string { return cmp.Or(c.Name, "you") + ":0" }

// allClients lists the connections that the caller has told of, or else the one whose command is running.
func (e *Engine) allClients() []*Client {
	if e.clients != nil {
		return e.clients()
	}
	if e.call.client != nil {
		return []*Client{e.call.client}
	}
	return nil
}

// connections is allClients, and a stand-in for the replica's connection.
func (c *call) connections() []*Client {
	all := c.allClients()
	if !c.hasReplica() {
		return all
	}
	replica := &Client{Name: replicaName, ID: c.backlog.replicaID, isReplica: true}
	for _, client := range all { // The replica's number must not come before those of the clients.
		c.idOf(client)
	}
	c.backlog.replicaID = c.idOf(replica)
	return append(all, replica)
}

func (e *Engine) unreadBy(client *Client) int64 {
	if client.isReplica {
		return inBlocks(e.backlog.unread())
	}
	bytes, _ := e.Unread(client.Name)
	return bytes
}

// A clientFilter says whether a command is about a client.
type clientFilter func(*Client) bool

func ofType(word string) clientFilter {
	class, known := classNamed(word)
	if !known && lower(word) != "master" {
		refuse("ERR Unknown client type '" + word + "'")
	}
	return func(client *Client) bool { return known && client.class() == class }
}

func atAddress(address string) clientFilter {
	return func(client *Client) bool { return client.address() == address }
}

func (c *call) clientsThatFit(filters []clientFilter) []*Client {
	return slices.DeleteFunc(slices.Clone(c.connections()), func(client *Client) bool {
		return slices.ContainsFunc(filters, func(fits clientFilter) bool { return !fits(client) })
	})
}

func clientInfo(c *call) Reply { return Reply{Type: VerbatimReply, Text: c.describeClient(c.client)} }

func clientList(c *call) Reply {
	var filters []clientFilter
	switch args := c.args[2:]; {
	case len(args) == 0:
	case len(args) == 2 && upper(args[0]) == "TYPE":
		filters = append(filters, ofType(args[1]))
	case len(args) > 1 && upper(args[0]) == "ID":
		ids := map[int64]bool{}
		for _, arg := range args[1:] {
			ids[atLeast(math.MinInt64, arg, "ERR Invalid client ID")] = true
		}
		filters = append(filters, func(client *Client) bool { return ids[c.idOf(client)] })
	default:
		refuse(errSyntax)
	}
	var lines strings.Builder
	for _, client := range c.clientsThatFit(filters) {
		lines.WriteString(c.describeClient(client))
	}
	return Reply{Type: VerbatimReply, Text: lines.String()}
}

// describeClient has the fields for which the model has a true figure.
func (c *call) describeClient(client *Client) string {
	flags := ""
	queued := -1
	if client.isReplica {
		flags += "S"
	}
	if client.monitoring {
		flags += "O"
	}
	if client.Subscribed() {
		flags += "P"
	}
	if client.InTransaction() {
		flags += "x"
		queued = len(client.transaction.queue)
	}
	if client.ticket != nil && c.Waits(client) != nil {
		flags += "b"
	}
	last := "NULL"
	if client.last != nil {
		last = wireName(client.last.Name)
	}
	seconds := func(since int64) int64 { return (c.now - cmp.Or(since, c.now)) / 1000 }
	var line strings.Builder
	fmt.Fprintf(&line, "id=%d addr=%s name=%s", c.idOf(client), client.address(), client.givenName)
	fmt.Fprintf(&line, " age=%d idle=%d", seconds(client.since), seconds(client.lastAt))
	fmt.Fprintf(&line, " flags=%s db=%d", cmp.Or(flags, "N"), client.db)
	fmt.Fprintf(&line, " sub=%d psub=%d", len(client.channels), len(client.patterns))
	fmt.Fprintf(&line, " multi=%d watch=%d omem=%d cmd=%s", queued, client.Watching(), c.unreadBy(client), last)
	fmt.Fprintf(&line, " user=default resp=%d", client.Protocol())
	fmt.Fprintf(&line, " lib-name=%s lib-ver=%s\n", client.library, client.libraryVersion)
	return line.String()
}

// clientKill has an old form, with an address alone, and a new form with filters.
func clientKill(c *call) Reply {
	if len(c.args) > 3 {
		return Integer(c.closeClients(c.killFilters(c.args[2:])))
	}
	if c.closeClients([]clientFilter{atAddress(c.args[2])}) == 0 {
		refuse("ERR No such client")
	}
	return okReply
}

func (c *call) killFilters(args []string) (filters []clientFilter) {
	skipsMe := true
	for pair := range slices.Chunk(args, 2) {
		if len(pair) < 2 {
			refuse(errSyntax)
		}
		switch option, word := upper(pair[0]), pair[1]; {
		case option == "ID":
			id := atLeast(1, word, "ERR client-id should be greater than 0")
			filters = append(filters, func(client *Client) bool { return c.idOf(client) == id })
		case option == "TYPE":
			filters = append(filters, ofType(word))
		case option == "ADDR":
			filters = append(filters, atAddress(word))
		case option == "SKIPME" && (lower(word) == "yes" || lower(word) == "no"):
			skipsMe = lower(word) == "yes"
		case option == "USER" || option == "LADDR" || option == "MAXAGE":
			c.notModelled(NamedOption, "CLIENT KILL "+option)
		default:
			refuse(errSyntax)
		}
	}
	return append(filters, func(client *Client) bool { return !skipsMe || client != c.client })
}

func (c *call) closeClients(filters []clientFilter) (closed int) {
	clients := c.clientsThatFit(filters)
	for _, client := range clients {
		why := Disconnected{Client: client.Name, Class: client.class(), Reason: ClientKill}
		switch stalled := c.outputOf(client.Name); {
		case client.isReplica:
			c.closeReplica(why)
		case stalled != nil:
			c.closeStalled(stalled, why)
		default:
			c.Release(client)
			c.reportClosed(why)
		}
	}
	return len(clients)
}
