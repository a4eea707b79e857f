package repl

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	"keyfall/engine"
	"keyfall/internal/colon"
	"keyfall/internal/rediscli"
	"keyfall/internal/secret"
	"keyfall/internal/story"
)

// A step is something done to a world. The journal is a list of them.
type step interface {
	run(*world, job) outcome
	// script is the step as a saved script has it.
	script() string
	size() int
}

// An outcome is what came of a step.
type outcome struct {
	steps   []step // what was really done, which is less if it was stopped
	stopped bool
	flooded bool   // it stopped because the replies grew too large
	limit   string // the reply that ended a :repeat, if it met one of the engine's limits

	replies    []engine.Reply
	commands   int
	errors     int
	firstError engine.Reply
}

func (o *outcome) count(reply engine.Reply) {
	if o.commands++; reply.Type == engine.ErrorReply {
		if o.errors++; o.errors == 1 {
			o.firstError = reply
		}
	}
}

// resetStep starts afresh.
type resetStep struct {
	seed     uint64
	start    int64
	settings []string
}

func (r resetStep) run(w *world, _ job) outcome {
	*w.client = engine.Client{}
	*w = world{engine: engine.New(r.seed, r.start), client: w.client, book: story.NewBook(), dice: *rand.NewPCG(r.seed, 0)}
	for _, command := range r.setUp() {
		w.engine.Do(w.client, command)
	}
	w.engine.Listen(w.hear)
	return outcome{steps: []step{r}}
}

// setUp applies the config file. Clearing the counters makes it the same whether a saved script
// is then run with that file or without.
func (r resetStep) setUp() [][]string {
	if len(r.settings) == 0 {
		return nil
	}
	return [][]string{append([]string{"CONFIG", "SET"}, r.settings...), {"CONFIG", "RESETSTAT"}}
}

func (r resetStep) script() string {
	lines := fmt.Sprintf(":reset seed %d start %s", r.seed, time.UnixMilli(r.start).UTC().Format(time.RFC3339Nano))
	for _, command := range r.setUp() {
		lines += "\n" + rediscli.Join(command)
	}
	return lines
}

func (r resetStep) size() int { return 0 }

// commandStep runs a Redis command, as many times as the number before it says.
type commandStep struct {
	times int
	words []string
}

func (c commandStep) run(w *world, j job) outcome {
	var o outcome
	for held := 0; o.commands < c.times && !o.stopped; {
		reply := w.do(c.words)
		o.count(reply)
		if o.replies = append(o.replies, reply); o.commands < c.times {
			held += weight(reply)
			o.flooded = held > maxRepliesBytes
			o.stopped = o.flooded || !j.goOn(int64(o.commands), int64(c.times))
		}
	}
	o.steps = []step{commandStep{o.commands, c.words}}
	return o
}

// overhead is roughly what holding a string costs, beyond its bytes.
const overhead = 48

// weight is the memory that a reply takes once it is printed.
func weight(r engine.Reply) int {
	bytes := overhead + len(r.Text)
	for _, item := range r.Items {
		bytes += weight(item)
	}
	return bytes
}

func (c commandStep) script() string {
	// A first word that is not a command's name could be read back as a comment, a colon command,
	// a prompt or a count.
	line := rediscli.Join(secret.Hide(c.words))
	_, _, isColon := colon.Cut(line)
	if first := line[0] | 0x20; c.times > 1 || isColon || first < 'a' || first > 'z' || hasPrompt(line) {
		return strconv.Itoa(c.times) + " " + line
	}
	return line
}

func (c commandStep) size() int {
	bytes := 0
	for _, word := range c.words {
		bytes += overhead + len(word)
	}
	return bytes
}

// skipStep lets so many milliseconds pass.
type skipStep int64

func (s skipStep) run(w *world, j job) outcome {
	from, stopped := w.engine.Now(), false
	w.engine.AdvanceWhile(int64(s), func() bool {
		stopped = !j.goOn(w.engine.Now()-from, int64(s))
		return !stopped
	})
	return outcome{steps: []step{skipStep(w.engine.Now() - from)}, stopped: stopped}
}

func (s skipStep) script() string {
	if s%1000 == 0 {
		return fmt.Sprintf(":skip %ds", s/1000)
	}
	return fmt.Sprintf(":skip %dms", s)
}

func (s skipStep) size() int { return 0 }
