package differential

import (
	"flag"
	"maps"
	"math/rand/v2"
	"testing"

	"keyfall/engine"
)

var (
	commandCount = flag.Int("commands", 50_000, "how many random commands to compare")
	seed         = flag.Uint64("seed", 1, "the seed of the random commands")
)

const (
	scriptSteps = 200
	maxReported = 8
	// Now and then Redis's clock ticks between a TIME and the command after it, and a TTL is a
	// millisecond off. A true difference shows every time.
	attempts = 6
)

func newGenerator(t testing.TB) *generator {
	return &generator{Rand: rand.New(rand.NewPCG(*seed, 0)), t: t, commands: engine.Commands()}
}

// verdict is the first trial of a script that shows no difference, or else the last.
func (r *server) verdict(s script) (t *trial, repeats int) {
	for t = r.try(s); t.difference != "" && repeats+1 < attempts; repeats++ {
		t = r.try(s)
	}
	return t, repeats
}

func TestRandomCommands(t *testing.T) {
	redis, g := startServer(t), newGenerator(t)
	succeeded := map[string]bool{}
	var compared, scripts, repeats, reported int
	for compared < *commandCount && reported < maxReported {
		s := g.script(scriptSteps)
		result, again := redis.verdict(s)
		compared, scripts, repeats = compared+result.compared, scripts+1, repeats+again
		maps.Copy(succeeded, result.succeeded)
		if result.difference == "" {
			continue
		}
		s = shrink(s, func(shorter script) bool {
			attempt, _ := redis.verdict(shorter)
			if attempt.difference != "" {
				result = attempt
			}
			return attempt.difference != ""
		})
		t.Errorf("script %d of seed %d:\n%.3000sdiffers at %s", scripts, *seed, &s, result.difference)
		reported++
	}
	t.Logf("compared %d commands in %d scripts, with %d repeated runs", compared, scripts, repeats)
	for _, command := range engine.Commands() {
		if !succeeded[command.Name] && !t.Failed() {
			t.Errorf("%s was never generated in a form that Redis accepts", command.Name)
		}
	}
}

func TestADifferenceIsFoundAndShrunk(t *testing.T) {
	redis := startServer(t)
	s := script{protocol: 2, policy: "noeviction"}
	for _, line := range []string{"SET a 1", "RPUSH l x", "INCR a", "SADD t 1", "DEL a", "GET a"} {
		s.steps = append(s.steps, step{words(line)})
	}
	fails := func(s script) bool { return redis.try(s).difference != "" }
	if fails(s) {
		t.Fatal("a sound script shows a difference")
	}
	// An empty Redis is over this limit already, where the engine counts only the data.
	s.steps[1] = step{words("CONFIG SET maxmemory 100kb")}
	if short := shrink(s, fails); len(short.steps) != 2 || !fails(short) {
		t.Errorf("shrunk to\n%s", &short)
	}
}
