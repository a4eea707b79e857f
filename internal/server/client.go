package server

import (
	"errors"
	"io"
	"net"
	"time"

	"keyfall/engine"
	"keyfall/internal/repl"
)

// A client is one connection. Its commands are gathered for as long as more have already arrived,
// and then run together, so that a pipeline takes one turn at the session and one write.
type client struct {
	*repl.Connection
	conn     io.Reader
	outbox   *outbox
	protocol protocol

	waiting [][]string
	replies []byte
}

var errQuit = errors.New("the client said QUIT")

func (s *Server) serveConn(conn *net.TCPConn) {
	c := &client{Connection: s.session.Connect(), conn: conn, protocol: resp2, outbox: newOutbox(conn, &s.unread, stallTime)}
	err := c.serve()
	c.Close()
	if !errors.Is(err, errStalled) && c.outbox.drainTo(0) == nil {
		// Closing with input unread would reset the connection, and could lose the last reply.
		_ = conn.CloseWrite()
		_ = conn.SetReadDeadline(time.Now().Add(time.Second))
		_, _ = io.Copy(io.Discard, conn)
	}
	_ = conn.Close()
	c.outbox.close()
}

// serve answers commands until there is a reason to stop, and returns that.
func (c *client) serve() error {
	commands := newDecoder(c)
	for {
		words, err := commands.next()
		if malformed, ok := errors.AsType[protocolError](err); ok {
			return errors.Join(c.answer(), c.send(engine.Error(malformed.Error())), err)
		}
		if err == nil {
			err = c.handle(words)
		}
		if err != nil {
			return err
		}
	}
}

// Read is called when all that has arrived is decoded, which is the moment to answer it.
func (c *client) Read(p []byte) (int, error) {
	if err := c.answer(); err != nil {
		return 0, err
	}
	return c.conn.Read(p)
}

func (c *client) handle(words []string) error {
	own := findOwn(words)
	if own != nil {
		if err := c.answer(); err != nil {
			return err
		}
	}
	// The engine cannot queue these, and says so.
	if own == nil || c.InTransaction() && own.Name != "QUIT" && own.Name != "RESET" {
		c.waiting = append(c.waiting, words)
		return nil
	}
	if err := c.send(own.run(c, words)); err != nil || own.Name != "QUIT" {
		return err
	}
	return errQuit
}

// answer runs the commands that are waiting.
func (c *client) answer() error {
	for rest := c.waiting; len(rest) > 0; {
		rest = rest[c.Do(rest, c.gather):]
		if len(rest) == 0 || len(c.replies) >= batchBytes {
			batch := c.replies
			c.replies = make([]byte, 0, min(len(batch), 1024))
			if err := c.outbox.post(batch); err != nil {
				return err
			}
		}
	}
	clear(c.waiting)
	c.waiting = c.waiting[:0]
	return nil
}

func (c *client) gather(reply engine.Reply) (more bool) {
	c.replies = c.protocol.encode(c.replies, reply)
	return len(c.replies) < batchBytes
}

func (c *client) send(reply engine.Reply) error {
	return c.outbox.post(c.protocol.encode(nil, reply))
}
