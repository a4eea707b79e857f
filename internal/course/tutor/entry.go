package tutor

import (
	"slices"

	"keyfall/internal/course/lesson"
	"keyfall/internal/text"
)

// An Entry is a lesson as the list of lessons shows it, with the learner's progress.
type Entry struct {
	ID             string
	Chapter, Title text.Text
	Minutes        int
	OnShortPath    bool

	Done        bool
	Step, Steps int // Step is how far the learner has come, and 0 if the lesson was never opened.
	Missed      int // Missed counts the questions that wait for review.

	Resume      bool // This is the lesson that `keyfall learn` opens.
	ByShortPath bool // `keyfall learn` opens this lesson as a part of the short path.
}

// Course lists the lessons in order. Exactly one of them is marked Resume.
func (cs *Courses) Course() []Entry {
	cs.refresh()
	c := cs.listed
	resume, byShortPath := c.resume()
	var entries []Entry
	for _, l := range c.lessons() {
		saved := c.progress().Of(l.ID)
		steps := len(l.In(text.English).Steps)
		entries = append(entries, Entry{
			ID:          l.ID,
			Chapter:     l.Chapter,
			Title:       l.Title(),
			Minutes:     l.Minutes(),
			OnShortPath: l.OnShortPath,
			Done:        saved.Done,
			Step:        max(min(saved.Step, steps), 0),
			Steps:       steps,
			Missed:      len(c.missedIn(l)),
			Resume:      l == resume,
			ByShortPath: l == resume && byShortPath,
		})
	}
	return entries
}

// Names lists all that opens a part of the course: the ids, and the short path if there is one.
func (cs *Courses) Names() []string {
	var names []string
	for _, l := range cs.listed.lessons() {
		names = append(names, l.ID)
	}
	if len(cs.listed.shortPath()) > 0 {
		names = append(names, lesson.ShortPath)
	}
	return names
}

// Resume returns the lesson to go on with, and the name for :lesson to open it by. That name is the
// short path's while the learner is new or follows the path.
func Resume(entries []Entry) (next Entry, name string) {
	next = entries[slices.IndexFunc(entries, func(e Entry) bool { return e.Resume })]
	if next.ByShortPath {
		return next, lesson.ShortPath
	}
	return next, next.ID
}

// Missed is the number of questions that wait for review.
func Missed(entries []Entry) (missed int) {
	for _, e := range entries {
		missed += e.Missed
	}
	return missed
}
