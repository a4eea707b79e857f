package tutor

import (
	"slices"

	saved "keyfall/internal/course/progress"
	"keyfall/internal/text"
)

// saveProgress builds on what another tab or terminal has saved meanwhile. If that one has gone
// further in the lesson, its step stays.
func (t *Turn) saveProgress() {
	l := t.lesson
	if l.course == nil {
		return
	}
	store := l.course.saved()
	known, step := store.Of(l.ID), l.step+1
	if known.Step != l.savedStep && known.Step > step {
		step = known.Step
	} else {
		l.savedStep = step
	}
	l.solved = slices.Compact(slices.Sorted(slices.Values(slices.Concat(l.solved, known.Solved))))
	store.Record(l.ID, saved.Lesson{
		Step:      step,
		Solved:    l.solved,
		Done:      l.atEnd() && l.openTask() < 0,
		ShortPath: l.onShortPath,
		Answers:   l.answers,
	})
	t.tellNotices()
}

func (t *Turn) tellNotices() {
	for _, notice := range t.Notices() {
		t.warn(notice)
	}
}

// awaits says whether an answer to the question would be kept.
func (l *lessonState) awaits(number int) bool {
	_, asked := l.answers[number]
	return !asked
}

// answered keeps the first answer to a question, and notes a right one in a review.
func (t *Turn) answered(number, chosen int, right bool) {
	l, answer := t.lesson, saved.Answer{Right: right}
	if chosen >= 0 {
		answer.First = letter(chosen)
	}
	if l.review != nil {
		t.course.saved().Answer(l.review.lesson.ID, number, saved.Answer{Reviewed: right})
		t.tellNotices()
	} else if l.awaits(number) {
		l.answers[number] = answer
		t.saveProgress()
	}
}

// score is nil if no question was answered.
func (l *lessonState) score() text.Text {
	right, waiting := 0, false
	for _, a := range l.answers {
		waiting = waiting || !a.Right && !a.Reviewed
		if a.Right {
			right++
		}
	}
	switch score := text.LessonScore.With(text.N(right), text.N(len(l.answers))); {
	case len(l.answers) == 0:
		return nil
	case waiting && l.reviewable:
		return text.Sentences(score, text.ReviewInvite)
	default:
		return score
	}
}
