package inspect

import (
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"keyfall/engine"
	"keyfall/internal/dev/testenv"
)

func engineAfter(lines ...string) *engine.Engine {
	e := engine.New(1, 0)
	for _, line := range lines {
		e.Do(new(engine.Client), strings.Fields(line))
	}
	return e
}

// sets are commands that make n keys of a group, with values of so many bytes, and a TTL unless that is 0.
func sets(group string, n, bytes, ttl int) (lines []string) {
	for i := range n {
		line := fmt.Sprintf("SET %s:%d %s", group, i, strings.Repeat("x", bytes))
		if ttl > 0 {
			line += fmt.Sprint(" EX ", ttl)
		}
		lines = append(lines, line)
	}
	return lines
}

func forecastOf(e *engine.Engine, policy string, limit int64) *Report {
	return must(OfEngine(e, 0, flags(fmt.Sprint("--policy ", policy, " --maxmemory ", limit)), testEnv))
}

func TestAServerNearItsLimitIsFull(t *testing.T) {
	e := engineAfter(append(sets("soon", 500, 100, 60), sets("stays", 500, 100, 0)...)...)
	used := e.State().Used
	r := forecastOf(e, "volatile-ttl,noeviction", used+used/50)
	expectSaid(t, r, "It is full", "soon:* ██╌╌╌╌╌╌╌╌ 15%", "Under noeviction too few",
		"not Everything fits", "not Under volatile-ttl")
	if f := r.Forecasts[0]; !f.Full || f.Headroom != used/50 || evictedOf(f, "soon:*").Evicted != 0 || evictedOf(f, "stays:*").Next != 0 {
		t.Errorf("the forecast is %+v", f)
	}
	expectSaid(t, forecastOf(e, "volatile-ttl", used-used/50), "It is full", "too much")
	expectSaid(t, forecastOf(e, "volatile-ttl", 2*used), "Everything fits", "50% of the limit", "not full")
}

func TestAServerThatIsFullOfBuffersGetsARange(t *testing.T) {
	e := engineAfter(sets("soon", 500, 100, 60)...)
	buffers := e.State().Used
	e.SetOverhead(buffers)
	r := must(OfEngine(e, buffers, flags(fmt.Sprint("--policy volatile-ttl --maxmemory ", 2*buffers)), testEnv))
	expectSaid(t, r, "It is full if the unexplained memory counts", "soon:* ▒▒")
	if g := evictedOf(r.Forecasts[0], "soon:*"); g.NextLeast != 0 || g.Next != 100 {
		t.Errorf("the forecast is %+v", g)
	}
}

func TestALiveReportNamesItsTables(t *testing.T) {
	e := engineAfter(sets("small", 500, 1, 60)...)
	expectSaid(t, must(OfEngine(e, 0, Options{}, testEnv)), "The tables that find them take")
}

func TestASmallGroupThatSuffersIsShown(t *testing.T) {
	lines := sets("token", 100, 1, 60)
	for _, group := range strings.Split("abcdefghijklmnopqrstuvwxyz", "") {
		lines = append(lines, sets(group, 20, 1000, 0)...)
	}
	e := engineAfter(lines...)
	expectSaid(t, forecastOf(e, "volatile-ttl", e.State().Used*9/10),
		"token:* ██████████ 100%", "others ╌╌╌╌╌╌╌╌╌╌ 0%", "16 more groups")
}

func TestAMassExpiryIsBlamedOnlyOnAMajority(t *testing.T) {
	mixed := append(sets("a", 100, 1, 600), append(sets("b", 100, 1, 600), sets("c", 100, 1, 600)...)...)
	expectSaid(t, must(OfEngine(engineAfter(mixed...), 0, Options{}, testEnv)), "300 keys die together",
		"none has more than the 100 of a:*", "not mostly")
	expectSaid(t, must(OfEngine(engineAfter(mixed[:150]...), 0, Options{}, testEnv)), "mostly of a:*")
}

func TestSettingsFillInWhatTheFlagsLeaveOpen(t *testing.T) {
	const both = "maxmemory 2mb maxmemory-policy volatile-ttl"
	for _, c := range []struct{ flags, settings, want string }{
		{"", both, "[2097152] [volatile-ttl]"},
		{"--maxmemory 5", both, "[5] [volatile-ttl]"},
		{"--policy allkeys-random", both, "[2097152] [allkeys-random]"},
		{"", "maxmemory 7", "[7] [noeviction]"},
		{"--maxmemory 5", "maxmemory 7", "[5] []"},
		{"", "maxmemory-policy allkeys-lru", "[] []"},
	} {
		o := flags(c.flags)
		o.useSettings(strings.Fields(c.settings))
		if o.policies == nil && o.onlyOwn && o.limits != nil {
			o.policies = []engine.Policy{*o.own}
		}
		if got := fmt.Sprint(o.limits, o.policies); got != c.want || o.check(true, false) != nil {
			t.Errorf("%q with %q gives %s, want %s", c.flags, c.settings, got, c.want)
		}
	}
}

func TestAForecastOfTheEngineIsWhatItThenDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var lines []string
		for i, bytes := range rapid.SliceOfN(rapid.IntRange(1, 3000), 1, 5).Draw(t, "sizes") {
			lines = append(lines, sets(string(rune('a'+i)), 1, bytes, 100*i)...)
		}
		e := engineAfter(lines...)
		e.SetOverhead(rapid.Int64Range(0, 3000).Draw(t, "overhead"))
		limit := rapid.Int64Range(1, e.State().Used).Draw(t, "limit")
		f := forecastOf(e, "volatile-ttl", limit).Forecasts[0]
		evicted := 0
		for _, g := range f.Groups {
			evicted += g.Evicted
		}
		e.Do(new(engine.Client), strings.Fields(fmt.Sprint("CONFIG SET maxmemory-policy volatile-ttl maxmemory-samples 64 maxmemory ", limit)))
		if state := e.State(); int64(evicted) != state.Stats.Evicted || f.OOM != (state.Used > limit) {
			t.Fatalf("the forecast is %+v, and the engine came to %+v", f, state)
		}
	})
}

// A subscriber's buffer counts against maxmemory, and a replica's does not. The dump looks the same.
func TestBuffersGiveARangeThatHoldsTheTruth(t *testing.T) {
	for name, request := range map[string]string{"a subscriber": "SUBSCRIBE news\r\n", "a replica": "PSYNC ? -1\r\n"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			socket := testenv.Redis(t, append([]string{"--repl-diskless-sync", "no", "--repl-backlog-size",
				"16kb"}, gridFlags...)...)
			server := testenv.Connect(t, socket)
			server.Lua(fmt.Sprintf(fillShape, 5000, "redis.call('SET', k, x(1000))"))
			stalled := must(net.Dial("unix", socket))
			defer stalled.Close()
			must(io.WriteString(stalled, request))
			must(stalled.Read(make([]byte, 1)))
			for strings.Contains(server.Info(t.Context(), "persistence").Val(), "rdb_bgsave_in_progress:1") {
				time.Sleep(10 * time.Millisecond)
			}
			server.Lua("for i = 1, 1000 do redis.call('PUBLISH', 'news', string.rep('x', 10000)) end return 1")
			settle(t, server)
			const limit = 6 << 20
			r := ofFile(t, server.SaveDump(), fmt.Sprint("--policy volatile-ttl --maxmemory ", limit))
			expectSaid(t, r, "It may be buffers", "may get OOM", "▒", "not would get OOM")

			oom := evictOnServer(t, server, limit)
			evicted := 5000 - len(must(server.Keys(t.Context(), "shape:*").Result()))
			f := r.Forecasts[0]
			g := evictedOf(f, "shape:*")
			want := g.Least
			if name == "a subscriber" {
				want = g.Evicted
			}
			if max(evicted-want, want-evicted) > 250 || f.OOM || !f.OOMPossible || oom != (name == "a subscriber") {
				t.Errorf("the server evicts %d, with OOM %v; the forecast is %+v", evicted, oom, f)
			}
		})
	}
}

func TestADumpAdmitsWhatItCannotTell(t *testing.T) {
	fill := func(t *testing.T, keys, value int, flags ...string) string {
		socket, _ := testenv.Start(t, testenv.Program(t, gridServers["7.2"]), flags...)
		server := testenv.Connect(t, socket)
		server.Lua(fmt.Sprintf("for i = 1, %d do redis.call('SET', 'flag:' .. i, %d) end return 1", keys, value))
		return server.SaveDump()
	}
	t.Run("a table is being resized", func(t *testing.T) {
		r := ofFile(t, fill(t, 140_000, 50_000, "--activerehashing", "no"), "")
		expectSaid(t, r, "being resized", "The tables that find them take")
	})
	t.Run("small numbers share an idle time", func(t *testing.T) {
		r := ofFile(t, fill(t, 20_000, 1, "--maxmemory-policy", "allkeys-lru"), "--policy allkeys-lru --maxmemory 1500kb")
		expectSaid(t, r, "share one idle time")
	})
	t.Run("the tables may shrink in time", func(t *testing.T) {
		path := fill(t, 20_000, 50_000)
		r := ofFile(t, path, fmt.Sprint("--policy allkeys-random --maxmemory ", ofFile(t, path, "").UsedMemory/2))
		expectSaid(t, r, "▒ unless the server shrinks")
	})
	t.Run("memory ends near the limit", func(t *testing.T) {
		path := fill(t, 20_000, 1)
		limit := ofFile(t, path, "").UsedMemory * 99 / 100
		r := ofFile(t, path, fmt.Sprint("--policy noeviction --maxmemory ", limit))
		expectSaid(t, r, "so near the limit", "not stays over the limit")
	})
}
