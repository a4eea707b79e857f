package tutor

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"keyfall/internal/course/lesson"
	"keyfall/internal/course/progress"
	"keyfall/internal/host/files"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
)

// A Course is lessons in order, with a progress file of its own. It is either the built-in course
// or a folder's.
type Course struct {
	name         string                     // The name is the folder's, and empty for the built-in course.
	lessons      func() []*lesson.Bilingual // The built-in lessons are parsed only when they are first needed.
	progressFile string
	store        *progress.Store
}

// ReadFolder finds the lessons of a folder's course. For a misspelt name in order.txt, its error
// says what may have been meant.
func ReadFolder(dir string) (lesson.Folder, error) {
	folder, err := lesson.ReadFolder(dir)
	if unknown, ok := errors.AsType[lesson.UnknownName](err); ok {
		if note, near := explain.Misspelt(unknown.Name, unknown.Known); near {
			return folder, text.LessonBoth.With(unknown, note.Text)
		}
	}
	return folder, err
}

// ReadCourse reads a folder's course. It leaves out each file with mistakes, and warns of that.
func ReadCourse(dir, progressFile string) (c *Course, warnings []text.Text, err error) {
	folder, err := ReadFolder(dir)
	if err != nil {
		return nil, nil, err
	}
	whole, _ := filepath.Abs(dir)
	name := filepath.Base(whole)
	var lessons []*lesson.Bilingual
	for _, source := range folder.Lessons {
		if source.Chapter == nil {
			source.Chapter = text.Plain(name)
		}
		l, leftOut := readSource(source)
		warnings = append(warnings, leftOut...)
		if l != nil {
			lessons = append(lessons, l)
		}
	}
	if lessons == nil {
		return nil, warnings, text.CourseEmpty.With(text.Plain(dir))
	}
	c = &Course{
		name:         name,
		lessons:      func() []*lesson.Bilingual { return lessons },
		progressFile: progressFile,
	}
	return c, warnings, nil
}

// readSource returns no lesson if every file of the lesson has mistakes.
func readSource(source lesson.Source) (l *lesson.Bilingual, warnings []text.Text) {
	if source.IsBuiltIn() {
		return lesson.BuiltIn(source.Listing), nil
	}
	var in [2]*lesson.Lesson
	for lang, path := range source.Paths {
		if path == "" {
			continue
		}
		var err error
		in[lang], err = readFile(new(files.Disk), path)
		if err != nil {
			warnings = append(warnings, text.CourseLeftOut.With(text.Error(err)))
		}
	}
	first := cmp.Or(in[text.English], in[text.Chinese])
	if first == nil {
		return nil, warnings
	}
	return lesson.Pair(source.Listing, first, in[text.Chinese]), warnings
}

// progress opens the progress file when it is first needed.
func (c *Course) progress() *progress.Store {
	if c.store == nil {
		c.store = progress.Open(c.progressFile)
	}
	return c.store
}

// index is the place of a lesson in the course, or -1.
func (c *Course) index(id string) int {
	id = strings.ToLower(id)
	return slices.IndexFunc(c.lessons(), func(l *lesson.Bilingual) bool { return l.ID == id })
}

// named returns the lesson that a name opens, or nil. The name is an id, or that of the short path.
func (c *Course) named(name string) *lesson.Bilingual {
	if at := c.index(name); at >= 0 {
		return c.lessons()[at]
	}
	if strings.EqualFold(name, lesson.ShortPath) {
		return c.shortPathStart()
	}
	return nil
}
