package repl

import (
	"errors"

	"github.com/spf13/pflag"

	"keyfall/internal/analysis/inspect"
	"keyfall/internal/analysis/trace"
	"keyfall/internal/host/files"
)

func init() { handle("inspect", (*turn).inspect) }

func (t *turn) inspect(args []string) error {
	options, names, err := inspect.Parse(args)
	if errors.Is(err, pflag.ErrHelp) {
		return t.help([]string{":inspect"})
	} else if err != nil {
		return err
	}
	var report *inspect.Report
	ofFiles := len(names) > 0 || options.OfSample()
	if !ofFiles {
		report, err = t.survey(options)
	} else {
		report, err = t.inspectFiles(names, options)
	}
	if report == nil || err != nil {
		return err
	}
	t.showWide(report.Lines)
	t.Remarks = report.Remarks()
	if ofFiles {
		t.Diagnosis = report.Diagnosis
		t.keepReport(report.Diagnosis, t.out)
	}
	return nil
}

// inspectFiles reports on files from a real server. The report is nil if Ctrl-C stopped the work.
func (t *turn) inspectFiles(names []string, options inspect.Options) (*inspect.Report, error) {
	var opened []inspect.File
	for _, name := range names {
		file, err := files.Open(t.readable(), name)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		opened = append(opened, inspect.File{Name: name, File: file})
	}
	return t.unlessStopped(inspect.OfFiles(opened, options, inspect.Env{Seed: t.world.Seed(), Meter: t.meter}))
}

// survey reports on the keys on screen. The report is nil if Ctrl-C stopped the work.
func (t *turn) survey(options inspect.Options) (*inspect.Report, error) {
	return t.unlessStopped(inspect.OfEngine(t.world.Engine, t.unexplained(), options, inspect.Env{Seed: t.world.Seed(), Meter: t.meter}))
}

func (t *turn) unlessStopped(report *inspect.Report, err error) (*inspect.Report, error) {
	t.Stopped = t.meter.Cancelled()
	if t.Stopped {
		return nil, nil
	}
	return report, err
}

// unexplained is the memory that the open dump could not account for, until the learner sets an overhead of their own.
func (t *turn) unexplained() int64 {
	opened := t.world.Dump
	if opened == nil || opened.Engine.State().Overhead != t.world.Engine.State().Overhead {
		return 0
	}
	return opened.Unexplained
}

// foreseeLog is the summary that inspect would give of a log on the present keys. It is nil if the log is not
// played on a dump or under a limit, or if Ctrl-C stopped the work.
func (t *turn) foreseeLog(log trace.Source) (*inspect.Report, error) {
	if t.world.Dump == nil && t.world.Engine.State().Config.MaxMemory == 0 {
		return nil, nil
	}
	env := inspect.Env{Seed: t.world.Seed(), Meter: t.meter}
	return t.unlessStopped(inspect.OfLog(t.world.Engine, t.world.Dump, log, env))
}
