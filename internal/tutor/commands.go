package tutor

import (
	"slices"
	"strconv"

	"keyfall/internal/lesson"
	"keyfall/internal/styled"
	"keyfall/internal/text"
)

// List answers with the course.
func (t *Turn) List() {
	t.Answer = List(t.Course(), ":lesson")
	t.tellNotices()
}

// Open opens a lesson that was found under a name. step is as typed, or empty to resume.
func (t *Turn) Open(found *lesson.Bilingual, name, step string) error {
	if step == "" {
		t.resumeLesson(found, name)
		return nil
	}
	number, err := strconv.Atoi(step)
	if steps := len(found.In(text.English).Steps); err != nil || number < 1 || number > steps {
		return text.NoSuchStep.With(text.Key(step), text.N(steps))
	}
	t.openLesson(found, name, number-1)
	return nil
}

// resumeLesson opens a lesson where the learner left it, or at the top if they had finished.
func (t *Turn) resumeLesson(found *lesson.Bilingual, name string) {
	step, steps := 0, len(found.In(text.English).Steps)
	if found.ID != "" {
		if was := t.saved().Of(found.ID); was.Step <= steps && (!was.Done || was.Step < steps) {
			step = max(was.Step-1, 0)
		}
	}
	if t.openLesson(found, name, step); step > 0 && !t.Stopped {
		t.say(text.LessonResumed.With(text.N(step+1), text.Plain(found.ID)))
	}
}

func (t *Turn) openLesson(found *lesson.Bilingual, name string, step int) {
	l, before := &lessonState{Bilingual: found, name: name}, t.lesson
	if found.ID != "" {
		l.name, l.solved = found.ID, slices.Clone(t.saved().Of(found.ID).Solved)
	}
	if t.lesson = l; !t.replayTo(step) {
		t.lesson = before
		return
	}
	if before == nil {
		t.say(text.LessonOpened)
	}
	t.beginStep(step)
}

// Leave brings back the learner's own keys. No time has passed for them.
func (t *Turn) Leave() {
	t.OwnKeyspace()
	t.lesson, t.Rewound = nil, true
	t.say(text.LessonLeft)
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
		t.say(text.LessonNoTaskHere.With(text.LessonRemind.With(l.toDo())))
		return
	}
	total := len(l.here().Task.Hints)
	n := min(l.hints+1, total)
	t.Answer = append(t.Answer, func(width int, lang text.Lang) []styled.Line {
		label := styled.Of(styled.Strong, text.LessonHintLabel.With(text.N(n), text.N(total)).In(lang))
		return here(lang).Task.Hints[n-1][0].After(label).Wrap(width, 2)
	})
	if l.hints = n; n == total {
		t.say(text.LessonHintsOver)
	}
}

// Solution answers with the task's first solution.
func (t *Turn) Solution() {
	l := t.lesson
	if l.here().Task == nil {
		t.say(text.LessonNoTaskHere.With(text.LessonRemind.With(l.toDo())))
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
