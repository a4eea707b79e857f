package differential

import (
	"flag"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"keyfall/engine"
)

var (
	commandCount = flag.Int("commands", 50_000, "how many random commands to compare")
	seed         = flag.Uint64("seed", 1, "the seed of the random commands")
)

const (
	scenarioSteps = 200
	maxReported   = 8
	attempts      = 30 // tries for a run in which Redis's clock does not tick at a bad moment
)

func newGenerator(t testing.TB) *generator {
	return &generator{Rand: rand.New(rand.NewPCG(*seed, 0)), t: t}
}

// verdict runs a scenario until a trial is sure of the time throughout. An unsure trial has still
// compared all that came before, so a slow machine can hide a difference but make none.
func (r *server) verdict(s scenario) *trial {
	t := r.try(s)
	for n := 1; t.unsure && n < attempts; n++ {
		t = r.try(s)
	}
	return t
}

// A campaign adds up the trials of many scenarios.
type campaign struct {
	t     *testing.T
	redis *server
	seen  map[outcome]bool

	compared, scenarios, cutShort, reported int
}

func newCampaign(t *testing.T) *campaign { return campaignOn(t, startServer(t)) }

func campaignOn(t *testing.T, redis *server) *campaign {
	c := &campaign{t: t, redis: redis, seen: map[outcome]bool{}}
	t.Cleanup(func() {
		t.Logf("compared %d commands in %d scenarios, of which %d ended early", c.compared, c.scenarios, c.cutShort)
	})
	return c
}

func (c *campaign) run(s scenario) {
	result := c.redis.verdict(s)
	c.compared += result.compared
	c.scenarios++
	maps.Copy(c.seen, result.seen)
	if result.unsure || result.diverged {
		c.cutShort++
	}
	if result.difference == "" {
		return
	}
	difference := result.difference
	if c.redis.end == nil { // The other trials are too slow to try hundreds of times.
		s, difference = c.redis.shortest(s, difference)
	}
	c.t.Errorf("scenario %d of seed %d:\n%.3000s\ndiffers at %s", c.scenarios, *seed, &s, difference)
	c.reported++
	if c.reported == maxReported {
		c.t.FailNow()
	}
}

// shortest shrinks a scenario that has shown a difference.
func (r *server) shortest(s scenario, difference string) (scenario, string) {
	s = shrink(s, func(shorter scenario) bool {
		found := r.verdict(shorter).difference
		if found != "" {
			difference = found
		}
		return found != ""
	})
	return s, difference
}

func TestRandomCommands(t *testing.T) {
	c := newCampaign(t)
	g := newGenerator(t)
	for c.compared < *commandCount {
		c.run(g.scenario(scenarioSteps))
	}
	for _, command := range commandTable {
		if !c.seen[outcome{command.Name, ""}] {
			t.Errorf("%s was never generated in a form that Redis accepts", command.Name)
		}
	}
	if c.cutShort > c.scenarios/4 {
		t.Error("too few scenarios got as far as comparing the keyspace")
	}
}

// Chance alone would take millions of commands to put each odd word in each place.
func TestEveryOddWordInEveryPlace(t *testing.T) {
	c := newCampaign(t)
	g := newGenerator(t)
	for _, g.command = range commandTable {
		for _, s := range g.sweeps() {
			c.run(s)
		}
		name := g.command.Name
		typed := keysByGroup[g.command.Group] != ""
		if !c.seen[outcome{name, "ERR"}] && !c.seen[outcome{name, "EXECABORT"}] && name != "INFO" {
			t.Errorf("%s was never given arguments that Redis refuses", name)
		}
		if typed && !c.seen[outcome{name, "WRONGTYPE"}] && !slices.Contains(takeAnyType, name) {
			t.Errorf("%s was never given a key of the wrong type", name)
		}
	}
}

// Chance seldom meets the last field of a hash when it is dead and the key has a TTL.
func TestEveryHashCommandOnDeadFields(t *testing.T) {
	c := newCampaign(t)
	g := newGenerator(t)
	for _, g.command = range commandTable {
		if keysByGroup[g.command.Group] == "h" {
			for range *commandCount / 25_000 {
				c.run(g.onDeadFields())
			}
		}
	}
}

var takeAnyType = words("SET SETEX PSETEX SETNX MSET MSETNX MSETEX MGET DELEX")

func scenarioOf(lines string) scenario {
	s := scenario{protocol: 2, policy: "volatile-lfu"}
	for line := range strings.SplitSeq(lines, ";") {
		s.steps = append(s.steps, step{words(line)})
	}
	return s
}

func TestADifferenceIsFoundAndShrunk(t *testing.T) {
	redis := startServer(t)
	s := scenarioOf(strings.Repeat("SET a 1;RPUSH l x;INCR a;SADD t 1;DEL a;", 10) + "GET a")
	if found := redis.verdict(s).difference; found != "" {
		t.Fatalf("a sound scenario differs at %s", found)
	}
	// An empty Redis is over this limit already, where the engine counts only the data.
	s.steps[21] = step{words("CONFIG SET maxmemory 100kb")}
	short, difference := redis.shortest(s, "")
	if len(short.steps) != 2 || !strings.Contains(difference, "OOM") {
		t.Errorf("shrunk to\n%swhich differs at %s", &short, difference)
	}
}

func TestADifferenceInTheKeyspaceIsFound(t *testing.T) {
	redis := startServer(t)
	s := scenarioOf("SET s 1 PXAT 4102444800000;RPUSH l a b;SADD t a;ZADD z 1 a;" +
		"HSETEX h PXAT 4102444800000 FIELDS 1 a 1;SELECT 3;SET far 1")
	for line, at := range map[string]string{
		"SET new 1": "INFO", "DEL l": "INFO", "PERSIST s": "INFO", "MOVE t 1": "INFO", "GET s": "INFO",
		"PEXPIREAT s 4102444800001": "", "HPEXPIREAT h 4102444800001 FIELDS 1 a": "",
	} {
		redis.tamper = func(e *engine.Engine) { e.Do(&engine.Client{}, words(line)) }
		if found := redis.verdict(s).difference; found == "" || !strings.HasPrefix(found, at) {
			t.Errorf("after %s: %q", line, found)
		}
	}
}
