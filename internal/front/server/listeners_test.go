package server

import (
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"keyfall/internal/dev/testenv"
	"keyfall/internal/repl"
)

func onBoth(t *testing.T, test func(*testing.T, net.Addr, *redis.Client)) {
	for name, address := range map[string]func(*testing.T) net.Addr{
		"keyfall": func(t *testing.T) net.Addr { return listen(t).listener.Addr() },
		"Redis":   func(t *testing.T) net.Addr { return &net.UnixAddr{Net: "unix", Name: testenv.Redis(t)} },
	} {
		t.Run(name, func(t *testing.T) {
			at := address(t)
			test(t, at, clientOf(t, at))
		})
	}
}

func clientOf(t *testing.T, address net.Addr) *redis.Client {
	c := redis.NewClient(&redis.Options{Network: address.Network(), Addr: address.String(), ReadTimeout: time.Minute})
	t.Cleanup(func() { _ = c.Close() })
	return c
}

// untilFlagged waits until CLIENT LIST has so many clients with a flag.
func untilFlagged(t *testing.T, c *redis.Client, flag string, n int) {
	t.Helper()
	for start := time.Now(); strings.Count(c.ClientList(t.Context()).Val(), " flags="+flag) != n; time.Sleep(time.Millisecond) {
		if time.Since(start) > time.Minute {
			t.Fatalf("want %d with the flag %s:\n%s", n, flag, c.ClientList(t.Context()).Val())
		}
	}
}

func say(t *testing.T, address net.Addr, wire string) net.Conn {
	conn := dial(t, address)
	if _, err := io.WriteString(conn, wire); err != nil {
		t.Fatal(err)
	}
	return conn
}

func hears(t *testing.T, conn net.Conn, want string) {
	t.Helper()
	got := make([]byte, len(want))
	if _, err := io.ReadFull(conn, got); err != nil || string(got) != want {
		t.Fatalf("got %q, %v; want %q", got, err, want)
	}
}

func TestTheFirstToWaitIsServedFirst(t *testing.T) {
	onBoth(t, func(t *testing.T, at net.Addr, c *redis.Client) {
		var waiting []net.Conn
		for i, wire := range []string{
			"BZPOPMIN q 0\r\n", "BLPOP q 0\r\n", "BLPOP other q 0\r\nPING\r\n",
			"BLMOVE q next LEFT LEFT 0\r\n", "BRPOP next 0\r\n",
		} {
			waiting = append(waiting, say(t, at, wire))
			untilFlagged(t, c, "b", i+1)
		}
		_ = waiting[1].Close() // A client that has left takes nothing.
		untilFlagged(t, c, "b", 4)
		if n := c.RPush(t.Context(), "q", "a", "b", "c").Val(); n != 3 {
			t.Errorf("RPUSH gave %d", n)
		}
		hears(t, waiting[2], frame("q", "a")+"+PONG\r\n")
		hears(t, waiting[3], "$1\r\nb\r\n")
		hears(t, waiting[4], frame("next", "b"))
		untilFlagged(t, c, "b", 1)
		if left := c.LRange(t.Context(), "q", 0, -1).Val(); fmt.Sprint(left) != "[c]" {
			t.Errorf("%v is left", left)
		}
	})
}

func TestExpiredEventsAreLateAmongManyKeys(t *testing.T) {
	onBoth(t, func(t *testing.T, at net.Addr, c *redis.Client) {
		ctx := t.Context()
		c.ConfigSet(ctx, "notify-keyspace-events", "Ex")
		events := c.Subscribe(ctx, "__keyevent@0__:expired")
		defer events.Close()
		untilFlagged(t, c, "P", 1)
		c.Set(ctx, "alone", 1, 50*time.Millisecond)
		if first, err := events.ReceiveMessage(ctx); err != nil || first.Payload != "alone" { // No command moves the clock.
			t.Fatal(first, err)
		}
		c.Eval(ctx, "for i=1,30000 do redis.call('SET','s'..i,1,'EX',9999) end for i=1,20 do redis.call('SET','o'..i,1,'PX',1) end", nil)
		time.Sleep(time.Second)
		if deleted := 30_020 - c.DBSize(ctx).Val(); deleted < 0 || deleted > 5 {
			t.Errorf("%d of 20 were deleted and announced within a second", deleted)
		}
	})
}

func TestASubscriberThatDoesNotReadIsDropped(t *testing.T) {
	at := listen(t).listener.Addr()
	c, megabyte := clientOf(t, at), strings.Repeat("x", 1<<20)
	say(t, at, "SUBSCRIBE news\r\n")
	untilFlagged(t, c, "P", 1)
	for range 2 * maxUnread >> 20 {
		c.Publish(t.Context(), "news", megabyte)
	}
	untilFlagged(t, c, "P", 0)
}

func TestListenersFollowTheKeyspace(t *testing.T) {
	s := listen(t)
	at := s.listener.Addr()
	subscriber := say(t, at, "SUBSCRIBE news\r\n")
	waiter := say(t, at, "SELECT 2\r\nBLPOP q 0\r\n")
	untilFlagged(t, clientOf(t, at), "b", 1)
	hears(t, subscriber, "*3\r\n$9\r\nsubscribe\r\n$4\r\nnews\r\n:1\r\n")
	var last repl.Result
	for _, line := range []string{"SET k v", ":undo", ":reset", "PUBLISH news hi", "SELECT 2", "RPUSH q a", ":undo"} {
		s.session.Run(t.Context(), line, func(r repl.Result) { last = r })
	}
	hears(t, subscriber, frame("message", "news", "hi"))
	hears(t, waiter, "+OK\r\n"+frame("q", "a"))
	if last.Problem == nil {
		t.Error(":undo took back an element that a real client has")
	}
}

// go-redis sends SUBSCRIBE and UNSUBSCRIBE without waiting for the reply.
func TestACommandDoesNotOvertakeASubscribersEarlierOne(t *testing.T) {
	if !canPeek {
		t.Skip("this system keeps no such order")
	}
	at := listen(t).listener.Addr()
	c, ctx := clientOf(t, at), t.Context()
	for round := range 100 {
		if round == 50 {
			for range fewSubscribers {
				say(t, at, "SUBSCRIBE other\r\n")
			}
		}
		receivers := func(after string, err error, want int64) {
			if got := c.Publish(ctx, "news", "hi").Val(); err != nil || got != want {
				t.Fatalf("round %d: after %s, %d got the message: %v", round, after, got, err)
			}
		}
		news := c.Subscribe(ctx, "news")
		receivers("the first SUBSCRIBE", nil, 1)
		receivers("UNSUBSCRIBE", news.Unsubscribe(ctx, "news"), 0)
		receivers("PSUBSCRIBE", news.PSubscribe(ctx, "n*"), 1)
		receivers("closing", news.Close(), 0)
	}
}

func TestAClientThatLeavesBeforeItsExpireGetsANote(t *testing.T) {
	s := listen(t)
	exchange(t, s.listener.Addr(), "INCR hits:1\r\nEXPIRE hits:1 60\r\nINCR hits:2\r\n")
	var ids []string
	for _, r := range s.session.Tick() {
		for _, note := range r.Notes {
			ids = append(ids, note.ID)
		}
	}
	if fmt.Sprint(ids) != "[expire-never-came]" {
		t.Errorf("the notes are %v", ids)
	}
}
