package lesson

import (
	"slices"
	"strings"

	"keyfall/internal/text"
)

// A Question is a screen with a prediction, and its place in the lesson.
type Question struct {
	Screen
	Step, Index int // Index is the screen's place in the step. Both count from 0.
}

// Questions lists the questions in the order of their numbers. A question keeps only the words that ask it.
func (l *Lesson) Questions() []Question {
	var all []Question
	for n, step := range l.Steps {
		for i, screen := range step.Screens {
			if screen.Prediction == nil {
				continue
			}
			if i > 0 && step.Screens[i-1].asks() { // The screen opens by explaining another answer.
				screen.Text = screen.Text[screen.Text.lastPart():]
			}
			all = append(all, Question{Screen: screen, Step: n, Index: i})
		}
	}
	return all
}

func (s *Screen) asks() bool { return s.Prediction != nil || s.Task != nil }

// Resets says whether the screen starts on an empty server.
func (s *Screen) Resets() bool { return slices.ContainsFunc(s.Setup, isReset) }

func isReset(c Command) bool { return strings.EqualFold(c.Text, ":reset") }

// lastPart is where the last plain paragraph starts. A list, a table or code belongs to the
// paragraph before.
func (p Prose) lastPart() int {
	for i, paragraph := range slices.Backward(p) {
		if paragraph.Bullet == "" && paragraph.table == nil {
			return i
		}
	}
	return 0
}

// Alone is a lesson of just one of the questions, with its explanation. That lesson is to be taken on the
// keys that Before leaves.
func (b *Bilingual) Alone(number int) *Bilingual {
	alone := &Bilingual{}
	for lang, l := range b.in {
		q := l.Questions()[number-1]
		step := l.Steps[q.Step]
		screens := append([]Screen{q.Screen}, explanation(step.Screens[q.Index+1:])...)
		alone.in[lang] = &Lesson{
			Title: text.ReviewTitle.With(text.Plain(l.Title)).In(text.Lang(lang)),
			Steps: []Step{{Heading: step.Heading, Screens: screens}},
		}
	}
	return alone
}

// Explanation is what the lesson says once a question is answered.
func (l *Lesson) Explanation(q Question) Prose {
	return explanation(l.Steps[q.Step].Screens[q.Index+1:])[0].Text
}

// explanation is the screen that follows a question. If its text leads to a run block, so does the
// review, which then ends with what the lesson says of that.
func explanation(following []Screen) []Screen {
	first := following[0]
	if first.Run == nil {
		return []Screen{closing(first, first.Text)}
	}
	return []Screen{first, closing(following[1], first.Text)}
}

// closing is a screen without the thing to do, and without the words that lead to that. If no words
// are left, the screen has the other text.
func closing(s Screen, other Prose) Screen {
	words := s.Text
	if !s.Waits() {
		words = words[:words.lastPart()]
	}
	if len(words) == 0 {
		words = other
	}
	return Screen{Panel: s.Panel, Text: words}
}

// Before returns the screens that come before a question. The lead-in is the screens of the question's
// own step or, if the question opens a step on the keys of the step before, the screens of that step.
func (l *Lesson) Before(number int) (earlier, leadIn []Screen) {
	q := l.Questions()[number-1]
	from := q.Step
	if q.Index == 0 && q.Step > 0 && !q.Resets() {
		from--
	}
	for n, step := range l.Steps[:q.Step] {
		if n < from {
			earlier = append(earlier, step.Screens...)
		} else {
			leadIn = append(leadIn, step.Screens...)
		}
	}
	screens := l.Steps[q.Step].Screens
	leadIn = append(leadIn, screens[:q.Index]...)
	if q.Index > 0 && screens[q.Index-1].asks() {
		whole := screens[q.Index].Text
		leadIn = append(leadIn, Screen{Text: whole[:whole.lastPart()]})
	}
	return earlier, leadIn
}

// LatestCommands returns the last few of the commands that made the keys which a question is asked on.
func (l *Lesson) LatestCommands(q Question, most int) []Command {
	earlier, leadIn := l.Before(q.Prediction.Number)
	var all []Command
	for _, screen := range slices.Concat(earlier, leadIn) {
		all = append(all, screen.Setup...)
		all = append(all, screen.Path()...)
	}
	all = append(all, q.Setup...)
	from := len(all)
	for from > 0 && len(all)-from < most && !isReset(all[from-1]) {
		from--
	}
	return all[from:]
}
