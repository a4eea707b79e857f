package lab

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"

	"keyfall/internal/analysis/trace/tracetest"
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
		server.Lua(tracetest.CallOne, strings.Fields(write)...)
	}
	return float64(hits) / requests
}

// The log comes from a server with no limit. The lab must foretell what a limit does to the same
// application. Counters do not decay, or it would matter in which run the minute changes.
func TestAWarmStartEvictsAsTheRealServerDoes(t *testing.T) {
	start := func() testenv.Client {
		server := testenv.Connect(t, testenv.Redis(t, "--maxmemory-policy", "allkeys-lfu", "--lfu-decay-time",
			"0", "--latency-tracking", "no"))
		server.Lua(fillShop)
		return server
	}
	free := start()
	dump := tracetest.Dump(t, free)
	used := tracetest.Info(free, "used_memory")
	log := tracetest.Monitored(t, free, func() { shop(t, free) })
	for _, limit := range []int64{used * 105 / 100, used * 90 / 100} {
		full := start()
		full.Send(fmt.Sprint("CONFIG SET maxmemory-eviction-tenacity 100 maxmemory ", limit))
		hitRatio := shop(t, full)
		evicted := tracetest.Info(full, "evicted_keys")
		env := warmEnv(dump, log)
		env.Settings = []string{"lfu-decay-time", "0"}
		report, err := try(fmt.Sprint("policies --snapshot dump --trace trace --policy allkeys-lfu --maxmemory ", limit), env)
		if err != nil {
			t.Fatal(err)
		}
		got := report.outcome.(*comparison).Results[0]
		t.Logf("in %d bytes Redis evicts %d and hits %.3f, the lab %d and %.3f", limit, evicted, hitRatio,
			got.Evictions, got.HitRatio)
		if math.Abs(got.HitRatio-hitRatio) > 0.03 || math.Abs(float64(got.Evictions)/float64(evicted)-1) > 0.1 {
			t.Fail()
		}
	}
}

// Evicting a key frees none of the table's buckets, which for small keys are much of the memory.
func TestALowerLimitEvictsAsManyCounters(t *testing.T) {
	const keys = 100_000
	server := testenv.Connect(t, testenv.OtherServer(t, "redis-server-6.2.6", "--maxmemory-policy", "allkeys-random"))
	server.Lua("for i = 1, ARGV[1] do redis.call('SET', 'count:' .. 100000 + i, 50000) end return 1", cell(keys))
	dump := tracetest.Dump(t, server)
	limit := tracetest.Info(server, "used_memory") * 6 / 10
	server.Send("CONFIG SET maxmemory-eviction-tenacity 100")
	server.Send(fmt.Sprint("CONFIG SET maxmemory ", limit))
	evicted := tracetest.Info(server, "evicted_keys")
	got := compareWarm(t, fmt.Sprint("--policy exact-lru --maxmemory ", limit), dump, tracetest.Log("0 0 GET none")).Results[0]
	t.Logf("Redis evicts %d, the lab %d", evicted, got.Evictions)
	if math.Abs(float64(int64(got.Evictions)-evicted)) > 0.03*keys {
		t.Fail()
	}
}
