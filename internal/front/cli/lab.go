package cli

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"keyfall/internal/analysis/lab"
	"keyfall/internal/front/terminal"
	"keyfall/internal/host/work"
	"keyfall/internal/text"
)

func (a *app) labCommand() *cobra.Command {
	parent := &cobra.Command{
		Use: "lab", Short: a.say(text.LabShort), Args: noSubcommand, SuggestionsMinimumDistance: 2,
		RunE: func(c *cobra.Command, _ []string) error { return c.Help() },
	}
	for _, x := range lab.Experiments() {
		c := &cobra.Command{
			Use: x.Name, Short: a.say(x.Short), Long: a.say(x.Long), Example: a.say(x.Examples),
			Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
			RunE: func(c *cobra.Command, _ []string) error { return a.experiment(c.Context(), x) },
		}
		x.AddFlags(c.Flags(), a.lang)
		c.Flags().VisitAll(func(f *pflag.Flag) {
			if f.Name != "trace" && f.Name != "snapshot" {
				offer(c, f.Name, f.Annotations[lab.Choices]...)
			}
		})
		parent.AddCommand(c)
	}
	return parent
}

func (a *app) experiment(ctx context.Context, x *lab.Experiment) error {
	if err := x.Check(); err != nil {
		return usageError{text.Verbatim.With(text.Error(err))}
	}
	defer exitIfStuck(ctx)()
	meter, erase := a.meter(ctx)
	report, err := x.Run(lab.Env{Seed: a.seed, Settings: a.settings, Open: openInput, Meter: meter})
	erase()
	if err != nil {
		return err
	}
	return a.printReport(report.Remarks(), report.Lines(width(), a.lang))
}

func openInput(name string) (fs.File, error) {
	if name == "-" {
		return os.Stdin, nil
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, text.CannotRead.With(text.Plain(name), text.Error(err))
	}
	return file, nil
}

// meter stops the work when ctx ends. It shows progress on standard error, if that is a terminal and
// the work is not over at once.
func (a *app) meter(ctx context.Context) (meter work.Meter, erase func()) {
	const pause = 200 * time.Millisecond
	const clearRow = "\r" + ansi.EraseLineRight
	last := time.Now()
	watched := terminal.EnableEscapes(os.Stderr)
	drawn := false
	draw := func(done, total int64) {
		if !watched || time.Since(last) <= pause {
			return
		}
		last = time.Now()
		drawn = true
		percent := text.N(100 * done / max(total, 1))
		fmt.Fprint(os.Stderr, clearRow, a.say(text.LabWorking.With(percent)))
	}
	erase = func() {
		if drawn {
			fmt.Fprint(os.Stderr, clearRow)
		}
	}
	return work.Meter{Context: ctx, Progress: draw}, erase
}
