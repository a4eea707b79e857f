package main

import (
	"context"
	"encoding/json"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"

	"keyfall/internal/course/lesson"
	"keyfall/internal/repl"
	"keyfall/internal/repl/link"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
	"keyfall/tui"
)

// A browserTab ties the session to what outlasts the session: the address, and the tab's storage.
type browserTab struct {
	session *repl.Session
	files   pageFiles
	keptAt  time.Time
}

// keepEvery spaces out the keeping of what only time has done.
const keepEvery = 3 * time.Second

// keep has the page store the session, and show the address of what is open.
func (t *browserTab) keep(afterLine bool) {
	if !afterLine && time.Since(t.keptAt) < keepEvery {
		return
	}
	t.keptAt = time.Now()
	kept := t.session.Keep()
	encoded, _ := json.Marshal(kept) // Kept has nothing that JSON cannot hold.
	host.Call("keep", string(encoded), kept.Address, kept.Script != "", kept.TooMuch)
}

// reopen brings back what the tab had before the page was loaded, and then follows the address.
func (t *browserTab) reopen(stored, asked string) tui.Job {
	var kept repl.Kept
	_ = json.Unmarshal([]byte(stored), &kept) // What cannot be read is not brought back.
	for name, content := range kept.Files {
		t.files.keep(path.Base(name), content)
	}
	restore := func(ctx context.Context, show func(repl.Result)) {
		t.session.Restore(ctx, kept, show)
		a := readAddress(asked)
		if kept.Activities == nil || a.activity() != kept.Address {
			t.follow(ctx, a, show)
			return
		}
		for _, mark := range kept.Activities {
			if mark.Line != "" {
				t.runUnseen(ctx, mark.Line, show)
			} else {
				t.follow(ctx, readAddress(mark.Address), show)
			}
		}
	}
	return tui.Job{Name: text.Restoring.In(t.session.Lang()), Run: restore}
}

// openLink follows a link that was opened in this tab while keyfall runs.
func (t *browserTab) openLink(asked string) tui.Job {
	return tui.Job{Run: func(ctx context.Context, show func(repl.Result)) {
		a := readAddress(asked)
		if lang, known := text.ParseLang(a.lang); known && lang != t.session.Lang() {
			t.runUnseen(ctx, ":lang "+lang.String(), show)
		}
		hadAddress := t.session.Keep().Address != ""
		if hadAddress && a == (address{}) { // The browser's Back has led here.
			t.session.LeaveAll(show)
		}
		t.follow(ctx, a, show)
	}}
}

// drop opens a file that was dropped on the page.
func (t *browserTab) drop(name string, content []byte) tui.Job {
	return tui.Job{Name: name, Run: func(ctx context.Context, show func(repl.Result)) {
		t.files.keep(name, content)
		t.session.Drop(ctx, name, show)
	}}
}

// An address is what a link asks for.
type address struct {
	lesson, lang, script string
	hasScript, listen    bool
}

func readAddress(asked string) address {
	parts, _ := url.ParseQuery(asked) // ParseQuery keeps the parts that are well formed.
	return address{
		lesson:    strings.ToLower(parts.Get("lesson")),
		lang:      parts.Get("lang"),
		script:    parts.Get("script"),
		hasScript: strings.Contains(asked, "script="),
		listen:    parts.Has("listen"),
	}
}

// activity is the part of the address that opens something, as a repl.Bookmark has it.
func (a address) activity() string {
	switch {
	case a.hasScript:
		return "script=" + a.script
	case a.lesson != "":
		return "lesson=" + a.lesson
	}
	return ""
}

// follow shows a link's saved script, or opens its lesson.
func (t *browserTab) follow(ctx context.Context, a address, show func(repl.Result)) {
	warn := func(problem text.Text) {
		warning := text.Paragraph(styled.Warn, text.Plain("! "), problem)
		show(repl.Result{Background: true, Answer: []text.Block{warning}})
	}
	switch {
	case a.hasScript:
		script, err := link.Unpack(a.script)
		if err != nil {
			warn(text.Error(err))
			return
		}
		t.session.OfferScript(ctx, script, a.activity(), show)
	case a.listen:
		warn(text.BrowserNoShell)
	case slices.Contains(lesson.Names(), a.lesson):
		t.runUnseen(ctx, ":lesson "+a.lesson, show)
	case a.lesson != "":
		warn(text.LinkNoLesson.With(text.Key(a.lesson)))
	}
}

// runUnseen runs a line without echoing it.
func (t *browserTab) runUnseen(ctx context.Context, line string, show func(repl.Result)) {
	t.session.Run(ctx, line, func(r repl.Result) {
		if r.Input == line {
			r.Input = ""
			r.Background = true
		}
		show(r)
	})
}
