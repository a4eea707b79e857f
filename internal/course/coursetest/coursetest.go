// Package coursetest lets a test sit at the real prompt and take a lesson, as a learner does. The
// tests of package tutor and those of the course in lessons/ share it. Start at Learner.
package coursetest

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"keyfall/internal/course/lesson"
	"keyfall/internal/repl"
	"keyfall/internal/text"
	"keyfall/internal/text/span"
)

// Options are those of a session whose clock stands still, and whose progress is kept in memory.
func Options() repl.Options {
	return repl.Options{Seed: 1, Start: func() int64 { return span.DefaultStart }}
}

// A Learner types lines into a session, and knows only what the session shows.
type Learner struct {
	*repl.Session
	Cursor string // The cursor is the one that the latest SCAN on screen returned.
}

// NewLearner starts a session with no lesson open.
func NewLearner(options repl.Options) *Learner { return &Learner{Session: repl.New(options)} }

// Type runs lines. It returns what the console says of the last line, and what the lesson then shows.
func (l *Learner) Type(lines ...string) string {
	var out strings.Builder
	for _, line := range lines {
		out.Reset()
		l.Run(context.Background(), line, func(r repl.Result) {
			l.noteCursor(r)
			fmt.Fprintln(&out, printed(r))
		})
	}
	if c := l.Caption(); c != nil {
		fmt.Fprintf(&out, "step %d\n%s\noffer: %s\n", c.Step, Text(c.Body, l.Lang()), c.Offer)
	}
	return out.String()
}

func (l *Learner) noteCursor(r repl.Result) {
	isScan := strings.HasPrefix(strings.ToUpper(r.Input), "SCAN ")
	if isScan && len(r.Replies) > 0 && len(r.Replies[0].Items) == 2 {
		l.Cursor = r.Replies[0].Items[0].Text
	}
}

// Caption is what the lesson shows now, or nil on the learner's own keys.
func (l *Learner) Caption() *repl.Caption { return l.Look(0, 0).Caption }

// printed is all that a front end would print of a Result, but for pictures.
func printed(r repl.Result) string {
	r = r.WithoutPanels()
	var replies strings.Builder
	for line := range r.ReplyLines(true) {
		fmt.Fprintln(&replies, line.String())
	}
	rest := Text(slices.Concat(r.Complaint(), r.Answer, r.Arrivals(), r.Explanation()), r.Lang)
	return strings.TrimSuffix(replies.String()+rest, "\n")
}

// Text lays out blocks so wide that no sentence is wrapped.
func Text(blocks []text.Block, lang text.Lang) string {
	const width = 1000
	var rows []string
	for _, block := range blocks {
		for _, line := range block(width, lang) {
			rows = append(rows, line.String())
		}
	}
	return strings.Join(rows, "\n")
}

// Report has a line for each mistake, as though the lesson's file were named f.
func Report(mistakes []lesson.Mistake) string {
	var out strings.Builder
	for _, m := range mistakes {
		fmt.Fprintln(&out, m.In("f").In(text.English))
	}
	return out.String()
}
