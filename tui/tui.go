// Package tui is keyfall's full-screen interface: a console, the keys, and the mechanism that
// last acted, all in sight together. Other programs open it with Start.
//
// To read the source, start at model.go. The model is a Bubble Tea model, which takes each message
// in Update and draws in View (screen.go). Key presses arrive in input.go, a runner runs the lines
// away from the goroutine that draws, and layout.go shares out the window among the panels: the
// console, the keyPanel, the mechanismPanel with its pictures, and the captionPanel. controls.go has
// what a page shows beside the screen, and record.go draws a talk for a recording.
package tui

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"golang.org/x/term"

	"keyfall/internal/front/history"
	"keyfall/internal/front/terminal"
	"keyfall/internal/host/statedir"
	"keyfall/internal/repl"
	"keyfall/internal/text"
)

// Options say how Start opens the interface. The zero value uses the program's terminal, speaks
// English and keeps nothing for the next run.
type Options struct {
	// Input and Output stand in for the program's terminal. With either of them, Start takes no
	// signals and Ctrl-Z does not suspend the program.
	//
	// An Output that is not a terminal is drawn for an xterm with 256 colours, on which "\n" also
	// returns to the first column. The end of Input does not end the interface.
	Input  io.Reader
	Output io.Writer
	// Width and Height are the size of an Output that is not a terminal. The default is 80 by 24.
	Width, Height int

	// Lang is "en", "zh" or a locale such as "zh_CN.UTF-8". The default is "en".
	Lang string
	// Seed decides the engine's random draws.
	Seed uint64
	// StateDir is the folder for the prompt's history and the progress in the lessons. It is made
	// when first needed. Without one, both are forgotten when Start returns.
	StateDir string
}

// Start shows the interface, on an empty keyspace, until the learner leaves or ctx ends. In the
// second case it returns the error of ctx.
//
// Whoever types can read and write the program's files, with commands such as :load and :save.
func Start(ctx context.Context, options Options) error {
	lang, ok := text.ParseLang(cmp.Or(options.Lang, "en"))
	if !ok {
		return text.CLIBadLang.With(text.Key(options.Lang))
	}
	width, height := options.Width, options.Height
	if min(width, height) < 0 || max(width, height) > maxSide {
		return text.UIBadSize.With(text.N(width), text.N(height), text.N(maxSide))
	}
	state := statedir.Dir(options.StateDir)
	session := repl.New(repl.Options{
		Seed:     options.Seed,
		Lang:     lang,
		Progress: state.Progress(),
		Start:    func() int64 { return time.Now().UnixMilli() },
		Wall:     time.Now,
		Recorder: Record,
	})
	return launch{Options: options}.run(ctx, session)
}

// maxSide is the most columns or rows that Options may ask for, since each cell takes memory.
const maxSide = 1000

// Run is how the keyfall program opens the interface: on a session that it has made, and with the
// user's history. If first is not empty, it is run as a line, without being echoed.
func Run(ctx context.Context, session *repl.Session, first string) error {
	options := Options{StateDir: string(statedir.User())}
	return launch{Options: options, firstLine: first, linkOutput: os.Stdout}.run(ctx, session)
}

// A launch is one opening of the interface: the Options, and what only keyfall's own programs set.
type launch struct {
	Options
	firstLine  string                     // This line runs at the start, without being echoed.
	adapt      func(*model, *tea.Program) // If set, adapt changes the interface before it starts.
	linkOutput io.Writer                  // If set, the link of :share is written here at the end, to be copied whole.
}

// run shows the interface until the learner leaves or ctx ends.
func (l launch) run(ctx context.Context, session *repl.Session) error {
	work, stop := context.WithCancel(ctx)
	defer stop()
	session.OfferDemo()
	m := newModel(work, session, history.Open(statedir.Dir(l.StateDir).History()))
	if l.firstLine != "" {
		m.runner.addQuiet(l.firstLine)
	}
	var program *tea.Program
	bursts := newBurstFilter(func(msg tea.Msg) { program.Send(msg) })
	options := append(l.streams(), tea.WithContext(work), tea.WithoutSignalHandler(), tea.WithFilter(bursts.filter))
	program = tea.NewProgram(m, options...)
	if l.Input == nil && l.Output == nil {
		m.job = terminal.Watch(func() { program.Send(continuedMsg{}) })
		defer m.job.Close()
		stopForwarding := forwardInterrupts(program)
		defer stopForwarding()
	}
	if l.adapt != nil {
		l.adapt(m, program)
	}
	_, err := program.Run()
	if m.link != "" && l.linkOutput != nil {
		fmt.Fprintln(l.linkOutput, m.link)
	}
	return cmp.Or(ctx.Err(), err)
}

// streams tells Bubble Tea where to read and draw, and what it cannot ask of a plain writer.
func (o Options) streams() []tea.ProgramOption {
	all := []tea.ProgramOption{tea.WithWindowSize(cmp.Or(o.Width, 80), cmp.Or(o.Height, 24))}
	if o.Input != nil {
		all = append(all, tea.WithInput(o.Input))
	}
	if o.Output == nil {
		return all
	}
	if file, ok := o.Output.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		all = append(all, tea.WithEnvironment([]string{"TERM=xterm-256color"}), tea.WithColorProfile(colorprofile.ANSI256))
	}
	return append(all, tea.WithOutput(o.Output))
}

// forwardInterrupts has the signal, sent from elsewhere, mean the same as the key Ctrl-C.
func forwardInterrupts(program *tea.Program) (stop func()) {
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)
	go func() {
		for range interrupts {
			program.Send(tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl})
		}
	}()
	return func() {
		signal.Stop(interrupts)
		close(interrupts)
	}
}
