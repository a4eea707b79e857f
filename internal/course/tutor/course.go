package tutor

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"keyfall/internal/course/lesson"
	saved "keyfall/internal/course/progress"
	"keyfall/internal/course/results"
	"keyfall/internal/host/files"
	"keyfall/internal/text"
)

// A Course is lessons in order, with a progress of its own.
type Course struct {
	name         string // of its folder; empty for the built-in one
	lessons      func() []*lesson.Bilingual
	progressFile string
	store        *saved.Store
}

// ReadCourse reads a folder of lessons. It leaves out those with mistakes, and says so.
func ReadCourse(dir, progressFile string) (c *Course, warnings []text.Text, err error) {
	folder, err := lesson.ReadFolder(dir)
	if err != nil {
		return nil, nil, err
	}
	whole, _ := filepath.Abs(dir)
	name := filepath.Base(whole)
	var lessons []*lesson.Bilingual
	for _, f := range folder.Lessons {
		var in [2]*lesson.Lesson
		for lang, path := range f.Paths {
			if path == "" {
				continue
			}
			in[lang], err = readFile(new(files.Disk), path)
			if err != nil {
				warnings = append(warnings, text.CourseLeftOut.With(text.Error(err)))
			}
		}
		if first := cmp.Or(in[0], in[1]); first != nil {
			lessons = append(lessons, lesson.Pair(f.ID, text.Plain(name), first, in[1]))
		}
	}
	if lessons == nil {
		return nil, warnings, text.CourseEmpty.With(text.Plain(dir))
	}
	return &Course{name: name, lessons: func() []*lesson.Bilingual { return lessons }, progressFile: progressFile}, warnings, nil
}

// saved opens the progress file when it is first needed.
func (c *Course) saved() *saved.Store {
	if c.store == nil {
		c.store = saved.Open(c.progressFile)
	}
	return c.store
}

func (c *Course) index(id string) int {
	return slices.IndexFunc(c.lessons(), func(l *lesson.Bilingual) bool { return l.ID == strings.ToLower(id) })
}

// Entry is a lesson in the list of them.
type Entry struct {
	ID             string
	Chapter, Title text.Text
	Done           bool
	Step, Steps    int  // how far the learner has come; Step is 0 if it was never opened
	Resume         bool // it is the one that `keyfall learn` opens
	Missed         int  // questions that wait for review
}

// Course lists the lessons in order, with the learner's progress.
func (t *Tutor) Course() []Entry {
	t.refresh()
	var entries []Entry
	c := t.course
	for _, l := range c.lessons() {
		was, steps := c.saved().Of(l.ID), len(l.In(text.English).Steps)
		entries = append(entries, Entry{
			ID: l.ID, Chapter: l.Chapter, Title: l.Title(), Done: was.Done, Step: max(min(was.Step, steps), 0), Steps: steps, Missed: len(c.missedIn(l)),
		})
	}
	// The one to go on with is the last that was open, or else the next that is not done.
	last := max(c.index(c.saved().Last()), 0)
	for i := range len(entries) + 1 {
		if e := &entries[(last+i)%len(entries)]; !e.Done || i == len(entries) {
			e.Resume = true
			break
		}
	}
	return entries
}

// Results is what the learner has done in the course.
func (t *Tutor) Results(lang text.Lang) results.Results {
	t.refresh()
	all := results.Results{Format: results.Format, Course: cmp.Or(t.course.name, "keyfall")}
	for _, l := range t.course.lessons() {
		was := t.course.saved().Of(l.ID)
		one := results.Lesson{ID: l.ID, Title: l.In(lang).Title, Done: was.Done, Answers: []results.Answer{}}
		for i, q := range l.In(lang).Questions() {
			if answer, asked := was.Answers[i+1]; asked {
				one.Answers = append(one.Answers, resultOf(l.In(lang), q, answer))
			}
		}
		all.Lessons = append(all.Lessons, one)
	}
	return all
}

// resultOf has all of the question, since an instructor reads it without the lesson.
func resultOf(l *lesson.Lesson, q lesson.Question, answer saved.Answer) results.Answer {
	const earlierCommands = 8
	p := q.Prediction
	return results.Answer{
		Question:    p.Number,
		Step:        q.Step + 1,
		Heading:     l.Steps[q.Step].Heading,
		Text:        q.Text.String(),
		After:       linesOf(l.LatestCommands(q, earlierCommands)),
		Commands:    linesOf(p.Commands),
		RightChoice: p.Choices[p.Marked].Label.Words.String(),
		Explanation: l.Explanation(q).String(),
		First:       answer.First,
		Right:       answer.Right,
	}
}

func linesOf(commands []lesson.Command) []string {
	lines := make([]string, len(commands))
	for i, c := range commands {
		lines[i] = c.Text
	}
	return lines
}
