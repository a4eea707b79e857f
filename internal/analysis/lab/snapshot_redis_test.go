package lab

import (
	"bufio"
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"net"
	"os"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"

	"keyfall/internal/dev/testenv"
)

// fillShop makes pages that are cached, and large values of each type. The large ones are in much
// use, since the chance eviction of one would make room for many pages.
const fillShop = `
local text = string.rep('x', 40)
for i = 0, 2999 do redis.call('SET', 'page:' .. i, string.rep('x', 700)) end
for i = 0, 11 do
	for n = 1, 600 do
		redis.call('HSET', 'hash:' .. i, n, text)
		redis.call('RPUSH', 'list:' .. i, text)
		redis.call('SADD', 'set:' .. i, text .. n)
		redis.call('ZADD', 'zset:' .. i, n, text .. n)
		redis.call('XADD', 'stream:' .. i, '*', 'text', text)
	end
	redis.call('SET', 'text:' .. i, string.rep('x', 20000))
	redis.call('SETBIT', 'bits:' .. i, 160000, 1)
	for n = 1, 600 do redis.call('TOUCH', 'text:' .. i, 'bits:' .. i) end
end
return 1`

// callOne runs a command whose reply may be nil, which would fail the test.
const callOne = "redis.call(unpack(ARGV)) return 1"

// shopWrites each change a part of a large value. # is the number of the key, and @ is a new number.
var shopWrites = []string{
	"HSET hash:# new@ text", "HDEL hash:# @", "RPUSH list:# text", "LPOP list:#", "LTRIM list:# 1 -1",
	"SADD set:# new@", "SPOP set:#", "ZADD zset:# 1 new@", "ZPOPMIN zset:#", "XADD stream:# MAXLEN ~ 700 * text @",
	"APPEND text:# text", "SETRANGE text:# @ text", "SETBIT bits:# @ 1", "INCR count:#",
}

// shop reads pages and stores those that it misses. Between reads it changes the large values.
func shop(t *testing.T, server testenv.Client) (hitRatio float64) {
	const requests, batch = 6000, 20
	random := rand.New(rand.NewPCG(1, 1))
	pages := rand.NewZipf(random, 1.01, 300, 7000)
	hits := 0
	for round := range requests / batch {
		reads, _ := server.Pipelined(t.Context(), func(p redis.Pipeliner) error {
			for range batch {
				p.Get(t.Context(), fmt.Sprint("page:", pages.Uint64()))
			}
			return nil
		})
		for _, read := range reads {
			if read.Err() == nil {
				hits++
			} else {
				server.Send(fmt.Sprint("SET ", read.Args()[1], " ", strings.Repeat("x", 700)))
			}
		}
		numbers := strings.NewReplacer("#", cell(round/len(shopWrites)%12), "@", cell(round))
		write := numbers.Replace(shopWrites[round%len(shopWrites)])
		server.Lua(callOne, strings.Fields(write)...)
	}
	return float64(hits) / requests
}

// monitored returns what MONITOR shows of the work.
func monitored(t *testing.T, server testenv.Client, work func()) string {
	connection, err := net.Dial("unix", server.Options().Addr)
	if err != nil {
		t.Fatal(err)
	}
	defer connection.Close()
	fmt.Fprint(connection, "MONITOR\r\n")
	lines := bufio.NewScanner(connection)
	lines.Buffer(nil, maxLineBytes)
	lines.Scan()
	work()
	server.Send("ECHO the-end")
	var log strings.Builder
	for lines.Scan() && !strings.HasSuffix(lines.Text(), `"the-end"`) {
		log.WriteString(lines.Text() + "\n")
	}
	return log.String()
}

// figure reads a number from INFO.
func figure(server testenv.Client, name string) int64 {
	return server.Lua("return tonumber(redis.call('INFO'):match(ARGV[1] .. ':(%d+)'))", name).Val().(int64)
}

func dumpOf(t *testing.T, server testenv.Client) string {
	dump, err := os.ReadFile(server.SaveDump())
	if err != nil {
		t.Fatal(err)
	}
	return string(dump)
}

// The log comes from a server with no limit. The lab must foretell what a limit does to the same
// application. Counters do not decay, or it would matter in which run the minute changes.
func TestAWarmStartEvictsAsTheRealServerDoes(t *testing.T) {
	start := func() testenv.Client {
		server := testenv.Connect(t, testenv.Redis(t, "--maxmemory-policy", "allkeys-lfu", "--lfu-decay-time", "0", "--latency-tracking", "no"))
		server.Lua(fillShop)
		return server
	}
	free := start()
	dump := dumpOf(t, free)
	used := figure(free, "used_memory")
	log := monitored(t, free, func() { shop(t, free) })
	for _, limit := range []int64{used * 105 / 100, used * 90 / 100} {
		full := start()
		full.Send(fmt.Sprint("CONFIG SET maxmemory-eviction-tenacity 100 maxmemory ", limit))
		hitRatio := shop(t, full)
		evicted := figure(full, "evicted_keys")
		env := warmEnv(dump, log)
		env.Settings = []string{"lfu-decay-time", "0"}
		report, err := try(fmt.Sprint("policies --snapshot dump --trace trace --policy allkeys-lfu --maxmemory ", limit), env)
		if err != nil {
			t.Fatal(err)
		}
		got := report.outcome.(*comparison).Results[0]
		t.Logf("in %d bytes Redis evicts %d and hits %.3f, the lab %d and %.3f", limit, evicted, hitRatio, got.Evictions, got.HitRatio)
		if math.Abs(got.HitRatio-hitRatio) > 0.03 || math.Abs(float64(got.Evictions)/float64(evicted)-1) > 0.1 {
			t.Fail()
		}
	}
}

// fillLarge gives the name in ARGV a value of the type in ARGV, of up to some 100 kB.
const fillLarge = `
local name, type, text = ARGV[1], ARGV[2], string.rep('x', 150)
for n = 1, 600 do
	if type == 'hash' then redis.call('HSET', name, n, text) end
	if type == 'list' then redis.call('RPUSH', name, text) end
	if type == 'set' then redis.call('SADD', name, text .. n) end
	if type == 'zset' then redis.call('ZADD', name, n, text .. n) end
	if type == 'stream' then redis.call('XADD', name, n, 'text', text) end
end
if type == 'string' then redis.call('SET', name, string.rep('x', 20000)) end
if type == 'integer' then redis.call('SET', name, '123456789012') end
return 1`

// lastSizes are the sizes that the log leaves its keys with, on a server with no limit.
func lastSizes(t *testing.T, dump, log string) map[string]int {
	x, err := Parse(strings.Fields("policies --snapshot dump --trace trace"))
	if err != nil {
		t.Fatal(err)
	}
	traffic, _, err := x.design.(*policies).load(&bench{Env: warmEnv(dump, log)})
	if err != nil {
		t.Fatal(err)
	}
	sizes := map[string]int{}
	for i, weight := range traffic.Weights() {
		s := traffic.Steps[i]
		if s.Op.WritesValue() {
			sizes[traffic.Keys[s.Key].Name] = int(weight)
		} else if s.Op == Remove {
			delete(sizes, traffic.Keys[s.Key].Name)
		}
	}
	return sizes
}

func TestWritesChangeTheValuesOfTheDump(t *testing.T) {
	// In a command, K is the key of the dump, N is a new name, and L is 20,000 bytes.
	cases := map[string][]string{
		"hash": {
			"HSET K new v", "HSET K 1 L", "HDEL K 1 2", "HINCRBY K new 1", "HSETNX K 1 L", "HEXPIRE K 99 FIELDS 1 1", "HGETDEL K FIELDS 1 1",
			"RENAME K N; HSET N new v", "COPY K N; HDEL N 1", "EXPIRE K 99; HSET K new v", "DEL K; HSET K new L", "SET K L", "SET K v NX",
		},
		"list": {
			"RPUSH K v", "LPUSHX K L", "LPOP K", "RPOP K 400", "LPOP K 600", "LTRIM K 0 199", "LTRIM K 1 0", "LSET K 5 L", "LREM K 300 " + strings.Repeat("x", 150),
			"RPUSH K L; LMOVE K N RIGHT LEFT", "RPUSH K L; BRPOP N K 1", "LMPOP 2 N K LEFT COUNT 300", "BLMPOP 1 1 K LEFT COUNT 300", "SORT K ALPHA STORE N",
		},
		"set":  {"SADD K new", "SREM K none", "SPOP K 50", "SUNIONSTORE N K", "RENAMENX K N"},
		"zset": {"ZADD K 1 new", "ZINCRBY K 1 new", "ZPOPMIN K", "ZREMRANGEBYSCORE K 0 80", "ZMPOP 1 K MAX COUNT 80", "GEOADD K 13 38 L", "ZRANGESTORE N K 0 299"},
		"stream": {
			"XADD K * text v", "XADD K * text L", "XADD K MAXLEN ~ 300 * text v", "XTRIM K MAXLEN 200", "XDEL K 1", "XADD N NOMKSTREAM * text v",
			"RENAME K N; XADD N * text L", "XADD N * text L; XADD N * text L",
		},
		"string":  {"APPEND K v", "APPEND K L", "SETRANGE K 5 v", "SETRANGE K 30000 v", "SETBIT K 7 1", "SETBIT K 800000 1", "BITFIELD K SET u8 #30000 1", "SETBIT N 80000 1"},
		"integer": {"INCR K", "DECRBY K 5"},
	}
	server := testenv.Connect(t, testenv.Redis(t))
	var scripts, names []string
	for typeName, all := range cases {
		for _, script := range all {
			name := fmt.Sprint(typeName, ":", len(scripts))
			server.Lua(fillLarge, name, typeName)
			names = append(names, name)
			scripts = append(scripts, script)
		}
	}
	dump := dumpOf(t, server)
	log := monitored(t, server, func() {
		server.Send("STRLEN none")
		for i, script := range scripts {
			meanings := map[string]string{"K": names[i], "N": names[i] + ":new", "L": strings.Repeat("y", 20_000)}
			for command := range strings.SplitSeq(script, ";") {
				words := strings.Fields(command)
				for j, word := range words {
					words[j] = cmp.Or(meanings[word], word)
				}
				server.Lua(callOne, words...)
			}
		}
	})
	sizes := lastSizes(t, dump, log)
	for i, script := range scripts {
		for _, name := range []string{names[i], names[i] + ":new"} {
			usage := server.Lua("return redis.call('MEMORY', 'USAGE', ARGV[1], 'SAMPLES', 0) or 0", name).Val().(int64)
			// MEMORY USAGE says too much of a hash table, and leaves out the key's place in the database.
			if math.Abs(float64(int64(sizes[name])-usage)) > 0.2*float64(usage)+24 {
				t.Errorf("%.40s: %s takes %d bytes, and %d in the lab", script, name, usage, sizes[name])
			}
		}
	}
}

// Counters are the keys whose size differs most between servers.
func TestNewKeysTakeWhatTheyDoOnTheDumpsServer(t *testing.T) {
	const keys = 12_000
	server := testenv.Connect(t, testenv.OtherServer(t, "redis-server-6.2.6"))
	server.Lua("for i = 1, ARGV[1] do redis.call('SET', 'count:' .. 100000 + i, 50000) end return 1", cell(keys))
	sizes := lastSizes(t, dumpOf(t, server), logOfScript("0 0 GET a; 0 0 INCRBY count:200000 50000; 0 0 INCR count:100001"))
	// A key's size is what its going frees. The table's buckets stay, and the lab counts them apart.
	full := figure(server, "used_memory")
	server.Lua("for i = 1, ARGV[1] do redis.call('DEL', 'count:' .. 100000 + i) end return 1", cell(keys/2))
	each := int(full-figure(server, "used_memory")) / (keys / 2)
	for _, name := range []string{"count:100001", "count:100002", "count:200000"} {
		if math.Abs(float64(sizes[name]-each)) > 0.1*float64(each) {
			t.Errorf("%s takes %d bytes, and %d in the lab", name, each, sizes[name])
		}
	}
}

// Evicting a key frees none of the table's buckets, which for small keys are much of the memory.
func TestALowerLimitEvictsAsManyCounters(t *testing.T) {
	const keys = 100_000
	server := testenv.Connect(t, testenv.OtherServer(t, "redis-server-6.2.6", "--maxmemory-policy", "allkeys-random"))
	server.Lua("for i = 1, ARGV[1] do redis.call('SET', 'count:' .. 100000 + i, 50000) end return 1", cell(keys))
	dump := dumpOf(t, server)
	limit := figure(server, "used_memory") * 6 / 10
	server.Send("CONFIG SET maxmemory-eviction-tenacity 100")
	server.Send(fmt.Sprint("CONFIG SET maxmemory ", limit))
	evicted := figure(server, "evicted_keys")
	got := compareWarm(t, fmt.Sprint("--policy exact-lru --maxmemory ", limit), dump, logOf("0 0 GET none")).Results[0]
	t.Logf("Redis evicts %d, the lab %d", evicted, got.Evictions)
	if math.Abs(float64(int64(got.Evictions)-evicted)) > 0.03*keys {
		t.Fail()
	}
}
