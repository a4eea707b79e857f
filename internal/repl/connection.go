package repl

import (
	"strconv"
	"strings"
	"time"

	"keyfall/engine"
	"keyfall/internal/explain"
	"keyfall/internal/sim"
	"keyfall/internal/text"
)

// longestTurn is how long a pipeline may keep the learner and the other clients waiting.
const longestTurn = 2 * time.Millisecond

// Connection is a network client's way into the session. It reaches only the engine, so no colon
// command and no file. Its methods are for one goroutine.
type Connection struct {
	ID      int
	name    string // that it gave itself
	inWorld string // its name in the simulation
	session *Session
	engine  *engine.Engine // that it last used

	// What it takes along when another keyspace comes on screen.
	db        int
	queued    [][]string // from MULTI on
	failed    bool       // a command was refused as it was queued
	watching  bool
	lostWatch bool // it was watching in a keyspace that has gone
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
func (s *Session) Connect() *Connection {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.port.lastID++
	c := &Connection{ID: s.port.lastID, inWorld: "client-" + strconv.Itoa(s.port.lastID), session: s}
	s.port.connections[c.inWorld] = c
	return c
}

// Close lets the client go.
func (c *Connection) Close() {
	c.Reset()
	c.session.mu.Lock()
	defer c.session.mu.Unlock()
	delete(c.session.port.connections, c.inWorld)
}

// Reset makes the connection as it was at first.
func (c *Connection) Reset() {
	c.session.mu.Lock()
	defer c.session.mu.Unlock()
	defer c.session.behindDemo()()
	c.quit()
	*c = Connection{ID: c.ID, inWorld: c.inWorld, session: c.session}
}

func (c *Connection) quit() {
	if s := c.session; s.world.Client(c.inWorld) != nil {
		s.step(sim.Quit(c.inWorld), sim.Meter{}, nil)
	}
}

// Name is what the client calls itself.
func (c *Connection) Name() string { return c.name }

// Rename sets that.
func (c *Connection) Rename(name string) { c.name = name }

// InTransaction says whether the client is between MULTI and EXEC.
func (c *Connection) InTransaction() bool { return c.queued != nil }

func (c *Connection) label() text.Text {
	if c.name == "" {
		return text.Client.With(text.N(c.ID))
	}
	return text.NamedClient.With(text.N(c.ID), text.Key(c.name))
}

// Do runs commands in order, handing out each reply, until its turn is over or out says to stop.
// It returns how many it ran, which is at least one. out must not call the Session.
func (c *Connection) Do(commands [][]string, out func(engine.Reply) (more bool)) int {
	s := c.session
	s.mu.Lock()
	defer s.mu.Unlock()
	defer s.behindDemo()()
	s.followWall()
	c.followKeyspace()
	if client := s.world.Client(c.inWorld); client != nil {
		c.engine.ReadAhead(client, commands)
	}
	start := time.Now()
	for i, words := range commands {
		if !out(s.serve(c, words)) || i%8 == 7 && time.Since(start) > longestTurn {
			return i + 1
		}
	}
	return len(commands)
}

// followKeyspace joins anew when :reset, :undo or a lesson has put another keyspace on screen.
// The client has missed what changed there, so a WATCH from before fails its EXEC.
func (c *Connection) followKeyspace() {
	s := c.session
	if c.engine == s.world.Engine {
		return
	}
	c.quit()
	c.engine, c.lostWatch = s.world.Engine, c.lostWatch || c.watching
	if c.db != 0 {
		s.step(sim.Select(c.inWorld, c.db), sim.Meter{}, nil)
	}
	for _, words := range c.queued {
		c.send(words, nil)
	}
}

// run runs one command, with its events going to report, which may be nil.
func (c *Connection) run(words []string, report *explain.Report) engine.Reply {
	s := c.session
	if s.options.NoHistory { // its keyspace is never replaced
		reply := s.world.Do(c.inWorld, words, s.listener(report))
		if c.queued = nil; s.world.Client(c.inWorld).InTransaction() {
			c.queued = [][]string{}
		}
		return reply
	}
	name, evicted := strings.ToUpper(words[0]), s.world.Engine.State().Stats.Evicted
	if name == "EXEC" && len(words) == 1 && c.lostWatch && c.InTransaction() && !c.failed {
		c.run([]string{"DISCARD"}, report)
		return engine.Reply{Type: engine.NilArrayReply}
	}
	reply := c.send(words, report)
	if !harmless(words, reply) || s.world.Engine.State().Stats.Evicted != evicted {
		s.history.Bar(text.ClientUsedKeys)
	}
	client := s.world.Client(c.inWorld)
	if name == "UNWATCH" && !c.InTransaction() || c.InTransaction() && !client.InTransaction() {
		c.lostWatch = false
	}
	if c.db, c.watching = client.DB(), client.Watching() > 0; !client.InTransaction() {
		c.queued, c.failed = nil, false
	} else if reply.Type != engine.ErrorReply && !c.failed {
		c.queued = append(c.queued, words)
	} else if name != "WATCH" && name != "MULTI" {
		c.queued, c.failed = [][]string{{"MULTI"}, {"REFUSED"}}, true // nothing else of it matters now
	}
	return reply
}

func (c *Connection) send(words []string, report *explain.Report) engine.Reply {
	return c.session.step(sim.Command{Client: c.inWorld, Times: 1, Words: words}, sim.Meter{}, report).Replies[0]
}

// harmless says whether a command has left the keys alone, so that :undo may pass it. Even a read
// can delete a dead key, or count as a use.
func harmless(words []string, reply engine.Reply) bool {
	command, modelled := engine.FindCommand(words)
	switch command.Name {
	case "PING", "ECHO", "TIME", "SELECT", "MULTI", "DISCARD", "WATCH", "UNWATCH", "INFO", "DBSIZE", "CONFIG GET":
		return true
	}
	return !modelled || reply.Type == engine.StatusReply && reply.Text == "QUEUED"
}
