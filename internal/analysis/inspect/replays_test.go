package inspect

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"keyfall/engine"
	"keyfall/internal/analysis/lab"
	"keyfall/internal/analysis/snapshot"
	"keyfall/internal/analysis/trace"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/dump"
	"keyfall/internal/text"
)

// busyShop has pages that are refilled, sessions that are not, and jobs that nobody has touched for a day.
func busyShop(scale int) (rdb, log string) {
	d := newDump(dumpTime)
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 10 * scale {
		d.key(fmt.Sprint("page:", i), 100+i%400, 3000+i%600, random.IntN(1+i*600/(10*scale)))
		d.key(fmt.Sprint("sess:", i), 100, 1800, random.IntN(600))
	}
	for i := range 20 {
		d.key(fmt.Sprint("job:", i), 50, 0, 86_400)
	}
	d.key("giant", 1000*scale, 0, 0)
	pages := rand.NewZipf(random, 1.1, 2, uint64(20*scale))
	cached := map[uint64]bool{}
	return d.String(), madeUpLog(dumpTime, 60, 20*scale, func(i int) string {
		page := pages.Uint64()
		commands := fmt.Sprint("GET giant;GET sess:", random.IntN(10*scale), ";GET page:", page)
		if page >= uint64(10*scale) && !cached[page] {
			cached[page] = true
			commands += fmt.Sprint(";SET page:", page, " #300 EX 3600")
		}
		if i%4 == 0 {
			commands += fmt.Sprint(";MSET once:", i, " #200 once:", i+1, " #200")
		}
		return commands
	})
}

func policiesOf(r *Report) (names []string) {
	for _, one := range r.Replays {
		names = append(names, one.Policy)
	}
	return names
}

func TestTheServersOwnPolicyLeadsUnlessItLosesAKeptKey(t *testing.T) {
	rdb, log := busyShop(100)
	const info = "maxmemory:600000\nmaxmemory_policy:allkeys-random\n"
	r := ofTexts(t, "", rdb, log, info)
	if names := policiesOf(r); len(names) != 4 || names[0] != "allkeys-random" {
		t.Errorf("the policies are %q", names)
	}
	expectSaid(t, r, "Under allkeys-random, the server's own policy", "evict keys that have no TTL, of", "job:*")
	r = ofTexts(t, "--keep job:*", rdb, log, info)
	if names := policiesOf(r); names[0] != "volatile-lru" || r.Replays[0].Kept != 0 || r.Replays[1].Kept == 0 {
		t.Errorf("the policies are %q", names)
	}
	expectSaid(t, r, "Under allkeys-random, the server's own policy", "are ranked last: they evict keys that must be kept, of job:*")
	r = ofTexts(t, "--keep giant --maxmemory 600000 --policy allkeys-lru,volatile-random", rdb, log)
	expectSaid(t, r, "Under allkeys-lru no kept key goes in this run, but nothing protects them")
	if r.Replays[0].Policy != "volatile-random" || r.Replays[0].Hits > r.Replays[1].Hits {
		t.Errorf("a policy that was lucky leads: %+v", r.Replays)
	}
	expectSaid(t, ofTexts(t, "--keep jobs:*", rdb, log, info), "No key was found that fits jobs:*")
	expectSaid(t, ofTexts(t, "--keep job:* --ttl j*=1h", rdb, log, info), "--ttl makes keys expire that --keep says must stay")

	r = ofTexts(t, "--keep job:* --maxmemory 500000", rdb)
	if last := r.Forecasts[len(r.Forecasts)-1]; last.Policy != "allkeys-lru" {
		t.Errorf("of a dump alone, %s is last", last.Policy)
	}
}

func TestOnlyACacheIsRefilled(t *testing.T) {
	rdb := newDump(dumpTime).keys("k:%d", 0, 100, 1000, 600).String()
	for requests, want := range map[string]bool{
		"GET k:OLD;GET k:NEW;SET k:NEW #9 EX 9":                          true,
		"GET k:OLD;GET k:NEW;HSET k:NEW f v;EXPIRE k:NEW 9":              true,
		"GET k:OLD;EXPIRE k:OLD 600;GET k:NEW;SET k:NEW #9 EX 600":       true,
		"GET k:OLD;EXISTS k:NEW;SET k:NEW #9 EX 9":                       true,
		"MGET k:OLD k:NEW1 k:NEW2 k:NEW3 k:NEW4 k:NEW;SET k:NEW #9 EX 9": true,
		"GET k:OLD": false,
		"GET k:1;GET k:OLD;SET k:OLD #1000 EX 600":                       true, // on a server that is evicting
		"GET k:1;GET k:OLD;SET k:OLD #1000":                              false,
		"GET k:OLD;SET k:NEW #9 EX 9":                                    false, // a login
		"GET k:OLD;GET k:NEW":                                            false,
		"GET k:OLD;GET PHPREDIS_SESSION:NEW;SET PHPREDIS_SESSION:NEW #9": false,
		"GET k:OLD;SET k:OLD #9 EX 600;GET k:NEW;SET k:NEW #9 EX 9":      false, // as Laravel does
	} {
		log := madeUpLog(dumpTime, 500, 200, func(i int) string {
			return strings.NewReplacer("OLD", fmt.Sprint(i%100), "NEW", fmt.Sprint(1000+i)).Replace(requests)
		})
		groups := ofTexts(t, "--group k:*", rdb, log).Replays[0].Groups
		if got := slices.ContainsFunc(groups, func(g Replayed) bool { return g.Refilled }); got != want {
			t.Errorf("%s: refilled is %v", requests, got)
		}
	}
	reads := madeUpLog(dumpTime, 9, 1000, func(i int) string { return fmt.Sprint("GET k:", i%100) })
	r := ofTexts(t, "--maxmemory 55000 --policy allkeys-random", rdb, reads)
	expectSaid(t, r, "The log has no miss of k:*, so it cannot show a refill")
	g := r.Replays[0].group("k:*")
	if g.Evicted == 0 || g.Misses != 10*g.Evicted {
		t.Errorf("each evicted session should miss all its ten reads: %+v", g)
	}
}

func TestAKeyThatIsUsedWithoutBeingReadStaysFresh(t *testing.T) {
	d := newDump(dumpTime).keys("other:%d", 0, 500, 1000, 0)
	d.key("old", 10, 0, 86_400)
	for _, use := range []string{"TOUCH old", "XREADGROUP GROUP g c STREAMS old >", "SUNIONSTORE x old", "PFADD old a"} {
		log := madeUpLog(dumpTime+1, 20, 500, func(i int) string { return fmt.Sprint(use, ";SET new:", i, " #1000") })
		if g := ofTexts(t, "--maxmemory 700kb --policy allkeys-lru", d.String(), log).Replays[0].group("old"); g.Evicted != 0 {
			t.Errorf("%s: %+v", use, g)
		}
	}
}

func TestTheLabAndLoadGiveTheSameFigures(t *testing.T) {
	rdb, log := busyShop(300)
	for _, policy := range []string{"allkeys-lru", "volatile-ttl", "noeviction"} {
		line := "--maxmemory 1900000 --policy " + policy
		want := ofTexts(t, line, rdb, log).Replays[0]
		if !want.feelsLimit() {
			t.Fatalf("%+v", want)
		}

		files := fstest.MapFS{"d": {Data: []byte(rdb)}, "l": {Data: []byte(log)}}
		experiment := must(lab.Parse(strings.Fields("policies --json --snapshot d --trace l " + line)))
		var printed strings.Builder
		for _, row := range must(experiment.Run(lab.Env{Seed: testEnv.Seed, Open: files.Open})).Lines(80, text.English) {
			fmt.Fprintln(&printed, row)
		}
		var got struct{ Results []Replay }
		if err := json.Unmarshal([]byte(printed.String()), &got); err != nil || got.Results[0].Counts != want.Counts {
			t.Errorf("the lab has %+v, and inspect %+v: %v", got.Results, want.Counts, err)
		}

		opened := must(dump.Load(work.Meter{}, dump.Source{Reader: strings.NewReader(rdb)}, 1))
		e := opened.Engine.Clone()
		e.Do(new(engine.Client), strings.Fields("CONFIG SET maxmemory 1900000 maxmemory-policy "+policy))
		if loaded := must(OfLog(e, opened, trace.SourceIn("l", []byte(log)), testEnv)).Replays[0]; !slices.Equal(loaded.Groups, want.Groups) {
			t.Errorf(":load has %+v, and inspect %+v", loaded.Groups, want.Groups)
		}
	}
}

// thinned is the report on a sample of one key in so many.
func thinned(oneIn int, line, rdb, log string) *Report {
	in := must(readInput([]File{fileOf([]byte(rdb)), fileOf([]byte(log))}, flags(line), testEnv))
	s := newStudy(flags(line), testEnv)
	s.patterns = in.patterns
	sampling := s.sampling(in.log, false)
	sampling.Choice.OneIn = oneIn
	s.keys = must(snapshot.OfDump(in.dumps[0], sampling))
	if err := s.readLog(in.log); err != nil {
		panic(err)
	}
	return must(s.finish(in.texts))
}

func TestASampledRunIsNearTheFullOne(t *testing.T) {
	rdb, log := busyShop(4000)
	const line = "--maxmemory 20mb --policy allkeys-lru,volatile-ttl"
	full := thinned(1, line, rdb, log)
	sampled := thinned(10, line, rdb, log)
	if sampled.log.OneIn != 10 || sampled.log.NotSampled < full.log.Lines/3 {
		t.Fatalf("it is no sample: %+v", sampled.log)
	}
	for i, want := range full.Replays {
		got := sampled.Replays[i]
		t.Logf("%s: hit ratio %.3f, in full %.3f", got.Policy, got.HitRatio, want.HitRatio)
		if got.Policy != want.Policy || math.Abs(got.HitRatio-want.HitRatio) > 0.03 {
			t.Fail()
		}
		for _, w := range want.Groups {
			g := got.group(string(w.Pattern))
			share, wantShare := float64(g.Evicted)/float64(g.Keys), float64(w.Evicted)/float64(w.Keys)
			t.Logf("  %s loses %.3f, in full %.3f", g.Pattern, share, wantShare)
			// Eviction picks among twenty jobs by chance, in a full run too.
			if w.Pattern != "job:*" && math.Abs(share-wantShare) > 0.03 {
				t.Fail()
			}
		}
		if got.group("giant").Hits != want.group("giant").Hits || got.group("job:*").Keys != 20 {
			t.Errorf("the hot key and the small group are not exact: %+v", got.Groups)
		}
	}
	if got, want := *sampled.group("once:*").Growth, *full.group("once:*").Growth; math.Abs(float64(got)/float64(want)-1) > 0.05 {
		t.Errorf("the leak grows by %d, and in full by %d", got, want)
	}
}

func TestASampleHasAKeptKeyThatOnlyTheLogHas(t *testing.T) {
	rdb, log := busyShop(300)
	log = madeUpLog(dumpTime, 0, 2, func(int) string { return "RPUSH queue:jobs #50" }) + log
	r := thinned(1000, "--maxmemory 100kb --policy allkeys-lru --keep queue:* --ttl sess:2999=1h", rdb, log)
	expectSaid(t, r, "evicts keys that must be kept, of queue:jobs", "not No key was found")
	if r.Replays[0].Kept != 1 {
		t.Errorf("%+v", r.Replays[0].Counts)
	}
}

func TestALogThatIsNotTheDumpsIsNamed(t *testing.T) {
	rdb := newDump(dumpTime).keys("sess:%d", 0, 500, 10, 9000).keys("page:%d", 0, 500, 10, 0).String()
	reading := func(start float64, format string) string {
		return madeUpLog(start, 10, 400, func(i int) string { return strings.ReplaceAll(format, "N", fmt.Sprint(i)) })
	}
	for _, c := range []struct {
		log, want string
		replayed  bool
	}{
		{reading(dumpTime+3, "GET sess:N"), "not belong", true},
		{reading(dumpTime+3, "GET sess:N;GET revoked:N"), "not belong", true},
		{reading(dumpTime-5, "GET sess:N"), "200 lines are older than the dump", true},
		{reading(dumpTime+600, "GET sess:N"), "The log starts 10m after the dump", true},
		{reading(dumpTime+3, "GET page:N;GET sess:9999N"), "reads 400 keys of sess:*, and the dump has 0", true},
		{reading(dumpTime+3, "SET other:N v"), "may not belong together", true},
		{reading(dumpTime-60, "GET sess:N"), "it ends 50s before the dump was made", false},
		{reading(dumpTime+86_400, "GET sess:N"), "it starts 1d after the dump", false},
		{reading(dumpTime+3, "GET sess:9999N"), "of the 400 keys that it expects to find, the dump has 0", false},
		{reading(dumpTime+3, "GET user:N"), "does not belong to this dump", false},
		{reading(dumpTime+3, "GET sess:N") + reading(dumpTime+50, "GET sess:N"), "For 37s of its 57s the log has no command", true},
	} {
		r := ofTexts(t, "", c.log, rdb)
		expectSaid(t, r, c.want)
		if (r.Replays != nil) != c.replayed || len(r.Groups) != 2 && !c.replayed {
			t.Errorf("%s: %s", c.want, drawn(r))
		}
	}
}

func TestABrokenLogIsAnErrorThatShowsNoValue(t *testing.T) {
	rdb, log := busyShop(10)
	_, err := OfFiles([]File{fileOf([]byte(rdb)), fileOf([]byte(log + "token=secret\"\n" + log))}, Options{}, testEnv)
	if err == nil || strings.Contains(err.Error(), "secret") || !strings.Contains(err.Error(), "MONITOR") {
		t.Error(err)
	}
}

func TestTheOrderOfTheFilesDoesNotMatter(t *testing.T) {
	rdb, log := busyShop(100)
	later := newDump(dumpTime+3600).keys("job:%d", 0, 90, 50, 0).String()
	files := []string{rdb, log, later, "maxmemory:600000\nmaxmemory_policy:allkeys-lru\n"}
	want := drawn(ofTexts(t, "--json", files...))
	if !strings.Contains(want, `"replays"`) || !strings.Contains(want, `"earlier"`) {
		t.Fatal(want)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 6 {
		random.Shuffle(len(files), func(i, j int) { files[i], files[j] = files[j], files[i] })
		if got := drawn(ofTexts(t, "--json", files...)); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
}

func TestEachStageShowsItsProgressAndStops(t *testing.T) {
	rdb, log := busyShop(300)
	run := func(meter work.Meter) error {
		_, err := OfFiles([]File{fileOf([]byte(rdb)), fileOf([]byte(log))}, flags("--maxmemory 1mb --policy allkeys-lru"), Env{Meter: meter})
		return err
	}
	reports := 0
	if err := run(work.Meter{Progress: func(_, _ int64) { reports++ }}); err != nil || reports < 10 {
		t.Fatalf("%d reports of progress: %v", reports, err)
	}
	for last := 1; last <= reports; last += 3 {
		ctx, cancel := context.WithCancel(t.Context())
		seen := 0
		err := run(work.Meter{Context: ctx, Progress: func(_, _ int64) {
			seen++
			if seen == last {
				cancel()
			}
		}})
		cancel()
		if !errors.Is(err, context.Canceled) || seen > last+1 {
			t.Errorf("stopped at report %d, it went on to %d: %v", last, seen, err)
		}
	}
}
