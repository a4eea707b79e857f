package cli

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"keyfall/internal/console"
	"keyfall/internal/repl"
	"keyfall/internal/server"
	"keyfall/internal/text"
)

// logBurst is larger than a console's, since a log is searched and not watched.
const logBurst = 2000

func (a *app) serveCommand() *cobra.Command {
	port, explain := uint16(server.DefaultPort), false
	c := &cobra.Command{
		Use:     "serve",
		Short:   a.say(text.CLIServeShort),
		Example: "  keyfall serve --explain\n  redis-cli -p 6380 SET user:1 Tom EX 5",
		Args:    takes(0, 0),
		RunE:    func(c *cobra.Command, _ []string) error { return a.serve(c.Context(), port, explain) },
	}
	portFlag(c, "port", a.say(text.CLIFlagPort.With(text.Plain(strconv.Itoa(server.DefaultPort)))), func(p uint16) { port = p })
	c.Flags().BoolVar(&explain, "explain", false, a.say(text.CLIFlagServeExplain))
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
func (a *app) serve(ctx context.Context, number uint16, explain bool) error {
	options := a.options()
	options.Quiet, options.Burst = !explain, logBurst
	options.NoHistory = true
	session := repl.New(options)
	port, err := server.Listen(session, number)
	if err != nil {
		return err
	}
	defer port.Close()
	defer exitIfStuck(ctx)()
	return console.Log(ctx, session, a.stdout, console.Printer{Width: width(), Explain: true, Gloss: true})
}
