package tutor

import (
	"slices"

	"keyfall/internal/course/lesson"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// A question is a prediction in a lesson of a course.
type question struct {
	lesson *lesson.Bilingual
	number int
}

func (c *Course) missedIn(l *lesson.Bilingual) (missed []question) {
	answers := c.saved().Of(l.ID).Answers
	for i := range l.In(text.English).Questions() {
		if a, asked := answers[i+1]; asked && !a.Right && !a.Reviewed {
			missed = append(missed, question{l, i + 1})
		}
	}
	return missed
}

// missed starts behind a question, and comes round to it last.
func (c *Course) missed(behind *question) (missed []question) {
	for _, l := range c.lessons() {
		missed = append(missed, c.missedIn(l)...)
	}
	if behind == nil {
		return missed
	}
	at := max(slices.IndexFunc(missed, func(q question) bool {
		return c.index(q.lesson.ID) > c.index(behind.lesson.ID) || q.lesson == behind.lesson && q.number > behind.number
	}), 0)
	return slices.Concat(missed[at:], missed[:at])
}

// Review asks the first of the questions that were missed.
func (t *Turn) Review() {
	if !t.ask(t.course.missed(nil)) {
		t.say(text.ReviewNothing)
	}
}

func (t *Turn) ask(missed []question) (asked bool) {
	if len(missed) > 0 {
		t.open(&lessonState{Bilingual: missed[0].lesson.Alone(missed[0].number), name: ":review", review: &missed[0]}, 0)
	}
	return len(missed) > 0
}

// leadUpTo makes the keys that a question is asked on. The screens just before the question go to
// the console, with their commands and replies, since its words may lean on them.
func (t *Turn) leadUpTo(q question) bool {
	in := q.lesson.In(t.lang)
	earlier, leadIn := in.Before(q.number)
	if !t.replay(earlier) {
		return false
	}
	step := text.N(in.Questions()[q.number-1].Step + 1)
	t.Show(text.Paragraph(styled.Strong, text.Flush, text.ReviewSource.With(text.N(q.number), text.Plain(q.lesson.ID), step)))
	said := ""
	for _, screen := range leadIn {
		// A screen with no text of its own has that of the one before.
		if words := screen.Text.String(); words != said && words != "" {
			t.Show(func(width int, _ text.Lang) []styled.Line { return screen.Text.Rows(width) })
			said = words
		}
		if !t.unseen(screen.Setup) || !t.runAll(screen.Path(), Offered) {
			return false
		}
	}
	if leadIn != nil {
		t.say(text.ReviewLeadIn)
	}
	return true
}
