package tui

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"keyfall/internal/repl"
)

// A Job is work on the session that the page asks for. It runs in turn with the learner's lines.
type Job struct {
	Name string // The name is shown while a slow job runs.
	Run  func(ctx context.Context, show func(repl.Result))
}

func (j Job) line() queuedLine { return queuedLine{text: j.Name, work: j.Run} }

// Page is how keyfall's own site and the interface speak to each other.
type Page struct {
	First Job
	// Connect is handed the ways to change the size and to start more jobs.
	Connect func(resize func(w, h int), start func(Job))
	// Settled is called whenever a line or a tick has left the session free.
	Settled func(afterLine bool)
}

// RunInPage is how keyfall's own site opens the interface.
func RunInPage(session *repl.Session, page Page, options Options) error {
	return launch{Options: options, adapt: page.attach}.run(context.Background(), session)
}

// attach fits the interface to a browser, and connects the page to it.
func (p Page) attach(m *model, program *tea.Program) {
	m.inBrowser = true
	m.settled = p.Settled
	m.runner.inBrowser = true
	m.runner.wrap = func(ctx context.Context) context.Context {
		return &yielding{Context: ctx, since: time.Now()}
	}
	m.runner.add(p.First.line())
	resize := func(width, height int) {
		program.Send(tea.WindowSizeMsg{Width: min(width, maxSide), Height: min(height, maxSide)})
	}
	start := func(job Job) { program.Send(job.line()) }
	p.Connect(resize, start)
}

// A yielding is a context that lets other goroutines run whenever long work asks whether to go on.
// A page has one thread, so otherwise the screen would stand still and Ctrl-C never arrive.
type yielding struct {
	context.Context
	since     time.Time // The work last yielded at this time.
	cancelled bool      // Err has already reported Ctrl-C.
}

func (y *yielding) Err() error {
	if time.Since(y.since) > 50*time.Millisecond {
		time.Sleep(5 * time.Millisecond)
		y.since = time.Now()
	}
	err := y.Context.Err()
	if err != nil && !y.cancelled {
		y.cancelled = true
		time.Sleep(100 * time.Millisecond) // A frame can then say so, before the work of ending.
	}
	return err
}
