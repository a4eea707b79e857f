package engine

import (
	"fmt"
	"slices"
	"strings"

	"keyfall/internal/redis/escape"
)

var monitorCommands = []row{
	{
		name: "MONITOR", arity: 1, flags: noScript | admin, handler: monitor,
		summary: "Gets a line for each command that any client runs from now on, until RESET.",
		example: "MONITOR",
	},
}

func monitor(c *call) Reply {
	if c.atomic {
		refuse("ERR MONITOR isn't allowed for DENY BLOCKING client")
	}
	if c.client.monitoring && !c.client.Multiplexed {
		return Reply{Type: SeveralReply} // Redis does not answer a second MONITOR at all.
	}
	if !c.client.monitoring {
		c.checkLimit("monitors", int64(len(c.pubSub.monitors)+1), maxSubscriptions)
		c.client.monitoring = true
		c.pubSub.monitors = append(slices.Clip(c.pubSub.monitors), c.client.asRecipient())
	}
	return okReply
}

// Monitoring says whether the client has sent MONITOR.
func (c *Client) Monitoring() bool { return c.monitoring }

func (p *pubSub) dropMonitor(client *Client) {
	if client.monitoring {
		client.monitoring = false
		p.monitors = slices.DeleteFunc(slices.Clone(p.monitors), func(r recipient) bool { return r.ticket == client.ticket })
	}
}

// checkMonitor refuses as Redis does, which takes a monitor for a kind of replica.
func (c *call) checkMonitor() {
	flags := c.command.flags
	if c.client.monitoring && (!flags.has(usesNoKeys) || flags.has(publishes|runsScript)) {
		refuse("ERR Replica can't interact with the keyspace")
	}
}

// feedMonitors tells each monitor of the command. A key that expires or is evicted is no command,
// so a monitor never shows it.
func (c *call) feedMonitors() {
	if c.command.flags.has(admin) || c.resumed {
		return
	}
	from := c.client.address()
	if c.script != nil {
		from = "lua"
	}
	var line strings.Builder
	fmt.Fprintf(&line, "%d.%06d [%d %s]", c.now/1000, c.now%1000*1000, c.client.db, from)
	for i, word := range c.args {
		if c.mayBePassword(i) {
			word = redacted
		}
		line.WriteString(" " + escape.Quoted(word))
	}
	c.work.read(line.Len())
	c.work.pass(len(c.pubSub.monitors))
	for _, to := range c.pubSub.monitors {
		c.push(to, NormalClient, Push{Reply: Status(line.String())})
	}
}

const redacted = "(redacted)"

// mayBePassword says whether a word of the command stands where a user's name or a password would.
// Any setting that keyfall does not model may be a password.
func (c *call) mayBePassword(at int) bool {
	if c.command.flags.has(takesSettings) {
		return at > 2 && at%2 == 1 && !slices.Contains(Settings(), lower(c.args[at-1]))
	}
	isAuth := func(word string) bool { return upper(word) == "AUTH" }
	return c.command.flags.has(takesPassword) && slices.ContainsFunc(c.args[max(at-2, 0):at], isAuth)
}
