package tutor

import (
	"cmp"
	"fmt"

	"keyfall/internal/course/lesson"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/sim"
	"keyfall/internal/teach/tabs"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// View is the step of a lesson that the learner is at.
type View struct {
	ID          string
	Page        string // The page is another at each step, and at each question of a review.
	Title       text.Text
	Heading     text.Text    // of the step
	Step, Steps int          // Step counts from 1
	Body        []text.Block // any verdict, the screen's text, and its question or the task's status
	Revision    int          // goes up whenever Body changes
	Offer       string       // the command that Enter on an empty line runs, if any
	Next        text.Text    // what to do now, in a few words
	Task        bool         // there is one, so :hint and :solution have something to say
	Question    bool         // the learner is to predict a reply
	Panel       string       // what the step wants in sight: a tab's id, tabs.Keys or tabs.None
}

// Look returns the step that the learner is at in the world w, or nil outside a lesson.
func (t *Tutor) Look(w *sim.World) *View {
	l := t.lesson
	if l == nil {
		return nil
	}
	both := l.Bilingual
	here := l.hereIn()
	step := l.step
	goal := l.goal
	v := &View{
		ID: l.name, Title: l.Title(), Step: step + 1, Steps: len(l.steps()), Revision: t.revision,
		Heading: text.Func(func(lang text.Lang) string { return both.In(lang).Steps[step].Heading }),
		Offer:   rediscli.Visible(t.offer(w)), Next: t.toDo(), Panel: cmp.Or(l.here().Panel, tabs.Keys), Task: l.here().Task != nil,
	}
	v.Page = fmt.Sprint(l.name, " ", step)
	if l.review != nil {
		v.Page = fmt.Sprint(l.name, " ", l.review.lesson.ID, " ", l.review.number)
	}
	if l.verdict != nil {
		v.Body = append(v.Body, l.verdict)
	}
	v.Body = append(v.Body, func(width int, lang text.Lang) []styled.Line { return here(lang).Text.Rows(width) })
	if p := l.here().Prediction; p != nil {
		v.Question = true
		commands := allFilled(w, p.Commands)
		v.Body = append(v.Body, func(width int, lang text.Lang) []styled.Line {
			return questionRows(commands, here(lang).Prediction.Choices, width)
		})
	} else if v.Task {
		v.Body = append(v.Body, func(width int, lang text.Lang) []styled.Line {
			return statusRows(here(lang).Task.Goals[goal], width, lang)
		})
	}
	return v
}

func (t *Tutor) toDo() text.Text {
	l := t.lesson
	switch screen := l.here(); {
	case screen.Run != nil:
		return text.LessonDoRun
	case screen.Prediction != nil:
		return text.LessonDoAnswer.With(text.Plain(letter(len(screen.Prediction.Choices) - 1)))
	case screen.Task != nil:
		return text.LessonDoTask
	case !l.atEnd():
		return text.LessonDoGoOn
	case l.review != nil && len(t.course.missed(nil)) > 0:
		return text.ReviewDoNext
	case l.following() != nil:
		return text.LessonDoNextLesson
	}
	return text.LessonDoLeave
}

func questionRows(commands []string, choices []lesson.Choice, width int) []styled.Line {
	var rows []styled.Line
	for _, command := range commands {
		rows = append(rows, styled.Of(styled.Code, "    "+rediscli.Visible(command)).Wrap(width, 6)...)
	}
	for i, choice := range choices {
		rows = append(rows, choice.Label.After(styled.Of(styled.Strong, letter(i)+") ")).Wrap(width, 3)...)
	}
	return rows
}

func statusRows(goal lesson.Goal, width int, lang text.Lang) []styled.Line {
	return goal.Unmet.After(styled.Of(styled.Warn, text.LessonUnmet.In(lang))).Wrap(width, 2)
}
