// Package batch runs a file of lines, for `keyfall run` and for piped input.
package batch

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"keyfall/engine"
	"keyfall/internal/front/console"
	"keyfall/internal/front/jsonout"
	"keyfall/internal/host/textfile"
	"keyfall/internal/redis/kind"
	"keyfall/internal/repl"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
)

const bufferBytes = 64 << 10

// Script is a file of lines to run. It is read and answered as a stream, so it may be of any
// length, or a program that waits for each reply.
type Script struct {
	Name     text.Text // of In, for messages
	In       io.Reader
	Out, Err io.Writer

	Printer console.Printer
	JSON    bool // one object for each line, in place of the Printer's text
	Strict  bool // stop at the first error reply, or line that cannot be run
	Watched bool // someone is looking at Out, so each line's output goes out at once
}

// scriptRun is a Script under way.
type scriptRun struct {
	Script
	out    *bufio.Writer
	halt   context.CancelFunc
	number int // of the line
	failed bool
	ended  bool // by :quit, by Strict, or for want of somewhere to write
}

// Run runs the script to its end, and reports whether it was clean. What was wrong with a line
// goes to Err. An error means that it could not read or write, or that ctx ended.
func (s Script) Run(ctx context.Context, session *repl.Session) (clean bool, err error) {
	work, halt := context.WithCancel(ctx)
	defer halt()
	r := &scriptRun{Script: s, out: bufio.NewWriterSize(s.Out, bufferBytes), halt: halt}
	found, in, err := kind.Peek(bufio.NewReaderSize(patientReader{ctx, s.In, r.out}, bufferBytes))
	if err != nil {
		return false, cmp.Or[error](ctx.Err(), text.CannotRead.With(s.Name, text.Error(err)))
	}
	session.Expect(found)
	show := r.show
	for line, readErr := range textfile.Lines(in, repl.MaxLineBytes) {
		r.number = line.Number
		if readErr != nil {
			err = text.CannotRead.With(s.Name, text.Error(readErr))
		} else if line.TooLong {
			refusal := repl.LineTooLong()
			refusal.Lang = session.Lang()
			show(refusal)
		} else {
			session.RunPiped(work, line.Text, show)
		}
		if work.Err() != nil {
			break
		}
	}
	session.EndText(show)
	return !r.failed, cmp.Or(r.out.Flush(), ctx.Err(), err)
}

func (r *scriptRun) show(result repl.Result) {
	if r.ended { // the :load that a failed line was in has nothing to add
		return
	}
	err := r.print(result)
	if r.Watched {
		err = r.out.Flush()
	}
	r.warnOfUnprompted(result)
	refused := r.Strict && (result.Errors > 0 || slices.ContainsFunc(result.Replies, holdsError))
	if result.Problem != nil {
		r.complain(result)
	} else if refused {
		r.complain(repl.Result{Problem: text.CLIStrictStop.With(text.Key(result.Input)), Lang: result.Lang})
	}
	r.ended = err != nil || result.Action == repl.Quit || r.Strict && r.failed
	if r.ended {
		r.halt()
	}
}

func (r *scriptRun) print(result repl.Result) error {
	if r.JSON {
		return jsonout.Write(r.out, r.number, result.WithoutPanels())
	}
	result.Problem = nil // that is for Err
	return r.Printer.Print(r.out, result, result.Lang)
}

// warnOfUnprompted speaks up even where notes are not shown, since the output would only lack replies.
func (r *scriptRun) warnOfUnprompted(result repl.Result) {
	for _, note := range result.Notes {
		if note.ID == explain.UnpromptedID && !r.JSON && !r.Printer.Explain {
			_ = r.out.Flush() // A failure stays in r.out.
			fmt.Fprintln(r.Err, "keyfall:", note.Text.In(result.Lang))
		}
	}
}

// holdsError finds the errors inside the reply of an EXEC too.
func holdsError(reply engine.Reply) bool {
	return reply.Type == engine.ErrorReply || slices.ContainsFunc(reply.Items, holdsError)
}

func (r *scriptRun) complain(result repl.Result) {
	r.failed = true
	_ = r.out.Flush() // keeps the two streams in order; a failure stays in r.out
	fmt.Fprintln(r.Err, "keyfall:", text.AtLine.With(r.Name, text.N(r.number), result.Problem).In(result.Lang))
	for _, line := range text.LayOut(result.Complaint()[1:], r.Printer.Width, result.Lang) {
		fmt.Fprintln(r.Err, line)
	}
}
