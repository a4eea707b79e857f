// Package tui is keyfall's full-screen interface: a console, the keys, and the mechanism that
// last acted, all in sight together.
package tui

import (
	"cmp"
	"context"
	"os"
	"os/signal"

	tea "charm.land/bubbletea/v2"

	"keyfall/internal/history"
	"keyfall/internal/repl"
	"keyfall/internal/terminal"
)

// Run shows the interface until the learner leaves or ctx ends. If first is not empty, it is run
// as a line, without being echoed.
func Run(ctx context.Context, session *repl.Session, first string) error {
	work, stop := context.WithCancel(ctx)
	defer stop()
	m := newModel(work, session, history.Open())
	if first != "" {
		m.runner.add(line{text: first, quiet: true})
	}
	var program *tea.Program
	bursts := newGatherer(func(msg tea.Msg) { program.Send(msg) })
	program = tea.NewProgram(m, tea.WithContext(work), tea.WithoutSignalHandler(), tea.WithFilter(bursts.filter))
	m.job = terminal.Watch(func() { program.Send(continuedMsg{}) })
	defer m.job.Close()

	// In raw mode Ctrl-C is a key. The signal, sent from elsewhere, means the same.
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)
	defer close(interrupts)
	defer signal.Stop(interrupts)
	go func() {
		for range interrupts {
			program.Send(tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl})
		}
	}()

	_, err := program.Run()
	return cmp.Or(ctx.Err(), err)
}
