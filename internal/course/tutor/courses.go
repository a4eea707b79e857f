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
	listed  *Course // This course is listed and reviewed: a folder's, or else the built-in course.

	revision int // This counts the changes of a lesson's text, so that no two screens share a number.
}

// NewCourses keeps progress in memory if the file's name is empty. folder is the course to take in
// place of the built-in course, or nil.
func NewCourses(progressFile string, folder *Course) *Courses {
	builtIn := &Course{lessons: lesson.Course, progressFile: progressFile}
	return &Courses{builtIn: builtIn, listed: cmp.Or(folder, builtIn)}
}

// NewTutor returns a Tutor with no lesson open.
func (cs *Courses) NewTutor() *Tutor { return &Tutor{courses: cs} }

// all returns the courses whose lessons open by their ids. A folder's lesson hides a built-in lesson
// of the same id.
func (cs *Courses) all() []*Course { return slices.Compact([]*Course{cs.listed, cs.builtIn}) }

// refresh reads the progress again, since another terminal or tab may have added to it.
func (cs *Courses) refresh() {
	for _, c := range cs.all() {
		if c.store != nil {
			c.store.Refresh()
		}
	}
}

// Notices returns what the learner has not yet been told about the progress file.
func (cs *Courses) Notices() []text.Text {
	notices := cs.listed.progress().Notices()
	if cs.builtIn.store != nil {
		notices = append(notices, cs.builtIn.store.Notices()...)
	}
	return notices
}

// List is the answer to :lesson, for a screen or for a program.
func (cs *Courses) List(screen bool) []text.Block {
	blocks := List(cs.Course(), ":lesson", ":review", screen)
	for _, notice := range cs.Notices() {
		blocks = append(blocks, warning(notice))
	}
	return blocks
}

func warning(words text.Text) text.Block { return text.Paragraph(styled.Warn, text.Plain("! "), words) }
