package lab

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keyfall/internal/analysis/replay"
	"keyfall/internal/analysis/trace/tracetest"
	"keyfall/internal/text"
)

func compare(t testing.TB, flags, trace string) *comparison {
	t.Helper()
	return run(t, "policies "+flags, trace).outcome.(*comparison)
}

func (c *comparison) of(policy string) result { return c.resultsOf(policy)[0] }

func lines(keys string) string { return strings.ReplaceAll(keys, " ", "\n") }

// The figures were measured on Redis 8.8.0, but for exact LRU, which was computed.
func TestHitRatiosAreThoseOfRedis(t *testing.T) {
	c := compare(t, "--workload zipf --keys 10000 --capacity 1000 --rate 1000 --warmup 30000 --requests 60000", "")
	measured := map[string]float64{"allkeys-lru": 0.670, "allkeys-lfu": 0.718, "allkeys-random": 0.625, exactLRU: 0.675}
	for policy, redis := range measured {
		r := c.of(policy)
		t.Logf("%s: keyfall %.4f, Redis %.3f", policy, r.HitRatio, redis)
		if math.Abs(r.HitRatio-redis) > 0.01 || r.Hits+r.Misses != 60_000 {
			t.Errorf("%+v is not within 0.01 of %.3f", r, redis)
		}
	}
}

func TestReferencesOnTracesWithKnownAnswers(t *testing.T) {
	for _, c := range []struct {
		keys                        string
		capacity, lruMiss, bestMiss int
	}{
		{"7 0 1 2 0 3 0 4 2 3 0 3 2 1 2 0 1 7 0 1", 3, 12, 9}, // the textbooks' page references
		{"1 2 3 4 1 2 5 1 2 3 4 5", 3, 10, 7},                 // Belady's anomaly
		{"1 2 3 4 1 2 5 1 2 3 4 5", 4, 8, 6},
		{"a b c a b c a b c", 2, 9, 6},
		{"a b a c a d a", 1, 7, 7}, // a rule that could decline to store would keep a
		{"a b a b", 2, 2, 2},
	} {
		found := compare(t, fmt.Sprint("--trace t --capacity ", c.capacity), lines(c.keys))
		for policy, want := range map[string]int{exactLRU: c.lruMiss, optimal: c.bestMiss} {
			if r := found.of(policy); r.Misses != want || r.Evictions != want-c.capacity {
				t.Errorf("%s in %d: %+v, want %d misses", c.keys, c.capacity, r, want)
			}
		}
	}
}

// fewestMisses tries every victim at every miss. held has a bit for each key.
func fewestMisses(keys []int, held uint, free int) int {
	if len(keys) == 0 {
		return 0
	}
	wanted := uint(1) << keys[0]
	if held&wanted != 0 {
		return fewestMisses(keys[1:], held, free)
	} else if free > 0 {
		return 1 + fewestMisses(keys[1:], held|wanted, free-1)
	}
	best := len(keys)
	for victim := uint(1); victim <= held; victim <<= 1 {
		if held&victim != 0 {
			best = min(best, fewestMisses(keys[1:], held&^victim|wanted, 0))
		}
	}
	return 1 + best
}

func TestOptimalIsTheBestOfAllChoices(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		keys := rapid.SliceOfN(rapid.IntRange(0, 5), 1, 14).Draw(r, "keys")
		capacity := rapid.IntRange(1, 4).Draw(r, "capacity")
		c := compare(t, fmt.Sprint("--trace t --policy optimal --capacity ", capacity),
			lines(strings.Trim(fmt.Sprint(keys), "[]")))
		if got, want := c.of(optimal).Misses, fewestMisses(keys, 0, capacity); got != want {
			r.Fatalf("%d misses, want %d", got, want)
		}
	})
}

func TestCapacityIsExactUnderEveryPolicy(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		capacity := rapid.IntRange(1, 30).Draw(r, "capacity")
		flags := fmt.Sprint("--workload uniform --keys 60 --warmup 0 --requests 300 --capacity ", capacity,
			" --ttl-share ", rapid.SampledFrom([]string{"0", "0.5", "90%", "1"}).Draw(r, "share"), " --seed ",
			rapid.Uint64().Draw(r, "seed"))
		for _, result := range compare(t, flags, "").Results {
			if held := result.Misses - result.OOMErrors - result.Evictions; held != capacity {
				r.Fatalf("%+v ends with %d keys", result, held)
			}
		}
	})
}

func TestTTLsEndHitsAndFeedTheVolatilePolicies(t *testing.T) {
	// A request a second, so a key that lives for 2.5 s is found twice.
	for _, r := range compare(t, "--trace t --rate 1 --ttl 2500ms", strings.Repeat("a\n", 9)).Results {
		if r.Hits != 6 || r.Expired != 2 {
			t.Errorf("%+v, want 6 hits and 2 expired", r)
		}
	}
	c := compare(t, "--keys 500 --requests 2000 --warmup 0 --ttl 1h --maxmemory 4kb", "")
	for _, r := range c.Results {
		if (r.OOMErrors > 0) != (r.Policy == "noeviction") {
			t.Errorf("%+v", r)
		}
	}
}

// docs/lab.md says what each workload shows.
func TestWorkloadsTeachWhatTheyAreFor(t *testing.T) {
	for _, c := range []struct {
		workload    string
		least, most float64 // LFU's lead over LRU
	}{{"uniform", -0.01, 0.01}, {"scan", 0.04, 1}, {"loop", 0.2, 1}, {"shifting", -1, -0.04}} {
		found := compare(t, "--policy allkeys-lru,allkeys-lfu --workload "+c.workload, "")
		if lead := found.of("allkeys-lfu").HitRatio - found.of("allkeys-lru").HitRatio; lead < c.least || lead > c.most {
			t.Errorf("%s: LFU leads by %.3f", c.workload, lead)
		}
	}
}

func TestTheUsersSettingsApplyUnderTheFlags(t *testing.T) {
	env := envWith("")
	env.Settings = []string{"maxmemory", "1", "maxmemory-policy", "noeviction", "maxmemory-samples", "9"}
	for flags, same := range map[string]string{"": " --samples 9", " --samples 2": " --samples 2"} {
		report, err := try(smallPolicies+" --json"+flags, env)
		if err != nil || printed(report, 80, text.English) != printed(run(t, smallPolicies+" --json"+same, ""), 80, text.English) {
			t.Errorf("%q is not the same as %q: %v", flags, same, err)
		}
	}
}

func TestVerdictFollowsTheResults(t *testing.T) {
	row := func(policy string, hits, evictions, refused int) result {
		return result{Policy: policy, HitRatio: share(hits, 1000),
			Counts: replay.Counts{Hits: hits, Evictions: evictions, OOMErrors: refused}}
	}
	lru := row("allkeys-lru", 600, 9, 0)
	lfu := row("allkeys-lfu", 500, 9, 0)
	best := row(optimal, 900, 9, 0)
	for want, results := range map[string][]result{
		"allkeys-lru does best, 10.0 points above allkeys-lfu.":                   {best, lfu, lru, row("noeviction", 800, 0, 3)},
		"volatile-lru, allkeys-lru are level at the top, and allkeys-lfu is 10.2": {lfu, lru, row("volatile-lru", 602, 9, 0)},
		"all get about 60.0%": {lru, row("allkeys-lfu", 598, 9, 0)},
		"Everything fits":     {row("allkeys-lru", 600, 0, 0)},
		"refused 3 writes":    {lru, row("noeviction", 800, 0, 3)},
		"No key has a TTL":    {lru, row("volatile-lru", 800, 0, 3)},
		"no such policy":      {best},
	} {
		if got := new(comparison).verdict(results).In(text.English); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q in it", got, want)
		}
	}
}

func TestOverheadLeavesLessForTheKeys(t *testing.T) {
	const small = "--keys 2000 --warmup 0 --requests 9000 --policy allkeys-lru "
	with := compare(t, small+"--maxmemory 100kb --overhead 60kb", "").Results[0]
	without := compare(t, small+"--maxmemory 40kb", "").Results[0]
	if with.Counts != without.Counts || with.MaxMemory != 100<<10 {
		t.Errorf("got %+v, want the tally of %+v", with, without)
	}
	_, err := Parse(strings.Fields("policies --maxmemory 1mb --overhead 1mb"))
	wantError(t, err, "must be less")
}

func TestSizesTakeUnits(t *testing.T) {
	const small = "--keys 50 --warmup 0 --requests 300 --policy allkeys-lru "
	with := compare(t, small+"--maxmemory 10mb --overhead 2kb --value-size 1mb", "").Results[0]
	without := compare(t, small+"--maxmemory 10485760 --overhead 2048 --value-size 1048576", "").Results[0]
	// The allocator gives such a value 1.25 MB, so seven fit.
	if with.Counts != without.Counts || with.MaxMemory != without.MaxMemory || with.Misses-with.Evictions != 7 {
		t.Errorf("got %+v, and %+v in bytes", with, without)
	}
}

func TestTheLimitIsOnTheDataAndNotOnTheRoom(t *testing.T) {
	const small = "--keys 1000 --warmup 0 --requests 3000 --policy allkeys-lru --maxmemory 2gb"
	if r := compare(t, small, "").Results[0]; r.MaxMemory != 2<<30 || r.Evictions != 0 {
		t.Errorf("%+v", r)
	}
	_, err := try("policies --value-size 1mb "+small, envWith(""))
	wantError(t, err, "past the lab's limit of 400 MB")
}

func TestARowAboveOptimalIsExplained(t *testing.T) {
	large := strings.Repeat("x", 900)
	for _, c := range []struct{ flags, trace, want string }{
		{"--capacity 1 --policy noeviction,optimal", lines("a b a c a d a"), "noeviction is above optimal because it refuses writes"},
		{"--capacity 1 --policy allkeys-lfu,optimal", lines("a a a b a c a d a"), "allkeys-lfu is above optimal because Redis may evict a new key at once"},
		{"--capacity 1,9 --policy noeviction,optimal", lines("a b a c a d a"), "With room for 1 key: noeviction is above optimal"},
		{
			"--maxmemory 1100 --policy allkeys-lfu,optimal",
			tracetest.LogOfScript("0 0 SET a " + large + "; 1 0 GET a; 2 0 SET b " + large + "; 4 0 GET a"),
			"allkeys-lfu is above optimal, which is no strict bound here",
		},
	} {
		wantWords(t, run(t, "policies --trace t "+c.flags, c.trace), c.want)
	}
	if out := printed(run(t, smallPolicies, ""), 200, text.English); strings.Contains(out, "above optimal") {
		t.Error(out)
	}
}

func TestTheVerdictSaysOnlyWhatTheLogShows(t *testing.T) {
	warm := sample(t, "warm.log")
	oneWrite := warm + tracetest.Log("0 0 SET a v")
	for _, c := range []struct{ memory, log, want, never string }{
		{"1mb", warm, "says nothing of the keys", "fit"},
		{"2kb", warm, "says nothing of the keys", "best"},
		{"2kb,1mb", warm, "says nothing of the keys", "goes from"},
		{"1mb", oneWrite, "cannot tell how much memory", "fit"},
		{"1kb", oneWrite, "may have TTLs", "No key has a TTL"},
		{"1mb", tracetest.Log("0 0 GET a", "9 0 SET a v"), "1 key may be older", "fit"},
		{"1mb", tracetest.Log("0 0 GET a", "0.1 0 SET a v"), "The keys in the log all fit", "older"},
	} {
		said := strings.Join(strings.Fields(printed(run(t, "policies --trace t --maxmemory "+c.memory, c.log),
			80, text.English)), " ")
		if !strings.Contains(said, c.want) || strings.Contains(said, c.never) {
			t.Errorf("want %q and no %q in %s", c.want, c.never, said)
		}
	}
}
