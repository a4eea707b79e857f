package inspect

import (
	"math"
	"strconv"
	"strings"
	"testing"
	"time"

	"keyfall/internal/dev/testenv"
)

// Five groups of 20,000 keys, whose sizes, TTLs and uses differ and overlap.
const fill = `
math.randomseed(1)
for _, g in ipairs({
  {'sess:', 120, 3600, 900, 30}, {'page:', 700, 7200, 4000, 12}, {'cart:', 300, 0, 9000, 6}, {'rate:', 4, 1800, 300, 60}, {'user:', 0, 20000, 2500, 20},
}) do
  for i = 1, 20000 do
    local key = g[1] .. i
    if g[2] == 0 then
      redis.call('HSET', key, 'name', 'user number ' .. i, 'age', i % 90)
    else
      redis.call('SET', key, string.rep('x', g[2] + math.random(g[2])))
    end
    local ttl = g[3] == 0 and 0 or 600 + math.random(g[3])
    redis.call('RESTORE', key, 1000 * ttl, redis.call('DUMP', key), 'REPLACE', ARGV[1], math.random(ARGV[1] == 'FREQ' and g[5] or g[4]))
  end
end
return 1`

const count = `
local keys, bytes = redis.call('KEYS', ARGV[1]), 0
for _, key in ipairs(keys) do bytes = bytes + redis.call('MEMORY', 'USAGE', key) end
return {#keys, bytes}`

func TestForecastsAreWhatRedisThenDoes(t *testing.T) {
	for policy, use := range map[string]string{"allkeys-lru": "IDLETIME", "volatile-lfu": "FREQ", "volatile-ttl": "IDLETIME"} {
		t.Run(policy, func(t *testing.T) {
			t.Parallel()
			server := testenv.Connect(t, testenv.Redis(t, "--maxmemory-policy", policy,
				"--maxmemory-eviction-tenacity", "100", "--lfu-decay-time", "0"))
			server.Lua(fill, use)
			measure := func(pattern string) (keys, bytes float64) {
				n, _ := server.Lua(count, pattern).Int64Slice()
				return float64(n[0]), float64(n[1])
			}
			// Lua's garbage counts in used_memory, so no script runs between the dump and the eviction.
			bytes := map[string]float64{}
			for _, pattern := range strings.Fields("sess:* page:* cart:* rate:* user:*") {
				_, bytes[pattern] = measure(pattern)
			}
			server.Send("SCRIPT FLUSH SYNC")
			for strings.Contains(server.Send("DEBUG HTSTATS 0").String(), "rehashing") { // The server has two tables meanwhile.
				time.Sleep(10 * time.Millisecond)
			}
			r := ofFile(t, server.SaveDump(), "--maxmemory 30mb --policy "+policy)
			if len(r.Groups) != 5 || len(r.Forecasts) != 1 || r.Forecasts[0].OOM {
				t.Fatalf("%d groups, and %+v", len(r.Groups), r.Forecasts)
			}
			server.Send("CONFIG SET maxmemory " + strconv.FormatInt(r.Forecasts[0].MaxMemory, 10))
			server.Send("SET one more")
			server.Send("CONFIG SET maxmemory 0")
			for i, g := range r.Groups {
				left, _ := measure(string(g.Pattern))
				size := float64(g.Bytes) / bytes[string(g.Pattern)]
				got := 100 * float64(r.Forecasts[0].Groups[i].Evicted) / float64(g.Keys)
				want := 100 - 100*left/float64(g.Keys)
				t.Logf("%s has %.3f of Redis's bytes, and loses %.1f%% against %.1f%%", g.Pattern, size, got, want)
				if math.Abs(got-want) > 5 || math.Abs(size-1) > 0.05 {
					t.Fail()
				}
			}
		})
	}
}

func TestADumpWithNoUseForecastsOnlyByTTL(t *testing.T) {
	server := testenv.Connect(t, testenv.Redis(t))
	server.Send("MSET a secret b secret")
	r := ofFile(t, server.SaveDump(), "--maxmemory 1kb")
	expectSaid(t, r, "only while its maxmemory is 0", "--policy allkeys-random,volatile-random", "over this limit by itself")
	said := drawn(r)
	onlyByTTL := len(r.Forecasts) == 1 && r.Forecasts[0].Policy == "volatile-ttl"
	if !onlyByTTL || !r.Forecasts[0].OOM || len(r.caveats) != 2 || strings.Contains(said, "secret") {
		t.Errorf("the report is\n%s", said)
	}
}

func TestAStreamIsSlowToFreeWhileItsEntriesArePending(t *testing.T) {
	server := testenv.Connect(t, testenv.Redis(t))
	server.Lua("for i = 1, 100000 do redis.call('XADD', 'jobs', '*', 'n', i) end return 1")
	server.Send("XGROUP CREATE jobs workers 0")
	expectSaid(t, ofFile(t, server.SaveDump(), ""), "takes to free", "not All clients wait")
	server.Lua("redis.call('XREADGROUP', 'GROUP', 'workers', 'w', 'STREAMS', 'jobs', '>') return 1")
	expectSaid(t, ofFile(t, server.SaveDump(), ""), "All clients wait for that, unless UNLINK")
}
