package linemode

import (
	"cmp"
	"unicode/utf8"

	"github.com/chzyer/readline"

	"keyfall/internal/front/prompt"
	"keyfall/internal/text"
)

// filter sees each key before readline does. One that is dealt with in OnChange is passed on as
// Tab, which readline has nothing to do for.
func (e *editor) filter(key rune) (rune, bool) {
	e.key = key
	if e.search != nil {
		if key == readline.CharInterrupt {
			e.readline.Terminal.KickRead() // it waits after a key that may end the line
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
		e.entered, e.source = e.source, prompt.Typed
		e.recall.Restart()
	case readline.CharInterrupt:
		e.recall.Restart()
	case readline.CharDelete:
		// Readline takes the Delete key for Ctrl-D, which on an empty line leaves.
		return key, e.typed || e.keyboard.lastKey() == readline.CharDelete
	case readline.CharPrev, readline.CharNext, readline.CharBckSearch, readline.CharFwdSearch:
		e.recall.SetLines(e.history.Lines())
		return readline.CharTab, true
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
	e.typed = len(next.line) > 0
	if !e.typed && e.key != pasteKey {
		e.source = prompt.Typed
	}
	if ended := passed == readline.CharEnter || passed == readline.CharCtrlJ || passed == readline.CharInterrupt; !ended {
		e.front.send(e.ctx, next)
	}
	return []rune(next.line), utf8.RuneCountInString(next.line[:next.cursor]), passed == readline.CharTab
}

func (e *editor) editKey(next *edit) {
	switch e.key {
	case readline.CharTab:
		before, after := next.line[:next.cursor], next.line[next.cursor:]
		completed, choices := prompt.Tab(e.front.session, before, after)
		next.set(completed, after)
		if completed == before && len(choices.Words) > 0 { // a list stays on the screen, so it comes last
			next.request, next.choices = listChoices, choices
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

func (e *editor) paste(next *edit, p piece) {
	next.set(next.line[:next.cursor]+p.Text, next.line[next.cursor:])
	e.source, e.kind = p.Source, p.Kind
}

// isSearchKey says whether searchKey takes a key. Any other ends the search, and acts on the line found.
func isSearchKey(key rune) bool {
	switch key {
	case readline.CharBckSearch, readline.CharFwdSearch, readline.CharCtrlH, readline.CharInterrupt, readline.CharBell, readline.CharTab, pasteKey:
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
