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

// CheckSeeds is how many seeds a lesson is checked under, so that nothing it states rests on chance.
const CheckSeeds = 5

// A Runner runs a line on a world, as the prompt would.
type Runner func(w *sim.World, meter work.Meter, line string) Ran

// Check takes a lesson under several seeds, and returns what is wrong with it. lang is the language
// of the words that keyfall adds to a screen, and newRunner is given the origin of each world. If ctx
// ends, the result is partial.
func Check(ctx context.Context, l *lesson.Lesson, lang text.Lang, newRunner func(sim.Reset) Runner) []lesson.Mistake {
	mistakes := slices.Concat(l.Warnings, TallScreens(l, lang))
	for seed := uint64(1); seed <= CheckSeeds; seed++ {
		origin := sim.Reset{Seed: seed, Start: span.DefaultStart}
		k := &checker{world: sim.New(origin), run: newRunner(origin), meter: work.Meter{Context: ctx}}
		for _, screen := range l.Screens() {
			k.checkScreen(screen)
		}
		for _, m := range k.mistakes {
			if hasMistakeAt(mistakes, m.Line) {
				continue
			}
			if seed > 1 {
				m.What = text.LessonUnderSeed.With(m.What, text.N(seed))
			}
			mistakes = append(mistakes, m)
		}
	}
	return sortedByLine(mistakes)
}

// hasMistakeAt says whether a line has a mistake that is more than a warning.
func hasMistakeAt(mistakes []lesson.Mistake, line int) bool {
	return slices.ContainsFunc(mistakes, func(m lesson.Mistake) bool { return m.Line == line && !m.Warning })
}

// A checker takes a lesson under one seed, every way that its author wrote down.
type checker struct {
	world    *sim.World
	run      Runner
	meter    work.Meter
	attempt  attempt
	mistakes []lesson.Mistake
}

func (k *checker) judge() judge { return judge{world: k.world, attempt: k.attempt} }

func (k *checker) fail(line int, what text.Text) {
	k.mistakes = append(k.mistakes, lesson.Mistake{Line: line, What: what})
}

func (k *checker) checkScreen(screen *lesson.Screen) {
	for _, c := range slices.Concat(screen.Setup, screen.Run) {
		k.checkCommand(c, c.Want != nil)
	}
	switch {
	case screen.Prediction != nil:
		k.checkPrediction(screen.Prediction)
	case screen.Task != nil:
		k.checkTask(screen.Task)
	}
}

// checkCommand runs a line, and checks its reply and its probes. An error reply is a mistake unless
// the lesson states the reply somewhere.
func (k *checker) checkCommand(c lesson.Command, replyIsStated bool) {
	var ran Ran
	if !isSlow(c) {
		ran = k.run(k.world, k.meter, lineFor(k.world, c))
	}
	k.attempt = k.attempt.with(c.Text)
	reply := k.world.Latest.Reply
	mismatch := wrongReply(c, reply)
	switch {
	case ran.Problem != nil:
		k.fail(c.Line, ran.Problem)
	case ran.Errors > 0 && !replyIsStated && !fillsMemory(ran, reply):
		k.fail(c.Line, text.LessonUnstatedError.With(text.Plain(c.Text), text.Plain(reply.Text)))
	case mismatch != nil:
		k.fail(mismatch.Line, mismatch.What)
	}
	for probe := range slices.Chunk(c.Probes, 1) { // Each probe that fails gets a mistake of its own.
		if failure := k.judge().firstFailure(k.meter, probe); failure != nil {
			k.fail(failure.Line, failure.What)
		}
	}
}

// fillsMemory says whether a line's errors may come from writing until memory is full. That is a fair
// use of :repeat, which can state no reply.
func fillsMemory(ran Ran, last engine.Reply) bool {
	return !ran.Replied && (last.Type != engine.ErrorReply || strings.HasPrefix(last.Text, "OOM "))
}

// checkPrediction proves that the marked choice is right, and that no other choice is.
func (k *checker) checkPrediction(p *lesson.Prediction) {
	for i, c := range p.Commands {
		isLast := i == len(p.Commands)-1 // The choices state the last reply.
		k.checkCommand(c, c.Want != nil || isLast)
	}
	for i, choice := range p.Choices {
		failure := k.judge().whyWrong(k.meter, choice)
		switch {
		case i == p.Marked && failure != nil:
			k.fail(choice.Line, text.LessonMarkedWrong.With(failure.What))
		case i != p.Marked && failure == nil:
			k.fail(choice.Line, text.LessonAlsoRight)
		}
	}
}

// checkTask proves that the task starts unsolved, that no shortcut solves it, and that each solution
// solves it with its last line.
func (k *checker) checkTask(task *lesson.Task) {
	start := k.world
	restart := func() {
		k.world = start.Clone()
		k.attempt = newAttempt(k.world)
	}
	restart()
	if _, failure := k.judge().firstUnmetGoal(k.meter, task); failure == nil {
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
		at, failure := k.solvedAt(task, solution)
		switch {
		case at < 0:
			fence := solution[0].Line - 1
			k.fail(fence, text.LessonNotSolved.With(text.N(failure.Line), failure.What))
		case at < len(solution)-1:
			k.fail(solution[at].Line, text.LessonSolvedEarly)
		}
	}
}

// solvedAt runs all the lines, and returns the index of the first line after which the task was
// solved. If the task was never solved, it returns -1 and what was unmet at the end.
func (k *checker) solvedAt(task *lesson.Task, lines []lesson.Command) (at int, failure *lesson.Mistake) {
	at = -1
	lastTested := 0
	for i, c := range lines {
		k.checkCommand(c, c.Want != nil)
		if at >= 0 || !worthTesting(i, lastTested, len(lines)) {
			continue
		}
		lastTested = i
		_, failure = k.judge().firstUnmetGoal(k.meter, task)
		if failure == nil {
			at = i
		}
	}
	return at, failure
}

// worthTesting says whether to test the goals after line i of a block. A test costs as much as there
// are keys, so a long block is tested at growing intervals, and always after its last two lines.
func worthTesting(i, lastTested, lines int) bool {
	const alwaysTested = 100
	return i < alwaysTested || i > lastTested+lastTested/10 || i >= lines-2
}
