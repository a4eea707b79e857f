package linemode

import (
	"context"
	"errors"
	"io"
	"sync"

	"github.com/charmbracelet/x/ansi"
	"github.com/chzyer/readline"

	"keyfall/internal/front/console"
	"keyfall/internal/front/history"
	"keyfall/internal/front/prompt"
	"keyfall/internal/front/terminal"
	"keyfall/internal/redis/kind"
)

// An editor is readline, which decodes the keys and edits the line. It does not draw, since it
// misplaces the cursor among wide characters, and sends each new state of the line to the frontEnd
// instead. Tab and the history go by package prompt, as in the full-screen UI.
type editor struct {
	front    *frontEnd
	ctx      context.Context
	readline *readline.Instance
	keyboard *keyboard
	history  *history.History
	job      *terminal.Job

	modes  sync.Mutex // The mutex guards raw and closed.
	raw    readline.RawMode
	closed bool

	// These belong to readline's goroutine.
	key     rune          // The latest key, as it was pressed.
	hasText bool          // The line is not empty.
	source  prompt.Source // The source of the line so far.
	entered prompt.Source // The source of the line that Enter ended, for readLine.
	kind    kind.Kind     // The kind of the latest paste.
	recall  prompt.Recall
	search  *prompt.Search // The search is nil except during Ctrl-R.
}

func openEditor(ctx context.Context, f *frontEnd, past *history.History) (*editor, error) {
	e := &editor{front: f, ctx: ctx, history: past}
	if err := e.takeTerminal(); err != nil {
		return nil, err
	}
	e.job = terminal.Watch(func() { e.lendTerminal(func() {}) })
	e.keyboard = newKeyboard(terminal.Input{Stdin: readline.Stdin})
	var err error
	e.readline, err = readline.NewEx(e.readlineConfig())
	if err != nil {
		e.close()
		return nil, err
	}
	return e, nil
}

// readlineConfig keeps readline away from the terminal, and has it show the editor every key.
func (e *editor) readlineConfig() *readline.Config {
	nothing := func() error { return nil }
	return &readline.Config{
		Stdin:                  e.keyboard,
		Stdout:                 io.Discard,
		Stderr:                 io.Discard,
		DisableAutoSaveHistory: true,
		AutoComplete:           readline.NewPrefixCompleter(),
		FuncFilterInputRune:    e.filter,
		Listener:               e,
		FuncIsTerminal:         func() bool { return false },
		FuncGetWidth:           func() int { return console.DefaultWidth },
		FuncMakeRaw:            nothing,
		FuncExitRaw:            nothing,
		FuncOnWidthChanged:     func(func()) {},
	}
}

// takeTerminal keeps the terminal raw between lines too, so that what is typed ahead is not echoed.
func (e *editor) takeTerminal() error {
	if err := e.raw.Enter(); err != nil {
		return err
	}
	e.front.screen.control(ansi.SetModeBracketedPaste)
	return nil
}

func (e *editor) releaseTerminal() {
	e.front.screen.control(ansi.ResetModeBracketedPaste)
	_ = e.raw.Exit() // Exit fails only if the terminal is gone.
}

func (e *editor) close() {
	e.modes.Lock()
	defer e.modes.Unlock()
	e.closed = true
	e.releaseTerminal()
	e.job.Close()
	_ = e.keyboard.Close()
}

// lendTerminal gives the terminal back while meanwhile runs, and then sets it up afresh.
func (e *editor) lendTerminal(meanwhile func()) {
	e.modes.Lock()
	defer e.modes.Unlock()
	if !e.closed {
		e.releaseTerminal()
		meanwhile()
		_ = e.takeTerminal()
	}
}

// readLine starts the editing of a line, whose end reaches the frontEnd as an edit.
func (e *editor) readLine() {
	go func() {
		line, err := e.readline.Readline()
		end := edit{line: line, request: runLine}
		switch {
		case errors.Is(err, readline.ErrInterrupt):
			end.request = dropLine
		case err != nil:
			end.request = leave
		default:
			end.source = e.entered
			end.kind = e.kind
		}
		e.front.send(e.ctx, end)
	}()
}
