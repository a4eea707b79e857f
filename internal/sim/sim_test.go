package sim

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"weak"

	"pgregory.net/rapid"

	"keyfall/engine"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/dump"
	"keyfall/internal/sim/story"
	"keyfall/internal/text"
)

var origin = Reset{Seed: 1, Start: 1_767_225_600_000}

// A rig is a world with its history.
type rig struct {
	*World
	history *History
	typed   bool // Each line gets a light checkpoint.
}

func newRig() *rig { return &rig{World: New(origin), history: NewHistory(origin)} }

func (r *rig) enter(lines ...string) {
	for _, line := range lines {
		step, err := Parse(line)
		if err != nil {
			panic(line + ": " + err.Error())
		}
		if r.Check(step) == nil {
			r.history.Mark(r.World, text.Plain(line))
			if r.typed {
				r.history.PrepareUndo(r.World)
			}
			r.history.Record(r.Run(step, work.Meter{}, nil))
		}
	}
}

// replayed is a new rig that has run r's saved script.
func (r *rig) replayed() *rig {
	script, _ := r.history.SavedScript()
	lines := strings.Split(strings.Join(script[1:], "\n"), "\n")
	twin := newRig()
	twin.enter(slices.DeleteFunc(lines, func(line string) bool { return line == "" || line[0] == '#' })...)
	return twin
}

func (r *rig) undo() error {
	w, _, err := r.history.Undo(r.World, work.Meter{})
	if err == nil {
		r.World = w
	}
	return err
}

func (r *rig) redo() error {
	w, _, err := r.history.Redo(r.World, work.Meter{})
	if err == nil {
		r.World = w
	}
	return err
}

// state is all that can be seen of a world, now and after a while.
func state(w *World) string {
	var out strings.Builder
	twin := w.Clone()
	for _, name := range w.Clients() {
		received, latest := w.Received(name)
		fmt.Fprintln(&out, received, latest, w.Engine.Waits(w.Client(name)), w.Client(name).Subscribed())
		fmt.Fprintln(&out, name, w.Client(name).DB(), twin.Do(context.Background(), name, []string{"EXEC"}, nil))
	}
	twin.Run(Skip(1000), work.Meter{}, nil)
	for _, w := range []*World{w, twin} {
		fmt.Fprintln(&out, w.Engine.State(), w.Present(), w.generator)
		fmt.Fprintln(&out, w.Engine.Memory(), w.Engine.MemoryHistory(), w.Engine.SurveySlabs(100), w.Kills, w.unreadBytes)
		for _, job := range w.jobs {
			fmt.Fprintln(&out, job.Number, job.Next, job.Tally, job.generator)
		}
		if r := w.Replica; r != nil {
			fmt.Fprintln(&out, r.Engine.State(), r.OnTheWay, slices.Collect(r.Engine.Keys(0, 0)))
		}
		if w.Traffic != nil {
			fmt.Fprintln(&out, w.Traffic.Settings, w.Traffic.Record(), w.Traffic.Waiting())
		}
		for db := range 2 {
			for key := range w.Engine.Keys(db, 0) {
				fmt.Fprintln(&out, db, key, w.Engine.Value(db, key.Name, 10), cmp.Or(w.Book.Find(db, key.Name), new(story.Story)).Events)
			}
		}
	}
	return out.String()
}

func anyLine(t *rapid.T) string {
	command := rapid.SampledFrom([]string{
		"SET a 1 PX 350", "INCR a", "GET a", "DEL a", "WATCH a", "MULTI", "EXEC", "SELECT 1", "SELECT 0", "RANDOMKEY",
		"SET k:{1..40} {i} PX {50..900}", "GET k:{1..40}", "SET at {now}", "RPUSH q a b",
		"BLPOP q 0.9", "BLMOVE q r LEFT LEFT 0", "PSUBSCRIBE *", "RESET",
		"CONFIG SET notify-keyspace-events KEA", `EVAL "redis.call('SET', 'a', math.random(99), 'PX', 200)" 0`,
		"CONFIG SET maxmemory 1500 maxmemory-policy allkeys-lru",
	}).Draw(t, "command")
	return rapid.SampledFrom([]string{
		command, ":as bob " + command, ":as ann " + command, ":every 70ms " + command, ":every 100ms 5 times " + command,
		":repeat 6 every 30ms " + command, ":as bob", ":as you", ":as ann QUIT", ":every stop 1", ":skip 730ms", ":skip 12s", ":tick",
		":traffic start --keys 20 --rate 30 --ttl 1s --db-time 120ms --missing 10% --db-limit 8", ":traffic stop",
		":replica on lag 300ms skew 2s", ":replica on skew -1s", ":on replica GET a", ":failover", ":restart after 400ms", ":overhead 700",
		rapid.SampledFrom([]string{"SAVE", "CONFIG SET appendonly yes", "CONFIG REWRITE", `CONFIG SET save "1 2"`}).Draw(t, "disk"),
		":traffic set " + rapid.SampledFrom([]string{
			"--refill lock", "--refill stale --preload", "--rate 7 --jitter 1s", "--filter 10% --cache-misses 2s",
		}).Draw(t, "flags"),
	}).Draw(t, "line")
}

func TestSlicingTimeUndoRedoAndReplayReachTheSameState(t *testing.T) {
	checkSameState(t, anyLine)
}

// checkSameState takes some lines in one piece, in slices of time, through undo and through a saved script.
func checkSameState(t *testing.T, anyLine func(*rapid.T) string, first ...string) {
	rapid.Check(t, func(t *rapid.T) {
		whole, sliced := newRig(), newRig()
		whole.enter(first...)
		sliced.enter(first...)
		for range rapid.IntRange(1, 15).Draw(t, "lines") {
			line := anyLine(t)
			if rapid.IntRange(0, 5).Draw(t, "checkpoint") == 0 {
				whole.history.checkpoint(whole.Clone())
			}
			whole.enter(line)
			step, _ := Parse(line)
			left, isSkip := step.(Skip)
			for left > 0 {
				slice := min(left, Skip(rapid.IntRange(1, 3000).Draw(t, "slice")))
				sliced.history.Record(sliced.Run(slice, work.Meter{}, nil))
				left -= slice
			}
			if !isSkip {
				sliced.enter(line)
			}
		}
		want := state(whole.World)
		same := func(how string, r *rig) {
			if got := state(r.World); got != want {
				t.Fatalf("%s:\n%s\nwant\n%s", how, got, want)
			}
		}
		same("sliced", sliced)

		undone := 0
		for most := rapid.IntRange(1, 15).Draw(t, "undos"); undone < most && whole.undo() == nil; {
			undone++
		}
		for range undone {
			if err := whole.redo(); err != nil {
				t.Fatal(err)
			}
		}
		same("undone and redone", whole)

		same("replayed", sliced.replayed())
	})
}

func TestUndoReplaysOnlyFromTheNearestCheckpoint(t *testing.T) {
	r := newRig()
	r.enter("SETRANGE ballast 1000000 x") // Of a smaller world, more checkpoints are kept.
	for range 6 {
		r.enter(":repeat 60000 INCR n")
	}
	r.enter("INCR n")
	if starts := r.history.starts; len(starts) != 1+fewCheckpoints || starts[len(starts)-1].at != r.history.Position()-1 {
		t.Fatalf("starts at %v", starts)
	}
	for _, want := range []string{"360000", "300000", "240000", "180000", "120000"} {
		if err := r.undo(); err != nil || r.Engine.Value(0, "n", 1)[0].Text != want {
			t.Fatalf("got %v, %v; want %s", r.Engine.Value(0, "n", 1), err, want)
		}
	}
}

func TestUndoRunsNoEarlierScriptAgain(t *testing.T) {
	r := newRig()
	for range 10 {
		r.enter(`EVAL "for i=1,1e6 do end return redis.call('INCR','n')" 0`)
	}
	for range 9 {
		if err := r.undo(); err != nil {
			t.Fatal(err)
		}
		if last := r.history.starts[len(r.history.starts)-1]; last.at != r.history.Position() {
			t.Fatalf("it replayed from %d to %d", last.at, r.history.Position())
		}
	}
}

func TestOldDumpsLeaveTheHistory(t *testing.T) {
	r := newRig()
	var dumps []weak.Pointer[dump.Dump]
	for range 5 {
		opened := &dump.Dump{Engine: engine.New(1, origin.Start)}
		dumps = append(dumps, weak.Make(opened))
		r.history.Mark(r.World, text.Plain(":open"))
		r.history.Record(r.Run(Reset{Start: origin.Start, Dump: opened}, work.Meter{}, nil))
		r.enter("INCR n")
	}
	runtime.GC()
	for i, d := range dumps {
		if kept := d.Value() != nil; kept != (i >= 3) {
			t.Errorf("dump %d is kept: %v", i, kept)
		}
	}
	if err := cmp.Or(r.undo(), r.undo()); err != nil || r.Engine.State().Keys != 1 {
		t.Errorf("the last :open cannot be taken back: %v", err)
	}
}

func TestUndoGoesOnPastTheLimitOfSave(t *testing.T) {
	r := newRig()
	for range MaxSteps + 1 {
		r.enter("INCR n")
	}
	if _, err := r.history.SavedScript(); err == nil || len(r.history.steps) > MaxSteps {
		t.Errorf("%d steps, and :save gives %v", len(r.history.steps), err)
	}
	if err := r.undo(); err != nil || r.Engine.Value(0, "n", 1)[0].Text != fmt.Sprint(MaxSteps) {
		t.Errorf("got %v, %v", r.Engine.Value(0, "n", 1), err)
	}
}

func TestACloneSharesNoWatch(t *testing.T) {
	r := newRig()
	r.enter("WATCH a", "MULTI", "SET a mine")
	twin := r.Clone()
	twin.Do(context.Background(), "bob", []string{"SET", "a", "1"}, nil)
	ours := r.Do(context.Background(), "", []string{"EXEC"}, nil)
	theirs := twin.Do(context.Background(), "", []string{"EXEC"}, nil)
	if len(ours.Items) != 1 || theirs.Type != engine.NilArrayReply {
		t.Errorf("EXEC gives %v, and on the clone %v", ours, theirs)
	}
}

func TestOnceTheLagHasPassedTheReplicaHasWhatThePrimaryHas(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := newRig()
		lag := rapid.IntRange(0, 2000).Draw(t, "lag")
		skew := rapid.IntRange(-5000, 5000).Draw(t, "skew")
		r.enter(fmt.Sprintf(":replica on lag %dms skew %dms", lag, skew))
		for range rapid.IntRange(1, 40).Draw(t, "lines") {
			r.enter(anyLine(t), rapid.SampledFrom([]string{
				"SADD s a b c", "SPOP s", "HSETEX h PX 300 FIELDS 2 a 1 b 2", "HINCRBYFLOAT h a 0.1",
				"PEXPIRE s 500", "RENAME a b", "INCREX n PX 400 ENX",
			}).Draw(t, "more"))
		}
		r.enter(":every stop", ":traffic stop", ":as quiet DEBUG SET-ACTIVE-EXPIRE 0", ":as quiet CONFIG SET maxmemory 0", ":skip 2s")
		if r.Replica == nil {
			return
		}
		for db := range 2 {
			for key := range r.Engine.Keys(db, 0) {
				if !r.Engine.SameKey(r.Replica.Engine, db, key.Name, 100) {
					t.Fatalf("%s differs", key.Name)
				}
			}
			if ours, theirs := r.Engine.Census(db).Keys, r.Replica.Engine.Census(db).Keys; ours != theirs {
				t.Fatalf("%d keys, and %d on the replica", ours, theirs)
			}
		}
	})
}
