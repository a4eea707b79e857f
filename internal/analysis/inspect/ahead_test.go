package inspect

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"keyfall/internal/text"
)

// Each key of these tests has a value of 1000 bytes, which takes about so much.
const keyBytes = 1100

func expectNear(t *testing.T, what string, got *int64, want float64) {
	t.Helper()
	if got == nil {
		t.Errorf("%s is null, want %.0f", what, want)
	} else if math.Abs(float64(*got)-want) > 0.1*want {
		t.Errorf("%s is %d, want %.0f", what, *got, want)
	}
}

// tenASecond is a log of 200 seconds. N is the number of the request.
func tenASecond(request string) string {
	return madeUpLog(dumpTime, 200, 2000, func(i int) string { return strings.ReplaceAll(request, "N", fmt.Sprint(i)) })
}

func TestALeakFillsTheLimitAndATTLEndsIt(t *testing.T) {
	rdb := newDump(dumpTime).keys("once:9999%d", 0, 1000, 1000, 0).keys("page:%d", 0, 4000, 1000, 200*86_400).String()
	log := tenASecond("SET once:N #1000")
	limit := fmt.Sprint("--maxmemory ", 41_000*keyBytes)
	r := ofTexts(t, limit+" --policy noeviction,volatile-lru,allkeys-lru", rdb, log)
	expectNear(t, "the growth", r.group("once:*").Growth, 36_000*keyBytes)
	expectNear(t, "the new keys", r.group("once:*").NewKeys, 36_000)
	for _, one := range r.Replays {
		expectNear(t, "full_in_ms", one.FullIn, 3_600_000)
		if want, fails := map[string]float64{"noeviction": 3_600_000, "volatile-lru": 4_000_000}[one.Policy]; fails {
			expectNear(t, one.Policy, one.OOMIn, want)
		} else if one.OOMIn != nil {
			t.Errorf("%s fails in %d", one.Policy, *one.OOMIn)
		}
	}
	expectSaid(t, r, "It never settles", "100% of it in once:*", "The sample is a log of 3m 20s. It is stretched 36 times, to 2h")

	r = ofTexts(t, limit+" --ttl once:*=10m", rdb, log)
	if r.Replays[0].FullIn != nil || r.Before.Replays[0].FullIn == nil || r.Before.Ahead.SettlesAt != nil {
		t.Errorf("before %+v, after %+v", r.Before.Ahead, r.Ahead)
	}
	expectNear(t, "the size once the pages have gone", r.Ahead.SettlesAt, 6000*keyBytes)
	expectSaid(t, r, "as it is with once:* = 10m", "1000 keys die together at 2027-01-15 08:10 UTC")
}

// A settling is a dump and a log, and the keys that they come to.
type settling struct {
	rdb, log string
	keys     float64
}

// steadyCache has run for ten minutes before its dump, with a TTL of two.
func steadyCache(random *rand.Rand) settling {
	const perSecond, ttl = 100, 120
	deadlines := map[int]int{}
	request := func(second int) string {
		page := int(5000 * math.Pow(random.Float64(), 3))
		if deadline, stored := deadlines[page]; stored && deadline > second {
			return fmt.Sprint("GET k:", page)
		}
		deadlines[page] = second + ttl
		return fmt.Sprint("GET k:", page, ";SET k:", page, " #1000 EX ", ttl)
	}
	for i := range 600 * perSecond {
		request(i/perSecond - 600)
	}
	d, keys := newDump(dumpTime), 0.0
	for page := range 5000 {
		if deadlines[page] > 0 {
			d.key(fmt.Sprint("k:", page), 1000, deadlines[page], 0)
			keys++
		}
	}
	return settling{d.String(), madeUpLog(dumpTime, 60, 60*perSecond, func(i int) string { return request(i / perSecond) }), keys}
}

func TestWhatMemorySettlesAt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	sliding, queued := newDump(dumpTime), newDump(dumpTime).keys("k:%d", 0, 500, 1000, 0)
	for i := range 1000 {
		sliding.key(fmt.Sprint("k:", i), 1000, 3600-i/10, i/10)
	}
	cached := map[int]bool{}
	for name, c := range map[string]settling{
		"a TTL longer than the log":  {newDump(dumpTime).String(), tenASecond("SET k:N #1000 EX 3600"), 36_000},
		"a TTL shorter than the log": {newDump(dumpTime).String(), tenASecond("SET k:N #1000 EX 30"), 300},
		"a TTL in a second command":  {newDump(dumpTime).String(), tenASecond("SET k:N #1000;EXPIRE k:N 600"), 6000},
		"TTLs that are renewed": {sliding.String(), madeUpLog(dumpTime, 200, 2000, func(i int) string {
			return fmt.Sprint("EXPIRE k:", 999-i%1000, " 3600")
		}), 1000},
		"a queue": {queued.String(), madeUpLog(dumpTime, 200, 2000, func(i int) string {
			return fmt.Sprint("SET k:", 500+i, " #1000;DEL k:", i+random.IntN(2), " k:", max(i-1, 0))
		}), 500},
		"the same keys, again and again": {queued.String(), madeUpLog(dumpTime, 200, 2000, func(i int) string {
			return fmt.Sprint("SET k:", i%500, " #1000")
		}), 500},
		"a cache in which as many keys come back as expire": steadyCache(random),
		"a warm cache with no miss": {newDump(dumpTime).keys("k:%d", 0, 500, 1000, 300).String(), madeUpLog(dumpTime, 200, 4000, func(int) string {
			return fmt.Sprint("GET k:", random.IntN(500))
		}), 500},
		"keys that are deleted long before their TTL": {newDump(dumpTime).keys("k:%d", 0, 500, 1000, 86_400).String(),
			madeUpLog(dumpTime, 200, 2000, func(i int) string {
				return fmt.Sprint("SET k:", 500+i, " #1000 EX 86400;DEL k:", i-i%5/4*5, " k:", i-1)
			}), 500},
		"a backlog that shrinks": {queued.String(), madeUpLog(dumpTime, 200, 2000, func(i int) string { return fmt.Sprint("DEL k:", i/20) }), 400},
		"a cache that warms up": {newDump(dumpTime).String(), madeUpLog(dumpTime, 200, 4000, func(int) string {
			page := random.IntN(500)
			if cached[page] {
				return fmt.Sprint("GET k:", page)
			}
			cached[page] = true
			return fmt.Sprint("GET k:", page, ";SET k:", page, " #1000")
		}), 500},
	} {
		expectNear(t, name, ofTexts(t, "", c.rdb, c.log).Ahead.SettlesAt, c.keys*keyBytes)
	}
}

func TestWhatNeverSettles(t *testing.T) {
	stored := newDump(dumpTime).keys("k:%d", 0, 500, 1000, 0).String()
	renewed := func(at int64, size int) string { return newDump(at).keys("feed:%d", 0, 10, size, 600).String() }
	for name, files := range map[string][]string{
		"a list that is never trimmed": {stored, tenASecond("RPUSH audit #50")},
		"a leak in a quiet moment": {stored, madeUpLog(dumpTime, 60, 20_000, func(i int) string {
			if i > 10_000 && i%3 == 0 {
				return "GET k:1"
			}
			return fmt.Sprint("GET k:1;SET k:", 1000+i, " #100")
		})},
		"lists whose TTL each push renews": {stored, madeUpLog(dumpTime, 60, 2000, func(i int) string {
			return fmt.Sprint("RPUSH feed:", i%10, " #100;EXPIRE feed:", i%10, " 600")
		})},
		"the same, with a few new lists": {stored, madeUpLog(dumpTime, 20, 2000, func(i int) string {
			list := i % 10
			if i%100 == 0 {
				list = i
			}
			return fmt.Sprint("RPUSH feed:", list, " #100;EXPIRE feed:", list, " 30")
		})},
		"sessions that outlive their TTL": {stored, madeUpLog(dumpTime, 20, 2000, func(i int) string {
			return fmt.Sprint("SET sess:", i, " #100 EX 5;EXPIRE sess:", max(i-400, 0), " 5;EXPIRE sess:", max(i-800, 0), " 5;EXPIRE sess:",
				max(i-1200, 0), " 5;EXPIRE sess:", max(i-1600, 0), " 5")
		})},
		"lists that grow between two dumps": {renewed(dumpTime, 10_000), renewed(dumpTime+3600, 90_000)},
		"values that grow by a tenth":       {stored, newDump(dumpTime+600).keys("k:%d", 0, 500, 1100, 0).String()},
	} {
		if r := ofTexts(t, "", files...); r.Ahead.SettlesAt != nil {
			t.Errorf("%s settles:\n%s", name, drawn(r))
		}
	}
}

func TestATTLThatEachWriteRenewsIsNoCure(t *testing.T) {
	if r := ofTexts(t, "--ttl queue=1m", newDump(dumpTime).String(), tenASecond("RPUSH queue #100")); r.Ahead.SettlesAt != nil {
		t.Error(drawn(r))
	}
}

func TestATrimmedStreamIsNotCalledEndless(t *testing.T) {
	r := ofTexts(t, "", newDump(dumpTime).String(), tenASecond("XADD events maxlen ~ 9000 * f #100"))
	expectSaid(t, r, "events grows in the sample, but is trimmed too", "not never settles")
}

// The dump is made at 08:00.
func TestKeysThatEndAtMidnightPileUpUntilThen(t *testing.T) {
	const left = 16 * 3600
	rdb := newDump(dumpTime).keys("quota:9999%d", 0, 1000, 1000, left).String()
	r := ofTexts(t, "", rdb, tenASecond(fmt.Sprint("SET quota:N #1000 EXAT ", dumpTime+left)))
	if len(r.Ahead.Masses) != 1 {
		t.Fatal(drawn(r))
	}
	expectSaid(t, r, "die together at 2027-01-16 00:00 UTC")
	expectNear(t, "the keys that die", new(int64(r.Ahead.Masses[0].Keys)), 10*left)
	expectNear(t, "the memory for a whole day", r.Ahead.SettlesAt, 10*86_400*keyBytes)
}

func TestALogCanDisproveAMassExpiry(t *testing.T) {
	rdb := newDump(dumpTime).keys("sess:%d", 0, 2000, 10, 600).String()
	expectSaid(t, ofTexts(t, "", rdb), "2000 keys die")
	expectSaid(t, ofTexts(t, "", rdb, tenASecond("EXPIRE sess:N 600")), "not die together", "not expire together")
}

func TestATTLTakesItsKeysOutOfAMassExpiry(t *testing.T) {
	rdb := newDump(dumpTime).keys("page:%d", 0, 500, 10, 7200).keys("cart:%d", 0, 400, 10, 7200).String()
	got := ofTexts(t, "--ttl page:*=1h", rdb).Ahead.Masses
	if want := []MassExpiry{{hour, 500, "page:*"}, {2 * hour, 400, "cart:*"}}; !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAQueueThatHasTurnedOverIsNoLeak(t *testing.T) {
	at := func(seconds int64, from, to int) string {
		return newDump(dumpTime+seconds).keys("user:%d", 0, 5000, 10, 0).keys("job:%d", from, to, 100, 0).String()
	}
	short := madeUpLog(dumpTime, 2, 10, func(int) string { return "GET user:1" })
	expectSaid(t, ofTexts(t, "", at(0, 0, 5000), short, at(3600, 9000, 14_012)), "It stays at about", "not have grown in")
}

func TestALogAloneShowsItsLeakAndNotItsHotKeys(t *testing.T) {
	log := tenASecond("SET once:N #1000;SET hot #9000 EX 3600;INCR count")
	r := ofTexts(t, "--maxmemory 100mb", log)
	expectNear(t, "the growth", &r.Ahead.EndlessPerHour, 36_000*keyBytes)
	expectNear(t, "the hot key in a day", new(int64(r.Ahead.trendOf(r.group("hot")).At(day).All)), 10_300)
	expectSaid(t, r, "With no dump it starts from an empty server")
	if printed := drawn(ofTexts(t, "--json", log)); strings.Contains(printed, `"keys"`) || !strings.Contains(printed, "growth_bytes_per_hour") {
		t.Error(printed)
	}
}

func TestAShortSampleProjectsNothing(t *testing.T) {
	rdb := newDump(dumpTime).keys("once:9999%d", 0, 100, 10, 0).String()
	write := func(i int) string { return fmt.Sprint("SET once:", i, " v") }
	for want, other := range map[string]string{
		"the log has 4s and 5000 commands": madeUpLog(dumpTime, 4, 5000, write),
		"the log has 1m and 999 commands":  madeUpLog(dumpTime, 60, 999, write),
		"the dumps are 4s apart":           newDump(dumpTime+4).keys("once:9999%d", 0, 200, 10, 0).String(),
	} {
		r := ofTexts(t, "--maxmemory 1gb", rdb, other)
		expectSaid(t, r, "Nothing is projected: "+want, "not Memory ahead")
		if r.Ahead != nil || r.group("once:*").Growth != nil || r.Replays != nil && r.Replays[0].FullIn != nil {
			t.Errorf("%s: %+v", want, r.Answer)
		}
	}
}

func TestTwoDumpsTellALeakFromDataThatStays(t *testing.T) {
	at := func(hours int) string {
		d := newDump(dumpTime+3600*int64(hours)).keys("catalog:%d", 0, 3000, 1000, 0).keys("once:%d", 0, 1000+500*hours, 1000, 0)
		for i := range 600 { // One new session in every three seconds, for half an hour each.
			d.key(fmt.Sprint("sess:", 1200*hours+i), 1000, 3*i+1, 0)
		}
		return d.String()
	}
	r := ofTexts(t, fmt.Sprint("--maxmemory ", 10_600*keyBytes), at(2), at(0))
	expectSaid(t, r, "What grew in the 2h between the dumps", "1000 → 2000", "Keys that do not expire have grown in once:*",
		"no growth in that time: catalog:*", "once:* takes", "not catalog:* takes", "two dumps, 2h apart")
	expectNear(t, "the leak", r.group("once:*").Growth, 500*keyBytes)
	expectNear(t, "the sessions", r.group("sess:*").NewKeys, 1200)
	expectNear(t, "their TTL", r.group("sess:*").TTL, 1_800_000)
	expectNear(t, "full_in_ms", r.Ahead.Limits[0].FullIn, 10*hour)
	if *r.group("catalog:*").Growth != 0 {
		t.Errorf("%+v", r.group("catalog:*").Rates)
	}
	expectNear(t, "the size with TTLs", ofTexts(t, "--ttl once:*=1d --ttl sess:*=1h", at(0), at(2)).Ahead.SettlesAt, (3000+12_000+1200)*keyBytes)
}

func TestDumpsOfDifferentServersAreNamed(t *testing.T) {
	first := newDump(dumpTime).keys("user:%d", 0, 100, 10, 0).String()
	shortLived := newDump(dumpTime).keys("sess:%d", 0, 100, 10, 60).String()
	later := func() *madeUpDump { return newDump(dumpTime + 600) }
	withOldKeys := later().keys("user:%d", 0, 100, 10, 0)
	for i := range 50 {
		withOldKeys.key(fmt.Sprint("user:", 100+i), 10, 0, 86_400)
	}
	for want, pair := range map[string][2]string{
		"the later dump has 0":          {first, later().keys("user:%d", 100, 200, 10, 0).String()},
		"and the other of Redis 7.2.0":  {first, strings.Replace(later().keys("user:%d", 0, 100, 10, 0).String(), "8.8.0", "7.2.0", 1)},
		"50 keys that were last used":   {first, withOldKeys.String()},
		"no group of keys in common":    {shortLived, later().keys("user:%d", 0, 100, 10, 0).String()},
		"not seem to be of different s": {shortLived, later().keys("sess:%d", 100, 200, 10, 60).String()},
	} {
		r := ofTexts(t, "", pair[0], pair[1])
		expectSaid(t, r, want)
		if (r.Ahead != nil) != strings.HasPrefix(want, "not ") {
			t.Errorf("%s: %s", want, drawn(r))
		}
	}
}

func TestAGroupThatHasVanishedCastsDoubtOnTwoDumps(t *testing.T) {
	pages := func(at int64) *madeUpDump { return newDump(at).keys("page:%d", 0, 500, 10, 0) }
	later := pages(dumpTime + 600).String()
	expectSaid(t, ofTexts(t, "", pages(dumpTime).keys("cart:%d", 0, 50, 10, 0).String(), later), "has no key of cart:*", "different servers")
	expectSaid(t, ofTexts(t, "", pages(dumpTime).keys("cart:%d", 0, 50, 10, 60).String(), later), "not different servers")
}

func TestATTLOnADumpAloneLetsAVolatilePolicyEvict(t *testing.T) {
	rdb := newDump(dumpTime).keys("cart:%d", 0, 1000, 1000, 0).String()
	r := ofTexts(t, "--maxmemory 550000 --policy volatile-lru --ttl cart:*=1h", rdb)
	expectSaid(t, r, "0% → 49%", "With no new writes, it comes to about", "not can free", "not the next year")
	if !r.Before.Forecasts[0].OOM || r.Forecasts[0].OOM {
		t.Errorf("before %+v, after %+v", r.Before.Forecasts, r.Forecasts)
	}
}

func TestTheSampleAndItsLog(t *testing.T) {
	var all strings.Builder
	for _, line := range []string{"--maxmemory 5mb --keep order:*", "--maxmemory 8mb --ttl user:*:cart=1h"} {
		r := must(OfFiles(nil, flags("--sample "+line), testEnv))
		for _, lang := range []text.Lang{text.English, text.Chinese} {
			for _, row := range r.Lines(76, lang) {
				fmt.Fprintln(&all, row)
			}
			for width := 1; width < 200; width += 7 {
				for _, row := range r.Lines(width, lang) {
					if row.Width() > width {
						t.Fatalf("%q is wider than %d", row, width)
					}
				}
			}
		}
	}
	golden.RequireEqual(t, all.String())
}
