package plain

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"keyfall/internal/history"
	"keyfall/internal/prompt"
	"keyfall/internal/repl"
	"keyfall/internal/styled"
	"keyfall/internal/terminal"
	"keyfall/internal/text"
	"keyfall/internal/textfile"
)

const (
	tickInterval  = 100 * time.Millisecond
	progressDelay = 300 * time.Millisecond // quicker work shows no progress
)

// An edit is the state of the typed line after a key.
type edit struct {
	line    string
	cursor  int     // in bytes
	search  *string // what Ctrl-R is looking for
	request request
	source  prompt.Source   // for runLine
	choices repl.Completion // for listChoices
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

// A console is line mode at work. One goroutine runs the lines and writes to the screen.
type console struct {
	session *repl.Session
	screen  *screen
	edits   chan edit
	editor  *editor // nil if the input or the output is not a terminal
	lesson  lessonShown

	typed  edit
	prompt string
	lang   text.Lang
}

// Interactive is line mode. It runs first, if not empty, as though it had been typed unseen.
func Interactive(ctx context.Context, session *repl.Session, first string) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	c := &console{session: session, screen: newScreen(os.Stdout), edits: make(chan edit), lang: session.Lang()}
	if term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stdout.Fd())) {
		var err error
		if c.editor, err = openEditor(ctx, c, history.Open()); err != nil {
			return err
		}
		defer c.editor.close()
	} else {
		go c.readPiped(ctx, os.Stdin)
	}
	defer c.screen.show(nil, 0)

	if first == "" {
		c.greet()
	} else {
		c.run(ctx, prompt.Line{Text: first}, func() {})
	}
	err := c.loop(ctx)
	if full := c.screen.flush(); full != nil {
		return text.CLICannotWriteOutput.With(text.Error(full))
	}
	return err
}

func (c *console) loop(ctx context.Context) error {
	ticker := time.NewTicker(tickInterval)
	defer ticker.Stop()
	c.awaitLine()
	for ctx.Err() == nil && c.screen.flush() == nil {
		select {
		case <-ctx.Done():
		case <-ticker.C:
			c.tick(ctx)
		case c.typed = <-c.edits:
			if !c.obey(ctx) {
				return c.typed.err
			}
		}
		c.drawLine()
	}
	return nil
}

// tick tells what time and clients have done, above the line that is being typed.
func (c *console) tick(ctx context.Context) {
	for _, news := range c.session.Tick() {
		c.print(ctx, news)
	}
	c.look(false)
}

// obey does what the latest key asks, and says whether to go on.
func (c *console) obey(ctx context.Context) bool {
	line := c.typed.line
	switch c.typed.request {
	case showLine:
	case runLine:
		if !c.enter(ctx, prompt.Line{Text: line, Source: c.typed.source}) {
			return false
		}
		c.awaitLine()
	case refuseLine:
		c.say(styled.Bad, repl.LineTooLong().Problem)
	case dropLine:
		c.endPaste(ctx)
		if c.echo(line + "^C"); line == "" {
			c.say(styled.Dim, text.LineModeHowToLeave)
		}
		c.awaitLine()
	case listChoices:
		c.echo(line)
		c.list(c.typed.choices)
	case clearScreen:
		c.screen.clear()
	case suspend:
		c.echo(line + "^Z")
		if terminal.CanSuspend() {
			c.editor.lendTerminal(c.editor.job.Suspend)
		} else {
			c.say(styled.Dim, text.CannotSuspend)
		}
	case leave:
		c.endPaste(ctx)
		return false
	}
	return true
}

func (c *console) awaitLine() {
	c.typed = edit{}
	c.look(false)
	c.drawLine()
	if c.editor != nil {
		c.editor.readLine()
	}
}

// enter echoes a line, remembers it and runs it, and says whether to go on. A line that was not
// typed may be the reply in an article, so it is echoed only once it proves to be more.
func (c *console) enter(ctx context.Context, line prompt.Line) bool {
	accept := sync.OnceFunc(func() {
		if c.echo(line.Text); c.editor != nil {
			c.editor.remember(line.Text)
		}
	})
	bare := strings.TrimSpace(line.Text)
	if bare == "" && c.editor == nil { // in a pipe, it stands for Enter too
		c.endPaste(ctx)
		line.Source = prompt.Typed
	}
	if line.Source == prompt.Typed || strings.HasPrefix(bare, "#") {
		accept()
	}
	return c.run(ctx, line, accept)
}

func (c *console) endPaste(ctx context.Context) {
	c.session.EndPaste(func(r repl.Result) { c.print(ctx, r) })
}

// run runs a line and prints what comes of it, after a call of accept. It says whether to go on.
func (c *console) run(ctx context.Context, line prompt.Line, accept func()) bool {
	work, stop := context.WithCancel(ctx)
	var meter sync.WaitGroup
	if lang := c.lang; c.editor != nil {
		c.editor.keyboard.interrupts(stop)
		defer c.editor.keyboard.interrupts(nil)
		meter.Go(func() { c.showProgress(work, lang, accept) })
	}
	goOn := true
	line.Run(work, c.session, func(r repl.Result) {
		if prompt.Answers(r) {
			accept()
		}
		switch r.Action {
		case repl.Clear:
			c.screen.clear()
		case repl.Quit:
			goOn = false
		}
		c.print(work, r)
	})
	stop()
	meter.Wait()
	c.look(true)
	return goOn
}

func (c *console) showProgress(ctx context.Context, lang text.Lang, accept func()) {
	for wait := progressDelay; ; wait = tickInterval {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		accept()
		var words text.Text = text.LineModeBusy
		if done := c.session.Progress(); done > 0 {
			words = text.LineModeWorking.With(text.N(int(done * 100)))
		}
		row := styled.Of(styled.Dim, words.In(lang)).Cut(c.screen.width() - 1)
		c.screen.show(row, row.Width())
	}
}

// look brings the prompt and the lesson up to date.
func (c *console) look(afterLine bool) {
	view := c.session.Look(0, 0)
	c.lang, c.prompt = view.Lang, "keyfall"
	if view.DB != 0 {
		c.prompt += fmt.Sprintf("[%d]", view.DB)
	}
	if view.InTransaction {
		c.prompt += "(TX)"
	}
	c.prompt += "> "
	c.screen.print(c.lesson.news(view.Lesson, afterLine, c.textWidth(), c.lang)...)
}

// readPiped stands in for the editor when there is nobody typing.
func (c *console) readPiped(ctx context.Context, in io.Reader) {
	var failure error
	for line, err := range textfile.Lines(in, repl.MaxLineBytes) {
		next := edit{request: runLine, line: line.Text, source: prompt.InBlock}
		if line.TooLong {
			next.request = refuseLine
		}
		if err != nil {
			failure = text.CannotRead.With(text.CLIStdin, text.Error(err))
		} else if !c.send(ctx, next) {
			return
		}
	}
	c.send(ctx, edit{request: leave, err: failure})
}

func (c *console) send(ctx context.Context, e edit) bool {
	select {
	case c.edits <- e:
		return true
	case <-ctx.Done():
		return false
	}
}
