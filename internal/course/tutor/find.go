package tutor

import (
	"errors"
	"io/fs"
	"strings"

	"keyfall/internal/course/lesson"
	"keyfall/internal/host/files"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
)

// Has returns the error that Open would give for a name, or nil if the name opens a lesson.
func (cs *Courses) Has(host files.Host, name string) error {
	_, _, err := cs.find(host, name)
	return err
}

// find returns the lesson with that id and its course, or else the lesson in that file and no course.
func (cs *Courses) find(host files.Host, name string) (*lesson.Bilingual, *Course, error) {
	if strings.EqualFold(name, lesson.ShortPath) && cs.listed.named(name) == nil {
		return nil, nil, text.NoShortPath.With()
	}
	for _, c := range cs.all() {
		if l := c.named(name); l != nil {
			return l, c, nil
		}
	}
	l, err := readFile(host, name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, cs.noSuchLesson(name)
	}
	if err != nil {
		return nil, nil, err
	}
	return lesson.Only(l), nil, nil
}

// noSuchLesson is the error for an unknown name, with the id that may have been meant.
func (cs *Courses) noSuchLesson(name string) error {
	known := []string{lesson.ShortPath}
	for _, c := range cs.all() {
		for _, l := range c.lessons() {
			known = append(known, l.ID)
		}
	}
	missing := text.NoSuchLesson.With(text.Plain(name))
	if note, near := explain.Misspelt(name, known); near {
		return text.LessonBoth.With(missing, note.Text)
	}
	return missing
}

// readFile reads a lesson. If the lesson has mistakes, the error gives the first.
func readFile(host files.Host, name string) (*lesson.Lesson, error) {
	file, err := host.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if err != nil {
		return nil, text.CannotRead.With(text.Plain(name), text.Error(err))
	}
	defer file.Close()
	l, mistakes := Read(file)
	if l == nil {
		return nil, text.LessonMoreMistakes.With(mistakes[0].In(name), text.N(len(mistakes)))
	}
	return l, nil
}
