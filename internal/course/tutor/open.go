package tutor

import (
	"maps"
	"slices"
	"strconv"

	"keyfall/internal/course/lesson"
	saved "keyfall/internal/course/progress"
	"keyfall/internal/host/files"
	"keyfall/internal/text"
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
