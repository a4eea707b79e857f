// Package batch runs lines with nobody at a prompt, for `keyfall run` and for piped input. A Job
// says where the lines come from and how their results are written. Start at Job.Run, in this file.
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

// A Job is a stream of lines to run, and where their results go. Each line is answered as soon as
// it is read, so the input may be of any length, or a program that waits for each reply.
type Job struct {
	Name     text.Text // Messages call In by this name.
	In       io.Reader
	Out, Err io.Writer

	Printer console.Printer
	JSON    bool // Each line gives one object, in place of the Printer's text.
	Strict  bool // The job stops at the first error reply, or at the first line that cannot be run.
	Watched bool // Someone is looking at Out, so each line's output goes out at once.
}

// A reporter writes the results of a Job's lines, and decides when the job must stop.
type reporter struct {
	Job
	out        *bufio.Writer
	halt       context.CancelFunc
	lineNumber int
	failed     bool // Something has been reported on Err.
	ended      bool // The job was ended by :quit, by Strict, or by a write that failed.
}

// Run runs the lines to their end, and reports whether all were clean. What was wrong with a line
// goes to Err. An error means that reading or writing failed, or that ctx ended.
func (j Job) Run(ctx context.Context, session *repl.Session) (clean bool, err error) {
	work, halt := context.WithCancel(ctx)
	defer halt()
	r := &reporter{Job: j, out: bufio.NewWriterSize(j.Out, bufferBytes), halt: halt}
	input := flushingReader{ctx: ctx, in: j.In, out: r.out}
	found, in, err := kind.Peek(bufio.NewReaderSize(input, bufferBytes))
	if err != nil {
		return false, cmp.Or[error](ctx.Err(), text.CannotRead.With(j.Name, text.Error(err)))
	}
	session.Expect(found)
	show := r.show // A method value is allocated, so it is made only once.
	for line, readErr := range textfile.Lines(in, repl.MaxLineBytes) {
		r.lineNumber = line.Number
		switch {
		case readErr != nil:
			err = text.CannotRead.With(j.Name, text.Error(readErr))
		case line.TooLong:
			refusal := repl.LineTooLong()
			refusal.Lang = session.Lang()
			show(refusal)
		default:
			session.RunPiped(work, line.Text, show)
		}
		if work.Err() != nil {
			break
		}
	}
	session.EndText(show)
	return !r.failed, cmp.Or(r.out.Flush(), ctx.Err(), err)
}

func (r *reporter) show(result repl.Result) {
	if r.ended { // A :load that held the failed line has nothing to add.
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

func (r *reporter) print(result repl.Result) error {
	if r.JSON {
		return jsonout.Write(r.out, r.lineNumber, result.WithoutPanels())
	}
	result.Problem = nil // The problem goes to Err.
	return r.Printer.Print(r.out, result, result.Lang)
}

// warnOfUnprompted speaks up even where notes are not shown, since the output would only lack replies.
func (r *reporter) warnOfUnprompted(result repl.Result) {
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

// complain writes a result's problem to Err, with the number of the line.
func (r *reporter) complain(result repl.Result) {
	r.failed = true
	_ = r.out.Flush() // Flushing keeps the two streams in order. A failure stays in r.out.
	problem := text.AtLine.With(r.Name, text.N(r.lineNumber), result.Problem)
	fmt.Fprintln(r.Err, "keyfall:", problem.In(result.Lang))
	for _, line := range text.LayOut(result.Complaint()[1:], r.Printer.Width, result.Lang) {
		fmt.Fprintln(r.Err, line)
	}
}
