// Package console turns a Result into lines of text, for the front ends that only print: line mode,
// `keyfall run` and the log of `keyfall serve`. Start at Printer, in this file. Log is the loop
// that prints a server's log.
package console

import (
	"io"
	"iter"
	"slices"

	"keyfall/internal/front/prompt"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

const (
	// DefaultWidth is the columns that text is laid out in when there is no terminal to ask.
	DefaultWidth = 80
	// MaxWidth is the most columns that are still easy to read.
	MaxWidth = 100
)

// Printer turns a Result into text. Replies are never wrapped or cut.
type Printer struct {
	Width   int
	Explain bool // Explain adds the remarks, the notes and the pictures.
	Echo    bool // Echo starts with the line itself, after "> ".
	Gloss   bool // Gloss gives a reply such as "\xe4\xbd\xa0" readably too.
	Raw     bool // Raw prints replies as redis-cli --raw does, control bytes and all.
}

// Print writes all of a Result. It makes many small writes, so w should be buffered.
func (p Printer) Print(w io.Writer, r repl.Result, lang text.Lang) error {
	for line := range p.Lines(r, lang) {
		for _, span := range line {
			if _, err := io.WriteString(w, span.Text); err != nil {
				return err
			}
		}
		if _, err := io.WriteString(w, "\n"); err != nil {
			return err
		}
	}
	return nil
}

// Lines yields what Print writes, with the roles that a terminal could colour.
func (p Printer) Lines(r repl.Result, lang text.Lang) iter.Seq[styled.Line] {
	r = r.WithoutPanels()
	return func(yield func(styled.Line) bool) {
		echoed := p.Echo && r.Input != "" || r.Client != nil
		if echoed && !yield(echo(r, lang)) {
			return
		}
		for line := range p.replies(r) {
			if !yield(line) {
				return
			}
		}
		for _, line := range p.prose(r, lang) {
			if !yield(line) {
				return
			}
		}
	}
}

// echo is the line that gave a Result, after the client that sent the line.
func echo(r repl.Result, lang text.Lang) styled.Line {
	line := styled.Of(styled.Code, "> "+text.Plain(r.Input).In(lang))
	if sender := prompt.Sender(r); sender != nil {
		return append(styled.Of(styled.Dim, sender.In(lang)), line...)
	}
	return line
}

func (p Printer) replies(r repl.Result) iter.Seq[styled.Line] {
	if !p.Raw {
		return r.ReplyLines(p.Gloss)
	}
	return func(yield func(styled.Line) bool) {
		for _, reply := range r.Replies {
			for row := range rediscli.RawLines(reply) {
				if !yield(styled.Of(styled.Normal, row)) {
					return
				}
			}
		}
	}
}

// prose is all that follows the replies.
func (p Printer) prose(r repl.Result, lang text.Lang) []styled.Line {
	lines := text.LayOut(slices.Concat(r.Complaint(), r.Answer, r.Arrivals()), p.Width, lang)
	if !p.Explain {
		return lines
	}
	lines = append(lines, text.LayOut(r.Explanation(), p.Width, lang)...)
	const margin = "  | " // The margin sets a picture apart from the replies, and its "> " from a prompt.
	for _, d := range r.Diagrams {
		lines = append(lines, nil)
		for _, row := range d.Print(max(p.Width-len(margin), 1), lang) {
			if row.String() == "" {
				lines = append(lines, styled.Of(styled.Dim, margin[:len(margin)-1]))
			} else {
				lines = append(lines, append(styled.Of(styled.Dim, margin), row...))
			}
		}
	}
	if len(r.Diagrams) > 0 {
		lines = append(lines, nil)
	}
	return lines
}
