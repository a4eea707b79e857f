package repl

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"keyfall/internal/analysis/lab"
	"keyfall/internal/sim/workload"
	"keyfall/internal/text"
)

func TestTrafficHitsAsOftenAsTheLab(t *testing.T) {
	for _, name := range workload.Names {
		for _, policy := range []string{"allkeys-lru", "allkeys-lfu"} {
			shared := fmt.Sprintf("--workload %s --keys 900 --rate 500", name)
			x, err := lab.Parse(strings.Fields("policies --json --warmup 0 --requests 60000 --capacity 300 --policy " + policy + " " + shared))
			if err != nil {
				t.Fatal(err)
			}
			report, err := x.Run(lab.Env{Seed: 1})
			if err != nil {
				t.Fatal(err)
			}
			var printed strings.Builder
			for _, line := range report.Lines(80, text.English) {
				printed.WriteString(line.String())
			}
			var theirs struct {
				Results []struct {
					HitRatio float64 `json:"hit_ratio"`
				}
			}
			if err := json.Unmarshal([]byte(printed.String()), &theirs); err != nil {
				t.Fatal(err)
			}
			s := New(testOptions())
			enter(s, "SET item:100 "+strings.Repeat("x", 100))
			room := 300 * s.world.Engine.State().Used
			ours := enter(s, fmt.Sprintf("FLUSHALL\nCONFIG SET maxmemory %d maxmemory-policy %s\n:traffic start --ttl off --db-time 0ms %s\n:skip 2m\n:traffic", room, policy, shared))
			got, want := ours.Traffic.HitRatio(), theirs.Results[0].HitRatio
			t.Logf("%s, %s: %.4f, and the lab %.4f", name, policy, got, want)
			if math.Abs(got-want) > 0.01 {
				t.Fail()
			}
		}
	}
}

func TestABadFlagLeavesTheTrafficRunning(t *testing.T) {
	s := New(testOptions())
	enter(s, ":traffic start --rate 20\n:skip 1s")
	before := snapshot(s)
	for line, want := range map[string]string{
		":traffic start --rate 0":                   "1,000,000",
		":traffic set --rat 5":                      "--rat",
		":traffic set --ttl off --jitter 1s":        "--jitter needs a TTL",
		":traffic set --filter 80%":                 "false-positive rate",
		":traffic set rate 5":                       "belongs to no flag",
		":traffic start --keys 2000000 --preload":   "--preload stores at most",
		":traffic set --rate 1000000 --db-time 10s": "queries under way",
		":skip 30d": "the limit for one line",
	} {
		if r := enter(s, line); r.Problem == nil || !strings.Contains(r.Problem.In(text.English), want) {
			t.Errorf("%s: got %q, want %q", line, shown(r, text.English), want)
		}
	}
	if snapshot(s) != before || enter(s, ":skip 1s\n:traffic").Traffic.Requests != 40 {
		t.Error("the traffic was disturbed")
	}
}

func TestTrafficDoesNotPushOutYourStories(t *testing.T) {
	s := New(testOptions())
	enter(s, "SET mine 1 EX 1\n:traffic start --workload loop --keys 100000 --rate 10000 --ttl 1s --db-time 0ms\n:skip 8s")
	expectShown(t, enter(s, ":why mine"), "deleted by the periodic cycle")
	expectShown(t, enter(s, ":why item:79999"), "traffic")
}

func TestTrafficStaysOutOfTheConsole(t *testing.T) {
	s, wall := liveSession()
	enter(s, "CONFIG SET maxmemory 20kb maxmemory-policy allkeys-lru\n:traffic start --ttl 1s --rate 200")
	for range 100 {
		wall.wait(100 * time.Millisecond)
		for _, r := range s.Tick() {
			t.Errorf("the console got %s", shown(r, text.English))
		}
	}
	if r := enter(s, ":skip 5s"); r.Notes != nil || s.world.Engine.State().Stats.Evicted == 0 {
		t.Errorf("notes %v after %d evictions", r.Notes, s.world.Engine.State().Stats.Evicted)
	}
}

func TestTheClockSlowsWhenTrafficIsTooMuch(t *testing.T) {
	s, wall := liveSession()
	enter(s, ":traffic start --rate 1000000\n:speed 10000")
	wall.wait(4 * time.Second) // worth 40 billion requests
	told := s.Tick()
	if v := s.Look(0, 0); len(told) != 1 || v.SlowedTo <= 0 || v.SlowedTo >= 10_000 {
		t.Fatalf("%d results, slowed to %v", len(told), v.SlowedTo)
	}
	expectShown(t, told[0], text.ClockSlowed.In(text.English))
}

func TestANewTTLSaysThatStoredKeysKeepTheirs(t *testing.T) {
	for flags, want := range map[string]bool{
		"--jitter 10s": true, "--ttl 5s": true, "--refill stale": true,
		"--jitter 10s --preload": false, "--ttl 60s": false, "--refill lock": false, "--rate 5": false,
	} {
		r := enter(New(testOptions()), ":traffic start --preload\n:traffic set "+flags)
		if said := shown(r, text.English); strings.Contains(said, text.TrafficKeepsTTLs.In(text.English)) != want {
			t.Errorf("%s showed\n%s", flags, said)
		}
	}
	r := enter(New(testOptions()), ":traffic start --cache-misses 1m\n:traffic set --cache-misses 5s")
	expectShown(t, r, text.TrafficMissesKeepTTLs.In(text.English))
}

func TestAValueSizeMayHaveAUnit(t *testing.T) {
	s := New(testOptions())
	for size, want := range map[string]int64{"100": 100, "4kb": 4096, "1mb": 1 << 20} {
		enter(s, ":traffic start --keys 1 --preload --value-size "+size)
		expectShown(t, enter(s, "STRLEN item:1"), fmt.Sprintf("(integer) %d", want))
	}
	for _, size := range []string{"2mb", "-1", "big"} {
		expectShown(t, enter(s, ":traffic set --value-size "+size), "from 0 B to the limit of 1 MB")
	}
}
