package tutor

import (
	"maps"
	"slices"
	"strconv"

	"keyfall/internal/course/lesson"
	saved "keyfall/internal/course/progress"
	"keyfall/internal/host/files"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// Open opens a lesson by its id or its file. step is as typed, or empty to resume.
func (t *Turn) Open(host files.Host, name, step string) error {
	found, course, err := t.find(host, name)
	if err != nil {
		return err
	}
	l := t.stateOf(found, course, name)
	if step == "" {
		t.resume(l)
		return nil
	}
	number, err := strconv.Atoi(step)
	if steps := len(l.steps()); err != nil || number < 1 || number > steps {
		return text.NoSuchStep.With(text.Key(step), text.N(steps))
	}
	t.open(l, number-1)
	return nil
}

// stateOf has what the learner has achieved in a lesson so far.
func (t *Tutor) stateOf(found *lesson.Bilingual, course *Course, name string) *lessonState {
	l := &lessonState{Bilingual: found, name: name, course: course, answers: map[int]saved.Answer{}, reviewable: course == t.course}
	if course != nil {
		was := course.saved().Of(found.ID)
		l.name, l.solved = found.ID, slices.Clone(was.Solved)
		l.savedStep = was.Step
		l.onShortPath = course.opensOnShortPath(name, found)
		maps.Copy(l.answers, was.Answers)
	}
	return l
}

// resume opens a lesson where the learner left it, or at the top if they had finished.
func (t *Turn) resume(l *lessonState) {
	step, steps := 0, len(l.steps())
	if l.course != nil {
		if was := l.course.saved().Of(l.ID); was.Step <= steps && (!was.Done || was.Step < steps) {
			step = max(was.Step-1, 0)
		}
	}
	t.open(l, step)
	if l.onShortPath && !t.Stopped {
		t.say(l.shortPathPlace())
	}
	if step > 0 && !t.Stopped {
		t.say(text.LessonResumed.With(text.N(step+1), text.Plain(l.ID)))
	}
}

func (t *Turn) open(l *lessonState, step int) {
	before := t.lesson
	t.lesson = l
	if !t.replayTo(step) {
		t.lesson = before
		return
	}
	t.beginStep(step)
}

// leave ends the lesson from within, as Enter does after the last one.
func (t *Turn) leave() {
	t.say(t.Leave())
	t.lesson = nil
	t.Rewound = true
}

// GoTo begins a step of the open lesson, counted from 1.
func (t *Turn) GoTo(step int) {
	if t.replayTo(step - 1) {
		t.beginStep(step - 1)
	}
}

// Next passes over the question, or the rest of the step.
func (t *Turn) Next() {
	switch l := t.lesson; {
	case l.here().Prediction != nil:
		t.reveal(-1)
	case l.step+1 < len(l.steps()):
		l.strayed = l.strayed || slices.ContainsFunc(l.steps()[l.step].Screens[l.screen:], func(s lesson.Screen) bool {
			return !s.Waits() || s.Setup != nil
		})
		t.nextStep()
	case l.atEnd():
		t.goPastEnd()
	default: // the last step has no next, so it skips to its own end
		l.screen, l.verdict = len(l.steps()[l.step].Screens)-1, nil
		t.beginScreen()
	}
}

// Back begins the step again, or the one before if this one is untouched.
func (t *Turn) Back() {
	l := t.lesson
	step, touched := l.step, l.screen > 0 || l.command > 0 || t.History().CanUndo() || t.snapshot() != l.own
	switch {
	case !touched && step == 0:
		t.say(text.LessonAtFirst)
		return
	case !touched:
		step--
	}
	if t.replayTo(step) {
		t.say(text.LessonStepAgain.With(text.N(step + 1)))
		t.beginStep(step)
	}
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
