package lab

import (
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/redis/go-redis/v9"

	"keyfall/internal/analysis/trace/tracetest"
	"keyfall/internal/dev/testenv"
	"keyfall/internal/text"
)

// The policy is LFU, since in so short a run LRU turns on where its clock's seconds happen to fall.
func TestAWarmStartHasTheHitsOfTheRealServer(t *testing.T) {
	const (
		keys     = 20_000
		requests = 20_000
		batch    = 100
	)
	server := testenv.Connect(t, testenv.Redis(t, "--maxmemory", "5mb", "--maxmemory-policy", "allkeys-lfu"))
	pages := rand.NewZipf(rand.New(rand.NewPCG(1, 1)), 1.01, 20, keys)
	// serve is a cache-aside application. It writes down what MONITOR would show.
	serve := func(requests int) (log string, hitRatio float64) {
		var lines strings.Builder
		hits := 0
		for range requests / batch {
			now := float64(time.Now().UnixMicro()) / 1e6
			reads, _ := server.Pipelined(t.Context(), func(p redis.Pipeliner) error {
				for range batch {
					fmt.Fprintf(&lines, "%.6f [0 127.0.0.1:1] \"GET\" %q\n", now,
						p.Get(t.Context(), fmt.Sprint("page:", pages.Uint64())).Args()[1])
				}
				return nil
			})
			for _, read := range reads {
				name := fmt.Sprint(read.Args()[1])
				if read.Err() == nil {
					hits++
				} else {
					value := strings.Repeat("x", 100+int(name[len(name)-1]-'0')*60)
					server.Send("SET " + name + " " + value + " EX 3600")
					fmt.Fprintf(&lines, "%.6f [0 127.0.0.1:1] \"SET\" %q %q \"EX\" \"3600\"\n", now, name, value)
				}
			}
		}
		return lines.String(), float64(hits) / float64(requests)
	}
	serve(3 * requests)
	dump := server.SaveDump()
	trace := filepath.Join(t.TempDir(), "monitor.log")
	log, want := serve(requests)
	if err := os.WriteFile(trace, []byte(log), 0o600); err != nil {
		t.Fatal(err)
	}
	replay := func(flags string) float64 {
		env := envWith("")
		env.Open = func(name string) (fs.File, error) { return os.Open(name) }
		r, err := try("policies --policy allkeys-lfu --maxmemory 5mb --trace "+trace+flags, env)
		if err != nil {
			t.Fatal(err)
		}
		return r.outcome.(*comparison).of("allkeys-lfu").HitRatio
	}
	warm := replay(" --snapshot " + dump)
	cold := replay("")
	t.Logf("Redis %.3f, warm %.3f, cold %.3f", want, warm, cold)
	if math.Abs(warm-want) > 0.02 || math.Abs(cold-want) < 0.05 {
		t.Fail()
	}
}

func warmEnv(dump, trace string) Env {
	env := envWith("")
	env.Open = fstest.MapFS{"dump": {Data: []byte(dump)}, "trace": {Data: []byte(trace)}}.Open
	return env
}

func runWarm(t *testing.T, flags, dump, trace string) Report {
	t.Helper()
	report, err := try("policies --snapshot dump --trace trace "+flags, warmEnv(dump, trace))
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func compareWarm(t *testing.T, flags, dump, trace string) *comparison {
	t.Helper()
	return runWarm(t, flags, dump, trace).outcome.(*comparison)
}

// smallDump has a key of each kind. Its TTLs are of 100 seconds.
func smallDump(t *testing.T) string {
	server := testenv.Connect(t, testenv.Redis(t))
	for _, command := range []string{
		"SET text v", "SET timed v EX 100", "SET count 1", "RPUSH list a b", "HSET hash f v", "ZADD zset 1.5 a 2.5 b", "XADD stream * f v",
		"HSETEX fields EX 100 FIELDS 2 f v g v", "SET taken v", "MOVE taken 1", "SET taken v",
	} {
		server.Send(command)
	}
	return tracetest.Dump(t, server)
}

func TestALogKeepsItsMeaningOnADump(t *testing.T) {
	dump := smallDump(t)
	for name, c := range map[string]struct {
		log          string
		hits, misses int
	}{
		"what the dump lacks is absent": {"0 0 GET none; 1 0 GET none; 2 0 GET text", 1, 2},
		"a TTL of the dump ends":        {"0 0 GET timed; 200 0 GET timed; 201 0 GET timed", 1, 2},
		"a change keeps that TTL":       {"0 0 APPEND timed v; 50 0 GET timed; 200 0 GET timed", 1, 1},
		"KEEPTTL":                       {"0 0 SET timed w KEEPTTL; 200 0 GET timed", 0, 1},
		"a write after its end":         {"0 0 PING; 200 0 APPEND timed v; 900 0 GET timed", 1, 0},
		"PERSIST":                       {"0 0 PERSIST timed; 200 0 GET timed", 1, 0},
		"EXPIRE NX":                     {"0 0 EXPIRE timed 1 NX; 0 0 EXPIRE text 1 NX; 5 0 MGET timed text", 1, 1},
		"SET NX and XX":                 {"0 0 SET text w NX EX 1; 0 0 SET count 2 XX EX 1; 5 0 GET text; 5 0 GET text; 5 0 GET count", 2, 1},
		"the last element":              {"0 0 LPOP list; 1 0 LLEN list; 2 0 LPOP list; 3 0 LLEN list", 1, 1},
		"the last field":                {"0 0 HDEL hash g; 1 0 HLEN hash; 2 0 HDEL hash f; 3 0 HLEN hash", 1, 1},
		"scores":                        {"0 0 ZREMRANGEBYSCORE zset 1.5 2; 1 0 ZCARD zset; 2 0 ZREMRANGEBYSCORE zset 2.5 3; 3 0 ZCARD zset", 1, 1},
		"fields that expire":            {"0 0 HLEN fields; 200 0 HLEN fields; 201 0 HLEN fields", 1, 2},
		"a string's text":               {"0 0 INCR count; 1 0 DELEX count IFEQ 2; 2 0 GET count", 0, 1},
		"RENAME":                        {"0 0 RENAME stream s; 1 0 XLEN s; 1 0 XLEN s; 1 0 XLEN stream", 2, 1},
		"RENAME of nothing":             {"0 0 RENAME none n; 1 0 GET n", 0, 1},
		"MOVE to a taken name":          {"0 0 MOVE taken 1; 0 0 MOVE text 1; 1 0 GET taken; 1 1 GET text", 2, 0},
		"a flush":                       {"0 0 FLUSHDB; 1 0 GET text; 1 0 GET text; 1 1 GET taken", 1, 2},
		"a write that keyfall lacks":    {"0 0 RESTORE new 0 x; 1 0 GET new; 2 0 GET new", 1, 1},
		"a HyperLogLog":                 {"0 0 PFADD new a; 1 0 PFCOUNT new; 2 0 PFCOUNT new", 2, 0},
	} {
		for _, r := range compareWarm(t, "--maxmemory 2gb", dump, tracetest.LogOfScript(c.log)).Results {
			if r.Hits != c.hits || r.Misses != c.misses {
				t.Errorf("%s: %+v", name, r)
				break
			}
		}
	}
}

func TestADumpThatDoesNotFit(t *testing.T) {
	server := testenv.Connect(t, testenv.Redis(t))
	server.Lua("for i = 100, 199 do redis.call('SET', 'k' .. i, string.rep('x', 1000)) end return 1")
	server.Send("HSETEX k200 EX 100 FIELDS 1 f " + strings.Repeat("x", 200_000))
	dump := tracetest.Dump(t, server)

	// The hash is gone by the time that a value of its size is written, though nobody asked for it.
	log := tracetest.LogOfScript("0 0 GET k100; 200 0 SET new " + strings.Repeat("x", 190_000))
	if r := compareWarm(t, "--overhead 0 --maxmemory 400kb", dump, log).of("allkeys-lru"); r.Evictions != 0 {
		t.Errorf("%+v", r)
	}

	server.Send("DEL k200")
	dump = tracetest.Dump(t, server)
	const forty = "--overhead 0 --maxmemory 43500" // of some 1050 bytes each, and their table
	report := runWarm(t, forty, dump, tracetest.Log("0 0 GET k100"))
	c := report.outcome.(*comparison)
	for _, policy := range []string{"allkeys-lru", "allkeys-random", exactLRU, optimal} {
		if r := c.of(policy); r.AtStart != 60 || r.Evictions != 60 {
			t.Errorf("%+v, want 60 evictions at the start", r)
		}
	}
	if r := c.of(optimal); r.Hits != 1 {
		t.Errorf("%+v has evicted the one key that is read", r)
	}
	wantWords(t, report, "The dump does not fit", "60 go before the first request", "no idle times or LFU counters")
	wantWords(t, report, "evict keys that have no TTL, of k*")
	wantWords(t, runWarm(t, forty+" --keep k1* --policy allkeys-lru,noeviction", dump, tracetest.Log("0 0 GET k100")),
		"allkeys-lru is ranked last: it evicts keys that must be kept", "noeviction has nothing to evict")
	wantWords(t, runWarm(t, forty+" --policy noeviction", dump, tracetest.Log("0 0 GET k100")),
		"kB over the limit", "would refuse the next write")
	wantWords(t, runWarm(t, "--maxmemory 2gb", dump, tracetest.Log("0 0 GET k100")),
		"The dump and all that the trace adds to it fit")
	wantWords(t, runWarm(t, "--maxmemory 2gb", dump,
		tracetest.LogOfScript("0 0 GET k100; 0 0 JSON.SET j $ 1")), "1 command may change a value", "may not fit")

	// A list of keys shows no sizes, so a miss stores what the dump had.
	var all strings.Builder
	for i := range 100 {
		fmt.Fprintf(&all, "k%d\n", 100+i)
	}
	if r := compareWarm(t, forty, dump, all.String()).of("allkeys-random"); r.Evictions != 60+r.Misses {
		t.Errorf("%+v, want an eviction for each miss", r)
	}
}

func wantWords(t *testing.T, report Report, parts ...string) {
	t.Helper()
	all := strings.Join(strings.Fields(printed(report, 80, text.English)), " ")
	for _, part := range parts {
		if !strings.Contains(all, part) {
			t.Errorf("want %q in %s", part, all)
		}
	}
}

func TestEveryExampleOfTheManualRuns(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/lab.md")
	if err != nil {
		t.Fatal(err)
	}
	env := envWith("")
	env.Open = fstest.MapFS{
		"dump.rdb":     {Data: []byte(smallDump(t))},
		"monitor.log":  {Data: []byte(tracetest.LogOfScript("0 0 SET a v; 1 0 GET a"))},
		"requests.csv": {Data: []byte("1,a\n2,a\n")},
	}.Open
	examples := regexp.MustCompile(`(?m)^    keyfall lab (.*)$`).FindAllStringSubmatch(string(manual), -1)
	if len(examples) < 3 {
		t.Fatalf("found only %q", examples)
	}
	for _, example := range examples {
		if _, err := try(example[1], env); err != nil {
			t.Errorf("%s: %v", example[1], err)
		}
	}
}
