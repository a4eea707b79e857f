package engine

import (
	"fmt"
	"maps"
	"slices"
)

var pubSubCommands = []row{
	{
		name: "SUBSCRIBE", arity: -2, flags: denyOOM | noScript | whileSubscribed, handler: subscribe(toChannels),
		syntax:  "channel [channel ...]",
		summary: "Listens for the messages that are published to channels from now on.",
		example: "SUBSCRIBE news",
	},
	{
		name: "PSUBSCRIBE", arity: -2, flags: denyOOM | noScript | whileSubscribed, handler: subscribe(toPatterns),
		syntax:  "pattern [pattern ...]",
		summary: "Listens on every channel that fits a pattern.",
		example: "PSUBSCRIBE news:*",
	},
	{
		name: "UNSUBSCRIBE", arity: -1, flags: noScript | whileSubscribed, handler: unsubscribe(toChannels),
		syntax:  "[channel [channel ...]]",
		summary: "Stops listening on some channels, or on all.",
		example: "UNSUBSCRIBE",
	},
	{
		name: "PUNSUBSCRIBE", arity: -1, flags: noScript | whileSubscribed, handler: unsubscribe(toPatterns),
		syntax:  "[pattern [pattern ...]]",
		summary: "Stops listening on some patterns, or on all.",
		example: "PUNSUBSCRIBE",
	},
	{
		name: "PUBLISH", arity: 3, flags: publishes, handler: publish,
		syntax:  "channel message",
		summary: "Sends a message to those who listen now, and counts them. Nothing is kept.",
		example: "PUBLISH news hello",
	},
	{
		name: "PUBSUB CHANNELS", arity: -2, flags: reads, handler: activeChannels,
		syntax:  "[pattern]",
		summary: "Lists the channels that have a subscriber.",
		example: "PUBSUB CHANNELS",
	},
	{
		name: "PUBSUB NUMSUB", arity: -2, flags: reads, handler: countSubscribers,
		syntax:  "[channel [channel ...]]",
		summary: "Counts the subscribers of channels.",
		example: "PUBSUB NUMSUB news",
	},
	{
		name: "PUBSUB NUMPAT", arity: 2, flags: reads, handler: countPatterns,
		summary: "Counts the patterns that have a subscriber.",
		example: "PUBSUB NUMPAT",
	},
}

// pubSub has the subscribers, by channel and by pattern, and the monitors. A clone shares the slices,
// so they are never changed in place.
type pubSub struct {
	subscribers [2]map[string][]recipient
	patterns    []string // the patterns, in the order in which they came
	monitors    []recipient
}

// A subscription is the kind of name that a client listens on.
type subscription int

const (
	toChannels subscription = iota
	toPatterns
)

func (kind subscription) of(client *Client) *[]string {
	if kind == toPatterns {
		return &client.patterns
	}
	return &client.channels
}

func (p pubSub) clone() pubSub {
	p.subscribers[toChannels] = maps.Clone(p.subscribers[toChannels])
	p.subscribers[toPatterns] = maps.Clone(p.subscribers[toPatterns])
	p.patterns = slices.Clone(p.patterns)
	return p
}

func (p *pubSub) empty() bool { return len(p.subscribers[toChannels])+len(p.patterns) == 0 }

func (p *pubSub) add(kind subscription, name string, client *Client) {
	to := client.asRecipient()
	others := p.subscribers[kind][name]
	if slices.Contains(others, to) {
		return
	}
	if p.subscribers[kind] == nil {
		p.subscribers[kind] = map[string][]recipient{}
	}
	if kind == toPatterns && others == nil {
		p.patterns = append(p.patterns, name)
	}
	p.subscribers[kind][name] = append(slices.Clip(others), to)
	*kind.of(client) = append(*kind.of(client), name)
}

func (p *pubSub) drop(kind subscription, name string, client *Client) {
	without := func(names *[]string) {
		if at := slices.Index(*names, name); at >= 0 {
			*names = slices.Delete(*names, at, at+1)
		}
	}
	without(kind.of(client))
	isClient := func(r recipient) bool { return r.ticket == client.ticket }
	rest := slices.DeleteFunc(slices.Clone(p.subscribers[kind][name]), isClient)
	if len(rest) > 0 {
		p.subscribers[kind][name] = rest
		return
	}
	delete(p.subscribers[kind], name)
	if kind == toPatterns {
		without(&p.patterns)
	}
}

func (p *pubSub) dropAll(client *Client) {
	for kind := range toPatterns + 1 {
		for _, name := range slices.Clone(*kind.of(client)) {
			p.drop(kind, name, client)
		}
	}
}

// inSubscriberMode holds only in RESP2, where a message looks like any reply, so that a subscriber may
// do little else.
func (c *Client) inSubscriberMode() bool { return c.Subscribed() && !c.resp3 && !c.Multiplexed }

func (c *call) checkSubscriber() {
	const allowed = "(P|S)SUBSCRIBE / (P|S)UNSUBSCRIBE / PING / QUIT / RESET"
	if c.client.inSubscriberMode() && !c.command.flags.has(whileSubscribed) {
		refuse(fmt.Sprintf("ERR Can't execute '%s': only %s are allowed in this context", c.errorName(), allowed))
	}
}

func pushed(items ...Reply) Reply { return Reply{Type: PushReply, Items: items} }

// confirmation tells of one subscription, and how many the client now has.
func (c *call) confirmation(name Reply) Reply {
	return pushed(Bulk(c.errorName()), name, Integer(len(c.client.channels)+len(c.client.patterns)))
}

func (c *call) confirmEach(names []string, change func(name string)) Reply {
	reply := answers(names, func(name string) Reply {
		change(name)
		return c.confirmation(Bulk(name))
	})
	c.reclassify(c.client)
	reply.Type = SeveralReply
	if len(names) == 1 {
		return reply.Items[0]
	}
	return reply
}

func subscribe(kind subscription) func(*call) Reply {
	return func(c *call) Reply {
		names := c.args[1:]
		existing := len(*kind.of(c.client))
		if kind == toPatterns { // Each message is tried on the patterns of all clients.
			existing = max(existing, len(c.pubSub.patterns))
		}
		c.checkLimit("subscriptions", int64(existing+len(names)), maxSubscriptions)
		for _, name := range names {
			c.checkLimit("subscribers", int64(len(c.pubSub.subscribers[kind][name])+1), maxSubscriptions)
			c.checkName(name)
			if kind == toPatterns {
				c.checkPattern(name)
			}
		}
		c.spotExpireChannel(names)
		return c.confirmEach(names, func(name string) {
			c.pubSub.add(kind, name, c.client)
			c.spotEventsOff(name)
		})
	}
}

func unsubscribe(kind subscription) func(*call) Reply {
	return func(c *call) Reply {
		names := c.args[1:]
		if len(names) == 0 {
			names = slices.Clone(*kind.of(c.client))
		}
		if len(names) == 0 {
			return c.confirmation(nilReply)
		}
		c.checkLimit("subscriptions", int64(len(names)), maxSubscriptions)
		return c.confirmEach(names, func(name string) { c.pubSub.drop(kind, name, c.client) })
	}
}

func publish(c *call) Reply {
	c.checkName(c.args[1])
	c.effect.always = true
	return Integer(c.publish(c.args[1], c.args[2], Push{}))
}

// publish sends p, with the message as its reply, and counts those who got it.
func (e *Engine) publish(channel, message string, p Push) (receivers int) {
	send := func(to []recipient, reply ...Reply) {
		p.Reply = pushed(reply...)
		receivers += len(to)
		e.work.pass(len(to))
		for _, r := range to {
			e.push(r, PubSubClient, p)
		}
	}
	if to := e.pubSub.subscribers[toChannels][channel]; to != nil {
		send(to, Bulk("message"), Bulk(channel), Bulk(message))
	}
	for _, pattern := range e.pubSub.patterns {
		if e.work.match(pattern, channel) {
			send(e.pubSub.subscribers[toPatterns][pattern], Bulk("pmessage"), Bulk(pattern), Bulk(channel), Bulk(message))
		}
	}
	return receivers
}

func activeChannels(c *call) Reply {
	if len(c.args) > 3 {
		refuse(fmt.Sprintf("ERR unknown subcommand or wrong number of arguments for '%s'. Try PUBSUB HELP.", c.args[1]))
	}
	names := slices.Sorted(maps.Keys(c.pubSub.subscribers[toChannels]))
	if len(c.args) == 3 {
		c.checkPattern(c.args[2])
		names = slices.DeleteFunc(names, func(name string) bool { return !c.work.match(c.args[2], name) })
	}
	return bulks(names)
}

func countSubscribers(c *call) Reply {
	subscribers := c.pubSub.subscribers[toChannels]
	return pairs(ArrayReply, c.args[2:], func(name string) Reply { return Integer(len(subscribers[name])) })
}

func countPatterns(c *call) Reply { return Integer(len(c.pubSub.patterns)) }
