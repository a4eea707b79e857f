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

// A View is what a front end shows of the screen that the learner is at.
type View struct {
	ID       string // The id is the lesson's, or else the path of its file.
	Page     string // The page changes at each step, and at each question of a review.
	Revision int    // The revision goes up whenever Body changes.

	Title       text.Text    // The title is the lesson's.
	Heading     text.Text    // The heading is the step's.
	Step, Steps int          // Step counts from 1.
	Body        []text.Block // The body is any verdict, the screen's text, and its question or task.

	Offer    string    // Enter on an empty line runs this command, if there is an offer.
	Next     text.Text // Next says in a few words what to do now.
	OnEnter  text.Text // OnEnter names what Enter does in a word or two, and is nil at a question or a task.
	Choices  []Choice  // The choices are those of the question, if there is one.
	Task     bool      // The learner has a task, so :hint and :solution have something to say.
	Question bool      // The learner is to predict a reply.
	Panel    string    // The screen wants this in sight: a tab's id, tabs.Keys or tabs.None.
}

// A Choice is one answer to a question.
type Choice struct {
	Letter string
	Label  text.Text // The label starts with the letter.
}

// Look returns the screen that the learner is at in the world w, or nil outside a lesson.
func (t *Tutor) Look(w *sim.World) *View {
	l := t.lesson
	if l == nil {
		return nil
	}
	screen := l.currentScreen()
	next, onEnter := t.toDo()
	return &View{
		ID:       l.name,
		Page:     l.page(),
		Revision: t.courses.revision,
		Title:    l.Title(),
		Heading:  text.Func(l.bilingualScreen().heading),
		Step:     l.step + 1,
		Steps:    len(l.steps()),
		Body:     l.body(w),
		Offer:    rediscli.Visible(t.offer(w)),
		Next:     next,
		OnEnter:  onEnter,
		Choices:  l.choices(),
		Task:     screen.Task != nil,
		Question: screen.Prediction != nil,
		Panel:    cmp.Or(screen.Panel, tabs.Keys),
	}
}

func (l *lessonState) page() string {
	if l.review != nil {
		return fmt.Sprint(l.name, " ", l.review.lesson.ID, " ", l.review.number)
	}
	return fmt.Sprint(l.name, " ", l.step)
}

// body returns the View's Body. Its blocks are drawn later, so they hold only copies of the state.
func (l *lessonState) body(w *sim.World) (blocks []text.Block) {
	screen := l.bilingualScreen()
	if l.verdict != nil {
		blocks = append(blocks, l.verdict)
	}
	blocks = append(blocks, func(width int, lang text.Lang) []styled.Line {
		return screen.in(lang).Text.Rows(width)
	})
	switch current := l.currentScreen(); {
	case current.Prediction != nil:
		cursor := w.Latest.Cursor
		blocks = append(blocks, func(width int, lang text.Lang) []styled.Line {
			return questionRows(current.Prediction.Commands, cursor, screen.in(lang).Prediction, width)
		})
	case current.Task != nil:
		goal := l.unmetGoal
		blocks = append(blocks, func(width int, lang text.Lang) []styled.Line {
			return statusRows(screen.in(lang).Task.Goals[goal], width, lang)
		})
	}
	return blocks
}

// toDo says in a few words what the learner can do now, and names what Enter does.
func (t *Tutor) toDo() (next, onEnter text.Text) {
	l := t.lesson
	switch screen := l.currentScreen(); {
	case screen.Run != nil:
		return text.LessonDoRun, text.OfferRun
	case screen.Prediction != nil:
		return text.LessonDoAnswer.With(lastLetter(screen.Prediction)), nil
	case screen.Task != nil:
		return text.LessonDoTask, nil
	case !l.atEnd():
		return text.LessonDoContinue, text.OfferGoOn
	case l.review != nil && len(t.courses.listed.missed()) > 0:
		return text.ReviewDoNext, text.OfferGoOn
	case l.following() != nil:
		return text.LessonDoNextLesson, text.OfferNextLesson
	}
	return text.LessonDoLeave, text.OfferFinish
}

func (l *lessonState) choices() (all []Choice) {
	question := l.currentScreen().Prediction
	if question == nil {
		return nil
	}
	screen := l.bilingualScreen()
	for choice := range question.Choices {
		label := func(lang text.Lang) string {
			return choiceLine(styled.Normal, "", screen.in(lang).Prediction, choice).String()
		}
		all = append(all, Choice{Letter: letter(choice), Label: text.Func(label)})
	}
	return all
}

// questionRows shows the commands that a question is about, and then its choices.
func questionRows(commands []lesson.Command, cursor string, p *lesson.Prediction, width int) []styled.Line {
	var rows []styled.Line
	for _, c := range commands {
		line := styled.Of(styled.Code, "    "+rediscli.Visible(c.WithCursor(cursor)))
		rows = append(rows, line.Wrap(width, 6)...)
	}
	for choice := range p.Choices {
		rows = append(rows, choiceLine(styled.Strong, "", p, choice).Wrap(width, 3)...)
	}
	return rows
}

// statusRows says why a task is not solved yet.
func statusRows(goal lesson.Goal, width int, lang text.Lang) []styled.Line {
	label := styled.Of(styled.Warn, text.LessonUnmet.In(lang))
	return goal.Unmet.After(label).Wrap(width, 2)
}
