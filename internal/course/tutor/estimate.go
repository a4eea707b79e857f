package tutor

import (
	"slices"
	"strings"

	"keyfall/internal/course/lesson"
	"keyfall/internal/sim"
	"keyfall/internal/sim/traffic"
	"keyfall/internal/text"
)

// A lesson may cause so many commands, and so many requests of :traffic.
const (
	maxLessonCommands = 500_000
	maxLessonRequests = 3_000_000
)

// A workEstimate is the most work that a lesson's lines can cause, counted without running them.
type workEstimate struct {
	commands int64
	jobs     []sim.Every // These jobs may be running.

	requests   int64
	rate, keys int // The traffic's settings may be as high as these.
}

// add counts one more line. It returns an error only for the line that crosses a limit.
func (e *workEstimate) add(c lesson.Command, step sim.Step, screen *lesson.Screen) error {
	before := *e
	e.commands++
	if alwaysRuns(c, screen) {
		e.endWork(c, step)
	}
	e.count(step)
	switch {
	case before.commands <= maxLessonCommands && e.commands > maxLessonCommands:
		return text.LessonTooMuchWork.With(text.N(maxLessonCommands))
	case before.requests <= maxLessonRequests && e.requests > maxLessonRequests:
		return text.LessonTooMuchTraffic.With(text.N(maxLessonRequests))
	}
	return nil
}

// alwaysRuns says whether every learner runs a line. Only such a line is sure to end earlier work.
func alwaysRuns(c lesson.Command, screen *lesson.Screen) bool {
	sameLine := func(other lesson.Command) bool { return other.Line == c.Line }
	return slices.ContainsFunc(screen.Setup, sameLine) || slices.ContainsFunc(screen.Run, sameLine)
}

// endWork forgets the jobs or the traffic, if the line stops or replaces them.
func (e *workEstimate) endWork(c lesson.Command, step sim.Step) {
	const allJobs = sim.StopJob(0)
	if strings.EqualFold(c.Text, ":reset") {
		e.jobs = nil
		e.rate = 0
	}
	switch step := step.(type) {
	case sim.StopJob:
		if step == allJobs {
			e.jobs = nil
		}
	case sim.StartTraffic, sim.StopTraffic:
		e.rate = 0
	}
}

// count adds the work of a step, beyond the one command that every line counts for.
func (e *workEstimate) count(step sim.Step) {
	const longestTick = 1000 // A tick takes so many milliseconds at the lowest hz.
	switch step := step.(type) {
	case sim.Command:
		e.commands += int64(step.Times - 1)
	case sim.Repeat:
		e.commands += int64(step.Count - 1)
		e.passTime(step.Every * int64(step.Count))
	case sim.Skip:
		e.passTime(int64(step))
	case sim.Restart:
		e.passTime(int64(step))
	case sim.Tick:
		e.passTime(longestTick)
	case sim.Every:
		e.jobs = append(e.jobs, step)
	case sim.StartTraffic:
		e.changeTraffic(step.Change, traffic.Defaults)
	case sim.SetTraffic:
		e.changeTraffic(step.Change, traffic.Settings{Keys: e.keys})
	}
}

func (e *workEstimate) changeTraffic(change traffic.Change, from traffic.Settings) {
	settings, _ := change.Apply(from) // A bad change is refused when its line runs.
	e.rate = max(e.rate, settings.Rate)
	e.keys = max(e.keys, settings.Keys)
	e.requests += int64(e.keys) // A change may go through every key, to preload it or to build a filter.
}

// passTime counts what the traffic and the jobs do meanwhile. The counts stop soon after their
// limits, so that they cannot overflow.
func (e *workEstimate) passTime(ms int64) {
	requests := min(ms, 1000*maxLessonRequests) * int64(e.rate) / 1000
	e.requests = min(e.requests+requests, maxLessonRequests+1)
	for _, job := range e.jobs {
		if e.commands > maxLessonCommands {
			return
		}
		runs := 1 + ms/job.Interval
		if job.Times > 0 {
			runs = min(runs, int64(job.Times))
		}
		e.commands += runs
	}
}
