package tutor

import (
	"keyfall/internal/course/lesson"
	"keyfall/internal/course/progress"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// A question names a prediction in a lesson of a course.
type question struct {
	lesson *lesson.Bilingual
	number int // A lesson's questions count from 1.
}

// needsReview says whether a question was answered wrongly or skipped, and not put right since.
func needsReview(answer progress.Answer) bool { return !answer.Right && !answer.Reviewed }

// missedIn lists the questions of one lesson that need review.
func (c *Course) missedIn(l *lesson.Bilingual) (missed []question) {
	answers := c.progress().Of(l.ID).Answers
	for _, q := range l.In(text.English).Questions() {
		number := q.Prediction.Number
		if answer, asked := answers[number]; asked && needsReview(answer) {
			missed = append(missed, question{lesson: l, number: number})
		}
	}
	return missed
}

// missed lists the questions that need review, in the order of the course.
func (c *Course) missed() (missed []question) {
	for _, l := range c.lessons() {
		missed = append(missed, c.missedIn(l)...)
	}
	return missed
}

// missedAfter returns the question to review after previous. Past the end of the course it starts
// again at the top, so a question that is missed again comes back only after all the others.
func (c *Course) missedAfter(previous question) (next question, found bool) {
	missed := c.missed()
	if len(missed) == 0 {
		return question{}, false
	}
	for _, q := range missed {
		inLaterLesson := c.index(q.lesson.ID) > c.index(previous.lesson.ID)
		laterInLesson := q.lesson == previous.lesson && q.number > previous.number
		if inLaterLesson || laterInLesson {
			return q, true
		}
	}
	return missed[0], true
}

// Review asks the first of the questions that were missed.
func (t *Turn) Review() {
	missed := t.courses.listed.missed()
	if len(missed) == 0 {
		t.say(text.ReviewNothing)
		return
	}
	t.askAgain(missed[0])
}

// askAgain opens a lesson that is made of the one question.
func (t *Turn) askAgain(q question) {
	alone := &lessonState{Bilingual: q.lesson.Alone(q.number), name: ":review", review: &q}
	t.openAt(alone, 0)
}

// leadUpTo makes the keys that a question is asked on. The screens just before the question go to
// the console, with their commands and replies, since the question's words may lean on them.
func (t *Turn) leadUpTo(q question) (finished bool) {
	source := q.lesson.In(t.lang)
	earlier, leadIn := source.Before(q.number)
	if !t.replay(earlier) {
		return false
	}
	step := source.Questions()[q.number-1].Step + 1
	heading := text.ReviewSource.With(text.N(q.number), text.Plain(q.lesson.ID), text.N(step))
	t.prompt.Show(text.Paragraph(styled.Strong, text.Flush, heading))
	lastShown := ""
	for _, screen := range leadIn {
		// A screen with no text of its own repeats the text of the screen before.
		if words := screen.Text.String(); words != lastShown && words != "" {
			t.prompt.Show(func(width int, _ text.Lang) []styled.Line { return screen.Text.Rows(width) })
			lastShown = words
		}
		if !t.runAll(screen.Setup, Unseen) || !t.runAll(screen.Path(), Offered) {
			return false
		}
	}
	if leadIn != nil {
		t.say(text.ReviewLeadIn)
	}
	return true
}

// sumUpReview tells the learner after a question how many are left.
func (t *Turn) sumUpReview() {
	if left := len(t.courses.listed.missed()); left > 0 {
		t.say(text.ReviewLeft.With(text.N(left)))
	} else {
		t.say(text.ReviewOver)
	}
}
