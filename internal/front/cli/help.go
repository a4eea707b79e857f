package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"keyfall/internal/text"
)

// A usageError is a command line that makes no sense. A pointer to --help follows it.
type usageError struct{ text.Phrase }

// setUpHelp puts cobra's help and errors in the user's language.
func (a *app) setUpHelp(root *cobra.Command) {
	cobra.EnableCommandSorting = false
	root.SuggestionsMinimumDistance = 2
	root.SetUsageFunc(a.usage)
	root.SetFlagErrorFunc(flagError)
	root.SetVersionTemplate("keyfall {{.Version}}\n")
	root.SetHelpCommand(&cobra.Command{
		Use:   "help [COMMAND]",
		Short: a.say(text.CLIHelpShort),
		ValidArgsFunction: func(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
			for _, c := range root.Commands() {
				if c.IsAvailableCommand() {
					names = append(names, c.Name())
				}
			}
			return names, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(_ *cobra.Command, args []string) error {
			c, rest, _ := root.Find(args)
			if err := noSubcommand(c, rest); err != nil {
				return err
			}
			return c.Help()
		},
	})
	root.InitDefaultHelpCmd()
	setVersion(root)
}

// setVersion has --version work after any subcommand.
func setVersion(c *cobra.Command) {
	c.Version = buildVersion()
	for _, sub := range c.Commands() {
		setVersion(sub)
	}
}

// usage prints a command's forms, examples, subcommands and flags.
func (a *app) usage(c *cobra.Command) error {
	var sections []string
	add := func(title text.Text, body string) {
		if body != "" {
			sections = append(sections, a.say(title)+"\n"+strings.TrimRight(body, "\n")+"\n")
		}
	}
	var forms, commands string
	if c.Runnable() {
		forms = "  " + c.UseLine() + "\n"
	}
	if c.HasAvailableSubCommands() {
		forms += "  " + c.CommandPath() + " COMMAND\n"
	}
	for _, sub := range c.Commands() {
		if !sub.Hidden {
			commands += fmt.Sprintf("  %-*s %s\n", sub.NamePadding(), sub.Name(), sub.Short)
		}
	}
	inWords := strings.NewReplacer("[flags]", a.say(text.CLIAnyFlags), "(default ", a.say(text.CLIDefault)).Replace
	add(text.CLIUsage, inWords(forms))
	add(text.CLIExamplesTitle, c.Example)
	add(text.CLICommands, commands)
	add(text.CLIFlags, inWords(c.LocalFlags().FlagUsages()))
	add(text.CLIGlobalFlags, inWords(c.InheritedFlags().FlagUsages()))
	c.Print(strings.Join(sections, "\n"))
	return nil
}

func flagError(_ *cobra.Command, err error) error { return usageError{text.FlagError(err)} }

// takes is cobra.RangeArgs in the user's language.
func takes(least, most int) cobra.PositionalArgs {
	return func(c *cobra.Command, args []string) error {
		form := text.Plain(strings.TrimSuffix(c.UseLine(), " [flags]"))
		if len(args) < least {
			return usageError{text.CLITooFewArgs.With(form)}
		}
		if len(args) > most {
			return usageError{text.CLITooManyArgs.With(text.Key(args[most]), form)}
		}
		return nil
	}
}

// noSubcommand is the Args of a command whose only arguments are its subcommands.
func noSubcommand(c *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	word := text.Key(args[0])
	if near := c.SuggestionsFor(args[0]); len(near) > 0 {
		return usageError{text.CLIMisspeltCommand.With(word, text.Plain(near[0]))}
	}
	if !c.HasParent() && strings.ContainsAny(args[0], "./") {
		return usageError{text.CLIFileAsCommand.With(word)}
	}
	return usageError{text.CLIUnknownCommand.With(word)}
}
