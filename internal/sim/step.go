package sim

import (
	"fmt"
	"math/rand/v2"
	"time"

	"keyfall/engine"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/dump"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/sim/backstop"
	"keyfall/internal/sim/story"
	"keyfall/internal/sim/traffic"
)

// A Step is something done to a world: a command, time that passes, a job that starts. Running the
// same steps in the same order always gives the same world. A step that can be refused also has a
// method check, which World.Check calls.
type Step interface {
	run(*World, work.Meter) Outcome
	// savedLine is the step as a saved script has it. A few steps take several lines.
	savedLine() string
}

// Check says why a step cannot be taken now, or is nil. Run does not ask, so that a replay never fails.
func (w *World) Check(step Step) error {
	if limited, ok := step.(interface{ check(*World) error }); ok {
		return limited.check(w)
	}
	return nil
}

// Outcome is what came of a step.
type Outcome struct {
	Tally
	Replies []engine.Reply
	Stopped bool   // The step ended early.
	Flooded bool   // The step ended early because its replies grew too large.
	Unread  bool   // The client is stalled, and has not read the Replies.
	Killed  bool   // The step ended early because its own command got the server killed.
	Limit   string // the reply that ended a Repeat, if the Repeat met a limit of the engine

	// LuaStopped says why a Lua script was stopped in a way that no replay would repeat. Such an
	// outcome is not to be recorded.
	LuaStopped backstop.Cause
	TakenBack  bool // Whoever keeps the History has taken the stopped Lua script's writes back.

	Cost engine.Cost // what the step would cost Redis, by the model

	Background Background
	Unfinished *story.Unfinished // the last write of a client that has quit, if its EXPIRE never came

	steps []Step // what was really done, which is less if the step was stopped
}

// Tally counts commands, and the errors among their replies.
type Tally struct {
	Commands   int
	Errors     int
	FirstError string
}

func (t *Tally) count(reply engine.Reply) {
	t.Commands++
	if reply.Type == engine.ErrorReply {
		t.Errors++
		if t.Errors == 1 {
			t.FirstError = reply.Text
		}
	}
}

// Reset is the step that starts afresh. Every History begins with a Reset.
type Reset struct {
	Seed     uint64
	Start    int64      // the clock's first time, in Unix milliseconds
	Settings []string   // names and values by turns
	Dump     *dump.Dump // the dump to start from, or nil; a dump's time is Start
}

func (r Reset) run(w *World, _ work.Meter) Outcome {
	*w = World{
		Engine:    engine.New(r.Seed, r.Start),
		Book:      story.NewBook(traffic.UsesKey),
		Dump:      r.Dump,
		seed:      r.Seed,
		generator: *rand.NewPCG(r.Seed, 0),
		clients:   map[string]*client{},
	}
	w.present = w.client(You)
	if r.Dump != nil {
		w.Engine = r.Dump.Engine.CloneFromDump()
		w.work += w.cloneCost()
	}
	for _, command := range r.setUp() {
		w.Engine.Do(w.present.Client, command)
	}
	w.Engine.KeepMemoryHistory()
	w.connect()
	return Outcome{steps: []Step{r}}
}

// setUp lists the commands that apply the config file. They clear the counters, so that a saved
// script runs the same with that file or without.
func (r Reset) setUp() [][]string {
	if len(r.Settings) == 0 {
		return nil
	}
	return [][]string{append([]string{"CONFIG", "SET"}, r.Settings...), {"CONFIG", "REWRITE"}, {"CONFIG", "RESETSTAT"}}
}

func (r Reset) savedLine() string {
	lines := fmt.Sprintf(":reset seed %d start %s", r.Seed, time.UnixMilli(r.Start).UTC().Format(time.RFC3339Nano))
	if r.Dump != nil {
		lines += "\n:open " + rediscli.Word(r.Dump.Name) + " sha256 " + r.Dump.Hash
	}
	for _, command := range r.setUp() {
		lines += "\n" + rediscli.Join(command)
	}
	return lines
}

// Seed is the seed that the world started with.
func (w *World) Seed() uint64 { return w.seed }

// StartingAt returns the steps that make a Fresh world again as it is, but with its clock starting
// at another time.
func (w *World) StartingAt(start int64) []Step {
	reset := Reset{Seed: w.seed, Start: start}
	ours := w.Engine.Clone()
	defaults := engine.New(0, 0)
	for _, name := range engine.Settings() {
		get := func(e *engine.Engine) string {
			return e.Do(new(engine.Client), []string{"CONFIG", "GET", name}).Items[1].Text
		}
		if value := get(ours); value != get(defaults) {
			reset.Settings = append(reset.Settings, name, value)
		}
	}
	steps := []Step{reset}
	if !w.Engine.State().Config.ActiveExpire {
		steps = append(steps, Command{Times: 1, Words: []string{"DEBUG", "SET-ACTIVE-EXPIRE", "0"}})
	}
	if w.DB() != 0 {
		steps = append(steps, Select("", w.DB()))
	}
	return steps
}
