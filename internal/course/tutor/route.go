package tutor

import (
	"cmp"
	"slices"
	"strings"

	"keyfall/internal/course/lesson"
	"keyfall/internal/text"
)

// This file decides which lesson comes next. A learner goes either through the whole course in
// order, or along its short path. They join the path by its name, and leave it by opening a lesson
// that is not on it. The progress says of each lesson whether it was last taken on the path.

// shortPath returns the lessons that order.txt marks, which may be none.
func (c *Course) shortPath() []*lesson.Bilingual {
	return slices.DeleteFunc(slices.Clone(c.lessons()), func(l *lesson.Bilingual) bool { return !l.OnShortPath })
}

// followsShortPath says whether the learner took their latest lesson on the short path.
func (c *Course) followsShortPath() bool {
	last := c.progress().Last()
	at := c.index(last)
	return at >= 0 && c.lessons()[at].OnShortPath && c.progress().Of(last).ShortPath
}

// opensOnShortPath says whether the learner is on the short path once a name has opened a lesson.
func (c *Course) opensOnShortPath(name string, l *lesson.Bilingual) bool {
	return l.OnShortPath && (strings.EqualFold(name, lesson.ShortPath) || c.followsShortPath())
}

// unfinished returns the first of some lessons that is not done, or nil. The search starts at the
// lesson that was last open, if that is among them, and comes round to those before it.
func (c *Course) unfinished(lessons []*lesson.Bilingual) *lesson.Bilingual {
	last := c.index(c.progress().Last())
	start := 0
	if last >= 0 {
		start = max(slices.Index(lessons, c.lessons()[last]), 0)
	}
	return c.firstUnfinished(slices.Concat(lessons[start:], lessons[:start]))
}

// firstUnfinished returns the first of some lessons that is not done, or nil.
func (c *Course) firstUnfinished(lessons []*lesson.Bilingual) *lesson.Bilingual {
	for _, l := range lessons {
		if !c.progress().Of(l.ID).Done {
			return l
		}
	}
	return nil
}

// shortPathStart is the lesson that the name of the short path opens, or nil if there is no path.
func (c *Course) shortPathStart() *lesson.Bilingual {
	path := c.shortPath()
	if len(path) == 0 {
		return nil
	}
	if c.followsShortPath() {
		return cmp.Or(c.unfinished(path), path[0])
	}
	// A learner who joins the path starts at its top, whichever of its lessons they looked at last.
	return cmp.Or(c.firstUnfinished(path), path[0])
}

// afterShortPath is the first lesson that the short path skips and that is not done, or nil.
func (c *Course) afterShortPath() *lesson.Bilingual {
	for _, l := range c.lessons() {
		if !l.OnShortPath && !c.progress().Of(l.ID).Done {
			return l
		}
	}
	return nil
}

// resume returns the lesson to go on with, and says whether that is on the short path. A newcomer
// starts on the path.
func (c *Course) resume() (l *lesson.Bilingual, onShortPath bool) {
	if c.progress().Last() == "" || c.followsShortPath() {
		if next := c.unfinished(c.shortPath()); next != nil {
			return next, true
		}
		if next := c.afterShortPath(); next != nil {
			return next, false
		}
	}
	last := c.lessons()[max(c.index(c.progress().Last()), 0)]
	return cmp.Or(c.unfinished(c.lessons()), last), false
}

// nextInOrder is the next lesson of the whole course, or nil. It passes over what the learner has
// finished on the short path.
func (c *Course) nextInOrder(id string) *lesson.Bilingual {
	for _, l := range c.lessons()[c.index(id)+1:] {
		if saved := c.progress().Of(l.ID); !saved.Done || !saved.ShortPath {
			return l
		}
	}
	return nil
}

// nextOnShortPath is the next lesson of the short path, or nil after its last.
func (c *Course) nextOnShortPath(id string) *lesson.Bilingual {
	for _, l := range c.lessons()[c.index(id)+1:] {
		if l.OnShortPath {
			return l
		}
	}
	return nil
}

// following is the lesson that Enter opens at the end of this lesson, or nil.
func (l *lessonState) following() *lesson.Bilingual {
	switch {
	case l.course == nil:
		return nil
	case l.onShortPath:
		return cmp.Or(l.course.nextOnShortPath(l.ID), l.course.afterShortPath())
	}
	return l.course.nextInOrder(l.ID)
}

// whatFollows tells a learner at the end of a lesson where Enter leads. It is nil if there is
// nothing to tell.
func (l *lessonState) whatFollows() text.Text {
	next := l.following()
	switch {
	case l.onShortPath && next == nil:
		return text.ShortPathOver
	case next == nil:
		return nil
	case !l.onShortPath:
		return text.LessonUpNext.With(next.Title())
	case !next.OnShortPath:
		return text.Sentences(text.ShortPathOver, text.ShortPathThenCourse.With(next.Title()))
	}
	if skipped := l.course.nextInOrder(l.ID); skipped != nil && !skipped.OnShortPath {
		return text.ShortPathNextOrAll.With(next.Title(), text.Command(":lesson", skipped.ID))
	}
	return text.ShortPathNext.With(next.Title())
}

// shortPathPlace tells a learner who opens a lesson of the short path how far along it is.
func (l *lessonState) shortPathPlace() text.Text {
	path := l.course.shortPath()
	at := slices.Index(path, l.Bilingual)
	minutes := 0
	for _, ahead := range path[at:] {
		minutes += ahead.Minutes()
	}
	return text.ShortPathPlace.With(text.N(at+1), text.N(len(path)), text.N(minutes))
}
