package repl

import (
	"cmp"
	"slices"

	"keyfall/engine"
	"keyfall/internal/sim"
	"keyfall/internal/text"
)

// What reaches a real client though it sends nothing: pushes, time, and a change of keyspace.

// Deliver implements sim.Port.
func (p *port) Deliver(push engine.Push) (taken bool) {
	c := p.connections[push.Client]
	if c == nil {
		return false
	}
	p.served = p.served || push.Ends != "" && push.Reply.Type != engine.NilArrayReply
	if c.running {
		c.held = append(c.held, push)
	} else {
		c.push(push)
	}
	return true
}

// HangUp implements sim.Port.
func (p *port) HangUp(client string) (wasReal bool) {
	c := p.connections[client]
	if c != nil {
		c.drop()
	}
	return c != nil
}

// HangUpAll implements sim.Port.
func (p *port) HangUpAll() {
	for _, c := range p.connections {
		c.drop()
	}
}

func (c *Connection) push(push engine.Push) {
	if push.Ends != "" {
		c.waitsIn = nil
	}
	if push.Answers != "" {
		c.awaitsReply = false
	}
	c.peer.Push(push, cmp.Or(push.Protocol, c.client.Protocol()))
}

// drop closes the connection from the server's side. No command that has already arrived will run.
func (c *Connection) drop() {
	c.peer.Drop()
	c.dropped = true
	c.awaitsReply = false
	c.held = nil
	c.engine = nil
	c.client = new(engine.Client)
	c.queued = nil
	c.waitsIn = nil
}

// Pulse lets the clock catch up, if a real client is waiting to hear what time does.
func (s *Session) Pulse() {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer s.onLastingKeys()()
	for _, c := range s.port.connections {
		if c.listens() {
			s.followWall()
			return
		}
	}
}

func (c *Connection) listens() bool {
	return c.waitsIn != nil || c.awaitsReply || c.client.Subscribed() || c.client.Monitoring()
}

// rejoinListeners takes the real clients that subscribe, monitor or wait to the keyspace that is on screen.
// The other clients come with their next command.
func (s *Session) rejoinListeners() {
	defer s.onLastingKeys()()
	var behind []*Connection
	for _, c := range s.port.connections {
		if c.listens() && c.engine != s.world.Engine {
			behind = append(behind, c)
		}
	}
	slices.SortFunc(behind, func(a, b *Connection) int { return a.id - b.id })
	for _, c := range behind {
		c.followKeyspace()
	}
}

// followKeyspace has the client join anew when :reset, :undo or a lesson has put another keyspace on screen.
// The client has missed what changed there, so a WATCH from before fails its EXEC, and a timeout
// starts again.
func (c *Connection) followKeyspace() {
	s := c.session
	if c.engine == s.world.Engine || c.dropped {
		return
	}
	if c.awaitsReply { // The reply has gone with the old keyspace.
		c.drop()
		return
	}
	was := c.client.Clone()
	c.quit()
	s.world.Port = &s.port
	c.engine = s.world.Engine
	c.client = s.world.Join(c.inWorld)
	c.lostWatch = c.lostWatch || was.Watching() > 0
	channels, patterns := was.Subscriptions()
	sendIf := func(needed bool, words ...string) {
		if needed {
			c.send(words, nil)
		}
	}
	sendIf(was.DB() != 0, sim.Select("", was.DB()).Words...)
	sendIf(was.Protocol() == 3, "HELLO", "3")
	sendIf(was.GivenName() != "", "CLIENT", "SETNAME", was.GivenName())
	sendIf(len(channels) > 0, append([]string{"SUBSCRIBE"}, channels...)...)
	sendIf(len(patterns) > 0, append([]string{"PSUBSCRIBE"}, patterns...)...)
	sendIf(was.Monitoring(), "MONITOR")
	for _, words := range c.queued {
		c.send(words, nil)
	}
	if c.waitsIn == nil {
		return
	}
	if reply := c.send(c.waitsIn, nil); reply.Type != engine.WaitingReply {
		s.history.StopUndo(text.ClientUsedKeys)
		c.push(engine.Push{Reply: reply, Ends: c.waitsIn[0]})
	}
}
