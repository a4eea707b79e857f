package engine_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"keyfall/engine"
	"keyfall/internal/dev/testenv"
)

// These tests repeat experiments that were run on Redis 8.8.0. With -v they print the figures of
// docs/fidelity.md.

// inFull says whether every case runs, with every seed: in CI, or to print the figures.
func inFull() bool { return testenv.Long() || testing.Verbose() }

// chosen is the cases to run: all of them, or only the first.
func chosen[T any](cases []T) []T {
	if inFull() {
		return cases
	}
	return cases[:1]
}

// meanOfSeeds runs an experiment with three seeds, or only the first. The runs start 20 s apart,
// because the LFU counter decays on the minute.
func meanOfSeeds(t *testing.T, experiment func(r *rig, seed uint64) float64) float64 {
	seeds := chosen([]uint64{0, 1, 2})
	sum := 0.0
	for _, seed := range seeds {
		sum += experiment(&rig{Engine: engine.New(seed, newYear+int64(seed)*20_000), t: t}, seed)
	}
	return sum / float64(len(seeds))
}

func compareFigure(t *testing.T, got, redis, tolerance float64) {
	t.Helper()
	t.Logf("keyfall %.5g, Redis %.5g", got, redis)
	if math.Abs(got-redis) > tolerance {
		t.Errorf("they are more than %.3g apart", tolerance)
	}
}

// evenName makes names of one length, so that all keys take the same room.
func evenName(i int) string { return "key:" + strconv.Itoa(1_000_000+i) }

var hundredBytes = strings.Repeat("x", 100)

func TestStatisticsOfLRUQuality(t *testing.T) {
	for _, c := range chosen([]struct {
		policy  string
		samples int
		redis   float64
	}{
		{"allkeys-lru", 1, 0.382}, {"allkeys-lru", 3, 0.712}, {"allkeys-lru", 5, 0.816},
		{"allkeys-lru", 10, 0.901}, {"allkeys-random", 5, 0.387},
	}) {
		t.Run(fmt.Sprint(c.policy, "/", c.samples), func(t *testing.T) {
			compareFigure(t, meanOfSeeds(t, func(r *rig, _ uint64) float64 {
				r.must(fmt.Sprintf("CONFIG SET maxmemory-policy %s maxmemory-samples %d", c.policy, c.samples))
				for i := range 10_000 {
					r.do("SET", evenName(i), hundredBytes)
				}
				for i := range 10_000 {
					r.do("GET", evenName(i))
					r.Advance(1)
				}
				r.must(fmt.Sprint("CONFIG SET maxmemory ", r.State().Used))
				for i := range 5_000 {
					r.do("SET", evenName(10_000+i), hundredBytes)
					r.Advance(1)
				}
				oldestGone := 0
				for i := range 5_000 {
					oldestGone += 1 - int(r.do("EXISTS", evenName(i)).Int)
				}
				return float64(oldestGone) / float64(r.State().Stats.Evicted)
			}), c.redis, 0.02)
		})
	}
}

func TestStatisticsOfHitRatio(t *testing.T) {
	for _, c := range chosen([]struct {
		keys, warmUp int
		policy       string
		redis        float64
	}{
		{10_000, 30_000, "allkeys-lru", 0.670}, {10_000, 30_000, "allkeys-lfu", 0.718},
		{10_000, 30_000, "allkeys-random", 0.625}, {100_000, 60_000, "allkeys-lru", 0.734},
		{100_000, 60_000, "allkeys-lfu", 0.751}, {100_000, 60_000, "allkeys-random", 0.699},
	}) {
		t.Run(fmt.Sprint(c.keys, "/", c.policy), func(t *testing.T) {
			weights := make([]float64, c.keys)
			total := 0.0
			for i := range weights {
				total += 1 / float64(i+1)
				weights[i] = total
			}
			compareFigure(t, meanOfSeeds(t, func(r *rig, seed uint64) float64 {
				r.do("SET", evenName(0), hundredBytes)
				room := r.State().Used * int64(c.keys/10)
				r.must(fmt.Sprintf("CONFIG SET maxmemory-policy %s maxmemory %d", c.policy, room))
				random := rand.New(rand.NewPCG(seed, 0))
				for request := range c.warmUp + 60_000 {
					if request == c.warmUp {
						r.must("CONFIG RESETSTAT")
					}
					rank, _ := slices.BinarySearch(weights, random.Float64()*total)
					if name := evenName(rank); r.do("GET", name).Type == engine.NilReply {
						r.do("SET", name, hundredBytes)
					}
					r.Advance(1)
				}
				return float64(r.State().Stats.Hits) / 60_000
			}), c.redis, 0.01)
		})
	}
}

func (r *rig) storeLongAndShortLived(long, short int) {
	for i := range long + short {
		if i < long {
			r.do("SET", evenName(i), "v", "EX", "3600")
		} else {
			r.do("SET", evenName(i), "v", "EX", "1")
		}
	}
}

func TestStatisticsOfDeadKeysRemovedIn30s(t *testing.T) {
	for _, c := range chosen([]struct {
		short   int
		setting string
		left    float64
	}{
		{5_000, "hz 10", 4_700}, {5_000, "active-expire-effort 10", 90},
		{5_000, "hz 100", 1_875}, {25_000, "hz 10", 18_708},
	}) {
		t.Run(fmt.Sprint(c.short, "/", c.setting), func(t *testing.T) {
			redis := float64(c.short) - c.left
			compareFigure(t, meanOfSeeds(t, func(r *rig, _ uint64) float64 {
				r.must("CONFIG SET " + c.setting)
				r.storeLongAndShortLived(100_000, c.short)
				r.must(":skip 31s")
				return float64(r.State().Stats.Expired)
			}), redis, 0.2*redis)
		})
	}
}

func TestStatisticsOfLFUCounter(t *testing.T) {
	for _, c := range chosen([]struct {
		factor, hits, keys int
		redis              float64
	}{
		{1, 100, 500, 18.6}, {1, 1_000, 100, 49.0}, {1, 100_000, 2, 255},
		{10, 100, 500, 9.7}, {10, 1_000, 100, 19.3}, {10, 100_000, 10, 145.7},
		{100, 100, 500, 6.8}, {100, 1_000, 100, 9.8}, {100, 100_000, 20, 49.5},
	}) {
		t.Run(fmt.Sprint(c.factor, "/", c.hits), func(t *testing.T) {
			r := &rig{Engine: engine.New(1, newYear), t: t}
			r.must(fmt.Sprint("CONFIG SET maxmemory-policy allkeys-lfu lfu-log-factor ", c.factor))
			var sum int64
			for i := range c.keys {
				r.do("SET", evenName(i), "v")
				get := []string{"GET", evenName(i)}
				for range c.hits {
					r.do(get...)
				}
				sum += r.do("OBJECT", "FREQ", evenName(i)).Int
			}
			compareFigure(t, float64(sum)/float64(c.keys), c.redis, 0.05*c.redis)
		})
	}
}

// Redis takes 0.4 to 0.75 s over it, because each cycle runs out of time.
func TestStatisticsOfMassExpiry(t *testing.T) {
	r := &rig{Engine: engine.New(1, newYear), t: t}
	r.storeLongAndShortLived(0, 100_000)
	r.must(":skip 1s")
	ticks := 1
	for ; r.State().Keys > 0; ticks++ {
		r.must(":skip 100ms")
	}
	t.Logf("gone after %d cycles", ticks)
	if capped := r.State().Stats.TimeCapped; ticks < 4 || ticks > 8 || capped == 0 {
		t.Errorf("%d cycles, of which %d ran out of time", ticks, capped)
	}
}
