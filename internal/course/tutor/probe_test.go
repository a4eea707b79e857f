package tutor

import (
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

func TestProbesRefuseWhatTheyCannotRun(t *testing.T) {
	j := afterTask(t, "SET k v", "PING")
	for _, probe := range []string{"@replay NOPE k", "@replay EVAL k", "@lowest GET k", "@race k", "@race k NOPE", "@sent ("} {
		if _, err := j.replyTo(work.Meter{}, lesson.Command{Text: probe}); err == nil {
			t.Errorf("%s is accepted", probe)
		}
	}
}
