package engine_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
)

// 2026-01-01T00:00:00Z.
const newYear = 1_767_225_600_000

// A rig is an engine with one client, and the events of the last line that it ran.
type rig struct {
	*engine.Engine
	t      testing.TB
	client engine.Client
	events []engine.Event
}

func newRig(t testing.TB, lines ...string) *rig {
	t.Helper()
	r := &rig{Engine: engine.New(1, newYear), t: t}
	r.Listen(func(event engine.Event) { r.events = append(r.events, event) })
	r.must(lines...)
	return r
}

func (r *rig) do(args ...string) engine.Reply {
	r.events = nil
	return r.Do(&r.client, args)
}

// run takes a command, which a number in front repeats, or ":skip 1500ms". It returns the replies
// as redis-cli prints them.
func (r *rig) run(line string) string {
	r.t.Helper()
	args, err := rediscli.Split(line)
	if err != nil {
		r.t.Fatal(err)
	}
	if args[0] == ":skip" {
		span, err := time.ParseDuration(args[1])
		if err != nil {
			r.t.Fatal(err)
		}
		r.events = nil
		r.Advance(span.Milliseconds())
		return ""
	}
	times := 1
	if n, err := strconv.Atoi(args[0]); err == nil {
		times = n
		args = args[1:]
	}
	replies := make([]string, times)
	for i := range replies {
		replies[i] = rediscli.Format(r.do(args...))
	}
	return strings.Join(replies, "\n")
}

// must runs lines, none of which may fail.
func (r *rig) must(lines ...string) {
	r.t.Helper()
	for _, line := range lines {
		if reply := r.run(line); strings.HasPrefix(reply, "(error)") {
			r.t.Fatalf("%s: %s", line, reply)
		}
	}
}

// fill runs a line n times, with 0 to n-1 in place of {i}.
func (r *rig) fill(n int, line string) {
	r.t.Helper()
	for i := range n {
		r.must(strings.ReplaceAll(line, "{i}", strconv.Itoa(i)))
	}
}

func (r *rig) expect(line, want string) {
	r.t.Helper()
	if got := r.run(line); got != want {
		r.t.Errorf("> %s\n%s\nwant\n%s", line, got, want)
	}
}

// raised returns the last line's events of one type.
func raised[E engine.Event](r *rig) []E {
	var events []E
	for _, event := range r.events {
		if e, ok := event.(E); ok {
			events = append(events, e)
		}
	}
	return events
}

// theOne returns the last line's only event of a type.
func theOne[E engine.Event](r *rig) E {
	r.t.Helper()
	events := raised[E](r)
	if len(events) != 1 {
		r.t.Fatalf("want one %T among %+v", *new(E), r.events)
	}
	return events[0]
}

// In a transcript, "=== title" starts a case on an empty server, "> " marks a line to run, and
// the lines under it are the reply that Redis gave.
func TestTranscripts(t *testing.T) {
	files, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatalf("no transcripts: %v", err)
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var text strings.Builder
		for line := range strings.Lines(string(data)) {
			line = strings.TrimRight(line, "\r\n")
			if line != "" && line[0] != '#' {
				text.WriteString("\n" + line)
			}
		}
		for _, script := range strings.Split(text.String(), "\n=== ")[1:] {
			steps := strings.Split(script, "\n> ")
			t.Run(filepath.Base(file)+"/"+steps[0], func(t *testing.T) {
				r := newRig(t)
				for _, step := range steps[1:] {
					line, want, _ := strings.Cut(step, "\n")
					r.expect(line, want)
				}
			})
		}
	}
}
