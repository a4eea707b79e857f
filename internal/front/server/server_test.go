package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"keyfall/internal/repl"
)

func listen(t *testing.T) *Server {
	t.Helper()
	session := repl.New(repl.Options{Start: func() int64 { return time.Now().UnixMilli() }, Wall: time.Now})
	s, err := Listen(session, 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

func dial(t *testing.T, address net.Addr) net.Conn {
	t.Helper()
	conn, err := net.Dial(address.Network(), address.String())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(2 * time.Minute))
	return conn
}

// exchange sends bytes and then QUIT, and returns all that comes back.
func exchange(t *testing.T, address net.Addr, wire string) string {
	t.Helper()
	conn := dial(t, address)
	defer conn.Close()
	if _, err := io.WriteString(conn, wire+"QUIT\r\n"); err != nil {
		t.Fatal(err)
	}
	got, err := io.ReadAll(conn)
	if err != nil {
		t.Fatalf("after %q: %v", got, err)
	}
	return string(got)
}

func expect(t *testing.T, s *Server, wire, want string) {
	t.Helper()
	if got := exchange(t, s.listener.Addr(), wire); got != want {
		t.Errorf("%.80q got %.200q, want %q", wire, got, want)
	}
}

func TestThePortIsOnLoopbackAndATakenOneIsNamed(t *testing.T) {
	s := listen(t)
	if ip := s.listener.Addr().(*net.TCPAddr).IP; !ip.IsLoopback() {
		t.Errorf("listening on %v", ip)
	}
	_, err := Listen(s.session, uint16(s.Port()))
	if want := fmt.Sprintf("Cannot listen on 127.0.0.1:%d", s.Port()); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestColonCommandsAreOutOfReach(t *testing.T) {
	s, file := listen(t), filepath.Join(t.TempDir(), "saved")
	for _, wire := range []string{":save " + file + "\r\n", frame(":save", file), frame(":skip", "1h"), "help\r\n"} {
		if got := exchange(t, s.listener.Addr(), wire); !strings.HasPrefix(got, "-ERR unknown command") {
			t.Errorf("%q got %q", wire, got)
		}
	}
	if _, err := os.Stat(file); err == nil {
		t.Error("a client wrote a file")
	}
}

func TestARequestFromABrowserIsDroppedUnrun(t *testing.T) {
	s := listen(t)
	for _, opening := range []string{
		"POST / HTTP/1.1\r\nHost: localhost\r\n\r\n", "GET /x HTTP/1.1\r\n", "OPTIONS * HTTP/1.1\r\n", "DEL /a HTTP/1.0\r\n",
	} {
		expect(t, s, opening+"SET planted 1\r\n", "")
	}
	expect(t, s, "DBSIZE\r\nSET /page HTTP\r\n", ":0\r\n+OK\r\n+OK\r\n")
}

func TestWhatIsPastALimitClosesThatConnectionAlone(t *testing.T) {
	s := listen(t)
	bystander := dial(t, s.listener.Addr())
	for wire, problem := range map[string]string{
		strings.Repeat("a", maxInlineBytes+1):            "too big inline request",
		fmt.Sprintf("*%d\r\n", maxArguments+1):           "invalid multibulk length",
		fmt.Sprintf("*1\r\n$%d\r\n", maxArgumentBytes+1): "invalid bulk length",
		"*1\r\n$2\r\nPING\r\n":                           "a bulk string is longer than its length says",
	} {
		expect(t, s, "PING\r\n"+wire, "+PONG\r\n-ERR Protocol error: "+problem+"\r\n")
	}
	_, _ = io.WriteString(bystander, "QUIT\r\n")
	if got, _ := io.ReadAll(bystander); string(got) != "+OK\r\n" {
		t.Errorf("the bystander got %q", got)
	}
}

func TestConnectionsAreLimited(t *testing.T) {
	s := listen(t)
	for range maxConnections {
		s.admit(&net.TCPConn{})
	}
	if got, _ := io.ReadAll(dial(t, s.listener.Addr())); string(got) != "-ERR max number of clients reached\r\n" {
		t.Errorf("got %q", got)
	}
}

func TestAStalledClientHoldsNobodyUp(t *testing.T) {
	s := listen(t)
	stalled := dial(t, s.listener.Addr())
	_, _ = io.WriteString(stalled, "SETRANGE big 1000000 x\r\n"+strings.Repeat("GET big\r\n", 1000))
	for deadline := time.Now().Add(time.Minute); s.unread.Load() <= maxUnread; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the replies never piled up")
		}
	}
	_, _ = io.WriteString(dial(t, s.listener.Addr()), "*2\r\n$3\r\nGE")
	expect(t, s, "STRLEN big\r\n", ":1000001\r\n+OK\r\n")
	if unread := s.unread.Load(); unread > maxUnread+2<<20 {
		t.Errorf("%d bytes are held for it", unread)
	}
}

func TestAClientThatReadsNothingIsGivenUp(t *testing.T) {
	reader, writer := io.Pipe()
	var totalUnread atomic.Int64
	o := newOutbox(writer, &totalUnread, time.Millisecond)
	o.add(make([]byte, maxUnread+1))
	err := o.keepUp()
	_ = reader.Close()
	o.close()
	if !errors.Is(err, errStalled) || totalUnread.Load() != 0 {
		t.Errorf("got %v, with %d bytes still counted", err, totalUnread.Load())
	}
}

// Each client adds to one counter by WATCH and MULTI, while the learner looks and types.
func TestFiftyClientsAtOnce(t *testing.T) {
	const clients, rounds = 50, 4
	s, ctx := listen(t), t.Context()
	var all sync.WaitGroup
	for i := range clients {
		all.Go(func() {
			c := redis.NewClient(&redis.Options{Addr: s.listener.Addr().String(), Protocol: 2 + i%2, ReadTimeout: time.Minute})
			defer c.Close()
			for done := 0; done < rounds; {
				if err := addOne(ctx, c); err == nil {
					done++
				} else if !errors.Is(err, redis.TxFailedErr) {
					t.Error(err)
					return
				}
			}
		})
	}
	all.Go(func() {
		for range 100 {
			s.session.Tick()
			s.session.Look(0, 10)
			s.session.Run(ctx, ":why n", func(repl.Result) {})
		}
	})
	all.Wait()
	expect(t, s, "INCRBY n 0\r\n", fmt.Sprintf(":%d\r\n+OK\r\n", clients*rounds))
}

func addOne(ctx context.Context, c *redis.Client) error {
	return c.Watch(ctx, func(tx *redis.Tx) error {
		n, err := tx.Get(ctx, "n").Int()
		if err != nil && !errors.Is(err, redis.Nil) {
			return err
		}
		_, err = tx.TxPipelined(ctx, func(p redis.Pipeliner) error { return p.Set(ctx, "n", n+1, 0).Err() })
		return err
	}, "n")
}
