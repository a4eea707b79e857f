package explain_test

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"keyfall/internal/repl"
	"keyfall/internal/text"
)

func newSession() *repl.Session {
	return repl.New(repl.Options{Seed: 1, Start: func() int64 { return start }})
}

// enter runs one line, and returns its last Result.
func enter(s *repl.Session, line string) repl.Result {
	var last repl.Result
	s.Run(context.Background(), line, func(r repl.Result) { last = r })
	return last
}

// shown is all that a front end would print of a Result, but for diagrams.
func shown(r repl.Result, lang text.Lang) string {
	var rows []string
	for line := range r.ReplyLines(true) {
		rows = append(rows, line.String())
	}
	for _, block := range slices.Concat(r.Complaint(), r.Answer, r.Arrivals(), r.Explanation()) {
		for _, line := range block(1000, lang) {
			rows = append(rows, line.String())
		}
	}
	return strings.Join(rows, "\n")
}

// playAtPrompt is play for a script that needs a whole session.
func playAtPrompt(_ *testing.T, script string) explanation {
	s := newSession()
	var last repl.Result
	for line := range strings.SplitSeq(script, "; ") {
		last = enter(s, line)
	}
	return explanation{script: script, shown: shown(last, text.English), notes: last.Notes}
}

// The golden files are there to be read: they are what a learner is told.
func TestExplanations(t *testing.T) {
	script, err := os.ReadFile("testdata/tour.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, lang := range []text.Lang{text.English, text.Chinese} {
		t.Run(lang.String(), func(t *testing.T) {
			var out strings.Builder
			s := newSession()
			for line := range strings.Lines(string(script)) {
				if r := enter(s, line); r.Input == "" {
					out.WriteString(line)
				} else {
					fmt.Fprintf(&out, "> %s%s\n", line, shown(r, lang))
				}
			}
			golden.RequireEqual(t, out.String())
		})
	}
}
