package repl

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"keyfall/internal/redis/rediscli"
)

const smallLab = ":lab policies --keys 100 --warmup 0 --requests 500"

func TestLabLeavesTheSessionAlone(t *testing.T) {
	s := New(testOptions())
	enter(s, "SET a 1 EX 5\nSET b 2")
	before, steps := snapshot(s), s.history.Position()
	expectShown(t, enter(s, smallLab), "allkeys-lfu")
	if snapshot(s) != before || s.history.Position() != steps {
		t.Error("the keyspace or the journal has changed")
	}
	expectShown(t, enter(s, ":undo"), "SET b 2")
}

func TestLabShowsProgressAndStops(t *testing.T) {
	s := New(testOptions())
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	go func() {
		for s.Progress() == 0 && ctx.Err() == nil {
			time.Sleep(time.Millisecond)
		}
		cancel()
	}()
	s.Run(ctx, ":lab policies --requests 1000000", func(r Result) {
		if !r.Stopped || r.Answer != nil || r.Problem != nil {
			t.Errorf("got %+v", r)
		}
	})
}

func TestLabAtThePrompt(t *testing.T) {
	dir := t.TempDir()
	trace := filepath.Join(dir, "my keys.txt")
	if err := os.WriteFile(trace, []byte("a\na\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]string{
		":lab":               ":lab expiry",
		":lab lru --help":    "--samples",
		":lab lru --keys 1":  "--keys: 1 is not a whole number",
		smallLab + " --json": `"policy": "optimal"`,
		":lab policies --trace " + rediscli.Word(trace):     "50.0%",
		":lab policies --trace " + rediscli.Word(dir):       "it is a folder",
		":lab policies --trace " + rediscli.Word(trace+"x"): "no such file",
	} {
		expectShown(t, enter(New(testOptions()), line), want)
	}
}
