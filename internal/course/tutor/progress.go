package tutor

import (
	"slices"

	"keyfall/internal/course/progress"
	"keyfall/internal/text"
)

// saveProgress builds on what another tab or terminal has saved meanwhile. If that other session
// has gone further in the lesson, its step stays.
func (t *Turn) saveProgress() {
	l := t.lesson
	if l.course == nil {
		return
	}
	store := l.course.progress()
	saved := store.Of(l.ID)
	step := l.step + 1
	savedElsewhere := saved.Step != l.savedStep
	if savedElsewhere && saved.Step > step {
		step = saved.Step
	} else {
		l.savedStep = step
	}
	l.solved = slices.Concat(l.solved, saved.Solved)
	slices.Sort(l.solved)
	l.solved = slices.Compact(l.solved)
	store.Record(l.ID, progress.Lesson{
		Step:      step,
		Solved:    l.solved,
		Done:      l.atEnd() && l.firstUnsolvedStep() < 0,
		ShortPath: l.onShortPath,
		Answers:   l.answers,
	})
	t.tellNotices()
}

// tellNotices passes on any trouble with the progress file.
func (t *Turn) tellNotices() {
	for _, notice := range t.courses.Notices() {
		t.warn(notice)
	}
}

// hasAnswered says whether the question with that number has its first answer already.
func (l *lessonState) hasAnswered(number int) bool {
	_, answered := l.answers[number]
	return answered
}

// recordAnswer keeps the first answer to a question. In a review it notes whether the answer was right.
func (t *Turn) recordAnswer(number, chosen, right int) {
	l := t.lesson
	var answer progress.Answer
	if chosen != noChoice {
		answer.First = letter(chosen)
		answer.Right = chosen == right
	}
	switch {
	case l.review != nil:
		t.courses.listed.progress().Answer(l.review.lesson.ID, number, progress.Answer{Reviewed: answer.Right})
		t.tellNotices()
	case !l.hasAnswered(number):
		l.answers[number] = answer
		t.saveProgress()
	}
}

// score says how many first answers were right. It is nil if no question was answered.
func (l *lessonState) score() text.Text {
	if len(l.answers) == 0 {
		return nil
	}
	var right, toReview int
	for _, answer := range l.answers {
		if answer.Right {
			right++
		}
		if needsReview(answer) {
			toReview++
		}
	}
	score := text.LessonScore.With(text.N(right), text.N(len(l.answers)))
	if toReview > 0 && l.reviewable {
		return text.Sentences(score, text.ReviewInvite)
	}
	return score
}
