package cli

import (
	"bufio"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"keyfall/internal/analysis/inspect"
	"keyfall/internal/redis/dump"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

func (a *app) inspectCommand() *cobra.Command {
	var options inspect.Options
	c := &cobra.Command{
		Use:     "inspect FILE",
		Short:   a.say(text.CLIInspectShort),
		Example: "  redis-cli --rdb dump.rdb\n  keyfall inspect dump.rdb --maxmemory 2gb --policy allkeys-lru,volatile-ttl",
		Args:    takes(1, 1),
		RunE:    func(c *cobra.Command, args []string) error { return a.inspect(c.Context(), args[0], options) },
	}
	options.AddFlags(c.Flags(), a.lang)
	offer(c, "policy", inspect.PolicyNames()...)
	offer(c, "maxmemory")
	return c
}

func (a *app) inspect(ctx context.Context, name string, options inspect.Options) error {
	options.UseSettings(a.settings)
	if err := options.Check(); err != nil {
		return usageError{text.Verbatim.With(text.Error(err))}
	}
	defer exitIfStuck(ctx)()
	file, err := openInput(name)
	if err != nil {
		return err
	}
	defer file.Close()
	source, err := dump.Of(name, file)
	if err != nil {
		return err
	}
	meter, erase := a.meter(ctx)
	report, err := inspect.OfDump(source, options, inspect.Env{Seed: a.seed, Meter: meter})
	erase()
	if err != nil {
		return err
	}
	return a.printReport(report.Remarks(), report.Lines(width(), a.lang))
}

func (a *app) printReport(remarks []text.Text, lines []styled.Line) error {
	for _, remark := range remarks {
		a.warn(remark)
	}
	out := bufio.NewWriter(a.stdout)
	for _, line := range lines {
		fmt.Fprintln(out, line)
	}
	return out.Flush()
}
