package speed

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"keyfall/engine"
	"keyfall/internal/dev/testenv"
)

// costPair is a real server and the model, with the same keys.
type costPair struct {
	*testing.B
	real   *redis.Client
	model  *engine.Engine
	client engine.Client
}

func (p *costPair) do(words ...string) {
	args := make([]any, len(words))
	for i, word := range words {
		args[i] = word
	}
	if err := p.real.Do(p.Context(), args...).Err(); err != nil || p.model.Do(&p.client, words).Err() != nil {
		p.Fatalf("%.40q: %v", words, err)
	}
}

// fill sends a command with the words of so many elements, a thousand at a time.
func (p *costPair) fill(command string, elements int, element func(i int) string) {
	for from := 0; from < elements; from += 1000 {
		words := strings.Fields(command)
		for i := from; i < min(from+1000, elements); i++ {
			words = append(words, strings.Fields(element(i))...)
		}
		p.do(words...)
	}
}

// logged is the microseconds of a command in each SLOWLOG. Redis's are the median of five runs.
func (p *costPair) logged(line string, prepare func()) (model, real float64) {
	var runs []time.Duration
	for range 5 {
		prepare()
		p.do(strings.Fields(line)...)
		runs = append(runs, p.real.SlowLogGet(p.Context(), 1).Val()[0].Duration)
		model = float64(p.model.Do(&p.client, []string{"SLOWLOG", "GET", "1"}).Items[0].Items[2].Int)
		p.do("DEL", "d")
	}
	slices.Sort(runs)
	return model, float64(runs[2].Microseconds())
}

// Each cost is a share of a plain SORT's on the same side, since only ratios carry over between machines.
func BenchmarkCostModel(b *testing.B) {
	for _, n := range []int{10_000, 200_000, 1_000_000} {
		b.Run(strconv.Itoa(n), func(b *testing.B) {
			socket := testenv.Redis(b, "--locale-collate", "C")
			p := &costPair{B: b, real: redis.NewClient(&redis.Options{Network: "unix", Addr: socket, ReadTimeout: -1}), model: engine.New(1, 1)}
			defer p.real.Close()
			p.do("CONFIG", "SET", "slowlog-log-slower-than", "0")
			random := rand.New(rand.NewPCG(1, 1))
			ids, weights := random.Perm(n), random.Perm(n)
			id := func(i int) string { return strconv.Itoa(ids[i]) }
			scored := func(i int) string { return fmt.Sprint(weights[i], " ", ids[i]) }
			p.fill("RPUSH l", n, id)
			p.fill("RPUSH ordered", n, strconv.Itoa)
			p.fill("MSET", n, func(i int) string { return fmt.Sprintf("w_%d %d", i, weights[i]) })
			p.fill("SADD s", n, id)
			p.fill("ZADD z", n, scored)
			modelSort, realSort := p.logged("SORT l STORE d", func() {})
			report := func(name string, measure func() (model, real float64)) {
				b.Run(strings.ReplaceAll(name, " ", "-"), func(b *testing.B) {
					model, real := measure()
					b.ReportMetric(model/modelSort, "model-share")
					b.ReportMetric(real/realSort, "redis-share")
					b.ReportMetric(model/modelSort/(real/realSort), "model/redis")
					b.ReportMetric(0, "ns/op")
				})
			}
			for _, line := range []string{
				"SORT l LIMIT 0 10", "SORT l BY w_* LIMIT 0 10", "SORT l BY w_* GET w_* STORE d", "SORT l ALPHA STORE d",
				"SORT s STORE d", "SORT z STORE d", "SORT ordered STORE d", "KEYS nothing*",
			} {
				report(line, func() (float64, float64) { return p.logged(line, func() {}) })
			}
			for _, c := range []struct{ name, command, format string }{
				{"set", "SADD d", "m:%[2]d"}, {"hash", "HSET d", "m:%[2]d %[1]d"}, {"sorted set", "ZADD d", "%d m:%d"},
			} {
				build := func() { p.fill(c.command, n, func(i int) string { return fmt.Sprintf(c.format, weights[i], ids[i]) }) }
				report("DEL of a "+c.name, func() (float64, float64) { return p.logged("DEL d", build) })
			}
			report("SETRANGE of new bytes", func() (float64, float64) {
				return p.logged(fmt.Sprintf("SETRANGE d %d x", 50*n), func() {})
			})
			report("HEXPIRE of every field", func() (float64, float64) {
				fields := make([]string, n)
				for i := range fields {
					fields[i] = "m:" + id(i)
				}
				build := func() { p.fill("HSET d", n, func(i int) string { return fields[i] + " v" }) }
				return p.logged(fmt.Sprintf("HEXPIRE d 600 FIELDS %d %s", n, strings.Join(fields, " ")), build)
			})
			if n < 100_000 {
				return // So short a wait is lost among the delays of any PING.
			}
			report("a set expires", func() (float64, float64) {
				p.fill("SADD d", n, func(i int) string { return "m:" + id(i) })
				return p.longestWait(func(at string) { p.do("PEXPIREAT", "d", at) })
			})
		})
	}
}

// longestWait lets keys expire together. It returns the microseconds of the model's longest block, and
// of the longest that a PING waits on Redis. SLOWLOG has nothing of either.
func (p *costPair) longestWait(expireAt func(at string)) (model, real float64) {
	var longest time.Duration
	keys := p.real.DBSize(p.Context()).Val()
	deadline := time.Now().Add(time.Second + time.Duration(keys)*10*time.Microsecond)
	expireAt(strconv.FormatInt(deadline.UnixMilli(), 10))
	time.Sleep(time.Until(deadline) - 10*time.Millisecond)
	for !strings.Contains(p.real.Info(p.Context(), "keyspace").Val(), "expires=0,") {
		for range 100 {
			start := time.Now()
			p.real.Ping(p.Context())
			longest = max(longest, time.Since(start))
		}
	}
	p.model.FollowThread(func(b engine.Block) { model = max(model, float64(b.Cost().Microseconds())) })
	p.model.Advance(deadline.UnixMilli() - p.model.Now() + 10_000)
	p.model.FollowThread(nil)
	return model, float64(longest.Microseconds())
}

// The cycle stops by the clock, so its blocks have the same length on any machine, and are no share of a SORT.
func BenchmarkCostOfAMassExpiry(b *testing.B) {
	socket := testenv.Redis(b)
	p := &costPair{B: b, real: redis.NewClient(&redis.Options{Network: "unix", Addr: socket}), model: engine.New(1, 1)}
	defer p.real.Close()
	const keys = 500_000
	p.do("SET", "stays", "1")
	p.fill("MSET", keys, func(i int) string { return fmt.Sprintf("k:%d v", i) })
	model, real := p.longestWait(func(at string) {
		for from := 0; from < keys; from += 100_000 {
			p.do("EVAL", "for i = ARGV[1], ARGV[1] + 99999 do redis.call('PEXPIREAT', 'k:' .. i, ARGV[2]) end return 1", "0", strconv.Itoa(from), at)
		}
	})
	b.ReportMetric(model/real, "model/redis")
	b.ReportMetric(0, "ns/op")
}
