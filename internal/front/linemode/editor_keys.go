package linemode

import (
	"cmp"
	"unicode/utf8"

	"github.com/chzyer/readline"

	"keyfall/internal/front/prompt"
	"keyfall/internal/text"
)

// filter sees each key before readline does. A key that OnChange deals with is passed on as
// Tab, which readline has nothing to do for.
func (e *editor) filter(key rune) (rune, bool) {
	e.key = key
	if e.search != nil {
		if key == readline.CharInterrupt {
			e.readline.Terminal.KickRead() // Readline waits after a key that may end the line.
		}
		if isSearchKey(key) {
			return readline.CharTab, true
		}
		e.search.Accept()
		e.search = nil
	}
	switch key {
	case 0:
		// At the end of the input readline would run a half-typed line.
		e.readline.Operation.SetBuffer("")
	case readline.CharEnter, readline.CharCtrlJ:
		e.entered = e.source
		e.source = prompt.Typed
		e.recall.Restart()
	case readline.CharInterrupt:
		e.recall.Restart()
	case readline.CharDelete:
		// Readline takes the Delete key for Ctrl-D, which on an empty line leaves.
		return key, e.hasText || e.keyboard.lastKey() == readline.CharDelete
	case readline.CharPrev, readline.CharNext, readline.CharBckSearch, readline.CharFwdSearch:
		e.recall.SetLines(e.history.Lines())
		return readline.CharTab, true
	case pasteKey, readline.CharCtrlL, readline.CharCtrlZ:
		return readline.CharTab, true
	case readline.CharEsc, 0x0f, 0x11, 0x16, 0x18, 0x1d, 0x1e, 0x1f:
		// Nothing is bound to these control keys, and readline would put them into the line.
		return readline.CharTab, true
	}
	return key, true
}

// OnChange implements readline.Listener, which is called after each key.
func (e *editor) OnChange(line []rune, cursor int, passed rune) ([]rune, int, bool) {
	if passed == 0 {
		return nil, 0, false // A line is starting, and this is not readline's goroutine.
	}
	next := edit{line: string(line), cursor: len(string(line[:cursor]))}
	if e.search != nil {
		e.searchKey(&next)
	} else {
		e.editKey(&next)
	}
	if s := e.search; s != nil && s.Failed {
		next.search = text.LineModeNoMatch.With(text.Plain(s.Query))
	} else if s != nil {
		next.search = text.LineModeSearch.With(text.Plain(s.Query))
	}
	e.hasText = len(next.line) > 0
	if !e.hasText && e.key != pasteKey {
		e.source = prompt.Typed
	}
	ended := passed == readline.CharEnter || passed == readline.CharCtrlJ || passed == readline.CharInterrupt
	if !ended { // The end of a line is sent by readLine.
		e.front.send(e.ctx, next)
	}
	return []rune(next.line), utf8.RuneCountInString(next.line[:next.cursor]), passed == readline.CharTab
}

// editKey does what readline was not allowed to do for the key.
func (e *editor) editKey(next *edit) {
	switch e.key {
	case readline.CharTab:
		before, after := next.line[:next.cursor], next.line[next.cursor:]
		completed, choices := prompt.Tab(e.front.session, before, after)
		next.set(completed, after)
		if completed == before && len(choices.Words) > 0 { // A list stays on the screen, so it is the last resort.
			next.request = listChoices
			next.choices = choices
		}
	case pasteKey:
		e.paste(next, e.keyboard.nextPaste())
	case readline.CharPrev:
		next.set(e.recall.Walk(1, next.line), "")
	case readline.CharNext:
		next.set(e.recall.Walk(-1, next.line), "")
	case readline.CharBckSearch, readline.CharFwdSearch:
		e.search = e.recall.Search(next.line)
	case readline.CharCtrlL:
		next.request = clearScreen
	case readline.CharCtrlZ:
		next.request = suspend
	}
}

func (e *editor) paste(next *edit, p pastedText) {
	next.set(next.line[:next.cursor]+p.Text, next.line[next.cursor:])
	e.source = p.Source
	e.kind = p.Kind
}

// isSearchKey says whether searchKey takes a key. Any other key ends the search, and acts on the line found.
func isSearchKey(key rune) bool {
	switch key {
	case readline.CharBckSearch, readline.CharFwdSearch, readline.CharCtrlH,
		readline.CharInterrupt, readline.CharBell, readline.CharTab, pasteKey:
		return true
	}
	return key >= ' '
}

func (e *editor) searchKey(next *edit) {
	s := e.search
	switch e.key {
	case readline.CharBckSearch:
		s.Older()
	case readline.CharFwdSearch:
		s.Newer()
	case readline.CharBackspace, readline.CharCtrlH:
		s.Backspace()
	case readline.CharTab:
		s.Accept()
		e.search = nil
	case readline.CharInterrupt, readline.CharBell:
		e.cancelSearch(next)
		return
	case pasteKey:
		p := e.keyboard.nextPaste()
		if p.whole {
			e.cancelSearch(next)
			e.paste(next, p)
			return
		}
		s.Extend(p.Text)
	default:
		s.Extend(string(e.key))
	}
	next.set(cmp.Or(s.Found(), s.Typed), "")
}

func (e *editor) cancelSearch(next *edit) {
	next.set(e.search.Typed, "")
	e.search = nil
}
