package tutor

import (
	"cmp"
	"slices"

	"keyfall/internal/course/lesson"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// Courses is the lessons that a learner can take, with the learner's progress in them. It outlives
// each Tutor.
type Courses struct {
	builtIn *Course
	course  *Course // The course that is listed and reviewed: a folder's, or else the built-in one.

	revision int // This counts the changes of a lesson's text, so that no two screens share a number.
}

// NewCourses keeps progress in memory if the file's name is empty. own is the course to take in
// place of the built-in one, or nil.
func NewCourses(progressFile string, own *Course) *Courses {
	builtIn := &Course{lessons: lesson.Course, progressFile: progressFile}
	return &Courses{builtIn: builtIn, course: cmp.Or(own, builtIn)}
}

// NewTutor returns a Tutor with no lesson open.
func (t *Courses) NewTutor() *Tutor { return &Tutor{Courses: t} }

// refresh reads the progress again, since another terminal or tab may have added to it.
func (t *Courses) refresh() {
	for _, c := range slices.Compact([]*Course{t.course, t.builtIn}) {
		if c.store != nil {
			c.store.Refresh()
		}
	}
}

// Notices returns what the learner has not yet been told about the progress file.
func (t *Courses) Notices() []text.Text {
	notices := t.course.saved().Notices()
	if t.builtIn.store != nil {
		notices = append(notices, t.builtIn.store.Notices()...)
	}
	return notices
}

// List is the answer to :lesson, for a screen or for a program.
func (t *Courses) List(screen bool) []text.Block {
	blocks := List(t.Course(), ":lesson", ":review", screen)
	for _, notice := range t.Notices() {
		blocks = append(blocks, warning(notice))
	}
	return blocks
}

func warning(words text.Text) text.Block { return text.Paragraph(styled.Warn, text.Plain("! "), words) }
