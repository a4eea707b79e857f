// Package prompt holds what the full-screen UI and line mode decide alike about their input.
//
// Start at Line, in this file: an entered line, with the Source that decides how far it is trusted.
// A Paste is cut into such lines (paste.go), even when it comes as a burst of keys (burst.go). Recall
// and Search go through the history, Tab completes, CommandAt reads a click, and Sign and Row draw the prompt.
package prompt

import (
	"context"

	"keyfall/internal/redis/kind"
	"keyfall/internal/repl"
)

// A Source is how a line came to the prompt. The session trusts only what was typed.
type Source uint8

// The sources.
const (
	Typed   Source = iota // The whole line was typed by hand.
	Pasted                // The line was pasted, at least in part, and ends the paste.
	InBlock               // The line was pasted, and more of the paste is to come.
	Piped                 // The line came from a file or a program.
)

// A Line is a line that has been entered.
type Line struct {
	Text   string
	Source Source
	Kind   kind.Kind // The kind of the whole text that the line is part of.
}

// Run runs the line in the way that its source calls for.
func (l Line) Run(ctx context.Context, session *repl.Session, show func(repl.Result)) {
	switch l.Source {
	case Typed:
		session.Run(ctx, l.Text, show)
	case Piped:
		session.RunPiped(ctx, l.Text, show)
	default:
		session.Expect(l.Kind)
		session.RunPasted(ctx, l.Text, show)
		if l.Source == Pasted || ctx.Err() != nil { // A stop drops the rest of the block.
			session.EndText(show)
		}
	}
}

// Answers says whether a Result shows that the line was run. The reply in a pasted article is not
// run, and so is neither echoed nor remembered.
func Answers(r repl.Result) bool {
	return r.Client == nil && !r.IsEvidence && (r.Input != "" || r.Answer != nil || r.Problem != nil || r.Action != repl.NoAction)
}
