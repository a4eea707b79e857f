package repl

import (
	"cmp"
	"context"
	"errors"
	"io/fs"

	"keyfall/internal/lab"
	"keyfall/internal/styled"
	"keyfall/internal/text"
)

// lab runs on engines of its own, so it takes no step and leaves nothing in the journal.
func (t *turn) lab(args []string) error {
	experiment, err := lab.Parse(args)
	if errors.Is(err, lab.ErrHelp) {
		t.Answer = []text.Block{func(width int, lang text.Lang) []styled.Line { return lab.Help(experiment, width, lang) }}
		return nil
	} else if err != nil {
		return err
	}
	ctx := cmp.Or(t.ctx, context.Background())
	report, err := experiment.Run(ctx, lab.Env{
		Seed: t.options.Seed, Settings: t.origin().settings,
		Open:     func(name string) (fs.File, error) { return OpenLessonFile(name) },
		Progress: func(done, total int64) { t.goOn(done, total) },
	})
	if t.Stopped = ctx.Err() != nil; t.Stopped {
		return nil
	} else if err != nil {
		return err
	}
	t.Answer, t.Wide, t.Remarks = []text.Block{report.Lines}, true, report.Asides()
	return nil
}

// vetLab says, without running it, what is wrong with a :lab line of a lesson.
func vetLab(line, rest string) error {
	args, err := (&turn{line: line}).split(rest)
	if err != nil {
		return err
	}
	experiment, err := lab.Parse(args)
	if errors.Is(err, lab.ErrHelp) {
		return nil
	} else if err == nil && experiment.ReadsFile() {
		return text.LessonForbidden.With(text.Plain(line))
	}
	return err
}
