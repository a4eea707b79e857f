package tui

import (
	"image"

	"keyfall/internal/diagram"
	"keyfall/internal/repl"
	"keyfall/internal/styled"
	"keyfall/internal/text"
)

// lessonPanel shows the step that the learner is at.
type lessonPanel struct {
	pager
	seen  repl.LessonView
	panel repl.Panel // the step's, until the learner turns to another
}

// follow keeps up with the lesson, and says whether it has come to another step or panel.
func (l *lessonPanel) follow(now *repl.LessonView) (turned bool) {
	if now == nil {
		*l = lessonPanel{}
		return false
	}
	moved := now.ID != l.seen.ID || now.Step != l.seen.Step
	if moved || now.Revision != l.seen.Revision {
		l.top = 0
	}
	turned, l.seen = moved || now.Panel != l.seen.Panel, *now
	return turned
}

func (l *lessonPanel) rows(v repl.View, width int) []styled.Line {
	return layOut(v.Lesson.Body, width, v.Lang)
}

func (l *lessonPanel) draw(c canvas, box image.Rectangle, v repl.View) {
	lesson, lang := v.Lesson, v.Lang
	c.fill(box, l.window(l.rows(v, box.Dx()), box.Dy()))

	place := say(styled.Dim, text.UIStep.With(text.N(lesson.Step), text.N(lesson.Steps)), lang)
	right, heading := join("  ", l.more(lang), place), say(styled.Strong, lesson.Heading, lang)
	room, title := box.Dx()-right.Width()-5, join(" · ", say(styled.Dim, lesson.Title, lang), heading)
	if title.Width() > room {
		title = heading.Cut(room)
	}
	c.label(box, box.Min.Y-1, title, right)

	aids := styled.Of(styled.Dim, ":hint :solution")
	if lesson.Task {
		aids[0].Role = styled.Code
	}
	var next styled.Line
	if lesson.Next != nil {
		next = styled.Of(styled.Good, "→ "+lesson.Next.In(lang)).Cut(box.Dx() - aids.Width() - 4)
	}
	c.label(box, box.Max.Y, next, aids.Add(styled.Dim, " :back :leave"), aids.Add(styled.Dim, " :back"), aids)
}

var lessonTabs = map[repl.Panel]diagram.Mechanism{
	repl.ExpiryPanel: diagram.Expiry, repl.EvictionPanel: diagram.Eviction, repl.SortPanel: diagram.Sort,
}

// turnTo brings one of a lesson's panels into sight.
func (m *model) turnTo(panel repl.Panel) {
	m.lesson.panel = panel
	if mechanism, ok := lessonTabs[panel]; ok {
		m.mechanism.turnTo(mechanism)
	}
}

// offer is the command that Enter on an empty line runs, if any.
func (m *model) offer() string {
	if m.view.Lesson == nil {
		return ""
	}
	return m.view.Lesson.Offer
}
