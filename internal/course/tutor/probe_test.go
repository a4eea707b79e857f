package tutor

import (
	"strconv"
	"strings"
	"testing"

	"keyfall/internal/course/lesson"
	"keyfall/internal/host/work"
	"keyfall/internal/sim"
	"keyfall/internal/text/span"
)

// play runs lines that are parted by semicolons.
func play(t *testing.T, w *sim.World, lines string) {
	t.Helper()
	for line := range strings.SplitSeq(lines, ";") {
		step, err := sim.Parse(strings.TrimSpace(line))
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		w.Run(step, work.Meter{}, nil)
	}
}

// afterTask is the judge of a goal, once the learner has typed a solution after the setup.
func afterTask(t *testing.T, setup, solution string) judge {
	t.Helper()
	w := sim.New(sim.Reset{Start: span.DefaultStart})
	play(t, w, setup)
	began := newAttempt(w)
	play(t, w, solution)
	return judge{world: w, attempt: began}.onCopy(0)
}

func probed(t *testing.T, j judge, probe string) string {
	t.Helper()
	reply, err := j.replyTo(work.Meter{}, lesson.Command{Text: probe})
	if err != nil {
		t.Fatalf("%s: %v", probe, err)
	}
	return lesson.State(reply)
}

func TestReplaySendsOnlyTheTasksCommandsAndChangesNothing(t *testing.T) {
	j := afterTask(t, "INCRBY n 100", "INCR n; :as ann MULTI; :as ann INCRBY n 10; :as ann EXEC; :every 1s INCR n; :skip 5s")
	play(t, j.world, "SET n 1000")
	for range 2 {
		if got := probed(t, j, "@replay GET n"); got != "1011" {
			t.Errorf("got %s", got)
		}
	}
}

func TestLowestSeesEachPointWhereAClientCouldCrash(t *testing.T) {
	for solution, want := range map[string]string{
		"SET k v2 EX 90":                     "60",
		"SET k v2; EXPIRE k 90":              "-1",
		"MULTI; SET k v2; EXPIRE k 30; EXEC": "30",
	} {
		j := afterTask(t, "SET k v1 EX 60", solution)
		play(t, j.world, "SET k v1 EX 60")
		if got := probed(t, j, "@lowest TTL k"); got != want {
			t.Errorf("%s: got %s, want %s", solution, got, want)
		}
	}
}

func TestRaceCountsTheGapsThatLoseARivalsWrite(t *testing.T) {
	const release = `EVAL "if redis.call('GET',KEYS[1])==ARGV[1] then return redis.call('DEL',KEYS[1]) end" 1 lock mine`
	for solution, want := range map[string]string{
		"DELEX lock IFEQ mine": "0",
		release:                "0",
		"WATCH lock; GET lock; MULTI; DEL lock; EXEC": "0",
		"GET lock; WATCH lock; MULTI; DEL lock; EXEC": "1",
		"GET lock; DEL lock":                          "1",
		"DEL lock; SET lock free":                     "1",
		"MULTI; DEL lock; EXEC":                       "3",
	} {
		j := afterTask(t, "SET lock mine", solution)
		play(t, j.world, "SET lock mine")
		if got := probed(t, j, `@race lock "SET lock ann"`); got != want {
			t.Errorf("%s: got %s, want %s", solution, got, want)
		}
	}
}

func TestAmongManyKeysOnlyTheLastCommandsAreRaced(t *testing.T) {
	j := afterTask(t, "SET lock me; :repeat 30000 SET k:{i} v", strings.Repeat("PING; ", 20)+"DEL lock")
	if got := probed(t, j, `@race lock "SET lock ann"`); !strings.HasSuffix(got, "8") {
		t.Errorf("%s turns lost the lock", got)
	}
}

func TestSentMatchesTheCommandsThatWorked(t *testing.T) {
	j := afterTask(t, "SET before 1", "set a x; INCR a; get a")
	play(t, j.world, "SET goal 1")
	for expression, want := range map[string]string{
		"^GET":                 "GET",
		`^SET (\w+)`:           "A",
		"(?s)SET.*^(GET|INCR)": "GET",
		"INCR":                 "(nil)",
		"before|goal":          "(nil)",
	} {
		if got := probed(t, j, "@sent '"+expression+"'"); got != want {
			t.Errorf("%s: got %s, want %s", expression, got, want)
		}
	}
}

func TestOnlyTheLatestSmallCommandsAreSentAgain(t *testing.T) {
	j := afterTask(t, "PING", "150 INCR n; SET n "+strings.Repeat("9", 5000))
	play(t, j.world, "DEL n")
	// The goal's own DEL takes one of the hundred places.
	if got := probed(t, j, "@replay GET n"); got != "99" {
		t.Errorf("got %s", got)
	}
}

func TestLostCountsWhatFailoversLoseOrPutBack(t *testing.T) {
	for solution, want := range map[string]string{
		":skip 3s; :failover":                       "0",
		":failover":                                 "1",
		"EXPIRE old 60; :failover":                  "2",
		":failover; :replica on lag 1s; :failover ": "1",
	} {
		j := afterTask(t, "SET old 1; :replica on lag 3s; SET new 1", solution)
		if got := probed(t, j, "@lost"); got != want {
			t.Errorf("%s: got %s, want %s", solution, got, want)
		}
	}
}

func TestLongestTTLIncludesTheJitter(t *testing.T) {
	for flags, want := range map[string]string{"--ttl 3s": "3000", "--jitter 2s": "62000", "--ttl off": "-1"} {
		j := afterTask(t, ":traffic start", ":traffic set "+flags)
		if got := probed(t, j, "@traffic longest-ttl"); got != want {
			t.Errorf("%s: got %s, want %s", flags, got, want)
		}
	}
}

// bigSet makes a set of 100,000 members, which takes over 10 ms to free.
const bigSet = ":repeat 10000 SADD big a{i} b{i} c{i} d{i} e{i} f{i} g{i} h{i} i{i} j{i}"

// bounds has the least and the most that each of some probes may give.
type bounds map[string][2]int

func (b bounds) check(t *testing.T, j judge) {
	t.Helper()
	for probe, want := range b {
		got := probed(t, j, probe)
		if n, err := strconv.Atoi(got); err != nil || n < want[0] || n > want[1] {
			t.Errorf("%s gives %s, want %d to %d", probe, got, want[0], want[1])
		}
	}
}

func TestThreadGivesTheFiguresOfTheLatestWork(t *testing.T) {
	const ids = ":repeat 2000 RPUSH ids {1..9000}"
	none, one := [2]int{0, 0}, [2]int{1, 1}
	slow := [2]int{10_000, 20_000}
	for _, test := range []struct {
		setup, solution string
		want            bounds
	}{
		{bigSet, "DEL big", bounds{"@thread held": slow, "@thread lazy-free": none, "@thread blocks": one}},
		{bigSet, "UNLINK big", bounds{"@thread held": {1, 100}, "@thread lazy-free": slow}},
		{bigSet, "DEL big; GET k", bounds{"@thread held": {0, 5}}},
		{bigSet, "EXPIRE big 1; :skip 2s", bounds{"@thread held": slow, "@thread keys": one}},
		{":repeat 30000 SET k:{i} v PX 1", ":skip 1s", bounds{
			"@thread held": {24_000, 26_000}, "@thread total": {30_000, 35_000},
			"@thread blocks": {2, 2}, "@thread keys": {30_000, 30_000},
		}},
		{":repeat 3000 SET k:{i} v", "CONFIG SET maxmemory-policy allkeys-lru maxmemory 1", bounds{
			"@thread held": {3000, 9000}, "@thread blocks": {6, 18},
		}},
		{ids, "SORT ids", bounds{"@thread load": {100, 1000}, "@thread by": none, "@thread order": {100, 1000}, "@thread GET": none}},
		{ids, "SORT ids BY w:* LIMIT 0 10 GET n:*", bounds{"@thread by": {500, 3000}, "@thread get": {1, 50}}},
	} {
		t.Run(test.solution, func(t *testing.T) { test.want.check(t, afterTask(t, test.setup, test.solution)) })
	}
}

func TestThreadIsZeroBeforeAnyWork(t *testing.T) {
	idle := judge{world: sim.New(sim.Reset{Start: span.DefaultStart})}
	bounds{"@thread held": {0, 0}, "@thread blocks": {0, 0}}.check(t, idle)
}

func TestLongestWaitIsThatOfRequestsBehindABlock(t *testing.T) {
	for solution, want := range map[string]bounds{
		"DEL big":              {"@traffic longest-wait": {0, 0}},
		"DEL big; :skip 5s":    {"@traffic longest-wait": {10, 20}, "@traffic longest-wait 2": {0, 0}},
		"UNLINK big; :skip 5s": {"@traffic longest-wait": {0, 0}},
	} {
		t.Run(solution, func(t *testing.T) { want.check(t, afterTask(t, bigSet+"; :traffic start", solution)) })
	}
}

func TestProbesRefuseWhatTheyCannotRun(t *testing.T) {
	j := afterTask(t, "SET k v", "PING")
	for _, probe := range []string{
		"@replay NOPE k", "@replay EVAL k", "@lowest GET k", "@race k", "@race k NOPE", "@sent (", "@thread", "@thread nope",
	} {
		if _, err := j.replyTo(work.Meter{}, lesson.Command{Text: probe}); err == nil {
			t.Errorf("%s is accepted", probe)
		}
	}
}
