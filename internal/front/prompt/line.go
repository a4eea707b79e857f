// Package prompt holds what the full-screen UI and line mode decide alike about their input.
package prompt

import (
	"context"
	"strings"

	"keyfall/internal/redis/kind"
	"keyfall/internal/repl"
)

// A Source is how a line came to the prompt. The session trusts only what was typed.
type Source uint8

// The sources.
const (
	Typed   Source = iota // all of it by hand
	Pasted                // at least in part, and the paste ends with it
	InBlock               // pasted, with more to come
	Piped                 // from a file or a program
)

// A Line is a line that has been entered.
type Line struct {
	Text   string
	Source Source
	Kind   kind.Kind // of the whole text that it is a line of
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
		if l.Source == Pasted || ctx.Err() != nil { // a stop drops the rest of the block
			session.EndText(show)
		}
	}
}

// Answers says whether a Result shows that the line was run. The reply in a pasted article is not
// run, and so is neither echoed nor remembered.
func Answers(r repl.Result) bool {
	return r.Client == nil && (r.Input != "" || r.Answer != nil || r.Problem != nil || r.Action != repl.NoAction)
}

// A Paste is text that was not typed: whole lines to run, and then a rest to leave at the prompt.
type Paste struct {
	Lines []Line
	Rest  string
}

// Bracketed reads a paste whose end the terminal has marked. A block runs to its last line, and
// text with no line break is only put at the prompt.
func Bracketed(text string) Paste {
	p := cutLines(text)
	if len(p.Lines) > 0 && p.Rest != "" {
		p.Lines, p.Rest = append(p.Lines, Line{p.Rest, InBlock, p.Lines[0].Kind}), ""
	}
	return p.ended()
}

var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// cutLines judges the text as a whole, since a prompt at its end says what its first line is.
func cutLines(text string) Paste {
	lines := strings.Split(lineBreaks.Replace(strings.TrimPrefix(text, "\ufeff")), "\n")
	last := len(lines) - 1
	p := Paste{Rest: lines[last]}
	found := kind.Of(lines)
	for _, line := range lines[:last] {
		p.Lines = append(p.Lines, Line{line, InBlock, found})
	}
	return p
}

// ended marks the last line, unless the paste goes on in the rest.
func (p Paste) ended() Paste {
	if len(p.Lines) > 0 && p.Rest == "" {
		p.Lines[len(p.Lines)-1].Source = Pasted
	}
	return p
}
