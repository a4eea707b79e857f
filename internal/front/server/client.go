package server

import (
	"errors"
	"io"
	"net"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"keyfall/engine"
	"keyfall/internal/repl"
)

// A client is one connection. The client's commands are gathered for as long as more have already
// arrived, and then run together, so that a pipeline takes one turn at the session and one write.
type client struct {
	*repl.Connection
	conn   net.Conn
	raw    syscall.RawConn
	outbox *outbox

	subscribers  *subscribers
	asSubscriber subscriber

	pending [][]string  // the commands that have arrived and not yet run
	replies []byte      // the encoded replies that are not yet in the outbox
	early   []byte      // the input that arrived while the client was waiting
	waiting atomic.Bool // A blocking command has not had its reply yet.
}

var (
	errQuit     = errors.New("the client said QUIT")
	errTooEarly = errors.New("the client sent too much while it was waiting")
)

func (s *Server) serveConn(conn *net.TCPConn) {
	c := &client{
		conn:        conn,
		outbox:      newOutbox(conn, &s.unread, stallTime),
		subscribers: &s.subscribers,
	}
	c.raw, _ = conn.SyscallConn() // SyscallConn fails only for a nil connection.
	if c.raw.Control(func(socket uintptr) { c.asSubscriber.socket = socket }) == nil {
		s.subscribers.add(&c.asSubscriber)
	}
	c.Connection = s.session.Connect(c)
	err := c.serve()
	c.Close()
	s.subscribers.remove(&c.asSubscriber)
	if !errors.Is(err, errStalled) && c.outbox.drainTo(0) == nil {
		// Closing with input unread would reset the connection, and could lose the last reply.
		_ = conn.CloseWrite()
		_ = conn.SetReadDeadline(time.Now().Add(time.Second))
		_, _ = io.Copy(io.Discard, conn)
	}
	_ = conn.Close()
	c.outbox.close()
}

// serve answers commands until there is a reason to stop, and returns that reason.
func (c *client) serve() error {
	commands := newDecoder(c)
	for {
		words, err := commands.next()
		if malformed, ok := errors.AsType[protocolError](err); ok {
			err = errors.Join(c.answer(), err)
			c.outbox.add(resp2.encode(nil, engine.Error(malformed.Error())))
		}
		if err != nil {
			return err
		}
		c.pending = append(c.pending, words)
		if strings.EqualFold(words[0], "QUIT") {
			return errors.Join(c.answer(), errQuit)
		}
	}
}

// Read feeds the decoder. The decoder calls Read when all that has arrived is decoded, which is the
// moment to answer those commands.
func (c *client) Read(p []byte) (int, error) {
	if err := c.answer(); err != nil {
		return 0, err
	}
	if n := copy(p, c.early); n > 0 {
		c.early = c.early[n:]
		return n, nil
	}
	return c.read(p)
}

// read reads from the socket, and passes over a deadline that Push set just as a wait was ending.
func (c *client) read(p []byte) (int, error) {
	for {
		if n, err := c.readOnce(p); !errors.Is(err, os.ErrDeadlineExceeded) {
			return n, err
		}
		_ = c.conn.SetReadDeadline(time.Time{})
	}
}

// readOnce has a subscriber turn busy before its input leaves the socket, so that other clients never
// lose sight of that input.
func (c *client) readOnce(p []byte) (int, error) {
	if sub := &c.asSubscriber; sub.listed.Load() {
		sub.busy.Store(false)
		sub.turns.Add(1)
		if err := awaitInput(c.raw); err != nil {
			return 0, err
		}
		sub.busy.Store(true)
	}
	return c.conn.Read(p)
}

// keepOrder comes before the pending commands run. Ordinary commands let the subscribers' input go
// first, and a client that subscribes joins the subscribers.
func (c *client) keepOrder() {
	isWork := func(words []string) bool { return roleOf(words[0]) == working }
	subscribes := func(words []string) bool { return roleOf(words[0]) == subscribing }
	switch {
	case slices.ContainsFunc(c.pending, isWork):
		c.subscribers.remove(&c.asSubscriber)
		c.subscribers.letGoFirst(c.pending)
	case slices.ContainsFunc(c.pending, subscribes):
		c.asSubscriber.busy.Store(true)
		c.subscribers.add(&c.asSubscriber)
	}
}

// answer runs the commands that are pending.
func (c *client) answer() error {
	c.keepOrder()
	for rest := c.pending; len(rest) > 0; {
		rest = rest[c.Do(rest):]
		if err := errors.Join(c.outbox.keepUp(), c.wait()); err != nil {
			return err
		}
	}
	clear(c.pending)
	c.pending = c.pending[:0]
	return nil
}

// wait lasts until a blocking command has its reply. Reading meanwhile shows if the client leaves.
func (c *client) wait() error {
	for c.waiting.Load() {
		room := make([]byte, 4096)
		n, err := c.conn.Read(room)
		c.early = append(c.early, room[:n]...)
		switch {
		case errors.Is(err, os.ErrDeadlineExceeded):
			_ = c.conn.SetReadDeadline(time.Time{})
		case err != nil:
			return err
		case len(c.early) > maxCommandBytes:
			return errTooEarly
		}
	}
	return nil
}

// Reply implements repl.Peer.
func (c *client) Reply(reply engine.Reply, version int) (more bool) {
	if reply.Type == engine.WaitingReply {
		c.waiting.Store(true)
		return false
	}
	c.replies = protocol(version).encode(c.replies, reply)
	return len(c.replies) < batchBytes
}

// Flush implements repl.Peer.
func (c *client) Flush() {
	if batch := c.replies; len(batch) > 0 {
		c.replies = make([]byte, 0, min(len(batch), 1024))
		c.outbox.add(batch)
	}
}

// Push implements repl.Peer. Nobody can wait for a subscriber that does not read, so that subscriber is dropped.
func (c *client) Push(push engine.Push, version int) {
	if c.outbox.full() {
		c.Drop()
		return
	}
	c.outbox.add(protocol(version).encode(nil, push.Reply))
	if push.Ends != "" {
		c.waiting.Store(false)
		_ = c.conn.SetReadDeadline(time.Unix(1, 0)) // A deadline in the past wakes wait.
	}
}

// Drop implements repl.Peer.
func (c *client) Drop() { _ = c.conn.Close() }
