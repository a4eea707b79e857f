package results

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"keyfall/internal/redis/rediscli"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// A Class is the results of many learners.
type Class struct {
	learners  []learner
	questions map[questionID]*question
}

type learner struct {
	name, course                   string
	done, lessons, right, answered int
}

type questionID struct {
	course, lesson string
	number         int
}

type question struct {
	questionID
	asked            Answer // as one of the files words it
	missed, answered int
}

// Add takes a learner in.
func (c *Class) Add(name string, r Results) {
	if c.questions == nil {
		c.questions = map[questionID]*question{}
	}
	l := learner{name: name, course: r.Course, lessons: len(r.Lessons)}
	for _, lesson := range r.Lessons {
		if lesson.Done {
			l.done++
		}
		for _, a := range lesson.Answers {
			id := questionID{r.Course, lesson.ID, a.Question}
			q := cmp.Or(c.questions[id], &question{questionID: id, asked: a})
			if len(q.asked.Commands) == 0 && len(a.Commands) > 0 {
				q.asked = a
			}
			c.questions[id] = q
			q.answered++
			l.answered++
			if a.Right {
				l.right++
			} else {
				q.missed++
			}
		}
	}
	c.learners = append(c.learners, l)
}

// Empty says that there is no learner.
func (c *Class) Empty() bool { return c.learners == nil }

// missed has the question that the most learners missed first.
func (c *Class) missed() []*question {
	all := slices.SortedFunc(maps.Values(c.questions), func(a, b *question) int {
		return cmp.Or(b.missed-a.missed, a.answered-b.answered, cmp.Compare(a.course, b.course), cmp.Compare(a.lesson, b.lesson), a.number-b.number)
	})
	return slices.DeleteFunc(all, func(q *question) bool { return q.missed == 0 })
}

// Lines lays the class out.
func (c *Class) Lines(width int, lang text.Lang) []styled.Line {
	const mostMissed, column, barCells = 10, 20, 16
	// With more than one course, a name alone would not say which.
	mixed := slices.ContainsFunc(c.learners, func(l learner) bool { return l.course != c.learners[0].course })
	in := func(course, name string) text.Plain {
		if mixed {
			name += " (" + course + ")"
		}
		return text.Plain(name)
	}
	names := styled.Width(text.ReportLearner.In(lang))
	for _, l := range c.learners {
		names = max(names, styled.Width(in(l.course, l.name).In(lang)))
	}
	row := func(role styled.Role, name text.Text, done, right string) styled.Line {
		return slices.Concat(styled.Of(role, name.In(lang)).Fit(min(names, max(width-2*column, 10))),
			styled.Of(role, done).AlignRight(column-4), styled.Of(role, right).AlignRight(column))
	}
	rows := []styled.Line{row(styled.Strong, text.ReportLearner, text.ReportDone.In(lang), text.ReportRight.In(lang))}
	for _, l := range c.learners {
		line := row(styled.Normal, in(l.course, l.name), fmt.Sprint(l.done, "/", l.lessons), fmt.Sprint(l.right, "/", l.answered))
		if full := barCells * l.right / max(l.answered, 1); l.answered > 0 && line.Width()+2+barCells <= width {
			line = line.Add(styled.Good, "  "+strings.Repeat("█", full)).Add(styled.Dim, strings.Repeat("╌", barCells-full))
		}
		rows = append(rows, line)
	}
	missed, heading := c.missed(), text.ReportMissed
	if len(missed) == 0 {
		heading = text.ReportNoneMissed
	}
	blocks := []text.Block{text.Paragraph(styled.Strong, text.Flush, heading)}
	for _, q := range missed[:min(len(missed), mostMissed)] {
		blocks = append(blocks, text.Paragraph(styled.Normal, text.Flush, text.ReportQuestion.With(in(q.course, q.lesson), text.N(q.number), text.N(q.missed), text.N(q.answered))))
		blocks = append(blocks, q.blocks()...)
	}
	return slices.Concat(rows, []styled.Line{nil}, text.LayOut(blocks, width, lang), []styled.Line{nil}, text.Paragraph(styled.Dim, text.Flush, text.ReportCaveat)(width, lang))
}

// blocks is the question with its step, its commands, and its answer.
func (q *question) blocks() []text.Block {
	a := q.asked
	if len(a.Commands) == 0 {
		return []text.Block{text.Paragraph(styled.Dim, text.Indent, text.Plain(a.Text))}
	}
	blocks := []text.Block{text.Paragraph(styled.Dim, text.Indent, text.ReportStep.With(text.N(a.Step), text.Plain(a.Heading), text.Plain(a.Text)))}
	if len(a.After) > 0 {
		blocks = append(blocks, text.Paragraph(styled.Dim, text.Indent, text.ReportAfter.With(text.Plain(strings.Join(a.After, "; ")))))
	}
	for _, command := range a.Commands {
		blocks = append(blocks, text.Paragraph(styled.Code, text.Indent+text.Indent, text.Plain(command)))
	}
	return append(blocks,
		text.Paragraph(styled.Dim, text.Indent, text.ReportAnswer.With(text.Plain(a.RightChoice))),
		text.Paragraph(styled.Dim, text.Indent, text.Plain(a.Explanation)))
}

// words is the question with its commands and its answer, for one cell.
func (q *question) words() string {
	a := q.asked
	if len(a.Commands) == 0 {
		return a.Text
	}
	return fmt.Sprintf("%s [%s => %s]", a.Text, strings.Join(slices.Concat(a.After, a.Commands), "; "), a.RightChoice)
}

// Table is the class as CSV: its learners, and then every question that was missed.
func (c *Class) Table() [][]string {
	rows := [][]string{strings.Fields("section course name lessons_done lessons answered right missed question text")}
	n := strconv.Itoa
	cell := rediscli.Cell
	for _, l := range c.learners {
		rows = append(rows, []string{"learner", cell(l.course), cell(l.name), n(l.done), n(l.lessons), n(l.answered), n(l.right), n(l.answered - l.right), "", ""})
	}
	for _, q := range c.missed() {
		rows = append(rows, []string{"question", cell(q.course), cell(q.lesson), "", "", n(q.answered), n(q.answered - q.missed), n(q.missed), n(q.number), cell(q.words())})
	}
	return rows
}
