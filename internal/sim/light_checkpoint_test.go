package sim

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keyfall/engine"
	"keyfall/internal/host/work"
)

var harmlessLines = []string{
	"PING", "TTL a", "GET none", "EXISTS a q", "SCAN 0", "KEYS *", "RANDOMKEY", "INFO", "SELECT 1", "SELECT 0", "WATCH a",
	"CONFIG SET hz 7", "CONFIG RESETSTAT", ":as bob", ":as you", ":as cy SUBSCRIBE news", "PUBLISH news hello", ":tick",
	":every 40ms 3 times PING", `EVAL "return math.random(99)" 0`, ":overhead 300", ":machine 14mb", ":machine off",
}

// stateWithReports adds what only commands can tell, and the indexes that a light checkpoint shares.
func stateWithReports(w *World) string {
	var out strings.Builder
	fmt.Fprintln(&out, state(w), w.Latest, w.SentSince(0), w.Book.Len(), w.Book.MissedExpire(0, "none"))
	gone, err := json.Marshal(w.JustGone("")) // Printing would give the address of an eviction's report.
	if err != nil {
		panic(err)
	}
	fmt.Fprintln(&out, string(gone), w.Thread.Runs())
	fmt.Fprintln(&out, w.Engine.Census(0), w.Engine.TTLTable(0), w.Engine.Work())
	twin := w.Clone()
	for _, line := range []string{"INFO everything", "SLOWLOG GET", "CONFIG GET *", "CLIENT LIST", "RANDOMKEY"} {
		fmt.Fprintln(&out, twin.Do(context.Background(), "inspector", strings.Fields(line), nil))
	}
	return out.String()
}

func TestUndoFromALightCheckpointEqualsAReplay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		light, replayed := newRig(), newRig()
		light.typed = true
		both := func(do func(*rig)) {
			do(light)
			do(replayed)
		}
		both(func(r *rig) { r.enter("SET a 1 PX 900", "RPUSH q a b", "HSETEX h PX 400 FIELDS 1 f v") })
		for range rapid.IntRange(1, 15).Draw(t, "moves") {
			var line string
			switch rapid.IntRange(0, 3).Draw(t, "kind") {
			case 0:
				line = anyLine(t)
			case 1:
				line = rapid.SampledFrom([]string{
					"GET a", "EXPIRE none 1", "FLUSHDB", "HTTL h FIELDS 1 f", "LLEN q", "CONFIG SET maxmemory 200 maxmemory-policy allkeys-lru",
				}).Draw(t, "line")
			default:
				line = rapid.SampledFrom(harmlessLines).Draw(t, "line")
			}
			both(func(r *rig) { r.enter(line) })
			for _, move := range rapid.SliceOfN(rapid.SampledFrom([]string{"undo", "redo", "clock"}), 0, 3).Draw(t, "then") {
				both(func(r *rig) { r.move(move) })
				if got, want := stateWithReports(light.World), stateWithReports(replayed.World); got != want {
					t.Fatalf("after %s:\n%s\nwant\n%s", move, got, want)
				}
			}
		}
	})
}

// move ignores an error, since there may be nothing to undo or to redo.
func (r *rig) move(name string) {
	switch name {
	case "undo":
		_ = r.undo()
	case "redo":
		_ = r.redo()
	default:
		r.history.Record(r.Run(Skip(130), work.Meter{}, nil))
	}
}

func TestALineThatChangesNoKeyIsUndoneWithTheSameKeys(t *testing.T) {
	r := newRig()
	r.typed = true
	r.enter(":replica on", "SET a 1 EX 3600", "RPUSH q a b")
	before := r.cloneWith(shareKeys)
	for _, line := range harmlessLines {
		r.enter(line)
		r.move("clock")
		engines := map[*engine.Engine]bool{r.Engine: true}
		for _, travel := range []func() error{r.undo, r.redo} {
			if err := travel(); err != nil || !r.sharesKeysWith(before) || engines[r.Engine] {
				t.Fatalf("%s: the keys were built again, or the engine is not a new one: %v", line, err)
			}
			engines[r.Engine] = true
		}
	}
	if err := cmp.Or(r.undo(), r.undo(), r.undo()); err != nil || !r.sharesKeysWith(before) {
		t.Errorf("several lines were not undone with the same keys: %v", err)
	}
}

func TestAStoppedRedoLeavesTheSharedKeysAlone(t *testing.T) {
	r := newRig()
	r.typed = true
	r.enter("SET a 1", "PING", "INCR a")
	if err := cmp.Or(r.undo(), r.undo()); err != nil {
		t.Fatal(err)
	}
	stopAtOnce := work.Meter{Enough: func() bool { return true }}
	for range 2 {
		want := state(r.World)
		if w, _, _ := r.history.Redo(r.World, stopAtOnce); w != nil || state(r.World) != want {
			t.Fatal("the redo went on, or it changed the present")
		}
		r.move("redo")
	}
}
