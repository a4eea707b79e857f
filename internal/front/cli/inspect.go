package cli

import (
	"bufio"
	"context"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"keyfall/internal/analysis/inspect"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

func (a *app) inspectCommand() *cobra.Command {
	var options inspect.Options
	c := &cobra.Command{
		Use:   "inspect FILE...",
		Short: a.say(text.CLIInspectShort),
		Example: "  redis-cli INFO ALL | keyfall inspect -\n  keyfall inspect error.txt redis.log redis.conf\n" +
			"  redis-cli --rdb dump.rdb\n  keyfall inspect dump.rdb --maxmemory 2gb --policy allkeys-lru,volatile-ttl\n" +
			"  keyfall inspect dump.rdb monitor.log --maxmemory 2gb --keep 'queue:*' --ttl 'cart:*=7d'\n  keyfall inspect monday.rdb tuesday.rdb",
		Args: func(c *cobra.Command, args []string) error {
			if options.OfSample() {
				return nil
			}
			return takes(1, math.MaxInt)(c, args)
		},
		RunE: func(c *cobra.Command, args []string) error { return a.inspect(c.Context(), args, options) },
	}
	options.AddFlags(c.Flags(), a.lang)
	offer(c, "policy", inspect.PolicyNames()...)
	for _, flag := range []string{"maxmemory", "keep", "ttl", "group", "top"} {
		offer(c, flag)
	}
	return c
}

func (a *app) inspect(ctx context.Context, names []string, options inspect.Options) error {
	defer exitIfStuck(ctx)()
	var files []inspect.File
	for _, name := range names {
		file, err := openInput(name)
		if err != nil {
			return err
		}
		defer file.Close()
		files = append(files, inspect.File{Name: name, File: file})
	}
	meter, erase := a.meter(ctx)
	report, err := inspect.OfFiles(files, options, inspect.Env{Seed: a.seed, Meter: meter, Settings: a.settings})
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
