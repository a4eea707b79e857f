package repl

import (
	"errors"
	"io/fs"

	"keyfall/internal/analysis/lab"
	"keyfall/internal/host/files"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

func init() { handle("lab", (*turn).lab) }

// lab runs on engines of its own, so it takes no step and leaves nothing in the history.
func (t *turn) lab(args []string) error {
	experiment, err := lab.Parse(args)
	if errors.Is(err, lab.ErrHelp) {
		t.Answer = []text.Block{func(width int, lang text.Lang) []styled.Line { return lab.Help(experiment, width, lang) }}
		return nil
	} else if err != nil {
		return err
	}
	report, err := experiment.Run(lab.Env{
		Seed: t.options.Seed, Settings: t.origin().Settings,
		Open:  func(name string) (fs.File, error) { return files.Open(t.readable(), name) },
		Meter: t.meter,
	})
	t.Stopped = t.meter.Cancelled()
	if t.Stopped {
		return nil
	} else if err != nil {
		return err
	}
	t.Answer = []text.Block{report.Lines}
	t.Chart = report.Draw
	t.Remarks = report.Remarks()
	return nil
}

// A Chart lays itself out for a box. It is higher than the box if it must be.
type Chart func(width, height int, lang text.Lang) []styled.Line
