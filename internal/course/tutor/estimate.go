package tutor

import (
	"slices"
	"strings"

	"keyfall/internal/course/lesson"
	"keyfall/internal/sim"
	"keyfall/internal/sim/traffic"
)

// A workload counts, without running them, the most commands that a lesson's lines can cause.
type workload struct {
	commands int64
	jobs     []sim.Every // that may be running

	requests   int64
	rate, keys int // the highest that the traffic may have
}

func (w *workload) add(c lesson.Command, step sim.Step, screen *lesson.Screen) {
	w.commands++
	if strings.EqualFold(c.Text, ":reset") && alwaysRuns(c, screen) {
		w.jobs, w.rate = nil, 0
	}
	switch s := step.(type) {
	case sim.Command:
		w.commands += int64(s.Times - 1)
	case sim.Repeat:
		w.commands += int64(s.Count - 1)
		w.pass(s.Every * int64(s.Count))
	case sim.Skip:
		w.pass(int64(s))
	case sim.Restart:
		w.pass(int64(s))
	case sim.Tick:
		w.pass(1000) // at the lowest hz
	case sim.Every:
		w.jobs = append(w.jobs, s)
	case sim.StopJob:
		if s == 0 && alwaysRuns(c, screen) {
			w.jobs = nil
		}
	case sim.StartTraffic:
		if alwaysRuns(c, screen) {
			w.rate = 0
		}
		w.change(s.Change, traffic.Defaults)
	case sim.SetTraffic:
		w.change(s.Change, traffic.Settings{Keys: w.keys})
	case sim.StopTraffic:
		if alwaysRuns(c, screen) {
			w.rate = 0
		}
	}
}

// alwaysRuns says whether every learner runs a line. Only such a line is sure to end earlier work.
func alwaysRuns(c lesson.Command, screen *lesson.Screen) bool {
	return slices.ContainsFunc(slices.Concat(screen.Setup, screen.Run), func(run lesson.Command) bool { return run.Line == c.Line })
}

func (w *workload) change(change traffic.Change, from traffic.Settings) {
	settings, _ := change.Apply(from) // the line is refused when it runs
	w.rate, w.keys = max(w.rate, settings.Rate), max(w.keys, settings.Keys)
	w.requests += int64(w.keys) // to preload them, or to build a filter or a workload
}

func (w *workload) pass(ms int64) {
	w.requests = min(w.requests+min(ms, 1000*maxLessonRequests)*int64(w.rate)/1000, maxLessonRequests+1)
	for _, job := range w.jobs {
		if w.commands > maxLessonCommands {
			return
		}
		runs := 1 + ms/job.Interval
		if job.Times > 0 {
			runs = min(runs, int64(job.Times))
		}
		w.commands += runs
	}
}
