package linemode

import (
	"context"
	"errors"
	"io"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/chzyer/readline"

	"keyfall/internal/console"
	"keyfall/internal/history"
	"keyfall/internal/prompt"
	"keyfall/internal/terminal"
)

// An editor is readline, which decodes the keys, edits the line, and walks and searches the
// history. It does not draw: it misplaces the cursor among wide characters, and searches only in
// English. It sends each new state of the line to the frontEnd instead.
type editor struct {
	front    *frontEnd
	ctx      context.Context
	readline *readline.Instance
	keyboard *keyboard
	history  *history.History
	job      *terminal.Job

	modes  sync.Mutex // for raw and closed
	raw    readline.RawMode
	closed bool

	// These belong to readline's goroutine.
	key       rune          // as it was pressed
	typed     bool          // the line is not empty
	source    prompt.Source // of the line so far
	entered   prompt.Source // of the line that Enter ended, for readLine
	searching bool
	query     []rune
}

func openEditor(ctx context.Context, f *frontEnd, past *history.History) (*editor, error) {
	e := &editor{front: f, ctx: ctx, history: past}
	if err := e.takeTerminal(); err != nil {
		return nil, err
	}
	e.job = terminal.Watch(func() { e.lendTerminal(func() {}) })
	e.keyboard = newKeyboard(terminal.Input{Stdin: readline.Stdin})
	nothing := func() error { return nil }
	var err error
	e.readline, err = readline.NewEx(&readline.Config{
		Stdin: e.keyboard, Stdout: io.Discard, Stderr: io.Discard,
		HistoryLimit: history.MaxLines, HistorySearchFold: true, DisableAutoSaveHistory: true,
		AutoComplete: readline.NewPrefixCompleter(), FuncFilterInputRune: e.filter, Listener: e,
		FuncIsTerminal: func() bool { return false }, FuncGetWidth: func() int { return console.DefaultWidth },
		FuncMakeRaw: nothing, FuncExitRaw: nothing, FuncOnWidthChanged: func(func()) {},
	})
	if err != nil {
		e.close()
		return nil, err
	}
	for _, line := range past.Lines() {
		_ = e.readline.SaveHistory(line) // it has no file to fail on
	}
	return e, nil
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
	_ = e.raw.Exit() // it fails only if the terminal is gone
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
		}
		e.front.send(e.ctx, end)
	}()
}

func (e *editor) remember(line string) {
	_ = e.readline.SaveHistory(strings.TrimSpace(line))
	e.history.Add(line)
}

// filter sees each key before readline does. One that is dealt with in OnChange is passed on as
// Tab, which readline has nothing to do for.
func (e *editor) filter(key rune) (rune, bool) {
	switch e.key = key; key {
	case 0:
		// At the end of the input readline would run a half-typed line.
		e.readline.Operation.SetBuffer("")
	case readline.CharEnter, readline.CharCtrlJ:
		e.entered, e.source = e.source, prompt.Typed
	case readline.CharDelete:
		// Readline takes the Delete key for Ctrl-D, which on an empty line leaves.
		return key, e.typed || e.keyboard.lastKey() == readline.CharDelete
	case pasteKey, readline.CharCtrlL, readline.CharCtrlZ, readline.CharEsc, 0x0f, 0x11, 0x16, 0x18, 0x1d, 0x1e, 0x1f:
		return readline.CharTab, true
	}
	return key, true
}

// OnChange implements readline.Listener, which is called after each key.
func (e *editor) OnChange(line []rune, cursor int, passed rune) ([]rune, int, bool) {
	if passed == 0 {
		return nil, 0, false // a line is starting, and this is not readline's goroutine
	}
	wasSearching := e.searching
	next := edit{line: string(line), cursor: len(string(line[:cursor])), search: e.followSearch()}
	switch e.key {
	case readline.CharTab:
		if !wasSearching {
			e.complete(&next)
		}
	case pasteKey:
		piece := e.keyboard.nextPaste()
		next.replace(next.cursor, piece.Text)
		e.source = piece.Source
	case readline.CharCtrlL:
		next.request = clearScreen
	case readline.CharCtrlZ:
		next.request = suspend
	}
	if e.typed = len(next.line) > 0; !e.typed && e.key != pasteKey {
		e.source = prompt.Typed
	}
	ended := e.key == readline.CharEnter || e.key == readline.CharCtrlJ || e.key == readline.CharInterrupt && !wasSearching
	if !ended {
		e.front.send(e.ctx, next)
	}
	return []rune(next.line), utf8.RuneCountInString(next.line[:next.cursor]), passed == readline.CharTab
}

// followSearch keeps a copy of what Ctrl-R looks for, which readline does not tell.
func (e *editor) followSearch() *string {
	switch {
	case e.key == readline.CharBckSearch, e.key == readline.CharFwdSearch:
		e.searching = true
	case e.searching && (e.key == readline.CharBackspace || e.key == readline.CharCtrlH):
		e.query = e.query[:max(len(e.query)-1, 0)]
	case e.searching && e.key >= ' ':
		e.query = append(e.query, e.key)
	default:
		e.searching, e.query = false, nil
		return nil
	}
	return new(string(e.query))
}

// complete is Tab: it adds what all the choices share or, if that is nothing, has them listed.
func (e *editor) complete(next *edit) {
	typed := next.line[:next.cursor]
	choices := e.front.session.Complete(typed)
	word := choices.Common()
	switch {
	case len(choices.Words) == 0:
		return
	case len(choices.Words) == 1 && !choices.More:
		if next.cursor == len(next.line) {
			word += " "
		}
	case word == typed[choices.Start:]:
		next.request, next.choices = listChoices, choices
	}
	next.replace(choices.Start, word)
}

// replace puts text in place of the line from start to the cursor.
func (e *edit) replace(start int, text string) {
	e.line, e.cursor = e.line[:start]+text+e.line[e.cursor:], start+len(text)
}
