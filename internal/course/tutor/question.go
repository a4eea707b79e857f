package tutor

import (
	"cmp"
	"regexp"
	"strings"

	"golang.org/x/text/width"

	"keyfall/internal/course/lesson"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// noChoice stands for the index of a choice when the learner has passed, or when no choice is right.
const noChoice = -1

// choiceForm matches "b", "B)" and the like.
var choiceForm = regexp.MustCompile(`^\(?([a-z])[).]?$`)

// valueForm matches what people type in place of a letter: a number, a reply, a yes or a no.
var valueForm = regexp.MustCompile(`^((\(integer\) )?\(?-?[\d.]+\)?|\(?nil\)?|ok|yes|no|".*")$`)

func letter(choice int) string { return string(rune('a' + choice)) }

func lastLetter(p *lesson.Prediction) text.Text { return text.Plain(letter(len(p.Choices) - 1)) }

// takeAnswer says whether the line was meant as the answer to the question, and if so deals with it.
func (t *Turn) takeAnswer() bool {
	const longest = 20
	if len(t.line) > longest {
		return false
	}
	answer := strings.ToLower(width.Fold.String(t.line))
	if match := choiceForm.FindStringSubmatch(answer); match != nil {
		t.choose(int(match[1][0] - 'a'))
		return true
	}
	// The choices are often numbers themselves, so 2 need not mean the second. The first answer is
	// kept for good, and so is never guessed.
	if valueForm.MatchString(answer) {
		t.prompt.Echo(t.line, text.LessonAnswerByLetter.With(lastLetter(t.lesson.currentScreen().Prediction)))
		return true
	}
	return false
}

func (t *Turn) choose(choice int) {
	p := t.lesson.currentScreen().Prediction
	if choice >= len(p.Choices) {
		t.prompt.Echo(t.line, text.LessonNoSuchChoice.With(lastLetter(p)))
		return
	}
	t.prompt.Echo(t.line, nil)
	t.reveal(choice)
}

// reveal runs the question's commands and gives the verdict. The engine decides which choice is
// right, so on keys that the learner has changed, that may not be the choice that the author marked.
func (t *Turn) reveal(chosen int) {
	l := t.lesson
	p := l.currentScreen().Prediction
	mismatch, finished := t.runPrediction(p)
	if !finished {
		return // After Ctrl-C the question stays open.
	}
	right := t.judge().rightChoice(t.meter, p, chosen)
	if right != p.Marked {
		mismatch = t.judge().whyWrong(t.meter, p.Choices[p.Marked])
	}
	t.tellMismatch(mismatch)

	// An answer counts only if the question was the one that the lesson asks.
	switch {
	case mismatch == nil && !l.keysEdited:
		t.recordAnswer(p.Number, chosen, right)
	case l.hasAnswered(p.Number):
	case mismatch != nil:
		t.warn(text.LessonUncounted) // tellMismatch has just said why.
	default:
		t.warn(text.LessonUncountedChanged)
	}

	screen := l.bilingualScreen()
	if right == p.Marked && chosen != noChoice && chosen != right {
		t.Answer = append(t.Answer, wrongChoiceBlock(screen, chosen))
	}
	t.nextScreen(verdictBlock(screen, chosen, right))
}

// runPrediction runs a question's commands in sight, and returns the first mismatch or nil.
func (t *Turn) runPrediction(p *lesson.Prediction) (first *lesson.Mistake, finished bool) {
	finished = t.asWritten(func() bool {
		for _, c := range p.Commands {
			mismatch, finished := t.runAndCompare(c, lineFor(t.prompt.World(), c), Offered)
			if !finished {
				return false
			}
			first = cmp.Or(first, mismatch)
		}
		return true
	})
	return first, finished
}

// wrongChoiceBlock gives the author's reason why a choice is wrong.
func wrongChoiceBlock(screen bilingualScreen, chosen int) text.Block {
	return func(width int, lang text.Lang) []styled.Line {
		p := screen.in(lang).Prediction
		rows := choiceLine(styled.Warn, text.LessonYouChose.In(lang), p, chosen).Wrap(width, 2)
		return append(rows, p.Choices[chosen].Why.Rows(width)...)
	}
}

// verdictBlock is one row, which stands above the text of the screen after the question.
func verdictBlock(screen bilingualScreen, chosen, right int) text.Block {
	return func(width int, lang text.Lang) []styled.Line {
		p := screen.in(lang).Prediction
		var verdict styled.Line
		switch right {
		case noChoice:
			verdict = styled.Of(styled.Warn, text.LessonNoneRight.In(lang))
		case chosen:
			verdict = choiceLine(styled.Good, text.LessonRight.In(lang), p, right)
		default:
			verdict = choiceLine(styled.Warn, text.LessonAnswerIs.In(lang), p, right)
		}
		return []styled.Line{verdict.Cut(width)}
	}
}

// choiceLine is a choice's letter and label after some opening words, as in "Right: b) 40".
func choiceLine(role styled.Role, opening string, p *lesson.Prediction, choice int) styled.Line {
	return p.Choices[choice].Label.After(styled.Of(role, opening+letter(choice)+") "))
}
