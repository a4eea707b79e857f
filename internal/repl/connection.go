package repl

import (
	"strconv"
	"strings"
	"time"

	"keyfall/engine"
	"keyfall/internal/explain"
	"keyfall/internal/text"
)

// longestTurn is how long a pipeline may keep the learner and the other clients waiting.
const longestTurn = 2 * time.Millisecond

// Connection is a network client's way into the session. It reaches only the engine, so no colon
// command and no file. Its methods are for one goroutine.
type Connection struct {
	ID      int
	name    string
	session *Session
	engine  *engine.Engine // that it last used
	client  *engine.Client
}

// Listening tells the session which port leads to it.
func (s *Session) Listening(port int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.traffic.port = port
	hello := text.Listening.With(text.Plain(strconv.Itoa(port)))
	s.traffic.untold = append(s.traffic.untold, Result{Background: true, Remarks: []text.Text{hello}})
}

// Connect admits a client, in database 0.
func (s *Session) Connect() *Connection {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.traffic.connections++
	s.traffic.lastID++
	return &Connection{ID: s.traffic.lastID, session: s, engine: s.world.engine, client: new(engine.Client)}
}

// Close lets the client go.
func (c *Connection) Close() {
	c.Reset()
	c.session.mu.Lock()
	defer c.session.mu.Unlock()
	c.session.traffic.connections--
}

// Reset makes the connection as it was at first.
func (c *Connection) Reset() {
	c.session.mu.Lock()
	defer c.session.mu.Unlock()
	c.engine.Release(c.client)
	c.name, c.client = "", new(engine.Client)
}

// Name is what the client calls itself.
func (c *Connection) Name() string { return c.name }

// Rename sets that.
func (c *Connection) Rename(name string) { c.name = name }

// InTransaction says whether the client is between MULTI and EXEC.
func (c *Connection) InTransaction() bool { return c.client.InTransaction() }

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
	s.followWall()
	c.followKeyspace()
	c.engine.ReadAhead(c.client, commands)
	start := time.Now()
	for i, words := range commands {
		if !out(s.serve(c, words)) || i%8 == 7 && time.Since(start) > longestTurn {
			return i + 1
		}
	}
	return len(commands)
}

// followKeyspace moves on when :reset, :undo or a lesson has put another keyspace on screen.
// No engine knows the client's copy as a watcher, so a WATCH from before fails its EXEC.
func (c *Connection) followKeyspace() {
	if present := c.session.world.engine; c.engine != present {
		moved := *c.client
		c.engine.Release(c.client)
		c.engine, c.client = present, &moved
	}
}

// run runs one command, with its events going to report, which may be nil.
func (c *Connection) run(words []string, report *explain.Report) (reply engine.Reply) {
	s := c.session
	inStep := c.inStepWithLearner()
	s.world.observe(report, func() outcome {
		reply = c.engine.Do(c.client, words)
		return outcome{}
	})
	if !s.journal.lapsed && inStep && c.inStepWithLearner() && !beyondScripts[strings.ToUpper(words[0])] {
		s.journal.seal(text.ClientAnswered)
		s.journal.record(commandStep{1, words})
	} else if !s.journal.lapsed {
		s.journal.lapse(text.ClientChanged)
	}
	return reply
}

// inStepWithLearner says whether a command would do the same if the learner typed it. A client's
// read is then journalled as the learner's own, since it may delete a dead key or count as a use.
func (c *Connection) inStepWithLearner() bool {
	learner := c.session.world.client
	return c.client.DB() == learner.DB() && !c.client.InTransaction() && !learner.InTransaction()
}

// beyondScripts holds the commands from a client that end the journal.
var beyondScripts = func() map[string]bool {
	names := map[string]bool{}
	for _, command := range engine.Commands() {
		names[command.Name] = command.Writes || command.Group == "transaction"
	}
	return names
}()
