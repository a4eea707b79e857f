package dump

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"keyfall/engine"
	"keyfall/internal/dev/testenv"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/rdb"
)

// Each type comes in sizes on both sides of those at which a server changes its encoding, with
// elements that are stored as integers of each width, plainly, and compressed.
const fill = `
local texts = {
  function(i) return i end,
  function(i) return string.format('%.0f', (-7) ^ (i % 19)) .. i end,
  function(i) return 'a\0\255\r\n' .. i end,
  function(i) return string.rep('long ', i % 9 == 1 and 4000 or 14) .. i end,
}
for kind, text in ipairs(texts) do
  for _, n in ipairs({1, 20, 600}) do
    local name = ':' .. kind .. ':' .. n
    redis.call('SET', 'string' .. name, text(n))
    for i = 1, n do
      redis.call('RPUSH', 'list' .. name, text(i))
      redis.call('SADD', 'set' .. name, text(i))
      redis.call('HSET', 'hash' .. name, text(i), text(i + 1))
      redis.call('ZADD', 'zset' .. name, i == 2 and '-inf' or i / 4, text(i))
    end
  end
end
for i, key in ipairs(redis.call('KEYS', '*:20')) do redis.call('PEXPIREAT', key, '4000000000' .. 100 + i) end
for i = 1, 300 do redis.call('XADD', 'stream', i .. '-1', 'field', i) end
redis.call('XGROUP', 'CREATE', 'stream', 'group', 0)
redis.call('XREADGROUP', 'GROUP', 'group', 'reader', 'COUNT', 5, 'STREAMS', 'stream', '>')
redis.call('XDEL', 'stream', '7-1')
redis.call('SELECT', 3)
return redis.call('SET', '', '')`

const library = "#!lua name=lib\nredis.register_function('one', function() return 1 end)"

var (
	fieldTTLs = []string{
		"HPEXPIREAT hash:1:20 4000000000001 FIELDS 2 3 4",
		"HPEXPIREAT hash:1:600 4000000000002 FIELDS 1 5",
		"HPEXPIREAT hash:1:600 4000000099999 FIELDS 1 6",
	}
	newest = []string{"ARSET array 5 one 2 3.5 " + strings.Repeat("x", 100), "XADD stream IDMP producer once * field 1"}
)

func load(t *testing.T, path string) *Dump {
	t.Helper()
	d, err := Load(work.Meter{}, open(t, path), 1)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func open(t *testing.T, path string) Source {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = file.Close() })
	source, _ := Of(path, file)
	return source
}

func TestDumpsOfRealServersOpenWhole(t *testing.T) {
	for name, more := range map[string][]string{
		"redis-server-6.2.6": nil, "redis-server-7.2.11": nil, "redis-server-7.4.7": fieldTTLs,
		"valkey-server-9.1.0": fieldTTLs, "redis-server-8.8.": slices.Concat(fieldTTLs, newest),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			version := name[strings.LastIndex(name, "-")+1:]
			var server testenv.Client
			if version == "8.8." {
				server = testenv.Connect(t, testenv.Redis(t))
			} else {
				server = testenv.Connect(t, testenv.OtherServer(t, name))
			}
			server.Lua(fill)
			for _, line := range more {
				server.Send(line)
			}
			if err := server.FunctionLoad(t.Context(), library).Err(); (err != nil) != (version == "6.2.6") {
				t.Fatalf("FUNCTION LOAD: %v", err)
			}
			path := server.SaveDump()
			d := load(t, path)
			if !strings.Contains(d.Server, " "+version) || time.Since(time.UnixMilli(d.At)).Abs() > time.Hour {
				t.Errorf("the header is %+v", d.Header)
			}
			expectSameKeys(t, server, d.Engine, more != nil)
			expectSameSizes(t, path, d.Engine)
		})
	}
}

func expectSameKeys(t *testing.T, server testenv.Client, e *engine.Engine, fieldTTLs bool) {
	ctx := t.Context()
	names := server.Keys(t.Context(), "*").Val()
	if _, found := e.Inspect(3, ""); !found || e.State().Keys != len(names)+1 {
		t.Errorf("%d keys, and the server has %d and one in database 3", e.State().Keys, len(names))
	}
	for _, name := range names {
		var got, want []string
		info, _ := e.Inspect(0, name)
		switch info.Type {
		case "string":
			want = []string{fmt.Sprintf("%q  0", server.Get(ctx, name).Val())}
		case "list", "set":
			for _, item := range append(server.LRange(ctx, name, 0, -1).Val(), server.SMembers(ctx, name).Val()...) {
				want = append(want, fmt.Sprintf("%q  0", item))
			}
		case "zset":
			for _, z := range server.ZRangeWithScores(ctx, name, 0, -1).Val() {
				want = append(want, fmt.Sprintf("%q %s 0", z.Member, strings.ToLower(strconv.FormatFloat(z.Score, 'f', -1, 64))))
			}
		case "hash":
			for field, value := range server.HGetAll(ctx, name).Val() {
				deadline := int64(0)
				if fieldTTLs {
					deadline = max(server.HPExpireTime(ctx, name, field).Val()[0], 0)
				}
				want = append(want, fmt.Sprintf("%q %s %d", field, value, deadline))
			}
		}
		for _, element := range e.Value(0, name, 1000) {
			got = append(got, fmt.Sprintf("%q %s %d", element.Text, element.Value, element.Deadline))
		}
		if info.Type == "set" || info.Type == "hash" {
			slices.Sort(got)
			slices.Sort(want)
		}
		if !slices.Equal(got, want) || info.Type != server.Type(ctx, name).Val() {
			t.Errorf("%s is a %s of %.20q, want %.20q", name, info.Type, got[:min(len(got), 3)], want[:min(len(want), 3)])
		}
		// 6.2 has no PEXPIRETIME, so there only the time left is compared.
		left := server.PTTL(ctx, name).Val()
		timed := left > 0
		if timed != (info.Deadline != 0) || timed && (time.Until(time.UnixMilli(info.Deadline))-left).Abs() > time.Minute {
			t.Errorf("%s dies at %d, and has %v left on the server", name, info.Deadline, left)
		}
		if exact := server.PExpireTime(ctx, name); exact.Err() == nil && max(exact.Val().Milliseconds(), 0) != info.Deadline {
			t.Errorf("%s dies at %d, want %d", name, info.Deadline, exact.Val().Milliseconds())
		}
	}
}

// expectSameSizes holds `inspect`, which keeps no value, to the engine that has them.
func expectSameSizes(t *testing.T, path string, e *engine.Engine) {
	type name struct {
		db  int
		key string
	}
	all := map[name]Size{}
	sizes := &Sizes{Take: func(_ *rdb.Header, k *rdb.Key, size Size) error {
		all[name{k.DB, string(k.Name)}] = size
		return nil
	}}
	header, err := open(t, path).Visit(work.Meter{}, sizes)
	if err != nil {
		t.Fatal(err)
	}
	memory := sizes.Memory(header)
	for name, size := range all {
		if info, _ := e.Inspect(name.db, name.key); info.Usage() != memory.Usage(size) || info.Size != memory.Freed(size) {
			t.Errorf("%s is sized at %+v, and takes %d and %d in the engine", name.key, size, info.Usage(), info.Size)
		}
	}
	if used := e.State().Used; used != header.UsedMem {
		t.Errorf("the engine uses %d bytes, and the server used %d", used, header.UsedMem)
	}
}

func TestAStreamCanBeEvictedButNotRead(t *testing.T) {
	server := testenv.Connect(t, testenv.Redis(t))
	server.Lua(`for i = 1, 5000 do redis.call('XADD', 'stream', i .. '-1', 'field', 'value' .. i) end return 1`)
	e := load(t, server.SaveDump()).Engine
	client := new(engine.Client)
	do := func(line string) engine.Reply { return e.Do(client, strings.Fields(line)) }
	got := do("MEMORY USAGE stream").Int
	want := server.MemoryUsage(t.Context(), "stream", 0).Val()
	if got < want*3/4 || got > want*5/4 {
		t.Errorf("it takes %d bytes, and in Redis %d", got, want)
	}
	for _, step := range [][2]string{
		{"TYPE stream", "stream"},
		{"XLEN stream", "not modelled"},
		{"GET stream", "WRONGTYPE"},
		{"SORT stream", "WRONGTYPE"},
		{"COPY stream twin", "1"},
		{"EXPIRE stream 100", "1"},
		{"CONFIG SET maxmemory-policy volatile-ttl maxmemory 1", "OK"},
		{"KEYS *", "twin"},
		{"EXISTS stream", "0"},
	} {
		if got := do(step[0]).String(); !strings.Contains(got, step[1]) {
			t.Errorf("%s gives %s, want %s", step[0], got, step[1])
		}
	}
}

func TestTheStartOfAnAOFOpens(t *testing.T) {
	server := testenv.Connect(t, testenv.OtherServer(t, "redis-server-6.2.6", "--appendonly", "yes", "--appendfsync", "always"))
	server.Send("SET before 1")
	server.Send("BGREWRITEAOF")
	for strings.Contains(server.Info(t.Context(), "persistence").Val(), "aof_rewrite_in_progress:1") {
		time.Sleep(10 * time.Millisecond)
	}
	server.Send("SET after 1")
	d := load(t, filepath.Join(filepath.Dir(server.SaveDump()), "appendonly.aof"))
	if _, found := d.Engine.Inspect(0, "before"); !found || !d.AOFRest || d.Engine.State().Keys != 1 {
		t.Errorf("%d keys, and the header is %+v", d.Engine.State().Keys, d.Header)
	}
}
