package tui

import (
	"context"
	"io"
	"time"

	tea "charm.land/bubbletea/v2"

	"keyfall/internal/repl"
	"keyfall/internal/text"
)

// RunInPage is how keyfall's own site opens the interface. The console starts with opening, and
// first is as for Run. connect is handed the ways in which the page speaks to the interface.
func RunInPage(session *repl.Session, opening []text.Block, first string, options Options, connect func(resize func(w, h int), run func(line string))) error {
	return show(context.Background(), session, first, options, func(m *model, program *tea.Program) {
		m.inBrowser, m.runner.wrap = true, func(ctx context.Context) context.Context { return &yielding{ctx, time.Now()} }
		if opening != nil {
			m.console.show([]*entry{{prose: opening, weight: 1}})
		}
		connect(func(w, h int) { program.Send(tea.WindowSizeMsg{Width: min(w, maxSide), Height: min(h, maxSide)}) },
			func(text string) { program.Send(line{text: text}) })
	}, io.Discard)
}

// A page has one thread. So long work steps aside whenever it asks whether to go on, or the screen
// would stand still and Ctrl-C never arrive.
type yielding struct {
	context.Context
	since time.Time
}

func (y *yielding) Err() error {
	if time.Since(y.since) > 50*time.Millisecond {
		time.Sleep(5 * time.Millisecond)
		y.since = time.Now()
	}
	return y.Context.Err()
}
