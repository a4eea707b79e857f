package tutor

import (
	"strings"

	"keyfall/internal/course/lesson"
	"keyfall/internal/repl/colon"
	"keyfall/internal/sim"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// An attempt is what the learner has done since a task began.
type attempt struct {
	began      int64
	sentBefore int        // the world's SentCount at that moment
	lines      [][]string // the names of the commands on each
}

func newAttempt(w *sim.World) attempt {
	return attempt{began: w.Engine.Now(), sentBefore: w.SentCount()}
}

// with is the attempt after one more line.
func (a attempt) with(line string) attempt {
	var names []string
	if name, _, isColon := colon.Cut(line); isColon {
		names = []string{":" + name}
	}
	step, _ := sim.Parse(line) // the line has run
	if words := sim.Words(step); words != nil {
		names = append(names, strings.Clone(words[0]))
	}
	a.lines = append(a.lines, names)
	return a
}

// judge goes on if the task is solved, and says whether it is.
func (t *Turn) judge() bool {
	l := t.lesson
	task := l.here().Task
	if !t.testGoals(task) {
		return false
	}
	l.solved, l.strayed = append(l.solved, task.Number), true // there are many ways to solve it
	t.saveProgress()
	t.nextScreen(text.Paragraph(styled.Good, text.Flush, text.LessonSolved))
	return true
}

// testGoals brings the task's status up to date, and says whether all goals are met.
func (t *Turn) testGoals(task *lesson.Task) bool {
	if t.World().Engine.State().Keys > maxJudgedKeys {
		t.warn(text.LessonTooManyKeys.With(text.N(maxJudgedKeys)))
		return false
	}
	goal, _ := t.tester().unmet(t.meter, task)
	if goal >= 0 && goal != t.lesson.goal && !t.meter.Cancelled() {
		t.lesson.goal = goal
		t.revision++
	}
	return goal < 0
}

// Hint answers with the task's next hint.
func (t *Turn) Hint() {
	l, here := t.lesson, t.lesson.hereIn()
	if l.here().Task == nil {
		t.say(text.LessonNoTaskHere.With(text.LessonRemind.With(t.toDo())))
		return
	}
	total := len(l.here().Task.Hints)
	n := min(l.hints+1, total)
	t.Answer = append(t.Answer, func(width int, lang text.Lang) []styled.Line {
		label := styled.Of(styled.Strong, text.LessonHintLabel.With(text.N(n), text.N(total)).In(lang))
		hint := here(lang).Task.Hints[n-1]
		return append(hint[0].After(label).Wrap(width, 2), hint[1:].Rows(width)...)
	})
	l.hints = n
	if n == total {
		t.say(text.LessonHintsOver)
	}
}

// Solution answers with the task's first solution.
func (t *Turn) Solution() {
	l := t.lesson
	if l.here().Task == nil {
		t.say(text.LessonNoTaskHere.With(text.LessonRemind.With(t.toDo())))
		return
	}
	t.Answer = append(t.Answer, text.Paragraph(styled.Normal, text.Flush, text.LessonSolutionIs))
	hasCursor := false
	for _, c := range l.here().Task.Solutions[0] {
		t.Answer = append(t.Answer, text.Paragraph(styled.Code, text.Indent, text.Plain(c.Text)))
		hasCursor = hasCursor || Filled(t.World(), c) != c.Text
	}
	if hasCursor {
		t.say(text.LessonSolutionCursor)
	}
	if t.History().CanUndo() {
		t.say(text.LessonSolutionBack)
	}
}
