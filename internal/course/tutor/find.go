package tutor

import (
	"errors"
	"io/fs"
	"slices"

	"keyfall/internal/course/lesson"
	"keyfall/internal/host/files"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
)

// Has says why Open would not find a lesson.
func (t *Courses) Has(host files.Host, name string) error {
	_, _, err := t.find(host, name)
	return err
}

// find returns the lesson of a course with that id, or else the one in that file.
func (t *Courses) find(host files.Host, name string) (*lesson.Bilingual, *Course, error) {
	ids := []string{lesson.ShortPath}
	for _, c := range slices.Compact([]*Course{t.course, t.builtIn}) {
		if l := c.named(name); l != nil {
			return l, c, nil
		}
		for _, l := range c.lessons() {
			ids = append(ids, l.ID)
		}
	}
	l, err := readFile(host, name)
	if errors.Is(err, fs.ErrNotExist) {
		missing := text.NoSuchLesson.With(text.Plain(name))
		if note, near := explain.Misspelt(name, ids); near {
			return nil, nil, text.LessonBoth.With(missing, note.Text)
		}
		return nil, nil, missing
	}
	return lesson.Only(l), nil, err
}

func readFile(host files.Host, name string) (*lesson.Lesson, error) {
	file, err := host.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, err
	} else if err != nil {
		return nil, text.CannotRead.With(text.Plain(name), text.Error(err))
	}
	defer file.Close()
	l, mistakes := Read(file)
	if l == nil {
		return nil, text.LessonMoreMistakes.With(mistakes[0].In(name), text.N(len(mistakes)))
	}
	return l, nil
}
