package help_test

import (
	"context"
	"strconv"
	"strings"
	"testing"

	"keyfall/internal/repl"
	"keyfall/internal/teach/help"
	"keyfall/internal/text"
)

func testOptions() repl.Options {
	return repl.Options{Seed: 1, Start: func() int64 { return 1_767_225_600_000 }}
}

// enter runs the lines of a script, and returns the last Result.
func enter(s *repl.Session, script string) repl.Result {
	var last repl.Result
	for line := range strings.Lines(script) {
		s.Run(context.Background(), line, func(r repl.Result) { last = r })
	}
	return last
}

// shown is the replies and the answer of a Result as line mode has them, or the Result's problem.
func shown(r repl.Result, lang text.Lang) string {
	r = r.WithoutPanels()
	if r.Problem != nil {
		return r.Problem.In(lang)
	}
	var rows []string
	for line := range r.ReplyLines(true) {
		rows = append(rows, line.String())
	}
	for _, block := range r.Answer {
		for _, line := range block(100, lang) {
			rows = append(rows, line.String())
		}
	}
	return strings.Join(rows, "\n")
}

// outgrowsMachine is the line of an example that gets the process killed on purpose.
const outgrowsMachine = ":repeat 20000 SETRANGE k:{i} 399 x"

func TestEveryExampleRuns(t *testing.T) {
	for _, example := range help.AllExamples() {
		s := repl.New(testOptions())
		for _, line := range example {
			if strings.HasPrefix(line, "EVALSHA") {
				enter(s, `SCRIPT LOAD "return 1"`)
			}
			r := enter(s, line)
			wantsError := line == "READONLY" || line == outgrowsMachine
			if line == outgrowsMachine && !strings.HasSuffix(shown(enter(s, "DBSIZE"), text.English), " 0") {
				t.Errorf("%s leaves keys, so it did not end in a kill", line)
			}
			if r.Problem != nil || (r.Errors > 0) != wantsError {
				t.Errorf("%s: %s", line, shown(r, text.English))
			}
		}
	}
}

func TestProductionExamplesShowTheirPoint(t *testing.T) {
	last := map[text.Message]string{}
	for name, example := range help.ProductionExamples() {
		s := repl.New(testOptions())
		for _, line := range example {
			last[name] = shown(enter(s, line), text.English)
		}
	}
	for name, want := range map[text.Message]string{
		text.TopicAvalanche:     " failed",
		text.TopicStampede:      "at once for item:1",
		text.TopicPenetration:   " 66% hits",
		text.TopicBuffers:       "worker's unread replies have piled up",
		text.TopicBacklog:       "The backlog keeps",
		text.TopicFragmentation: "of holes",
		text.TopicContainer:     "The keys fill maxmemory",
		text.TopicLock:          `"B"`,
	} {
		if !strings.Contains(last[name], want) {
			t.Errorf("the example of %s ends in %q, want %s", name.In(text.English), last[name], want)
		}
	}
	_, count, _ := strings.Cut(last[text.TopicJitter], "(integer) ")
	if left, _ := strconv.Atoi(strings.Fields(count)[0]); left < 180 {
		t.Errorf("with jitter, %d of 200 keys are left", left)
	}
}
