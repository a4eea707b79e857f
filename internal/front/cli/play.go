package cli

import (
	"github.com/spf13/cobra"

	"keyfall/internal/host/files"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl"
	"keyfall/internal/text"
)

func (a *app) playCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "play FILE",
		Short: a.say(text.CLIPlayShort),
		Args:  takes(1, 1),
		RunE: func(c *cobra.Command, args []string) error {
			if err := repl.CanPlay(new(files.Disk), args[0]); err != nil {
				return err
			}
			return a.interactive(c.Context(), ":play "+rediscli.Word(args[0]))
		},
	}
	a.interactiveFlags(c)
	return c
}
