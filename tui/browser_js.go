package tui

import (
	"context"
	"io"
	"time"

	tea "charm.land/bubbletea/v2"

	"keyfall/internal/repl"
)

// A Job is work on the session that the page asks for. It runs in turn with the learner's lines.
type Job struct {
	Name string // shown while it is slow
	Run  func(ctx context.Context, show func(repl.Result))
}

func (j Job) line() line { return line{text: j.Name, work: j.Run} }

// Page is how keyfall's own site and the interface speak to each other.
type Page struct {
	First Job
	// Connect is handed the ways to change the size and to start more jobs.
	Connect func(resize func(w, h int), start func(Job))
	// Settled is called whenever a line or a tick has left the session free.
	Settled func(afterLine bool)
}

// RunInPage is how that site opens the interface.
func RunInPage(session *repl.Session, page Page, options Options) error {
	return show(context.Background(), session, "", options, func(m *model, program *tea.Program) {
		m.inBrowser, m.settled = true, page.Settled
		m.runner.wrap = func(ctx context.Context) context.Context { return &yielding{Context: ctx, since: time.Now()} }
		m.runner.inBrowser = true
		m.runner.add(page.First.line())
		resize := func(w, h int) { program.Send(tea.WindowSizeMsg{Width: min(w, maxSide), Height: min(h, maxSide)}) }
		page.Connect(resize, func(job Job) { program.Send(job.line()) })
	}, io.Discard)
}

// A page has one thread. So long work steps aside whenever it asks whether to go on, or the screen
// would stand still and Ctrl-C never arrive.
type yielding struct {
	context.Context
	since time.Time
	heard bool // Ctrl-C
}

func (y *yielding) Err() error {
	if time.Since(y.since) > 50*time.Millisecond {
		time.Sleep(5 * time.Millisecond)
		y.since = time.Now()
	}
	err := y.Context.Err()
	if err != nil && !y.heard {
		y.heard = true
		time.Sleep(100 * time.Millisecond) // A frame can then say so, before the work of ending.
	}
	return err
}
