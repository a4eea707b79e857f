package cli

import (
	"encoding/csv"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"keyfall/internal/course/results"
	"keyfall/internal/host/files"
	"keyfall/internal/text"
)

func (a *app) reportCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "report FILE...",
		Short: a.say(text.CLIReportShort),
		Args:  takes(1, math.MaxInt),
	}
	asCSV := c.Flags().Bool("csv", false, a.say(text.LabFlagCSV))
	c.RunE = func(_ *cobra.Command, paths []string) error {
		class := a.readClass(paths)
		if class.Empty() {
			return text.ReportEmpty.With()
		}
		if *asCSV {
			return csv.NewWriter(a.stdout).WriteAll(class.Table())
		}
		return a.printReport(nil, class.Lines(width(), a.lang))
	}
	return c
}

// readClass names each learner after their file, and gives the file's whole path where two names are alike.
func (a *app) readClass(paths []string) (class results.Class) {
	short := func(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }
	for i, path := range paths {
		paths[i] = filepath.Clean(path)
	}
	paths = slices.Compact(slices.Sorted(slices.Values(paths)))
	alike := map[string]int{}
	for _, path := range paths {
		alike[short(path)]++
	}
	for _, path := range paths {
		switch r, err := readResults(path); {
		case err != nil:
			a.warn(text.ReportPassedOver.With(text.Plain(path), text.Error(err)))
		case alike[short(path)] > 1:
			class.Add(path, r)
		default:
			class.Add(short(path), r)
		}
	}
	return class
}

func readResults(path string) (results.Results, error) {
	file, err := new(files.Disk).Open(path)
	if err != nil {
		return results.Results{}, err
	}
	defer file.Close()
	return results.Read(file)
}
