package repl

import (
	"context"
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/lesson"
	"keyfall/internal/text"
)

const (
	checkSeeds = 5
	// The room for a lesson's text in an 80x24 terminal.
	lessonColumns, lessonRows = 76, 7
)

// CheckLesson takes a lesson under several seeds, and returns what is wrong with it. lang is that
// of the words that keyfall adds to a screen. The result is partial if ctx ends.
func CheckLesson(ctx context.Context, l *lesson.Lesson, lang text.Lang) []lesson.Mistake {
	mistakes := tallScreens(l, lang)
	for seed := uint64(1); seed <= checkSeeds; seed++ {
		r := &rehearsal{Session: New(Options{Seed: seed, Start: func() int64 { return lessonStart }}), job: job{ctx: ctx}}
		for _, screen := range l.Screens() {
			r.screen(screen)
		}
		for _, m := range r.mistakes {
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

// A rehearsal takes a lesson every way that its author wrote down.
type rehearsal struct {
	*Session
	job      job
	attempt  attempt
	mistakes []lesson.Mistake
}

func (r *rehearsal) scene() scene { return scene{r.world, r.attempt} }

func (r *rehearsal) fail(line int, what text.Text) {
	r.mistakes = append(r.mistakes, lesson.Mistake{Line: line, What: what})
}

func (r *rehearsal) screen(screen *lesson.Screen) {
	for _, c := range slices.Concat(screen.Setup, screen.Run) {
		r.command(c, false)
	}
	if screen.Prediction != nil {
		r.prediction(screen.Prediction)
	} else if screen.Task != nil {
		r.task(screen.Task)
	}
}

// command runs a line and checks what is stated of it.
func (r *rehearsal) command(c lesson.Command, mayFail bool) {
	var result Result
	if !isLab(c) {
		r.run(r.job, r.world.filled(c), func(res Result) { result = res })
	}
	r.attempt = r.attempt.with(c.Text)
	reply := r.world.latest.reply
	// Filling memory until it is refused is a fair use of :repeat, which can state no reply.
	filling := result.Replies == nil && (reply.Type != engine.ErrorReply || strings.HasPrefix(reply.Text, "OOM "))
	if result.Problem != nil {
		r.fail(c.Line, result.Problem)
	} else if result.Errors > 0 && c.Want == nil && !mayFail && !filling {
		r.fail(c.Line, text.LessonUnstatedError.With(text.Plain(c.Text), text.Plain(reply.Text)))
	} else if failure := differs(c, reply); failure != nil {
		r.fail(failure.Line, failure.What)
	}
	for i := range c.Probes {
		if failure := r.scene().firstFailure(r.job, c.Probes[i:i+1]); failure != nil {
			r.fail(failure.Line, failure.What)
		}
	}
}

func (r *rehearsal) prediction(p *lesson.Prediction) {
	for i, c := range p.Commands {
		r.command(c, i == len(p.Commands)-1) // the choices state the last reply
	}
	for i, choice := range p.Choices {
		if failure := r.scene().wrong(r.job, choice); failure != nil && i == p.Marked {
			r.fail(choice.Line, text.LessonMarkedWrong.With(failure.What))
		} else if failure == nil && i != p.Marked {
			r.fail(choice.Line, text.LessonAlsoRight)
		}
	}
}

func (r *rehearsal) task(task *lesson.Task) {
	start := r.world.checkpoint()
	restart := func() {
		r.world = start.restore()
		r.attempt = attempt{began: r.world.engine.Now()}
	}
	restart()
	if _, failure := r.scene().unmet(r.job, task); failure == nil {
		r.fail(task.Line, text.LessonStartsSolved)
	}
	for _, shortcut := range task.Shortcuts {
		if at, _ := r.solvedAt(task, shortcut); at >= 0 {
			r.fail(shortcut[at].Line, text.LessonShortcutPasses)
		}
		restart()
	}
	// The first solution comes last, since the lesson goes on from it.
	for _, solution := range slices.Backward(task.Solutions) {
		restart()
		if at, failure := r.solvedAt(task, solution); at < 0 {
			r.fail(solution[0].Line-1, text.LessonNotSolved.With(text.N(failure.Line), failure.What))
		} else if at < len(solution)-1 {
			r.fail(solution[at].Line, text.LessonSolvedEarly)
		}
	}
}

// solvedAt runs all the lines, and returns the first after which the task was solved. If there
// is none, it returns -1 and what was unmet at the end.
func (r *rehearsal) solvedAt(task *lesson.Task, lines []lesson.Command) (at int, failure *lesson.Mistake) {
	at = -1
	for i, c := range lines {
		if r.command(c, false); at < 0 {
			if _, failure = r.scene().unmet(r.job, task); failure == nil {
				at = i
			}
		}
	}
	return at, failure
}

// tallScreens warns of each screen that does not fit, with its longest status.
func tallScreens(l *lesson.Lesson, lang text.Lang) []lesson.Mistake {
	var warnings []lesson.Mistake
	for _, step := range l.Steps {
		for i, screen := range step.Screens {
			rows := len(screen.Text.Rows(lessonColumns))
			if p := screen.Prediction; p != nil {
				rows += len(questionRows(new(world).allFilled(p.Commands), p.Choices, lessonColumns))
			}
			if i > 0 && (step.Screens[i-1].Prediction != nil || step.Screens[i-1].Task != nil) {
				rows++ // the verdict
			}
			if screen.Task != nil {
				status := 0
				for _, goal := range screen.Task.Goals {
					status = max(status, len(statusRows(goal, lessonColumns, lang)))
				}
				rows += status
			}
			if rows > lessonRows {
				warnings = append(warnings, lesson.Mistake{Line: screen.Line, What: text.LessonTooTall.With(text.N(rows), text.N(lessonRows)), Warning: true})
			}
		}
	}
	return warnings
}
