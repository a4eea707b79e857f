package server

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"keyfall/internal/testenv"
)

func run(t *testing.T, stdin, program string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), testenv.Need(t, program), args...)
	command.Stdin = strings.NewReader(stdin)
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", program, args, err, out)
	}
	return string(out)
}

func contains(t *testing.T, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("want %q in\n%s", want, got)
		}
	}
}

func TestRedisCLI(t *testing.T) {
	port := testenv.Serve(t).Port
	cli := func(stdin string, args ...string) string {
		return run(t, stdin, "redis-cli", append([]string{"-p", port, "--no-raw"}, args...)...)
	}
	var pipeline strings.Builder
	for i := range 5000 {
		pipeline.WriteString(frame("SET", fmt.Sprint("k:", i), "v"))
	}
	contains(t, cli(pipeline.String(), "--pipe"), "errors: 0, replies: 5000")
	if keys := strings.Fields(cli("", "--scan", "--pattern", "k:1??")); len(keys) != 100 {
		t.Errorf("--scan found %d keys, want 100", len(keys))
	}
	contains(t, cli("HSET h f 1\nHGETALL h\n"), "1) \"f\"\n2) \"1\"")
	contains(t, cli("", "-3", "HGETALL", "h"), `1# "f" => "1"`)
	contains(t, cli("", "-n", "2", "DBSIZE"), "(integer) 0")
	contains(t, cli("help getex\n"), "key [EX seconds|PX milliseconds|")
}

func TestRedisCLIFindsBigAndHotKeys(t *testing.T) {
	port := testenv.Serve(t).Port
	cli := func(stdin string, args ...string) string {
		return run(t, stdin, "redis-cli", append([]string{"-p", port}, args...)...)
	}
	cli("CONFIG SET maxmemory-policy allkeys-lfu\nRPUSH queue a b c\nSET page x\nGET page\n")
	contains(t, cli("", "--bigkeys"), `found "queue" has 3 items`)
	contains(t, cli("", "--memkeys"), `string found "page" has`)
	contains(t, cli("", "--hotkeys"), `keyname: "page"`)
}

func TestRedisBenchmark(t *testing.T) {
	port := testenv.Serve(t).Port
	out := run(t, "", "redis-benchmark", "-p", port, "-n", "2000", "-P", "16", "--csv", "-t", "ping,set,get,incr,lpush,zadd")
	contains(t, out, `"PING_INLINE"`, `"SET"`, `"GET"`, `"ZADD"`)
	contains(t, run(t, "", "redis-cli", "-p", port, "LLEN", "mylist"), "2000\n")
}

func TestGoRedisWithItsOwnClock(t *testing.T) {
	keyfall := testenv.Serve(t, "--explain")
	c := redis.NewClient(&redis.Options{Addr: "127.0.0.1:" + keyfall.Port, ClientName: "shop", DB: 1})
	defer c.Close()
	ctx := t.Context()
	c.Set(ctx, "cart\x1b[2J", "x", 0)
	c.ExpireAt(ctx, "cart\x1b[2J", time.Now().Add(time.Hour))
	if ttl, err := c.TTL(ctx, "cart\x1b[2J").Result(); ttl < 59*time.Minute || ttl > time.Hour {
		t.Errorf("the TTL is %v, %v", ttl, err)
	}
	c.Set(ctx, "cart\x1b[2J", "y", 0)
	log := keyfall.Stop(t)
	contains(t, log, `shop (client 1)> set "cart\x1b[2J" y`, ":lesson keep-or-clear")
	if strings.Contains(log, "\x1b") {
		t.Errorf("an escape byte is in the log: %q", log)
	}
}

func TestThePythonExamples(t *testing.T) {
	const python = "/usr/bin/python3" // the one that Debian's python3-redis is for
	if exec.Command(python, "-c", "import redis").Run() != nil {
		testenv.Missing(t, "needs python3-redis")
	}
	for example, want := range map[string]string{
		"scan_cleaner.py": "before: 2500\npages: 3\nafter: 1 ['session:admin']\n",
		"zset_sweeper.py": "swept: ['order:1']\nleft: ['order:2']\n",
	} {
		port := testenv.Serve(t).Port
		contains(t, run(t, "", python, "../../docs/examples/"+example, port), want)
	}

	t.Run("the sweeper clears a backlog of several batches", func(t *testing.T) {
		port := testenv.Serve(t).Port
		var backlog strings.Builder
		for i := range 250 {
			fmt.Fprintf(&backlog, "ZADD deadlines 1 old:%d\n", i)
		}
		run(t, backlog.String(), "redis-cli", "-p", port)
		contains(t, run(t, "", python, "../../docs/examples/zset_sweeper.py", port), "'order:1']\nleft: ['order:2']\n")
	})
}
