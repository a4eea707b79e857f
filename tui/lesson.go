package tui

import (
	"image"
	"strings"

	"keyfall/internal/course/tutor"
	"keyfall/internal/repl"
	"keyfall/internal/teach/tabs"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// lessonPanel shows the step that the learner is at.
type lessonPanel struct {
	pager
	seen  tutor.View
	panel string // the step's, until the learner turns to another
}

// followLesson has the panels keep up with the lesson.
func (m *model) followLesson() {
	now, seen := m.view.Lesson, m.lesson.seen
	if now == nil {
		m.lesson = lessonPanel{}
		return
	}
	m.lesson.seen = *now
	moved := now.ID != seen.ID || now.Step != seen.Step && !now.Talk || now.Question && !seen.Question && now.ID == ":review"
	if moved || now.Revision != seen.Revision {
		m.lesson.top = 0
	}
	if moved || now.Panel != seen.Panel {
		m.turnTo(now.Panel)
	}
	if t := m.mechanism.tab(); now.Question && t.phase == finished {
		t.end(past) // it would pass for the answer
	}
	if moved {
		*m.welcome = entry{} // it would compete with the lesson
		m.console.toEnd()    // a chart from the step before gives the panels their room back
	}
	if moved && !now.Demo && !now.Talk && now.ID != ":review" { // A review marks its own start.
		m.console.add(stepRule(now.Step))
	}
}

// stepRule sets a step's results apart from those of the step before.
func stepRule(step int) *entry {
	return &entry{weight: 1, prose: []text.Block{func(width int, lang text.Lang) []styled.Line {
		rule := styled.Of(border, "╌╌ ").Add(styled.Dim, text.UIStepAlone.With(text.N(step)).In(lang)+" ")
		return []styled.Line{rule.Add(border, strings.Repeat("╌", max(width-rule.Width(), 0)))}
	}}}
}

func (l *lessonPanel) rows(v repl.View, width int) []styled.Line {
	return text.LayOut(v.Lesson.Body, width, v.Lang)
}

func (l *lessonPanel) draw(c canvas, box image.Rectangle, v repl.View) {
	lesson, lang := v.Lesson, v.Lang
	c.fill(box, l.window(l.rows(v, box.Dx()), box.Dy()))

	place := say(styled.Dim, text.UIStep.With(text.N(lesson.Step), text.N(lesson.Steps)), lang)
	right, heading := styled.Join(2, l.more(lang), place), say(styled.Strong, lesson.Heading, lang)
	room, title := box.Dx()-right.Width()-5, append(say(styled.Dim, lesson.Title, lang).Add(styled.Dim, " · "), heading...)
	if title.Width() > room {
		title = heading.Cut(room)
	}
	c.label(box, box.Min.Y-1, title, right)

	if lesson.Demo { // the prompt says what to press
		return
	}
	if lesson.Talk {
		c.label(box, box.Max.Y, styled.Of(styled.Code, "→ "+lesson.Next.In(lang)), styled.Of(styled.Dim, ":back :leave"))
		return
	}
	toDo, aids := lesson.Next, styled.Of(styled.Dim, ":hint :solution")
	if lesson.Task { // whose own words would name the aids a second time
		toDo, aids[0].Role = text.UIDoTask, styled.Code
	}
	next := styled.Of(styled.Code, "→ "+toDo.In(lang)).Cut(box.Dx() - aids.Width() - 4)
	c.label(box, box.Max.Y, next, aids.Add(styled.Dim, " :back :leave"), aids.Add(styled.Dim, " :back"), aids)
}

// turnTo brings one of a lesson's panels into sight.
func (m *model) turnTo(panel string) {
	m.lesson.panel = panel
	if tabs.Find(panel) != nil {
		m.mechanism.turnTo(panel)
	}
}

// offerRows stand in for the empty prompt. A long command takes two.
func (m *model) offerRows(width int) []styled.Line {
	if m.view.Invitation != nil {
		return m.invitationRows(width)
	}
	if m.offer() == "" || m.runner.slow() || m.prompt.Value() != "" || m.prompt.search != nil {
		return nil
	}
	rows := m.sign().Add(styled.Dim, text.Plain(m.offer()).In(m.view.Lang)).Wrap(width, 2)
	if len(rows) > 2 {
		rows = []styled.Line{rows[0], rows[1].Add(styled.Dim, "…")}
	}
	last := &rows[len(rows)-1]
	if hinted := styled.Join(3, *last, say(styled.Code, text.UIEnterRuns, m.view.Lang)); hinted.Width() <= width {
		*last = hinted
	}
	return rows
}

// offer is the command that Enter on an empty line runs, if any.
func (m *model) offer() string {
	if m.view.Lesson == nil {
		return ""
	}
	return m.view.Lesson.Offer
}
