package engine_test

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"keyfall/engine"
	"keyfall/internal/dev/testenv"
)

// A subject is the engine or a real Redis, so that one table can be held against both.
type subject struct {
	ask  func(line string) string // the reply in some form; an integer as its digits
	wait func(time.Duration)
}

func engineSubject(t *testing.T) subject {
	r := newRig(t)
	return subject{
		func(line string) string { return strings.TrimPrefix(r.run(line), "(integer) ") },
		func(span time.Duration) { r.Advance(span.Milliseconds()) },
	}
}

func dialRealRedis(t *testing.T) *redis.Client {
	client := redis.NewClient(&redis.Options{Network: "unix", Addr: testenv.Redis(t), Protocol: 2, PoolSize: 1})
	t.Cleanup(func() { _ = client.Close() })
	return client
}

func redisSubject(t *testing.T) subject {
	client := dialRealRedis(t)
	return subject{func(line string) string {
		var args []any
		for word := range strings.FieldsSeq(line) {
			args = append(args, word)
		}
		reply, err := client.Do(t.Context(), args...).Result()
		if _, isReply := errors.AsType[redis.Error](err); isReply {
			return err.Error()
		} else if err != nil {
			t.Fatal(err)
		}
		return fmt.Sprint(reply)
	}, time.Sleep}
}

func onBoth(t *testing.T, test func(*testing.T, subject)) {
	t.Run("keyfall", func(t *testing.T) { test(t, engineSubject(t)) })
	t.Run("Redis", func(t *testing.T) { test(t, redisSubject(t)) })
}

func TestWhatSeesAndWhatDeletesADeadKey(t *testing.T) {
	table := []struct {
		sees, deletes bool
		lines         []string
	}{
		{true, false, []string{"DBSIZE", "INFO keyspace", "MEMORY USAGE k"}},
		{false, false, []string{"KEYS k", "SCAN 0 MATCH other*"}},
		{false, true, []string{
			"SCAN 0 MATCH k", "SCAN 0 TYPE hash", "GET k", "TTL k", "EXISTS k", "TYPE k", "OBJECT IDLETIME k",
			"DEL k", "RANDOMKEY", "SET k v NX", "INCR k", "RPUSH k a", "EXPIRE k 10", "PERSIST k", "RENAME k j",
		}},
	}
	onBoth(t, func(t *testing.T, s subject) {
		s.ask("DEBUG SET-ACTIVE-EXPIRE 0")
		check := func(setUp, line string, sees, deletes bool) {
			s.ask("FLUSHALL")
			s.ask(setUp)
			withoutKey := s.ask(line)
			for _, line := range []string{"FLUSHALL", setUp, "CONFIG RESETSTAT", "SET k 7 PX 1"} {
				s.ask(line)
			}
			s.wait(3 * time.Millisecond)
			if saw := s.ask(line) != withoutKey; saw != sees {
				t.Errorf("%s sees it: %v", line, saw)
			}
			if deleted := strings.Contains(s.ask("INFO stats"), "expired_keys:1"); deleted != deletes {
				t.Errorf("%s deletes it: %v", line, deleted)
			}
		}
		for _, row := range table {
			for _, line := range row.lines {
				check("PING", line, row.sees, row.deletes)
			}
		}
		check("RPUSH l k", "SORT l BY *", false, true)
		check("RPUSH l k", "SORT l ALPHA GET *", false, true)
	})
}

func TestWhatCountsAsAnAccess(t *testing.T) {
	// With a log factor of 0 the counter rises with every access. It stands at 6 beforehand.
	table := map[string][]string{
		"5": {"RENAME j k", "COPY j k REPLACE", "MOVE k 1;SELECT 1;MOVE k 0;SELECT 0", "DEL k;SET k 1"},
		"6": {
			"EXISTS k", "TYPE k", "TTL k", "PTTL k", "EXPIRETIME k", "OBJECT FREQ k", "MEMORY USAGE k",
			"KEYS *", "SCAN 0", "RANDOMKEY", "SORT l ALPHA GET * LIMIT 0 1",
		},
		"7": {
			"GET k", "MGET k", "STRLEN k", "TOUCH k", "GETEX k", "SET k 2", "SET k 2 NX", "SETNX k 2", "MSET k 2",
			"MSETNX k 2", "INCR k", "APPEND k 2", "EXPIRE k 10", "EXPIRE k 10 XX", "PERSIST k", "LPUSH k a",
			"COPY k new", "COPY j k", "RENAMENX j k", "SORT l BY * LIMIT 0 1", "SORT l ALPHA GET *",
		},
		"8": {"SET k 2 GET", "GETSET k 2", "SORT l BY * GET *"},
	}
	onBoth(t, func(t *testing.T, s subject) {
		s.ask("CONFIG SET maxmemory-policy allkeys-lfu lfu-log-factor 0 lfu-decay-time 0")
		for want, scripts := range table {
			for _, script := range scripts {
				for line := range strings.SplitSeq("FLUSHALL;MSET j 1 k 1;MGET j k;RPUSH l j k;"+script, ";") {
					s.ask(line)
				}
				if got := s.ask("OBJECT FREQ k"); got != want {
					t.Errorf("after %s the counter is %s, want %s", script, got, want)
				}
			}
		}
	})
}

func TestOnlyAChangeResetsIdleTimeUnderLRM(t *testing.T) {
	changes := []string{"SET a 2", "INCR b", "EXPIRE c 100", "SADD s new"}
	others := []string{"GET d", "TOUCH e", "SET f 2 NX", "EXPIRE g 100 XX", "SADD t old"}
	onBoth(t, func(t *testing.T, s subject) {
		for _, line := range []string{
			"CONFIG SET maxmemory-policy allkeys-lrm", "MSET a 1 b 1 c 1 d 1 e 1 f 1 g 1", "SADD s old", "SADD t old",
		} {
			s.ask(line)
		}
		s.wait(2200 * time.Millisecond) // A real clock may tick once more between the two commands below.
		for _, line := range slices.Concat(changes, others) {
			s.ask(line)
			idle := s.ask("OBJECT IDLETIME " + strings.Fields(line)[1])
			if reset := idle == "0" || idle == "1"; reset != slices.Contains(changes, line) {
				t.Errorf("after %s the idle time is %s", line, idle)
			}
		}
	})
}

func TestMemoryUsageOfStringsIsExact(t *testing.T) {
	r := newRig(t)
	client := dialRealRedis(t)
	values := []string{"0", "42", "-7", "123456789012", "007"}
	for _, n := range []int{0, 1, 5, 10, 20, 29, 30, 31, 32, 40, 44, 45, 60, 100, 252, 253, 500, 1000, 5000, 70_000} {
		values = append(values, strings.Repeat("v", n))
	}
	for _, length := range []int{1, 5, 12, 20, 31, 32, 60, 104, 136, 200, 300} {
		name := strings.Repeat("k", length)
		for _, value := range values {
			for _, ttl := range []time.Duration{0, time.Hour} {
				r.do("DEL", name)
				client.Del(t.Context(), name)
				r.do("SET", name, value)
				client.Set(t.Context(), name, value, ttl)
				if ttl != 0 {
					r.do("EXPIRE", name, "3600")
				}
				got := r.do("MEMORY", "USAGE", name).Int
				want := client.MemoryUsage(t.Context(), name).Val()
				if got != want {
					t.Errorf("name of %d, value of %d, TTL %v: %d bytes, but %d in Redis", length, len(value), ttl, got, want)
				}
			}
		}
	}
}

func TestMemoryUsageOfCollectionsIsClose(t *testing.T) {
	ours, theirs := engineSubject(t), redisSubject(t)
	worst := 0.0
	adds := []string{"RPUSH k %010x", "SADD k m%09d", "SADD k %d", "HSET k f%09[1]d v%09[1]d", "ZADD k %[1]d m%09[1]d"}
	for _, add := range adds {
		var sizes [2]float64
		for n := 1; n <= 3000; n++ {
			for i, s := range []subject{ours, theirs} {
				if n == 1 {
					s.ask("DEL k")
				}
				s.ask(fmt.Sprintf(add, n))
				if slices.Contains([]int{1, 3, 10, 100, 200, 1000, 3000}, n) {
					if _, err := fmt.Sscan(s.ask("MEMORY USAGE k SAMPLES 0"), &sizes[i]); err != nil {
						t.Fatal(err)
					}
				}
			}
			off := math.Abs(sizes[0]/sizes[1] - 1)
			worst = max(worst, off)
			if off > 0.25 {
				t.Errorf("%d times %q: %v bytes, but %v in Redis", n, add, sizes[0], sizes[1])
				break
			}
		}
	}
	t.Logf("off by %.0f%% at most", 100*worst)
}

func TestEveryRealNameIsKnown(t *testing.T) {
	r := newRig(t)
	client := dialRealRedis(t)
	var lines []string
	for _, name := range client.CommandList(t.Context(), nil).Val() {
		lines = append(lines, strings.ReplaceAll(name, "|", " "))
	}
	for name := range client.ConfigGet(t.Context(), "*").Val() {
		lines = append(lines, "CONFIG GET "+name, "CONFIG SET "+name+" 1")
	}
	if len(lines) < 500 {
		t.Fatalf("Redis gave only %d names", len(lines))
	}
	for _, line := range lines {
		reply := newRig(t).run(line)
		if strings.Contains(strings.ToLower(reply), "unknown") || strings.HasPrefix(line, "CONFIG") && reply == "(empty array)" {
			t.Errorf("%s: %s", line, reply)
		}
	}
	realInfo := client.Info(t.Context(), "everything").Val()
	for line := range strings.Lines(realInfo) {
		if section, ok := strings.CutPrefix(strings.TrimSpace(line), "# "); ok && r.do("INFO", section).Text == "" {
			t.Errorf("INFO %s says nothing", section)
		}
	}
	for line := range strings.Lines(r.do("INFO").Text) {
		if field, _, ok := strings.Cut(line, ":"); ok && !strings.Contains(realInfo, "\n"+field+":") {
			t.Errorf("Redis's INFO has no %s", field)
		}
	}
}

func TestAritiesAndMemoryRefusalsAreRedis(t *testing.T) {
	client := dialRealRedis(t)
	for _, command := range engine.Commands() {
		if strings.HasPrefix(command.Name, "DEBUG ") {
			continue // Redis's table does not list the subcommands of DEBUG.
		}
		info, err := client.Do(t.Context(), "COMMAND", "INFO", strings.ReplaceAll(command.Name, " ", "|")).Slice()
		if err != nil || info[0] == nil {
			t.Fatalf("%s: %v %v", command.Name, info, err)
		}
		arity := info[0].([]any)[1]
		flags := info[0].([]any)[2].([]any)
		r := newRig(t, "SET full 1", "CONFIG SET maxmemory 1")
		refused := strings.HasPrefix(r.run(command.Example), "(error) OOM")
		writes := slices.Contains(flags, "write") || command.Name == "EVAL" || command.Name == "EVALSHA"
		if arity != int64(command.Arity) || writes != command.Writes || slices.Contains(flags, "denyoom") != refused {
			t.Errorf("%s: arity %d, writes %v, refused %v; Redis has %v %v",
				command.Name, command.Arity, command.Writes, refused, arity, flags)
		}
	}
}

func TestHitsAndMissesAreCountedAsInRedis(t *testing.T) {
	ours, theirs := engineSubject(t), redisSubject(t)
	counts := regexp.MustCompile(`keyspace_\w+:\d+`)
	setUps := map[string]string{"list": "RPUSH %s 1", "set": "SADD %s 1", "sort": "RPUSH %s 1"}
	leftOut := []string{"server", "transaction", "connection", "pub/sub", "blocking", "scripting"}
	for _, command := range engine.Commands() {
		words := strings.Fields(command.Example)
		if len(words) < 2 || slices.Contains(leftOut, command.Group) {
			continue
		}
		setUp := cmp.Or(setUps[command.Group], map[byte]string{'H': "HSET %s f 1", 'Z': "ZADD %s 1 m"}[words[0][0]], "SET %s 1")
		for _, setUp := range []string{"PING", fmt.Sprintf(setUp, words[1+strings.Count(command.Name, " ")])} {
			var got [2][]string
			for i, s := range []subject{ours, theirs} {
				for _, line := range []string{"FLUSHALL", setUp, "CONFIG RESETSTAT", command.Example} {
					s.ask(line)
				}
				got[i] = counts.FindAllString(s.ask("INFO stats"), -1)
			}
			if len(got[0]) != 2 || !slices.Equal(got[0], got[1]) {
				t.Errorf("%s, then %s: %v, but %v in Redis", setUp, command.Example, got[0], got[1])
			}
		}
	}
}
