package tutor

import (
	"slices"

	"keyfall/internal/lesson"
	"keyfall/internal/rediscli"
	"keyfall/internal/sim"
	"keyfall/internal/styled"
	"keyfall/internal/text"
)

// View is the step of a lesson that the learner is at.
type View struct {
	ID          string
	Title       text.Text
	Heading     text.Text    // of the step
	Step, Steps int          // Step counts from 1
	Body        []text.Block // any verdict, the screen's text, and its question or the task's status
	Revision    int          // goes up whenever Body changes
	Offer       string       // the command that Enter on an empty line runs, if any
	Next        text.Text    // what to do now, in a few words
	Task        bool         // there is one, so :hint and :solution have something to say
	Question    bool         // the learner is to predict a reply
	Panel       Panel
	Demo        bool // it is a part of a demo, which has no tasks and no way back
}

// Panel is what a step wants in sight beside the lesson and the console.
type Panel int

// The panels.
const (
	KeysPanel Panel = iota
	ExpiryPanel
	EvictionPanel
	SortPanel
	TrafficPanel
	ReplicaPanel
	NoPanel // the console needs the room, as for the lab's charts
)

// Entry is a lesson in the list of them.
type Entry struct {
	ID             string
	Chapter, Title text.Text
	Done           bool
	Step, Steps    int  // how far the learner has come; Step is 0 if it was never opened
	Resume         bool // it is the one that `keyfall learn` opens
}

// Course lists the lessons in order, with the learner's progress.
func (t *Tutor) Course() []Entry {
	var entries []Entry
	for _, l := range lesson.Course() {
		was, steps := t.saved().Of(l.ID), len(l.In(text.English).Steps)
		entries = append(entries, Entry{
			ID: l.ID, Chapter: l.Chapter, Title: l.Title(), Done: was.Done, Step: max(min(was.Step, steps), 0), Steps: steps,
		})
	}
	// The one to go on with is the last that was open, or else the next that is not done.
	last := max(lesson.Index(t.saved().Last()), 0)
	for i := range len(entries) + 1 {
		if e := &entries[(last+i)%len(entries)]; !e.Done || i == len(entries) {
			e.Resume = true
			break
		}
	}
	return entries
}

// List lays out the course. opener is the command that opens a lesson.
func List(entries []Entry, opener string) []text.Block {
	resume := entries[slices.IndexFunc(entries, func(e Entry) bool { return e.Resume })]
	return []text.Block{func(width int, lang text.Lang) []styled.Line {
		ids, titles := 0, 0
		for _, e := range entries {
			ids, titles = max(ids, len(e.ID)), max(titles, styled.Of(styled.Normal, e.Title.In(lang)).Width())
		}
		var rows []styled.Line
		for i, e := range entries {
			if i == 0 || e.Chapter.In(lang) != entries[i-1].Chapter.In(lang) {
				rows = append(rows, styled.Of(styled.Strong, e.Chapter.In(lang)))
			}
			row := styled.Of(styled.Normal, "  ")
			if e.Resume {
				row = styled.Of(styled.Current, "> ")
			}
			row = row.Add(styled.Code, e.ID).Fit(ids+4).Add(styled.Normal, e.Title.In(lang))
			state := styled.Of(styled.Dim, "  "+text.LessonListAt.With(text.N(e.Step), text.N(e.Steps)).In(lang))
			if e.Done {
				state = styled.Of(styled.Good, "  "+text.LessonListDone.In(lang))
			}
			if e.Done || e.Step > 0 {
				row = append(row.Fit(min(ids+4+titles, width-state.Width())), state...)
			}
			rows = append(rows, row.Cut(width))
		}
		return append(rows, nil)
	}, text.Paragraph(styled.Dim, text.Flush, text.LessonListFoot.With(text.Plain(opener), text.Plain(resume.ID)))}
}

var panelsByName = map[string]Panel{
	"keys": KeysPanel, "expiry": ExpiryPanel, "eviction": EvictionPanel, "sort": SortPanel, "traffic": TrafficPanel,
	"replica": ReplicaPanel, "none": NoPanel,
}

// Look returns the step that the learner is at in the world w, or nil outside a lesson.
func (t *Tutor) Look(w *sim.World) *View {
	l := t.lesson
	if l == nil {
		return nil
	}
	both, here, step, goal := l.Bilingual, l.hereIn(), l.step, l.goal
	v := &View{
		ID: l.name, Title: l.Title(), Step: step + 1, Steps: len(l.steps()), Revision: t.revision,
		Heading: text.Func(func(lang text.Lang) string { return both.In(lang).Steps[step].Heading }),
		Offer:   rediscli.Visible(t.offer(w)), Next: l.toDo(), Panel: panelsByName[l.here().Panel], Task: l.here().Task != nil,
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

func (l *lessonState) toDo() text.Text {
	switch screen := l.here(); {
	case screen.Run != nil:
		return text.LessonDoRun
	case screen.Prediction != nil:
		return text.LessonDoAnswer.With(text.Plain(letter(len(screen.Prediction.Choices) - 1)))
	case screen.Task != nil:
		return text.LessonDoTask
	case !l.atEnd():
		return text.LessonDoGoOn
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
