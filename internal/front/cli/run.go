package cli

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"keyfall/internal/front/batch"
	"keyfall/internal/front/console"
	"keyfall/internal/repl"
	"keyfall/internal/text"
	"keyfall/internal/text/span"
)

type runFlags struct {
	explain, json, raw, strict bool
	start                      int64
}

func (a *app) runCommand() *cobra.Command {
	f := runFlags{start: span.DefaultStart}
	c := &cobra.Command{
		Use:     "run FILE|-",
		Short:   a.say(text.CLIRunShort),
		Long:    a.say(text.CLIRunLong),
		Example: a.say(text.CLIRunExamples),
		Args:    takes(1, 1),
		RunE:    func(c *cobra.Command, args []string) error { return a.run(c.Context(), args[0], f) },
	}
	c.Flags().BoolVar(&f.explain, "explain", false, a.say(text.CLIFlagExplain))
	c.Flags().BoolVar(&f.json, "json", false, a.say(text.CLIFlagJSON))
	c.Flags().BoolVar(&f.raw, "raw", false, a.say(text.CLIFlagRaw))
	c.Flags().BoolVar(&f.strict, "strict", false, a.say(text.CLIFlagStrict))
	c.Flags().Func("start", a.say(text.CLIFlagStart), func(word string) (err error) {
		f.start, err = repl.ParseDate(word)
		return err
	})
	offer(c, "start", "now")
	a.openFlag(c)
	return c
}

// run runs the lines of a file, or of standard input if path is "-".
func (a *app) run(ctx context.Context, path string, f runFlags) error {
	if f.json && f.raw {
		return usageError{text.CLIJSONOrRaw.With()}
	}
	job := batch.Job{
		Name:    text.CLIStdin,
		In:      os.Stdin,
		Out:     a.stdout,
		Err:     os.Stderr,
		Printer: console.Printer{Width: width(), Explain: f.explain, Echo: f.explain, Gloss: f.explain, Raw: f.raw},
		JSON:    f.json,
		Strict:  f.strict,
		Watched: isTerminal(os.Stdout),
	}
	defer exitIfStuck(ctx)()
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return text.CannotRead.With(text.Plain(path), text.Error(err))
		}
		defer file.Close()
		job.Name = text.Plain(path)
		job.In = file
	}
	options := a.options()
	options.Start = func() int64 { return f.start }
	options.Wall = nil // The clock stands still, so that every run gives the same replies.
	options.Quiet = !f.explain && !f.json
	options.Batch = true
	session, err := a.newSession(ctx, options)
	if err != nil {
		return err
	}
	clean, err := job.Run(ctx, session)
	if err == nil && !clean {
		return errFailed
	}
	return err
}
