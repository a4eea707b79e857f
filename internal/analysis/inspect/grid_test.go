package inspect

import (
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"keyfall/engine"
	"keyfall/internal/dev/testenv"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/dump"
)

// A shape is many keys of one kind. Its Lua makes the key k, which is the ith.
type shape struct {
	name     string
	keys     int
	lua      string
	settings string // for CONFIG SET, by the names that every version knows
	reloaded bool   // The server has loaded the keys from a dump, so nothing has room to grow.
	lacking  string // the servers that do not have the shape
}

func each[T int | string](n T, command, args string) string {
	return fmt.Sprintf("for j = 1, %v do redis.call('%s', k, %s) end ", n, command, args)
}

const member = "'member' .. j"

// Each shape takes 3 to 10 MB, so that the megabyte of an empty server does not decide the result.
var shapes = []shape{
	{name: "counters", keys: 40_000, lua: "redis.call('INCRBY', k, i % 100)"},
	{name: "large numbers", keys: 40_000, lua: "redis.call('SET', k, 100000 + i)"},
	{name: "short strings", keys: 25_000, lua: "redis.call('SET', k, x(i % 120))"},
	{name: "long strings", keys: 500, lua: "redis.call('SET', k, x(40 * i))"},
	{name: "small lists", keys: 10_000, lua: "redis.call('RPUSH', k, x(90), x(70), x(i % 90), i)"},
	{name: "large lists", keys: 200, lua: each(300, "RPUSH", "x(90) .. j")},
	{name: "compressed lists", keys: 200, lua: each(200, "RPUSH", "x(900) .. j"), settings: "list-compress-depth 1"},
	{name: "lists of small blocks", keys: 500, lua: each(100, "RPUSH", "x(40) .. j"), settings: "list-max-ziplist-size 2"},
	{name: "sets of integers", keys: 6000, lua: "redis.call('SADD', k, 2^40, unpack(numbers, 1, 60))"},
	{name: "sets of 40", keys: 6000, lua: "redis.call('SADD', k, unpack(members, 1, 40))"},
	{name: "large sets", keys: 300, lua: "redis.call('SADD', k, unpack(members, 1, 130 + i))"},
	{name: "sets of integers, tuned", keys: 600, lua: "redis.call('SADD', k, 2^40, unpack(numbers, 1, 600))",
		settings: "set-max-intset-entries 1000"},
	{name: "small hashes", keys: 10_000, lua: "redis.call('HSET', k, 'a', x(60), 'b', x(60), unpack(members, 1, 16))"},
	{name: "hashes with one long field", keys: 5000, lua: "redis.call('HSET', k, 'bio', x(90), unpack(members, 1, 30))"},
	{name: "large hashes", keys: 150, lua: "redis.call('HSET', k, unpack(members, 1, 1040 + 4 * i))"},
	{name: "large hashes, packed", keys: 300,
		lua: "redis.call('HSET', k, 'a', x(9000), unpack(members, 1, 200))", settings: "hash-max-ziplist-value 10000"},
	{name: "small hashes, unpacked", keys: 10_000, lua: "redis.call('HSET', k, unpack(members, 1, 8))",
		settings: "hash-max-ziplist-entries 0"},
	{name: "hashes with field TTLs", keys: 8000, lacking: "6.2 7.2",
		lua: "redis.call('HSET', k, 'a', x(60 + i % 2 * 20), unpack(members, 1, 12)) " +
			"redis.call('HEXPIRE', k, 9000 + i, 'FIELDS', 3, 'a', 'member1', 'member3')"},
	{name: "small sorted sets", keys: 10_000, lua: "redis.call('ZADD', k, 1, x(60), 2, x(59), 3.5, x(58), i, x(i % 50))"},
	{name: "large sorted sets", keys: 200, lua: each("130 + i", "ZADD", "j, "+member)},
	{name: "small sorted sets, unpacked", keys: 4000, lua: each(4, "ZADD", "j, "+member), settings: "zset-max-ziplist-entries 0"},
	{name: "streams of two", keys: 1500, lua: each(2, "XADD", "'*', 'f', "+member)},
	{name: "streams of two, reloaded", keys: 8000, lua: each(2, "XADD", "'*', 'f', x(100)"), reloaded: true},
	{name: "large streams with groups", keys: 150, lua: each(250, "XADD", "1700000000000 + 37 * j .. '-0', 'f', x(60)") +
		"redis.call('XGROUP', 'CREATE', k, 'g', 0) redis.call('XREADGROUP', 'GROUP', 'g', 'c', 'COUNT', 50, 'STREAMS', k, '>')"},
	{name: "small HyperLogLogs", keys: 4000, lua: each(4, "PFADD", "unpack(members, i % 900 + 40 * j, i % 900 + 40 * j + 39)")},
	{name: "arrays", keys: 3000, lua: "redis.call('ARSET', k, 0, unpack(members, 1, 60))", lacking: "6.2 7.2 7.4 9.1"},
}

// The shape's keys die one after another. Beside them stand strings whose size is not in doubt: those
// with a TTL go first, and the others stay. So no error in the shape's size can cancel out.
const fillShape = `
local function x(n) return string.rep('x', n) end
local numbers, members = {}, {}
for j = 1, 2000 do numbers[j], members[j] = j, 'member' .. j end
for i = 1, %d do
  local k = 'shape:' .. i
  %s
  redis.call('EXPIRE', k, 100000 + i)
end
for i = 1, 100 do
  redis.call('SET', 'first:' .. i, x(5000), 'EX', 1000 + i)
  redis.call('SET', 'stays:' .. i, x(5000))
end
return 1`

var gridServers = map[string]string{
	"6.2": "redis-server-6.2.6", "7.2": "redis-server-7.2.11", "7.4": "redis-server-7.4.7", "8.8": "",
	"9.1": "valkey-server-9.1.0",
}

// gridFlags make eviction finish within one command, and keep the server's own memory steady.
var gridFlags = []string{"--maxmemory-policy", "volatile-ttl", "--maxmemory-eviction-tenacity", "100",
	"--lazyfree-lazy-eviction", "no", "--hz", "500"}

func TestTheGridOfServersAndShapes(t *testing.T) {
	for version, folder := range gridServers {
		for _, s := range shapes {
			if strings.Contains(s.lacking, version) {
				continue
			}
			t.Run(version+"/"+s.name, func(t *testing.T) {
				t.Parallel()
				socket, restart := testenv.Start(t, testenv.Program(t, folder), gridFlags...)
				server := testenv.Connect(t, socket)
				if s.settings != "" {
					server.Send("CONFIG SET " + s.settings)
				}
				server.Lua(fmt.Sprintf(fillShape, s.keys, s.lua))
				if s.reloaded {
					server.SaveDump()
					restart()
				}
				const tooLow = 1_100_000 // for the keys that stay
				oom := expectTrueForecasts(t, server, s.keys, settle(t, server)*6/10, tooLow)
				if oom[0] || !oom[1] {
					t.Errorf("OOM is %v on the server, so one verdict was not tried", oom)
				}
			})
		}
	}
}

// The tables are a third of the memory of small keys, and a deep cut leaves them nearly empty.
// Redis 6.2 and 7.2 then shrink them, and take writes again. Later ones have no room to, and give OOM.
func TestADeepCutAmongSmallKeys(t *testing.T) {
	const keys = 70_000
	for _, version := range []string{"6.2", "7.2", "7.4", "8.8"} {
		for _, percent := range []int64{50, 35} {
			t.Run(fmt.Sprint(version, "/", percent), func(t *testing.T) {
				t.Parallel()
				socket, _ := testenv.Start(t, testenv.Program(t, gridServers[version]), gridFlags...)
				server := testenv.Connect(t, socket)
				server.Lua(fmt.Sprintf(fillShape, keys, "redis.call('SET', k, 50000 + i)"))
				used := settle(t, server)
				oom := expectTrueForecasts(t, server, keys, used*2, used*percent/100)
				if want := percent == 35 && version >= "7.4"; oom[1] != want {
					t.Errorf("OOM is %v on the server", oom[1])
				}
			})
		}
	}
}

func usedMemory(t *testing.T, server testenv.Client) int64 {
	return must(strconv.ParseInt(server.InfoMap(t.Context(), "memory").Item("Memory", "used_memory"), 10, 64))
}

// settle waits until the server has freed what the script left behind, and the tables that it has outgrown.
func settle(t *testing.T, server testenv.Client) int64 {
	// A server takes 24 kB for the statistics of each command that it has run.
	for _, line := range []string{"SAVE", "CONFIG SET maxmemory 0", "DBSIZE", "SCRIPT FLUSH SYNC"} {
		server.Send(line)
	}
	for before := int64(0); ; {
		time.Sleep(30 * time.Millisecond)
		used := usedMemory(t, server)
		if used == before {
			return used
		}
		before = used
	}
}

// expectTrueForecasts tries two limits, the higher first, and returns whether the server gave OOM at each.
func expectTrueForecasts(t *testing.T, server testenv.Client, keys int, limits ...int64) (ooms []bool) {
	path := server.SaveDump()
	r := ofFile(t, path, fmt.Sprintf("--policy volatile-ttl --maxmemory %d,%d", limits[0], limits[1]))
	opened := openFile(t, path).Engine
	for i, limit := range limits {
		oom := evictOnServer(t, server, limit)
		left := len(must(server.Keys(t.Context(), "shape:*").Result()))

		opened.Do(new(engine.Client), strings.Fields(fmt.Sprint("CONFIG SET maxmemory-policy volatile-ttl maxmemory ", limit)))
		openedLeft := len(opened.Do(new(engine.Client), []string{"KEYS", "shape:*"}).Items)

		f := r.Forecasts[i]
		points := func(n int) float64 { return 100 * float64(n) / float64(keys) }
		want := points(keys - left)
		forecast := points(evictedOf(f, "shape:*").Evicted)
		simulated := points(keys - openedLeft)
		t.Logf("at %d the server evicts %.1f%%; inspect is off by %+.1f, and :open by %+.1f", limit, want,
			forecast-want, simulated-want)
		if math.Abs(forecast-want) > 5 || math.Abs(simulated-want) > 5 {
			t.Error("that is more than 5 points")
		}
		if openedOOM := opened.State().Used > limit; f.OOM != oom || f.OOMPossible != oom || openedOOM != oom {
			t.Errorf("OOM is %v on the server, %v or %v in inspect, and %v after :open", oom, f.OOM, f.OOMPossible, openedOOM)
		}
		ooms = append(ooms, oom)
	}
	return ooms
}

// evictOnServer says whether writes get OOM for good. Redis 8.8 also refuses one when a sample of a
// sparse table has come back empty, and goes on evicting at the next.
func evictOnServer(t *testing.T, server testenv.Client, limit int64) (oom bool) {
	server.Send(fmt.Sprint("CONFIG SET maxmemory ", limit))
	defer server.Send("CONFIG SET maxmemory 0")
	// With nothing left to evict, the server still gets many turns of its background work to shrink its tables.
	for turnsLeft := 20; turnsLeft > 0; {
		err := server.Set(t.Context(), "one", "more", 0).Err()
		if err == nil {
			return false
		}
		if !strings.HasPrefix(err.Error(), "OOM") {
			t.Fatal(err)
		}
		if strings.Contains(server.Info(t.Context(), "keyspace").Val(), "expires=0,") {
			turnsLeft--
			time.Sleep(5 * time.Millisecond)
		}
	}
	return true
}

func openFile(t *testing.T, path string) *dump.Dump {
	file := must(os.Open(path))
	defer file.Close()
	return must(dump.Load(work.Meter{}, must(dump.Of(path, file)), 1))
}

func evictedOf(f Forecast, pattern string) Evicted {
	for _, g := range f.Groups {
		if string(g.Pattern) == pattern {
			return g
		}
	}
	panic("no group is " + pattern)
}
