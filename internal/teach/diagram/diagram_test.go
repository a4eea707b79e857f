package diagram

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

const start = 1_767_225_600_000

var languages = []text.Lang{text.English, text.Chinese}

// A recording is an engine, and what it has reported since the last "watch".
type recording struct {
	*engine.Engine
	client  engine.Client
	removed []engine.Removed
	sorted  *engine.Sorted
	cycle   *engine.Cycle
	expiry  ExpiryRecorder
	errors  []string

	evicting EvictionRecorder
}

func newRecording(seed uint64) *recording {
	s := &recording{Engine: engine.New(seed, start)}
	s.expiry.Since = start
	s.Listen(func(event engine.Event) {
		s.expiry.Hear(s.Engine, event)
		s.evicting.Hear(s.Engine, event)
		switch event := event.(type) {
		case engine.Removed:
			s.removed = append(s.removed, event)
		case engine.Sorted:
			s.sorted = &event
		case engine.Cycle:
			s.cycle = &event
		}
	})
	return s
}

func (s *recording) do(args ...string) {
	if reply := rediscli.Format(s.Do(&s.client, args)); strings.HasPrefix(reply, "(error)") {
		s.errors = append(s.errors, reply)
	}
}

// play runs commands set apart by semicolons. "+2s" lets time pass, "20x ..." repeats a command
// with {i} counting, "20x1s ..." does so once a second, and "watch" forgets the removals so far.
// "full" sets maxmemory to what is in use.
func play(t *testing.T, script string) *recording {
	t.Helper()
	s := newRecording(1)
	wait := func(duration string) {
		d, _ := time.ParseDuration(duration)
		s.Advance(d.Milliseconds())
	}
	for line := range strings.SplitSeq(script, ";") {
		words, err := rediscli.Split(line)
		if err != nil {
			t.Fatal(err)
		}
		count, pause, _ := strings.Cut(words[0], "x")
		times, err := strconv.Atoi(count)
		switch {
		case words[0] == "watch":
			s.removed, s.expiry, s.evicting = nil, ExpiryRecorder{Since: s.Now()}, EvictionRecorder{}
		case words[0] == "full":
			s.do("CONFIG", "SET", "maxmemory", strconv.FormatInt(s.State().Used, 10))
		case words[0][0] == '+':
			wait(words[0])
		case err != nil:
			s.do(words...)
		}
		for i := range times {
			s.do(strings.Fields(strings.ReplaceAll(strings.Join(words[1:], " "), "{i}", strconv.Itoa(i+1)))...)
			wait(pause)
		}
	}
	if len(s.errors) > 0 && (s.sorted == nil || s.sorted.Fault == nil) {
		t.Fatal(s.errors)
	}
	return s
}

func (s *recording) because(cause engine.Cause) []engine.Removed {
	var removed []engine.Removed
	for _, r := range s.removed {
		if r.Cause == cause {
			removed = append(removed, r)
		}
	}
	return removed
}

func (s *recording) evictions() Diagram {
	return s.evicting.Diagrams(s.Engine)[0]
}

// A sheet collects pictures for a golden file.
type sheet struct{ strings.Builder }

func (s *sheet) add(lines []styled.Line, format string, args ...any) {
	fmt.Fprintf(s, "=== "+format+"\n", args...)
	for _, line := range lines {
		fmt.Fprintln(s, line)
	}
}

// An example is a script, and whether its golden file has every step.
type example struct {
	name      string
	everyStep bool
	script    string
}
