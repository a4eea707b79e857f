package server

import (
	"bufio"
	"errors"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"keyfall/internal/dev/testenv"
)

func serveManual(t *testing.T, flags ...string) (net.Addr, *redis.Client) {
	served := testenv.Serve(t, append([]string{"--clock", "manual"}, flags...)...)
	at, _ := net.ResolveTCPAddr("tcp", "127.0.0.1:"+served.Port)
	return at, clientOf(t, at)
}

func TestAManualClock(t *testing.T) {
	at, c := serveManual(t, "--start", "2030-01-01")
	ctx := t.Context()
	waiter := say(t, at, "BLPOP q 3600\r\n")
	untilFlagged(t, c, "b", 1)
	c.Set(ctx, "k", 1, 24*time.Hour)
	time.Sleep(20 * time.Millisecond)
	if ttl, now := c.PTTL(ctx, "k").Val(), c.Time(ctx).Val(); ttl != 24*time.Hour || now.UTC().Format(time.DateTime) != "2030-01-01 00:00:00" {
		t.Errorf("the TTL is %v at %v", ttl, now)
	}
	if err := c.Do(ctx, "keyfall.skip", "24h", "1ms").Err(); err != nil || c.Exists(ctx, "k").Val() != 0 {
		t.Errorf("the key outlived the skip: %v", err)
	}
	hears(t, waiter, "*-1\r\n")
	if err := c.Do(ctx, "KEYFALL.SKIP", "soon").Err(); err == nil || !strings.Contains(err.Error(), "soon") {
		t.Errorf("a bad length gave %v", err)
	}
	reply, _ := bufio.NewReader(say(t, listen(t).listener.Addr(), "KEYFALL.SKIP 1s\r\n")).ReadString('\n')
	if !strings.HasPrefix(reply, "-ERR unknown command") {
		t.Errorf("without the flag: %q", reply)
	}
}

func TestASkipOfExactlyTheTTLAlwaysEndsIt(t *testing.T) {
	_, c := serveManual(t)
	ctx := t.Context()
	for _, others := range []int{0, 5000} {
		for _, cycle := range []string{"1", "0"} {
			c.Do(ctx, "KEYFALL.RESET")
			c.Do(ctx, "DEBUG", "SET-ACTIVE-EXPIRE", cycle)
			c.Eval(ctx, "for i=1,ARGV[1]+0 do redis.call('SET','s'..i,1,'EX',9999) end", nil, others)
			c.Set(ctx, "k", 1, time.Minute)
			c.Set(ctx, "later", 1, time.Minute+time.Millisecond)
			c.Do(ctx, "HSETEX", "h", "EX", 60, "FIELDS", 1, "f", 1)
			start := c.Time(ctx).Val()
			c.Do(ctx, "KEYFALL.SKIP", "59999ms")
			if left := c.PTTL(ctx, "k").Val(); left != time.Millisecond {
				t.Errorf("with %d other keys, %v is left just before", others, left)
			}
			c.Do(ctx, "KEYFALL.SKIP", "1ms")
			if key, field := c.Get(ctx, "k").Val(), c.HGet(ctx, "h", "f").Val(); key != "" || field != "" {
				t.Errorf("with %d other keys and the cycle at %s, the key holds %q and the field %q", others, cycle, key, field)
			}
			if passed, left := c.Time(ctx).Val().Sub(start), c.PTTL(ctx, "later").Val(); passed != time.Minute || left != time.Millisecond {
				t.Errorf("%v passed, and the later key has %v left", passed, left)
			}
		}
	}
}

func TestASkipInNanosecondsIsRefused(t *testing.T) {
	_, c := serveManual(t)
	ctx := t.Context()
	start := c.Time(ctx).Val()
	for _, d := range []time.Duration{time.Millisecond, time.Second, 24 * time.Hour, time.Minute - 1234} {
		err := c.Do(ctx, "KEYFALL.SKIP", d).Err()
		if err == nil || !strings.Contains(err.Error(), "nanoseconds") || !strings.HasSuffix(err.Error(), d.Round(time.Millisecond).String()) {
			t.Errorf("%v gave %v", d, err)
		}
	}
	for _, length := range []string{(24 * time.Hour).String(), "1000000s", "86400", "0"} {
		c.Do(ctx, "KEYFALL.SKIP", length)
	}
	if passed := c.Time(ctx).Val().Sub(start); passed != 48*time.Hour+1_000_000*time.Second {
		t.Errorf("%v passed", passed)
	}
}

func TestAResetGoesBackToTheStart(t *testing.T) {
	at, c := serveManual(t, "--explain")
	ctx := t.Context()
	start := c.Time(ctx).Val()
	subscriber := say(t, at, "SUBSCRIBE news\r\n")
	hears(t, subscriber, "*3\r\n$9\r\nsubscribe\r\n$4\r\nnews\r\n:1\r\n")
	queuing := say(t, at, "SELECT 2\r\nMULTI\r\nSET q 1\r\n")
	hears(t, queuing, "+OK\r\n+OK\r\n+QUEUED\r\n")
	watching := say(t, at, "WATCH k\r\nMULTI\r\n")
	hears(t, watching, "+OK\r\n+OK\r\n")
	c.Set(ctx, "k", 1, 0)
	c.Do(ctx, "KEYFALL.SKIP", "1h")

	if err := c.Do(ctx, "keyfall.reset").Err(); err != nil {
		t.Fatal(err)
	}
	if now, err := c.Time(ctx).Val(), c.Get(ctx, "k").Err(); !now.Equal(start) || !errors.Is(err, redis.Nil) {
		t.Errorf("it is %v, not %v, and GET gave %v", now, start, err)
	}
	c.Publish(ctx, "news", "hi")
	hears(t, subscriber, frame("message", "news", "hi"))
	_, _ = queuing.Write([]byte("EXEC\r\nGET q\r\n"))
	hears(t, queuing, "*1\r\n+OK\r\n$1\r\n1\r\n")
	_, _ = watching.Write([]byte("EXEC\r\n"))
	hears(t, watching, "*-1\r\n")
}

func TestAResetBringsBackTheDump(t *testing.T) {
	dump := filepath.Join(t.TempDir(), "dump.rdb")
	if err := os.WriteFile(dump, []byte("REDIS0003\x00\x01k\x01v\xff"), 0o600); err != nil {
		t.Fatal(err)
	}
	_, c := serveManual(t, "--open", dump)
	ctx := t.Context()
	for range 2 {
		if got := c.GetDel(ctx, "k").Val(); got != "v" {
			t.Errorf("k holds %q", got)
		}
		c.Do(ctx, "KEYFALL.RESET")
	}
}
