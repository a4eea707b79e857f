// Package linemode is the front end that edits a line with readline and prints what comes of it.
package linemode

import (
	"context"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"keyfall/internal/front/history"
	"keyfall/internal/front/prompt"
	"keyfall/internal/front/terminal"
	"keyfall/internal/host/textfile"
	"keyfall/internal/redis/kind"
	"keyfall/internal/repl"
	"keyfall/internal/teach/help"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

const (
	tickInterval  = 100 * time.Millisecond
	progressDelay = 300 * time.Millisecond // quicker work shows no progress
)

// An edit is the state of the typed line after a key.
type edit struct {
	line    string
	cursor  int       // in bytes
	search  text.Text // during Ctrl-R, what stands in place of the sign
	request request
	source  prompt.Source   // for runLine
	kind    kind.Kind       // for runLine
	choices help.Completion // for listChoices
	err     error           // for leave
}

// A request is what a key wants done besides showing the line.
type request int

const (
	showLine request = iota
	runLine
	refuseLine // it is too long to have been kept
	dropLine
	listChoices
	clearScreen
	suspend
	leave
)

// A frontEnd is line mode at work. One goroutine runs the lines and writes to the screen.
type frontEnd struct {
	session *repl.Session
	screen  *screen
	edits   chan edit
	editor  *editor // nil if the input or the output is not a terminal
	caption captionShown

	typed edit
	sign  string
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
	if full := f.screen.flush(); full != nil {
		return text.CLICannotWriteOutput.With(text.Error(full))
	}
	return err
}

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

func (f *frontEnd) awaitLine() {
	f.typed = edit{}
	f.look(false)
	f.drawLine()
	if f.editor != nil {
		f.editor.readLine()
	}
}

// enter echoes a line, remembers it and runs it, and says whether to go on. A line that was not
// typed may be the reply in an article, so it is echoed only once it proves to be more.
func (f *frontEnd) enter(ctx context.Context, line prompt.Line) bool {
	accept := sync.OnceFunc(func() {
		f.echo(line.Text)
		if f.editor != nil {
			f.editor.history.Add(line.Text)
		}
	})
	bare := strings.TrimSpace(line.Text)
	if bare == "" && f.editor == nil && !f.session.InArticle() { // in a pipe, it stands for Enter too
		line.Source = prompt.Typed
	}
	inArticle := line.Kind.IsArticle() || f.session.InArticle() // There, a row of INFO starts with # too.
	if line.Source == prompt.Typed || strings.HasPrefix(bare, "#") && !inArticle {
		accept()
	}
	return f.run(ctx, line, accept)
}

func (f *frontEnd) endPaste(ctx context.Context) {
	f.session.EndText(func(r repl.Result) { f.print(ctx, r) })
}

// run runs a line and prints what comes of it, after a call of accept. It says whether to go on.
func (f *frontEnd) run(ctx context.Context, line prompt.Line, accept func()) bool {
	work, stop := context.WithCancel(ctx)
	var meter sync.WaitGroup
	if lang := f.lang; f.editor != nil {
		f.editor.keyboard.interrupts(stop)
		defer f.editor.keyboard.interrupts(nil)
		meter.Go(func() { f.showProgress(work, lang, accept) })
	}
	goOn := true
	line.Run(work, f.session, func(r repl.Result) {
		if prompt.Answers(r) {
			accept()
		}
		switch r.Action {
		case repl.Clear:
			f.screen.clear()
		case repl.Quit:
			goOn = false
		}
		f.print(work, r)
	})
	stop()
	meter.Wait()
	f.look(true)
	return goOn
}

func (f *frontEnd) showProgress(ctx context.Context, lang text.Lang, accept func()) {
	for wait := progressDelay; ; wait = tickInterval {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		accept()
		var words text.Text = text.LineModeBusy
		if done := f.session.Progress(); done > 0 {
			words = text.LineModeWorking.With(text.N(int(done * 100)))
		}
		row := styled.Of(styled.Dim, words.In(lang)).Cut(f.screen.width() - 1)
		f.screen.show(row, row.Width())
	}
}

// look brings the prompt and the lesson up to date.
func (f *frontEnd) look(afterLine bool) {
	view := f.session.Look(0, 0)
	f.lang, f.sign = view.Lang, prompt.Sign("keyfall", view)
	f.screen.print(f.caption.news(view, afterLine, f.textWidth())...)
}

// readPiped stands in for the editor when there is nobody typing.
func (f *frontEnd) readPiped(ctx context.Context, in io.Reader) {
	found, in, err := kind.Peek(in)
	if err != nil {
		f.send(ctx, edit{request: leave, err: text.CannotRead.With(text.CLIStdin, text.Error(err))})
		return
	}
	f.session.Expect(found)
	var failure error
	for line, err := range textfile.Lines(in, repl.MaxLineBytes) {
		next := edit{request: runLine, line: line.Text, source: prompt.Piped}
		if line.TooLong {
			next.request = refuseLine
		}
		if err != nil {
			failure = text.CannotRead.With(text.CLIStdin, text.Error(err))
		} else if !f.send(ctx, next) {
			return
		}
	}
	f.send(ctx, edit{request: leave, err: failure})
}

func (f *frontEnd) send(ctx context.Context, e edit) bool {
	select {
	case f.edits <- e:
		return true
	case <-ctx.Done():
		return false
	}
}
