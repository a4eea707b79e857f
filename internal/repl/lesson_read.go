package repl

import (
	"io"
	"os"
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/colon"
	"keyfall/internal/explain"
	"keyfall/internal/lesson"
	"keyfall/internal/text"
)

const maxLessonCommands = 500_000

// lessonColons is all the colon commands that a lesson may hold. None reaches a file or a port.
var lessonColons = []string{"skip", "tick", "repeat", "pause", "resume", "speed", "why", "keys", "trace", "help", "reset", "lab"}

// ReadLesson reads a lesson and vets its commands, without running any. It returns either the
// lesson or its mistakes.
func ReadLesson(file io.Reader) (*lesson.Lesson, []lesson.Mistake) {
	l, mistakes := lesson.Parse(file)
	if l == nil {
		return nil, mistakes
	}
	empty, total := scene{world: newWorld(new(engine.Client), resetStep{start: lessonStart})}, 0
	for _, screen := range l.Screens() {
		tests := screen.Tests()
		for _, c := range screen.Commands() {
			_, isTest := slices.BinarySearchFunc(tests, c.Line, func(t lesson.Command, line int) int { return t.Line - line })
			n, err := empty.vet(c, isTest)
			name, _, _ := strings.Cut(strings.ToLower(c.Text), " ")
			if (name == "@used" || name == "@elapsed") && (screen.Task == nil || c.Line < screen.Task.Line) {
				err = text.LessonOnlyInTasks.With(text.Plain(name))
			}
			if total += n; err == nil && total > maxLessonCommands && total-n <= maxLessonCommands {
				err = text.LessonTooMuchWork.With(text.N(maxLessonCommands))
			}
			if err != nil {
				mistakes = append(mistakes, lesson.Mistake{Line: c.Line, What: text.Error(err)})
			}
		}
	}
	if mistakes != nil {
		return nil, inOrder(mistakes)
	}
	return l, nil
}

func inOrder(mistakes []lesson.Mistake) []lesson.Mistake {
	slices.SortStableFunc(mistakes, func(a, b lesson.Mistake) int { return a.Line - b.Line })
	return mistakes
}

// vet says whether a lesson may hold the command, and how many commands it stands for.
func (s scene) vet(c lesson.Command, isTest bool) (int, error) {
	name, rest, isColon := colon.Cut(c.Text)
	switch {
	case hasPrompt(c.Text):
		return 0, text.LessonHasPrompt.With()
	case c.IsProbe():
		_, err := s.answer(job{}, c)
		return 1, err
	case !isColon:
	case !slices.Contains(lessonColons, name):
		return 0, text.LessonForbidden.With(text.Key(":" + name))
	case name == "reset" && rest != "":
		return 0, text.LessonForbidden.With(text.Plain(c.Text))
	case c.Want != nil:
		return 0, text.LessonColonReply.With()
	case name == "lab":
		return 1, vetLab(c.Text, rest)
	case !isTest && name != "skip" && name != "repeat":
		return 1, nil
	}
	work, err := s.stepOf(c.Text)
	switch work := work.(type) {
	case commandStep:
		return work.times, err
	case repeatStep:
		return work.count, err
	}
	return 1, err
}

// OpenLessonFile opens an ordinary file. A pipe or a device could keep the session waiting for ever.
func OpenLessonFile(name string) (*os.File, error) {
	path := expandHome(name)
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, text.CannotRead.With(text.Plain(name), text.NotAFile)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, text.CannotRead.With(text.Plain(name), text.Error(err))
	}
	return file, nil
}

// FindLesson returns the lesson of the course with that id, or else the one in that file.
func FindLesson(name string) (*lesson.Bilingual, error) {
	if at := lesson.Index(strings.ToLower(name)); at >= 0 {
		return lesson.Course()[at], nil
	}
	if _, err := os.Stat(expandHome(name)); os.IsNotExist(err) {
		missing := text.NoSuchLesson.With(text.Plain(name))
		if note, near := explain.Misspelt(name, lesson.IDs()); near && !slices.Contains(lesson.IDs(), name) {
			return nil, text.LessonBoth.With(missing, note.Text)
		}
		return nil, missing
	}
	file, err := OpenLessonFile(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	l, mistakes := ReadLesson(file)
	if l == nil {
		return nil, text.LessonMoreMistakes.With(mistakes[0].In(name), text.N(len(mistakes)))
	}
	return lesson.Only(l), nil
}
