package server

import (
	"bufio"
	"io"
	"net"
	"regexp"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"keyfall/internal/repl"
)

func TestAMonitorHearsOtherClients(t *testing.T) {
	onBoth(t, func(t *testing.T, address net.Addr, c *redis.Client) {
		c.Ping(t.Context())
		monitor := say(t, address, "MONITOR\r\n")
		hears(t, monitor, "+OK\r\n")
		c.Set(t.Context(), "k", "two words", 0)
		line, _ := bufio.NewReader(monitor).ReadString('\n')
		if !regexp.MustCompile(`^\+\d{10}\.\d{6} \[0 \S+:\S+\] "set" "k" "two words"\r\n$`).MatchString(line) {
			t.Errorf("got %q", line)
		}
	})
}

func isClosed(t *testing.T, conn net.Conn) {
	t.Helper()
	if rest, err := io.ReadAll(conn); err != nil || len(rest) > 0 {
		t.Errorf("got %.80q, %v", rest, err)
	}
}

func TestClientKillClosesTheSocket(t *testing.T) {
	onBoth(t, func(t *testing.T, address net.Addr, c *redis.Client) {
		subscriber := say(t, address, "SUBSCRIBE a\r\n")
		hears(t, subscriber, "*3\r\n$9\r\nsubscribe\r\n$1\r\na\r\n:1\r\n")
		if killed := c.ClientKillByFilter(t.Context(), "TYPE", "pubsub").Val(); killed != 1 {
			t.Errorf("%d were closed", killed)
		}
		isClosed(t, subscriber)
	})
}

func atPrompt(t *testing.T, s *Server, lines ...string) {
	t.Helper()
	for _, line := range lines {
		s.session.Run(t.Context(), line, func(r repl.Result) {
			if r.Problem != nil {
				t.Fatalf("%s: %v", line, r.Problem)
			}
		})
	}
}

// stalledSubscriber is a real client that has been stalled at the prompt.
func stalledSubscriber(t *testing.T) (*Server, net.Conn) {
	s := listen(t)
	conn := say(t, s.listener.Addr(), "SUBSCRIBE a\r\n")
	hears(t, conn, "*3\r\n$9\r\nsubscribe\r\n$1\r\na\r\n:1\r\n")
	atPrompt(t, s, ":stall client-1")
	return s, conn
}

// sendAndAwait sends commands that get no reply, and waits until the server has run so many in all.
func sendAndAwait(t *testing.T, s *Server, conn net.Conn, commands string, total int64) {
	t.Helper()
	if _, err := io.WriteString(conn, commands); err != nil {
		t.Fatal(err)
	}
	deadline := time.Now().Add(time.Minute)
	for s.session.Look(0, 0).Stats.Commands < total {
		if time.Now().After(deadline) {
			t.Fatal("the commands did not run")
		}
		time.Sleep(time.Millisecond)
	}
}

func TestRepliesThatWaitedKeepTheirProtocolAndEndNoWait(t *testing.T) {
	s := listen(t)
	conn := say(t, s.listener.Addr(), "HELLO 3\r\nECHO ready\r\n")
	replies := bufio.NewReader(conn)
	for line := ""; line != "ready\r\n"; {
		line = readLine(t, replies)
	}
	atPrompt(t, s, ":stall client-1")
	sendAndAwait(t, s, conn, "GET a\r\nRESET\r\nBLPOP q 0\r\nECHO b\r\n", 5)
	atPrompt(t, s, ":stall client-1 off")
	hears(t, conn, "_\r\n+RESET\r\n")
	atPrompt(t, s, "RPUSH q x")
	hears(t, conn, "*2\r\n$1\r\nq\r\n$1\r\nx\r\n$1\r\nb\r\n")
}

func readLine(t *testing.T, replies *bufio.Reader) string {
	t.Helper()
	line, err := replies.ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return line
}

func TestAStalledRealClientGetsAllThatWaited(t *testing.T) {
	s, conn := stalledSubscriber(t)
	atPrompt(t, s, "PUBLISH a b")
	sendAndAwait(t, s, conn, "PING\r\n", 3)
	if used := s.session.Look(0, 0).Used; used == 0 {
		t.Error("the buffer takes no memory")
	}
	atPrompt(t, s, ":stall client-1 off")
	hears(t, conn, "*3\r\n$7\r\nmessage\r\n$1\r\na\r\n$1\r\nb\r\n*2\r\n$4\r\npong\r\n$0\r\n\r\n")
}

func TestALimitOrAKillClosesAStalledRealClient(t *testing.T) {
	for _, limit := range []string{"CONFIG SET maxmemory-clients 200kb", ":machine 12500kb"} {
		s, conn := stalledSubscriber(t)
		atPrompt(t, s, limit, ":repeat 10000 PUBLISH a hello")
		isClosed(t, conn)
	}
}
