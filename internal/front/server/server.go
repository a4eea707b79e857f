// Package server opens a session to real clients, over the Redis protocol on loopback. A Server
// accepts connections, and gives each a client with a goroutine of its own.
//
// Start at server.go, and then follow a command: decode.go reads it, client.go has the session run
// it, encode.go writes the reply and outbox.go sends that.
package server

import (
	"context"
	"errors"
	"net"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"keyfall/engine"
	"keyfall/internal/repl"
	"keyfall/internal/text"
)

// DefaultPort is one past Redis's own, so that nothing takes keyfall for the real thing.
const DefaultPort = 6380

// Server is an open port.
type Server struct {
	listener    net.Listener
	session     *repl.Session
	unread      atomic.Int64 // the bytes of replies that all clients together have yet to read
	subscribers subscribers
	running     sync.WaitGroup
	stop        context.CancelFunc

	mu   sync.Mutex
	open map[net.Conn]bool // nil once the server is closed
}

// Listen opens a port, or any free port for 0, and serves it until Close.
func Listen(session *repl.Session, port uint16) (*Server, error) {
	address := net.JoinHostPort("127.0.0.1", strconv.Itoa(int(port)))
	listener, err := net.Listen("tcp", address)
	if err != nil {
		if failed, ok := errors.AsType[*net.OpError](err); ok {
			err = failed.Err
		}
		return nil, text.CannotListen.With(text.Plain(address), text.Error(err))
	}
	s := &Server{listener: listener, session: session, open: map[net.Conn]bool{}}
	session.Listening(s.Port())
	ctx, stop := context.WithCancel(context.Background())
	s.stop = stop
	s.running.Go(s.accept)
	s.running.Go(func() { s.pulse(ctx) })
	return s, nil
}

// Port is the port that is open.
func (s *Server) Port() int { return s.listener.Addr().(*net.TCPAddr).Port }

// Close shuts the port and every connection.
func (s *Server) Close() {
	_ = s.listener.Close()
	s.stop()
	s.mu.Lock()
	for conn := range s.open {
		_ = conn.Close()
	}
	s.open = nil
	s.mu.Unlock()
	s.running.Wait()
}

// pulse lets time reach the clients that wait or are subscribed, and so send nothing.
func (s *Server) pulse(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pulseTime):
			s.session.Pulse()
		}
	}
}

func (s *Server) accept() {
	for {
		conn, err := s.listener.Accept()
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil:
			time.Sleep(50 * time.Millisecond) // There are no file descriptors until a client leaves.
		case s.admit(conn):
			s.running.Go(func() {
				defer s.forget(conn)
				s.serveConn(conn.(*net.TCPConn))
			})
		default:
			_, _ = conn.Write(resp2.encode(nil, engine.Error("ERR max number of clients reached")))
			_ = conn.Close()
		}
	}
}

func (s *Server) admit(conn net.Conn) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.open == nil || len(s.open) == maxConnections {
		return false
	}
	s.open[conn] = true
	return true
}

func (s *Server) forget(conn net.Conn) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.open, conn)
}
