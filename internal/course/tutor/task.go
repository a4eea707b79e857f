package tutor

import (
	"slices"
	"strings"

	"keyfall/internal/course/lesson"
	"keyfall/internal/repl/colon"
	"keyfall/internal/sim"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// maxJudgedKeys bounds the cost of testing the goals, which copies the keyspace after every line.
const maxJudgedKeys = 200_000

// An attempt is what the learner has done since a task began. Some probes ask about it.
type attempt struct {
	began      int64      // The clock showed this time when the task began.
	sentBefore int        // The world had this SentCount when the task began.
	lines      [][]string // Each line has the names of its commands, such as :repeat and SET.
}

func newAttempt(w *sim.World) attempt {
	return attempt{began: w.Engine.Now(), sentBefore: w.SentCount()}
}

// with returns the attempt after one more line.
func (a attempt) with(line string) attempt {
	var names []string
	if name, _, isColon := colon.Cut(line); isColon {
		names = []string{":" + name}
	}
	step, _ := sim.Parse(line) // A line that is no step has no Redis command.
	if words := sim.Words(step); words != nil {
		names = append(names, strings.Clone(words[0]))
	}
	a.lines = append(a.lines, names)
	return a
}

// withAll returns the attempt after some lines, leaving out those that could not be run.
func (a attempt) withAll(lines []Ran) attempt {
	for _, ran := range lines {
		if ran.Problem == nil {
			a = a.with(ran.Line)
		}
	}
	return a
}

// advanceIfSolved goes to the next screen if the task is solved, and says whether it is.
func (t *Turn) advanceIfSolved() bool {
	l := t.lesson
	task := l.currentScreen().Task
	if !t.testGoals(task) {
		return false
	}
	l.solved = append(l.solved, task.Number)
	l.diverged = true // The learner's solution need not be the one that the lesson goes on from.
	t.saveProgress()
	t.nextScreen(text.Paragraph(styled.Good, text.Flush, text.LessonSolved))
	return true
}

// testGoals brings the task's status up to date, and says whether all goals are met.
func (t *Turn) testGoals(task *lesson.Task) bool {
	if t.engineState().Keys > maxJudgedKeys {
		t.warn(text.LessonTooManyKeys.With(text.N(maxJudgedKeys)))
		return false
	}
	goal, failure := t.judge().firstUnmetGoal(t.meter, task)
	if failure == nil {
		return true
	}
	if goal != t.lesson.unmetGoal && !t.meter.Cancelled() {
		t.lesson.unmetGoal = goal
		t.courses.revision++
	}
	return false
}

// Hint answers with the task's next hint. After the last hint, it repeats that hint.
func (t *Turn) Hint() {
	l := t.lesson
	task := l.currentScreen().Task
	if task == nil {
		t.sayNoTask()
		return
	}
	l.hintsShown = min(l.hintsShown+1, len(task.Hints))
	t.Answer = append(t.Answer, hintBlock(l.bilingualScreen(), l.hintsShown, len(task.Hints)))
	if l.hintsShown == len(task.Hints) {
		t.say(text.LessonHintsOver)
	}
}

// hintBlock shows the hint with a number, counted from 1.
func hintBlock(screen bilingualScreen, number, total int) text.Block {
	return func(width int, lang text.Lang) []styled.Line {
		label := styled.Of(styled.Strong, text.LessonHintLabel.With(text.N(number), text.N(total)).In(lang))
		paragraphs := screen.in(lang).Task.Hints[number-1]
		rows := paragraphs[0].After(label).Wrap(width, 2)
		return append(rows, paragraphs[1:].Rows(width)...)
	}
}

// Solution answers with the task's first solution.
func (t *Turn) Solution() {
	task := t.lesson.currentScreen().Task
	if task == nil {
		t.sayNoTask()
		return
	}
	solution := task.Solutions[0]
	t.Answer = append(t.Answer, text.Paragraph(styled.Normal, text.Flush, text.LessonSolutionIs))
	for _, c := range solution {
		t.Answer = append(t.Answer, text.Paragraph(styled.Code, text.Indent, text.Plain(c.Text)))
	}
	needsCursor := func(c lesson.Command) bool { return c.WithCursor("") != c.Text }
	if slices.ContainsFunc(solution, needsCursor) {
		t.say(text.LessonSolutionCursor)
	}
	if t.prompt.History().CanUndo() {
		t.say(text.LessonSolutionBack)
	}
}

func (t *Turn) sayNoTask() { t.say(text.LessonNoTaskHere.With(t.reminder())) }

// reminder is a sentence on what the learner can do now.
func (t *Turn) reminder() text.Text {
	next, _ := t.toDo()
	return text.LessonRemind.With(next)
}
