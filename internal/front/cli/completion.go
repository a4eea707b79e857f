package cli

import (
	"github.com/spf13/cobra"

	"keyfall/internal/text"
)

// completionCommand stands in for cobra's own command, which speaks only English.
func (a *app) completionCommand() *cobra.Command {
	return &cobra.Command{
		Use:       "completion bash|zsh|fish|powershell",
		Short:     a.say(text.CLICompletionShort),
		Long:      a.say(text.CLICompletionLong),
		Args:      takes(1, 1),
		ValidArgs: []string{"bash", "zsh", "fish", "powershell"},
		Example: `  source <(keyfall completion bash)
  source <(keyfall completion zsh)
  keyfall completion fish | source
  keyfall completion powershell | Out-String | Invoke-Expression`,
		RunE: func(c *cobra.Command, args []string) error {
			switch args[0] {
			case "bash":
				return c.Root().GenBashCompletionV2(a.stdout, true)
			case "zsh":
				return c.Root().GenZshCompletion(a.stdout)
			case "fish":
				return c.Root().GenFishCompletion(a.stdout, true)
			case "powershell":
				return c.Root().GenPowerShellCompletionWithDesc(a.stdout)
			}
			return usageError{text.CLIUnknownShell.With(text.Key(args[0]))}
		},
	}
}

// offer has the shell complete a flag with these values, and not with file names.
func offer(c *cobra.Command, flag string, values ...string) {
	complete := cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)
	cobra.CheckErr(c.RegisterFlagCompletionFunc(flag, complete))
}
