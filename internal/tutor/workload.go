package tutor

import (
	"slices"

	"keyfall/internal/lesson"
	"keyfall/internal/sim"
)

// A workload counts, without running them, the most commands that a lesson's lines can cause.
type workload struct {
	commands int64
	jobs     []sim.Every // that may be running
}

func (w *workload) add(c lesson.Command, step sim.Step, screen *lesson.Screen) {
	w.commands++
	switch s := step.(type) {
	case sim.Command:
		w.commands += int64(s.Times - 1)
	case sim.Repeat:
		w.commands += int64(s.Count - 1)
		w.pass(s.Every * int64(s.Count))
	case sim.Skip:
		w.pass(int64(s))
	case sim.Tick:
		w.pass(1000) // at the lowest hz
	case sim.Every:
		w.jobs = append(w.jobs, s)
	case sim.StopJob:
		// Only a line that every learner runs is sure to have stopped them.
		if s == 0 && slices.ContainsFunc(slices.Concat(screen.Setup, screen.Run), func(run lesson.Command) bool { return run.Line == c.Line }) {
			w.jobs = nil
		}
	}
}

func (w *workload) pass(ms int64) {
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
