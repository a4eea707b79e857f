package repl

import (
	"strconv"
	"strings"
	"time"

	"keyfall/engine"
	"keyfall/internal/host/work"
	"keyfall/internal/sim"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
)

// longestTurn is how long a pipeline may keep the learner and the other clients waiting.
const longestTurn = 2 * time.Millisecond

// Peer is the far end of a Connection. Its methods are called in the session's turn, so they must
// not wait, or call the Session. protocol is the version of RESP that the client has chosen.
type Peer interface {
	// Reply takes the reply to a command, and says whether it wants more in this turn.
	Reply(reply engine.Reply, protocol int) (more bool)
	// Flush ends a turn, so that the replies go out before any push that follows.
	Flush()
	Push(push engine.Push, protocol int)
	// Drop closes the connection, as a crash does.
	Drop()
}

// Connection is a network client's way into the session. It reaches only the engine, so no colon
// command and no file. Its methods are for one goroutine.
type Connection struct {
	id      int
	inWorld string // The client's name in the simulation.
	session *Session
	peer    Peer
	engine  *engine.Engine // The engine that the client last used.
	client  *engine.Client // The client's state in that engine.

	running bool          // A command of this client is running, and its reply must come before its pushes.
	held    []engine.Push // The pushes that wait for that reply.

	awaitsReply bool // The client is stalled, and the world keeps a reply for it.
	dropped     bool // The server has closed the connection.

	// What the connection takes along when another keyspace comes on screen, besides what client has.
	queued    [][]string // The commands from MULTI on.
	waitsIn   []string
	failed    bool // A command was refused as it was queued.
	lostWatch bool // The client had a WATCH in a keyspace that has gone.
}

// Listening tells the session which port leads to it.
func (s *Session) Listening(number int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.port.number = number
	hello := text.Listening.With(text.Plain(strconv.Itoa(number)))
	s.port.pending = append(s.port.pending, Result{Background: true, Remarks: []text.Text{hello}})
}

// Connect admits a client, in database 0.
func (s *Session) Connect(peer Peer) *Connection {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.port.lastID++
	c := &Connection{
		id:      s.port.lastID,
		inWorld: sim.RealClient + strconv.Itoa(s.port.lastID),
		session: s,
		peer:    peer,
		client:  new(engine.Client),
	}
	s.port.connections[c.inWorld] = c
	return c
}

// Close lets the client go.
func (c *Connection) Close() {
	c.session.mu.Lock()
	defer c.session.mu.Unlock()
	defer c.session.onLastingKeys()()
	c.quit()
	delete(c.session.port.connections, c.inWorld)
}

func (c *Connection) quit() {
	s := c.session
	if s.world.Client(c.inWorld) == nil {
		return
	}
	done := s.step(sim.Quit(c.inWorld), work.Meter{}, nil)
	notes := s.notesOnLeaving(c.inWorld, done)
	if notes != nil && c.engine == s.world.Engine && len(s.port.pending) < 2*s.burst() {
		s.tellFlood(true) // The client's commands come first.
		s.port.pending = append(s.port.pending, Result{Background: true, Notes: notes})
	}
}

func (c *Connection) label() text.Text {
	if c.client.GivenName() == "" {
		return text.Client.With(text.N(c.id))
	}
	return text.NamedClient.With(text.N(c.id), text.Key(c.client.GivenName()))
}

// Do runs commands in order, until its turn is over, one has to wait or the peer says to stop.
// It returns how many it ran, which is at least one.
func (c *Connection) Do(commands [][]string) int {
	s := c.session
	s.mu.Lock()
	defer s.mu.Unlock()
	defer s.onLastingKeys()()
	defer c.peer.Flush()
	s.followWall()
	c.followKeyspace()
	if c.dropped {
		return len(commands)
	}
	c.engine.ReadAhead(c.client, commands)
	start := time.Now()
	for i, words := range commands {
		if !c.answer(words) || i%8 == 7 && time.Since(start) > longestTurn {
			return i + 1
		}
	}
	return len(commands)
}

func (c *Connection) answer(words []string) (more bool) {
	if run := c.clockCommand(words[0]); run != nil {
		c.peer.Flush() // The skip may push to this client too.
		reply := run(words[1:])
		return c.peer.Reply(reply, c.client.Protocol())
	}
	c.running = true
	reply := c.session.serve(c, words)
	c.followKeyspace() // A Lua script that was taken back has left another world.
	c.running = false
	switch {
	case c.dropped:
		return false
	case reply.Type == engine.WaitingReply:
		c.waitsIn = words
	case c.session.world.Stalled(c.inWorld):
		c.awaitsReply = true
		return true
	}
	more = c.peer.Reply(reply, c.client.Protocol()) && c.waitsIn == nil
	for _, push := range c.held {
		c.peer.Flush()
		c.push(push)
	}
	c.held = nil
	return more
}

// run runs one command, with its events going to report, which may be nil.
func (c *Connection) run(words []string, report *explain.Report) engine.Reply {
	s := c.session
	if s.options.NoHistory && !s.options.ManualClock { // The keyspace of such a server is never replaced.
		return c.send(words, report)
	}
	name := strings.ToUpper(words[0])
	evicted := s.world.Engine.State().Stats.Evicted
	wasQueuing := c.queued != nil
	if name == "EXEC" && len(words) == 1 && c.lostWatch && wasQueuing && !c.failed {
		c.run([]string{"DISCARD"}, report)
		return engine.Reply{Type: engine.NilArrayReply}
	}
	reply := c.send(words, report)
	if !harmless(words, reply) || s.world.Engine.State().Stats.Evicted != evicted {
		s.history.StopUndo(text.ClientUsedKeys)
	}
	if name == "UNWATCH" && !wasQueuing || name == "RESET" || wasQueuing && !c.client.InTransaction() {
		c.lostWatch = false
	}
	if !c.client.InTransaction() {
		c.queued = nil
		c.failed = false
	} else if reply.Type != engine.ErrorReply && !c.failed {
		c.queued = append(c.queued, words)
	} else if name != "WATCH" && name != "MULTI" {
		c.queued = [][]string{{"MULTI"}, {"REFUSED"}}
		c.failed = true // EXEC will fail, so the queued commands no longer matter.
	}
	return reply
}

func (c *Connection) send(words []string, report *explain.Report) engine.Reply {
	if s := c.session; s.options.NoHistory {
		return s.world.Do(s.options.Ending, c.inWorld, words, s.listener(report))
	}
	done := c.session.step(sim.Command{Client: c.inWorld, Times: 1, Words: words}, work.Meter{Context: c.session.options.Ending}, report)
	if done.TakenBack {
		return engine.Error(done.LuaStopped.Reply(true))
	}
	c.session.port.pushes.Add(done.Background.Pushes.More, done.Background.Pushes.First...)
	return done.Replies[0]
}

// harmless says whether a command has left the keys alone, so that :undo may pass it. Even a read
// can delete a dead key, or count as a use.
func harmless(words []string, reply engine.Reply) bool {
	command, modelled := engine.FindCommand(words)
	switch command.Name {
	case "PING", "ECHO", "TIME", "SELECT", "MULTI", "DISCARD", "WATCH", "UNWATCH", "INFO", "DBSIZE", "CONFIG GET",
		"SUBSCRIBE", "PSUBSCRIBE", "UNSUBSCRIBE", "PUNSUBSCRIBE", "MONITOR", "SLOWLOG GET", "SLOWLOG LEN":
		return true
	}
	aboutItself := command.Group == "connection" && command.Name != "CLIENT KILL"
	return !modelled || aboutItself || reply.Type == engine.StatusReply && reply.Text == "QUEUED"
}
