package cli

import (
	"context"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"keyfall/internal/front/console"
	"keyfall/internal/front/server"
	"keyfall/internal/repl"
	"keyfall/internal/text"
)

// logBurst is how many of the clients' commands are logged one by one before a summary takes over.
// It is more than a console tells, since a log is searched and not watched.
const logBurst = 2000

type serveFlags struct {
	port            uint16
	explain, manual bool
	start           *int64
}

func (a *app) serveCommand() *cobra.Command {
	f := serveFlags{port: server.DefaultPort}
	c := &cobra.Command{
		Use:     "serve",
		Short:   a.say(text.CLIServeShort),
		Example: "  keyfall serve --explain\n  redis-cli -p 6380 SET user:1 Tom EX 5",
		Args:    takes(0, 0),
		RunE:    func(c *cobra.Command, _ []string) error { return a.serve(c.Context(), f) },
	}
	usage := text.CLIFlagPort.With(text.Plain(strconv.Itoa(server.DefaultPort)))
	portFlag(c, "port", a.say(usage), func(port uint16) { f.port = port })
	c.Flags().BoolVar(&f.explain, "explain", false, a.say(text.CLIFlagServeExplain))
	c.Flags().Func("clock", a.say(text.CLIFlagClock), func(word string) error {
		f.manual = strings.EqualFold(word, "manual")
		if !f.manual && !strings.EqualFold(word, "real") {
			return text.CLIBadClock.With(text.Key(word))
		}
		return nil
	})
	offer(c, "clock", "real", "manual")
	c.Flags().Func("start", a.say(text.CLIFlagStart), func(word string) error {
		start, err := repl.ParseDate(word)
		f.start = &start
		return err
	})
	offer(c, "start", "now")
	a.openFlag(c)
	return c
}

func portFlag(c *cobra.Command, name, usage string, set func(uint16)) {
	c.Flags().Func(name, usage, func(word string) error {
		port, err := strconv.ParseUint(word, 10, 16)
		if err != nil {
			return text.BadPort.With(text.Key(word))
		}
		set(uint16(port))
		return nil
	})
	offer(c, name, strconv.Itoa(server.DefaultPort))
}

// serve ends on a signal, which is a server's ordinary way out and so no failure.
func (a *app) serve(ctx context.Context, f serveFlags) error {
	options := a.options()
	options.ManualClock = f.manual
	if f.start != nil {
		if !f.manual {
			return usageError{text.CLIStartIsManual.With()}
		}
		options.Start = func() int64 { return *f.start }
	}
	options.Quiet = !f.explain
	options.Burst = logBurst
	options.NoHistory = true
	session, err := a.newSession(ctx, options)
	if err != nil {
		return err
	}
	port, err := server.Listen(session, f.port)
	if err != nil {
		return err
	}
	defer port.Close()
	defer exitIfStuck(ctx)()
	return console.Log(ctx, session, a.stdout, console.Printer{Width: width(), Explain: true, Gloss: true})
}
