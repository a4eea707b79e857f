package server

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"keyfall/internal/dev/testenv"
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
	const python = "/usr/bin/python3" // Debian's python3-redis is for this Python.
	if exec.Command(python, "-c", "import redis").Run() != nil {
		testenv.Missing(t, "needs python3-redis")
	}
	for example, want := range map[string]string{
		"scan_cleaner.py": "before: 2500\npages: 3\nafter: 1 ['session:admin']\n",
		"zset_sweeper.py": "swept: ['order:1']\nleft: ['order:2']\n",
	} {
		port := testenv.Serve(t).Port
		contains(t, run(t, "", python, "../../../docs/examples/"+example, port), want)
	}

	contains(t, run(t, "", python, "../../../docs/examples/test_session.py", testenv.Serve(t, "--clock", "manual").Port), "passed")

	t.Run("the sweeper clears a backlog of several batches", func(t *testing.T) {
		port := testenv.Serve(t).Port
		var backlog strings.Builder
		for i := range 250 {
			fmt.Fprintf(&backlog, "ZADD deadlines 1 old:%d\n", i)
		}
		run(t, backlog.String(), "redis-cli", "-p", port)
		contains(t, run(t, "", python, "../../../docs/examples/zset_sweeper.py", port), "'order:1']\nleft: ['order:2']\n")
	})
}

// Each program uses a library as its README shows, and prints what came of it.
func TestRealLibraries(t *testing.T) {
	if !testenv.Long() {
		t.Skip("builds three Go programs, so it runs only with CI=true")
	}
	const folder = "testdata/libraries"
	goProgram := func(name string) []string { return []string{"go", "-C", folder, "run", "./" + name} }
	for library, c := range map[string]struct {
		ready, command []string
		want           string
	}{
		"redis-py": {
			[]string{"/usr/bin/python3", "-c", "import redis"}, []string{"/usr/bin/python3", folder + "/lock.py"},
			"first True, second False, extended 40, after expiry True, late release refused, left 0\n",
		},
		"redsync":    {nil, goProgram("redsync"), "first true, second false, extended true, released true, then true\n"},
		"redislock":  {nil, goProgram("redislock"), "second false, ttl 1m0s, after expiry true, late release false\n"},
		"redis_rate": {nil, goProgram("redisrate"), "allowed 5 of 8, retry after 12s, a minute later 5 of 8\n"},
		"rate-limiter-flexible": {
			[]string{"node", "-e", "require('./" + folder + "/node_modules/ioredis')"}, []string{"node", folder + "/limiter.js"},
			"allowed 3 of 5, a minute later 3 of 5\n",
		},
	} {
		t.Run(library, func(t *testing.T) {
			if c.ready == nil {
				t.Setenv("GOPROXY", "off")
				c.ready = []string{"go", "-C", folder, "mod", "download"}
			}
			if exec.Command(c.ready[0], c.ready[1:]...).Run() != nil {
				testenv.Missing(t, "needs "+library+", which .ci/run installs")
			}
			port := testenv.Serve(t, "--clock", "manual").Port
			contains(t, run(t, "", c.command[0], append(c.command[1:], port)...), c.want)
		})
	}
}
