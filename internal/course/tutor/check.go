package tutor

import (
	"context"
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/course/lesson"
	"keyfall/internal/host/work"
	"keyfall/internal/sim"
	"keyfall/internal/text"
	"keyfall/internal/text/span"
)

const (
	CheckSeeds  = 5
	testedLines = 100
	// The room for a lesson's text in an 80x24 terminal.
	lessonColumns, lessonRows = 76, 7
)

// A Runner runs a line on a world, as the prompt would.
type Runner func(w *sim.World, meter work.Meter, line string) Ran

// Check takes a lesson under several seeds, and returns what is wrong with it. lang is that
// of the words that keyfall adds to a screen. The result is partial if ctx ends.
// newRunner is given the origin of each world.
func Check(ctx context.Context, l *lesson.Lesson, lang text.Lang, newRunner func(sim.Reset) Runner) []lesson.Mistake {
	mistakes := slices.Concat(l.Warnings, TallScreens(l, lang))
	for seed := uint64(1); seed <= CheckSeeds; seed++ {
		origin := sim.Reset{Seed: seed, Start: span.DefaultStart}
		k := &checker{world: sim.New(origin), run: newRunner(origin), meter: work.Meter{Context: ctx}}
		for _, screen := range l.Screens() {
			k.screen(screen)
		}
		for _, m := range k.mistakes {
			if seed > 1 {
				m.What = text.LessonUnderSeed.With(m.What, text.N(seed))
			}
			if !slices.ContainsFunc(mistakes, func(seen lesson.Mistake) bool { return seen.Line == m.Line && !seen.Warning }) {
				mistakes = append(mistakes, m)
			}
		}
	}
	return inOrder(mistakes)
}

// A checker takes a lesson every way that its author wrote down.
type checker struct {
	world    *sim.World
	run      Runner
	meter    work.Meter
	attempt  attempt
	mistakes []lesson.Mistake
}

func (k *checker) tester() tester { return tester{World: k.world, attempt: k.attempt} }

func (k *checker) fail(line int, what text.Text) {
	k.mistakes = append(k.mistakes, lesson.Mistake{Line: line, What: what})
}

func (k *checker) screen(screen *lesson.Screen) {
	for _, c := range slices.Concat(screen.Setup, screen.Run) {
		k.command(c, false)
	}
	if screen.Prediction != nil {
		k.prediction(screen.Prediction)
	} else if screen.Task != nil {
		k.task(screen.Task)
	}
}

// command runs a line and checks what is stated of it.
func (k *checker) command(c lesson.Command, mayFail bool) {
	var result Ran
	if !isSlow(c) {
		result = k.run(k.world, k.meter, Filled(k.world, c))
	}
	k.attempt = k.attempt.with(c.Text)
	reply := k.world.Latest.Reply
	// Filling memory until it is refused is a fair use of :repeat, which can state no reply.
	filling := !result.Replied && (reply.Type != engine.ErrorReply || strings.HasPrefix(reply.Text, "OOM "))
	if result.Problem != nil {
		k.fail(c.Line, result.Problem)
	} else if result.Errors > 0 && c.Want == nil && !mayFail && !filling {
		k.fail(c.Line, text.LessonUnstatedError.With(text.Plain(c.Text), text.Plain(reply.Text)))
	} else if failure := differs(c, reply); failure != nil {
		k.fail(failure.Line, failure.What)
	}
	for i := range c.Probes {
		if failure := k.tester().firstFailure(k.meter, c.Probes[i:i+1]); failure != nil {
			k.fail(failure.Line, failure.What)
		}
	}
}

func (k *checker) prediction(p *lesson.Prediction) {
	for i, c := range p.Commands {
		k.command(c, i == len(p.Commands)-1) // the choices state the last reply
	}
	for i, choice := range p.Choices {
		if failure := k.tester().wrong(k.meter, choice); failure != nil && i == p.Marked {
			k.fail(choice.Line, text.LessonMarkedWrong.With(failure.What))
		} else if failure == nil && i != p.Marked {
			k.fail(choice.Line, text.LessonAlsoRight)
		}
	}
}

func (k *checker) task(task *lesson.Task) {
	start := k.world
	restart := func() {
		k.world = start.Clone()
		k.attempt = newAttempt(k.world)
	}
	restart()
	if _, failure := k.tester().unmet(k.meter, task); failure == nil {
		k.fail(task.Line, text.LessonStartsSolved)
	}
	for _, shortcut := range task.Shortcuts {
		if at, _ := k.solvedAt(task, shortcut); at >= 0 {
			k.fail(shortcut[at].Line, text.LessonShortcutPasses)
		}
		restart()
	}
	// The first solution comes last, since the lesson goes on from it.
	for _, solution := range slices.Backward(task.Solutions) {
		restart()
		if at, failure := k.solvedAt(task, solution); at < 0 {
			k.fail(solution[0].Line-1, text.LessonNotSolved.With(text.N(failure.Line), failure.What))
		} else if at < len(solution)-1 {
			k.fail(solution[at].Line, text.LessonSolvedEarly)
		}
	}
}

// solvedAt runs all the lines, and returns the first after which the task was solved. If there
// is none, it returns -1 and what was unmet at the end.
func (k *checker) solvedAt(task *lesson.Task, lines []lesson.Command) (at int, failure *lesson.Mistake) {
	at = -1
	for i, tested := 0, 0; i < len(lines); i++ {
		k.command(lines[i], false)
		// Testing the goals costs as much as there are keys, so in a long block it is done at growing
		// intervals, and always after the last two lines.
		if at < 0 && (i < testedLines || i > tested+tested/10 || i >= len(lines)-2) {
			tested = i
			_, failure = k.tester().unmet(k.meter, task)
			if failure == nil {
				at = i
			}
		}
	}
	return at, failure
}
