// Package linemode is the front end that edits a line with readline and prints what comes of it.
// It serves --plain, a dumb terminal, and a lesson whose input is a pipe.
//
// Start at Run, in this file. A keyboard reads the terminal, and an editor turns its keys into
// edits. The frontEnd takes the edits one at a time, runs each finished line (run.go), and writes to
// the screen.
package linemode

import (
	"context"
	"os"
	"time"

	"golang.org/x/term"

	"keyfall/internal/front/history"
	"keyfall/internal/front/prompt"
	"keyfall/internal/front/terminal"
	"keyfall/internal/repl"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

const (
	tickInterval  = 100 * time.Millisecond
	progressDelay = 300 * time.Millisecond // Quicker work shows no progress.
)

// A frontEnd is line mode at work. One goroutine runs the lines and writes to the screen.
type frontEnd struct {
	session *repl.Session
	screen  *screen
	edits   chan edit
	editor  *editor // The editor is nil if the input or the output is not a terminal.
	caption captionShown

	typed edit   // The latest state of the line.
	sign  string // The start of the prompt, such as "keyfall> ".
	lang  text.Lang
}

// Run is line mode. It runs first, if not empty, as though it had been typed unseen.
func Run(ctx context.Context, session *repl.Session, first, historyPath string) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	f := &frontEnd{session: session, screen: newScreen(os.Stdout), edits: make(chan edit), lang: session.Lang()}
	if term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stdout.Fd())) {
		var err error
		f.editor, err = openEditor(ctx, f, history.Open(historyPath))
		if err != nil {
			return err
		}
		defer f.editor.close()
	} else {
		go f.readPiped(ctx, os.Stdin)
	}
	defer f.screen.show(nil, 0)

	if first == "" {
		f.greet()
	} else {
		f.run(ctx, prompt.Line{Text: first}, func() {})
	}
	err := f.loop(ctx)
	if writeErr := f.screen.flush(); writeErr != nil {
		return text.CLICannotWriteOutput.With(text.Error(writeErr))
	}
	return err
}

// loop takes edits and ticks until the learner leaves, ctx ends or a write fails.
func (f *frontEnd) loop(ctx context.Context) error {
	ticker := time.NewTicker(tickInterval)
	defer ticker.Stop()
	f.awaitLine()
	for ctx.Err() == nil && f.screen.flush() == nil {
		select {
		case <-ctx.Done():
		case <-ticker.C:
			f.tick(ctx)
		case f.typed = <-f.edits:
			if !f.handle(ctx) {
				return f.typed.err
			}
		}
		f.drawLine()
	}
	return nil
}

// tick tells what time and clients have done, above the line that is being typed.
func (f *frontEnd) tick(ctx context.Context) {
	for _, news := range f.session.Tick() {
		f.print(ctx, news)
	}
	f.look(false)
}

// handle does what the latest key asks, and says whether to go on.
func (f *frontEnd) handle(ctx context.Context) bool {
	line := f.typed.line
	switch f.typed.request {
	case showLine:
	case runLine:
		if !f.enter(ctx, prompt.Line{Text: line, Source: f.typed.source, Kind: f.typed.kind}) {
			return false
		}
		f.awaitLine()
	case refuseLine:
		f.say(styled.Bad, repl.LineTooLong().Problem)
	case dropLine:
		f.endPaste(ctx)
		f.echo(line + "^C")
		if line == "" {
			f.say(styled.Dim, text.LineModeHowToLeave)
		}
		f.awaitLine()
	case listChoices:
		f.echo(line)
		f.list(f.typed.choices)
	case clearScreen:
		f.screen.clear()
	case suspend:
		f.echo(line + "^Z")
		if terminal.CanSuspend() {
			f.editor.lendTerminal(f.editor.job.Suspend)
		} else {
			f.say(styled.Dim, text.CannotSuspend)
		}
	case leave:
		f.endPaste(ctx)
		return false
	}
	return true
}

// awaitLine shows an empty prompt, and has the editor read the next line.
func (f *frontEnd) awaitLine() {
	f.typed = edit{}
	f.look(false)
	f.drawLine()
	if f.editor != nil {
		f.editor.readLine()
	}
}

// look brings the prompt and the caption up to date.
func (f *frontEnd) look(afterLine bool) {
	view := f.session.Look(0, 0)
	f.lang = view.Lang
	f.sign = prompt.Sign("keyfall", view)
	f.screen.print(f.caption.news(view, afterLine, f.textWidth())...)
}

// send hands an edit to the loop, and says whether the loop is still there.
func (f *frontEnd) send(ctx context.Context, e edit) bool {
	select {
	case f.edits <- e:
		return true
	case <-ctx.Done():
		return false
	}
}
