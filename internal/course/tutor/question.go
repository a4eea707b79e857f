package tutor

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"keyfall/internal/course/lesson"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// choiceForm matches "b", "B)" and the like.
var choiceForm = regexp.MustCompile(`^\(?([a-z])[).]?$`)

// valueForm matches what people type in place of a letter: a number, a reply, a yes or a no.
var valueForm = regexp.MustCompile(`^((\(integer\) )?\(?-?[\d.]+\)?|\(?nil\)?|ok|yes|no|".*")$`)

// takeAnswer says whether the line was meant as the answer to a question.
func (t *Turn) takeAnswer() bool {
	const longest = 20
	if len(t.line) > longest {
		return false
	}
	answer := strings.ToLower(width.Fold.String(t.line))
	if letter := choiceForm.FindStringSubmatch(answer); letter != nil {
		t.choose(int(letter[1][0] - 'a'))
		return true
	}
	// The choices are often numbers themselves, so 2 need not mean the second. The first answer is
	// kept for good, and so is never guessed.
	if valueForm.MatchString(answer) {
		last := letter(len(t.lesson.here().Prediction.Choices) - 1)
		t.Echo(t.line, text.LessonAnswerByLetter.With(text.Plain(last)))
		return true
	}
	return false
}

func (t *Turn) choose(choice int) {
	if choices := t.lesson.here().Prediction.Choices; choice >= len(choices) {
		t.Echo(t.line, text.LessonNoSuchChoice.With(text.Plain(letter(len(choices)-1))))
		return
	}
	t.Echo(t.line, nil)
	t.reveal(choice)
}

func letter(choice int) string { return string(rune('a' + choice)) }

// reveal runs a prediction's commands and gives the verdict. chosen is -1 if the learner passed.
func (t *Turn) reveal(chosen int) {
	l := t.lesson
	p, here := l.here().Prediction, l.hereIn()
	var drift *lesson.Mistake
	done := true
	t.onPath(func() {
		for i := 0; i < len(p.Commands) && done; i++ {
			var failure *lesson.Mistake
			failure, done = t.perform(p.Commands[i], Filled(t.World(), p.Commands[i]), Offered)
			drift = cmp.Or(drift, failure)
		}
	})
	if !done { // stopped, so the question stays open
		l.strayed = true
		return
	}
	right := chosen
	if chosen < 0 || t.tester().wrong(t.meter, p.Choices[chosen]) != nil {
		right = slices.IndexFunc(p.Choices, func(c lesson.Choice) bool { return t.tester().wrong(t.meter, c) == nil })
	}
	if right != p.Marked {
		drift = t.tester().wrong(t.meter, p.Choices[p.Marked])
	}
	t.tellDrift(drift)
	if drift == nil && !l.changed {
		t.answered(p.Number, chosen, chosen >= 0 && chosen == right)
	} else if l.awaits(p.Number) {
		t.tellUncounted(drift != nil)
	}

	naming := func(role styled.Role, words text.Text, choice int, lang text.Lang) styled.Line {
		return here(lang).Prediction.Choices[choice].Label.After(styled.Of(role, words.In(lang)+letter(choice)+") "))
	}
	if right == p.Marked && chosen >= 0 && chosen != right {
		t.Answer = append(t.Answer, func(width int, lang text.Lang) []styled.Line {
			rows := naming(styled.Warn, text.LessonYouChose, chosen, lang).Wrap(width, 2)
			return append(rows, here(lang).Prediction.Choices[chosen].Why.Rows(width)...)
		})
	}
	t.nextScreen(func(width int, lang text.Lang) []styled.Line {
		verdict := styled.Of(styled.Warn, text.LessonNoneRight.In(lang))
		if right >= 0 && right == chosen {
			verdict = naming(styled.Good, text.LessonRight, right, lang)
		} else if right >= 0 {
			verdict = naming(styled.Warn, text.LessonAnswerIs, right, lang)
		}
		return []styled.Line{verdict.Cut(width)}
	})
}

// tellUncounted says that an answer was to another question than the lesson's. If the outcome has
// drifted, the learner has just been told why.
func (t *Turn) tellUncounted(drifted bool) {
	if drifted {
		t.warn(text.LessonUncounted)
	} else {
		t.warn(text.LessonUncountedChanged)
	}
}
