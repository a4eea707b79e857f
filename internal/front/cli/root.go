package cli

import (
	"os"
	"runtime/debug"
	"strconv"

	"github.com/spf13/cobra"

	"keyfall/internal/repl"
	"keyfall/internal/text"
	"keyfall/internal/text/span"
)

// version is set for a release, with -ldflags "-X keyfall/internal/front/cli.version=v1.2.3".
var version string

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}

// rootCommand is keyfall with no subcommand: a prompt on a terminal, and `keyfall run -` on a pipe.
func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:     "keyfall",
		Long:    a.say(text.CLIAbout),
		Example: a.say(text.CLIExamples),
		Args:    noSubcommand,
		RunE: func(c *cobra.Command, _ []string) error {
			if !a.plain && a.listen == nil && !isTerminal(os.Stdin) {
				return a.run(c.Context(), "-", runFlags{start: span.DefaultStart})
			}
			return a.interactive(c.Context(), "")
		},
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	a.interactiveFlags(root)
	a.openFlag(root)
	a.globalFlags(root)
	for _, build := range subcommands {
		root.AddCommand(build(a))
	}
	root.SetOut(a.stdout)
	a.setUpHelp(root)
	return root
}

// interactiveFlags adds the flags of a command that calls interactive.
func (a *app) interactiveFlags(c *cobra.Command) {
	c.Flags().BoolVar(&a.plain, "plain", false, a.say(text.CLIFlagPlain))
	c.Flags().Func("motion", a.say(text.CLIFlagMotion), func(word string) error {
		var ok bool
		a.motion, ok = repl.ParseMotion(word)
		if !ok {
			return text.CLIBadMotion.With(text.Key(word))
		}
		return nil
	})
	offer(c, "motion", repl.MotionNames...)
	portFlag(c, "listen", a.say(text.CLIFlagListen), func(port uint16) { a.listen = &port })
}

func (a *app) openFlag(c *cobra.Command) {
	c.Flags().Func("open", a.say(text.CLIFlagOpen), func(name string) error {
		a.open = &name
		return nil
	})
}

func (a *app) globalFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.Func("seed", a.say(text.CLIFlagSeed.With(text.N(defaultSeed))), func(word string) (err error) {
		a.seed, err = strconv.ParseUint(word, 10, 64)
		if err != nil {
			return text.BadSeed.With(text.Key(word))
		}
		return nil
	})
	flags.Func("lang", a.say(text.CLIFlagLang), func(word string) error {
		if _, ok := text.ParseLang(word); !ok {
			return text.CLIBadLang.With(text.Key(word))
		}
		return nil
	})
	config := flags.String("config", "", a.say(text.CLIFlagConfig))
	root.PersistentPreRunE = func(*cobra.Command, []string) error {
		if !flags.Changed("config") {
			return nil
		}
		return a.readConfig(*config)
	}
	flags.BoolVar(&a.allowWrite, "allow-write", false, a.say(text.CLIFlagAllowWrite))
	flags.Bool("version", false, a.say(text.CLIFlagVersion))
	flags.BoolP("help", "h", false, a.say(text.CLIFlagHelp))
	offer(root, "lang", "en", "zh")
	offer(root, "seed")
}
