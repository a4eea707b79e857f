package tutor

import (
	"maps"
	"slices"

	"keyfall/internal/course/lesson"
	"keyfall/internal/course/progress"
	"keyfall/internal/host/files"
	"keyfall/internal/text"
	"keyfall/internal/text/flagvalue"
)

// Open opens a lesson by its id or its file. step is as typed, or empty to resume.
func (t *Turn) Open(host files.Host, name, step string) error {
	found, course, err := t.courses.find(host, name)
	if err != nil {
		return err
	}
	l := t.newLessonState(found, course, name)
	if step == "" {
		t.resume(l)
		return nil
	}
	number, _, err := flagvalue.Step(step, len(l.steps()))
	if err != nil {
		return err
	}
	t.openAt(l, number-1)
	return nil
}

// newLessonState starts from what the learner has achieved in the lesson so far.
func (t *Tutor) newLessonState(found *lesson.Bilingual, course *Course, name string) *lessonState {
	l := &lessonState{
		Bilingual:  found,
		name:       name,
		course:     course,
		answers:    map[int]progress.Answer{},
		reviewable: course == t.courses.listed,
	}
	if course == nil {
		return l
	}
	saved := course.progress().Of(found.ID)
	l.name = found.ID
	l.solved = slices.Clone(saved.Solved)
	l.savedStep = saved.Step
	l.onShortPath = course.opensOnShortPath(name, found)
	maps.Copy(l.answers, saved.Answers)
	return l
}

// resume opens a lesson where the learner left it, and says where that is.
func (t *Turn) resume(l *lessonState) {
	step := l.stepToResume()
	t.openAt(l, step)
	if t.Stopped {
		return
	}
	if l.onShortPath {
		t.say(l.shortPathPlace())
	}
	if step > 0 {
		t.say(text.LessonResumed.With(text.N(step+1), text.Plain(l.ID)))
	}
}

// stepToResume is the step that was last open. It is the first step if the learner had finished, or
// if the lesson has since become shorter.
func (l *lessonState) stepToResume() int {
	if l.course == nil {
		return 0
	}
	saved := l.course.progress().Of(l.ID)
	finished := saved.Done && saved.Step == len(l.steps())
	if finished || saved.Step > len(l.steps()) {
		return 0
	}
	return max(saved.Step-1, 0)
}

// openAt makes l the open lesson. After Ctrl-C, the lesson that was open stays open.
func (t *Turn) openAt(l *lessonState, step int) {
	before := t.lesson
	t.lesson = l
	if !t.replayTo(step) {
		t.lesson = before
		return
	}
	t.beginStep(step)
}

// closeLesson ends the lesson from within, as Enter does when no lesson follows.
func (t *Turn) closeLesson() {
	t.say(t.prompt.Leave())
	t.lesson = nil
	t.Rewound = true
}
