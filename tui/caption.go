package tui

import (
	"image"
	"slices"
	"strings"

	"keyfall/internal/repl"
	"keyfall/internal/teach/tabs"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// captionPanel shows the words of the lesson, the talk or the demo that is open.
type captionPanel struct {
	pager
	seen   repl.Caption // The caption at the last look.
	panel  string       // The panel that the caption asks for, until the learner turns to another.
	turned bool         // The learner has asked for a panel, since the caption last changed.
}

// followCaption has the panels keep up with the activity.
func (m *model) followCaption() {
	now := m.view.Caption
	if now == nil {
		m.caption = captionPanel{}
		return
	}
	seen := m.caption.seen
	m.caption.seen = *now
	moved := now.Page != seen.Page
	if moved || now.Revision != seen.Revision {
		m.caption.top = 0
		m.caption.turned = false
	}
	if moved || now.Panel != seen.Panel {
		m.turnTo(now.Panel)
	}
	if t := m.mechanism.tab(); now.Question && t.phase == finished {
		t.end(past) // The picture would pass for the answer.
	}
	if moved {
		*m.welcome = entry{} // The welcome would compete with the caption.
		m.console.toEnd()    // A chart from the step before gives the panels their room back.
	}
	if moved && now.StepsApart {
		m.console.add(stepRule(now.Step))
	}
}

// captionChoosesPanel says whether the activity chooses what is in sight. If not, the panels follow what happens.
func captionChoosesPanel(v repl.View) bool { return v.Caption != nil && v.Caption.Panel != "" }

// stepRule sets a step's results apart from those of the step before.
func stepRule(step int) *entry {
	return &entry{weight: 1, prose: []text.Block{func(width int, lang text.Lang) []styled.Line {
		rule := styled.Of(border, "╌╌ ").Add(styled.Dim, text.UIStepAlone.With(text.N(step)).In(lang)+" ")
		return []styled.Line{rule.Add(border, strings.Repeat("╌", max(width-rule.Width(), 0)))}
	}}}
}

func (p *captionPanel) rows(v repl.View, width int) []styled.Line {
	return text.LayOut(v.Caption.Body, width, v.Lang)
}

func (p *captionPanel) draw(c canvas, box image.Rectangle, v repl.View) {
	caption := v.Caption
	lang := v.Lang
	c.fill(box, p.window(p.rows(v, box.Dx()), box.Dy()))

	place := say(styled.Dim, text.UIStep.With(text.N(caption.Step), text.N(caption.Steps)), lang)
	right := styled.Join(2, c.more(p.pager, lang), place)
	room := box.Dx() - right.Width() - 5
	heading := say(styled.Strong, caption.Heading, lang)
	title := append(say(styled.Dim, caption.Title, lang).Add(styled.Dim, " · "), heading...)
	if title.Width() > room {
		title = heading.Cut(room)
	}
	c.label(box, box.Min.Y-1, title, right)

	if caption.Next != nil && !c.noKeyboard {
		drawOffers(c, box, v)
	}
}

// drawOffers says under the caption what to do next, with as many of its commands as there is room for.
func drawOffers(c canvas, box image.Rectangle, v repl.View) {
	var commands styled.Line
	if help := v.OfferedLines(repl.TaskHelp); help != nil {
		commands = styled.Of(styled.Code, strings.Join(help, " "))
	}
	next := styled.Of(styled.Code, "→ "+v.Caption.Next.In(v.Lang)).Cut(box.Dx() - commands.Width() - 4)
	fullestFirst := []styled.Line{commands}
	for _, command := range v.OfferedLines(repl.Backward, repl.Exit, repl.Other) {
		commands = styled.Join(1, commands, styled.Of(styled.Dim, command))
		fullestFirst = slices.Insert(fullestFirst, 0, commands)
	}
	c.label(box, box.Max.Y, next, fullestFirst...)
}

// turnTo brings a panel into sight beside the caption.
func (m *model) turnTo(panel string) {
	m.caption.panel = panel
	if tabs.Find(panel) != nil {
		m.mechanism.turnTo(panel)
	}
}
