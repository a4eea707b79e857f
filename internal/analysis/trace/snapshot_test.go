package trace

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"keyfall/internal/analysis/trace/tracetest"
	"keyfall/internal/dev/testenv"
)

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
	options := optionsFor(log, dump)
	options.Snapshot = "dump"
	traffic, _, err := Load("t", options)
	if err != nil {
		t.Fatal(err)
	}
	sizes := map[string]int{}
	for i, size := range traffic.Sizes() {
		s := traffic.Steps[i]
		name := traffic.Keys[s.Key].Name
		if s.Op.WritesValue() {
			sizes[name] = size
		} else if s.Op == Remove {
			delete(sizes, name)
		}
	}
	return sizes
}

func TestWritesChangeTheValuesOfTheDump(t *testing.T) {
	// In a command, K is the key of the dump, N is a new name, and L is 20,000 bytes.
	cases := map[string][]string{
		"hash": {
			"HSET K new v", "HSET K 1 L", "HDEL K 1 2", "HINCRBY K new 1", "HSETNX K 1 L",
			"HEXPIRE K 99 FIELDS 1 1", "HGETDEL K FIELDS 1 1",
			"RENAME K N; HSET N new v", "COPY K N; HDEL N 1", "EXPIRE K 99; HSET K new v", "DEL K; HSET K new L",
			"SET K L", "SET K v NX",
		},
		"list": {
			"RPUSH K v", "LPUSHX K L", "LPOP K", "RPOP K 400", "LPOP K 600", "LTRIM K 0 199", "LTRIM K 1 0",
			"LSET K 5 L", "LREM K 300 " + strings.Repeat("x", 150),
			"RPUSH K L; LMOVE K N RIGHT LEFT", "RPUSH K L; BRPOP N K 1", "LMPOP 2 N K LEFT COUNT 300",
			"BLMPOP 1 1 K LEFT COUNT 300", "SORT K ALPHA STORE N",
		},
		"set": {"SADD K new", "SREM K none", "SPOP K 50", "SUNIONSTORE N K", "RENAMENX K N"},
		"zset": {"ZADD K 1 new", "ZINCRBY K 1 new", "ZPOPMIN K", "ZREMRANGEBYSCORE K 0 80",
			"ZMPOP 1 K MAX COUNT 80", "GEOADD K 13 38 L", "ZRANGESTORE N K 0 299"},
		"stream": {
			"XADD K * text v", "XADD K * text L", "XADD K MAXLEN ~ 300 * text v", "XTRIM K MAXLEN 200", "XDEL K 1",
			"XADD N NOMKSTREAM * text v",
			"RENAME K N; XADD N * text L", "XADD N * text L; XADD N * text L",
		},
		"string": {"APPEND K v", "APPEND K L", "SETRANGE K 5 v", "SETRANGE K 30000 v", "SETBIT K 7 1",
			"SETBIT K 800000 1", "BITFIELD K SET u8 #30000 1", "SETBIT N 80000 1"},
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
	dump := tracetest.Dump(t, server)
	log := tracetest.Monitored(t, server, func() {
		server.Send("STRLEN none")
		for i, script := range scripts {
			meanings := map[string]string{"K": names[i], "N": names[i] + ":new", "L": strings.Repeat("y", 20_000)}
			for command := range strings.SplitSeq(script, ";") {
				words := strings.Fields(command)
				for j, word := range words {
					words[j] = cmp.Or(meanings[word], word)
				}
				server.Lua(tracetest.CallOne, words...)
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
	server.Lua("for i = 1, ARGV[1] do redis.call('SET', 'count:' .. 100000 + i, 50000) end return 1", strconv.Itoa(keys))
	sizes := lastSizes(t, tracetest.Dump(t, server),
		tracetest.LogOfScript("0 0 GET a; 0 0 INCRBY count:200000 50000; 0 0 INCR count:100001"))
	// A key's size is what its going frees. The table's buckets stay, and the lab counts them apart.
	full := tracetest.Info(server, "used_memory")
	server.Lua("for i = 1, ARGV[1] do redis.call('DEL', 'count:' .. 100000 + i) end return 1", strconv.Itoa(keys/2))
	each := int(full-tracetest.Info(server, "used_memory")) / (keys / 2)
	for _, name := range []string{"count:100001", "count:100002", "count:200000"} {
		if math.Abs(float64(sizes[name]-each)) > 0.1*float64(each) {
			t.Errorf("%s takes %d bytes, and %d in the lab", name, each, sizes[name])
		}
	}
}
