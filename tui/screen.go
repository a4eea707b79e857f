package tui

import (
	"image"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"keyfall/internal/styled"
	"keyfall/internal/text"
)

func (m *model) View() tea.View {
	if m.drawn == nil {
		c, cursor := m.draw()
		m.drag.mark(c)
		m.drawn = &tea.View{Content: c.Render(), Cursor: cursor, AltScreen: true, MouseMode: tea.MouseModeCellMotion}
	}
	return *m.drawn
}

func (m *model) draw() (canvas, *tea.Cursor) {
	c, l, lang := canvas{lipgloss.NewCanvas(m.size.X, m.size.Y), m.palette}, m.layout, m.view.Lang
	if tooSmall(m.size) {
		words := text.UITooSmall.With(text.N(m.size.X), text.N(m.size.Y), text.N(minWidth), text.N(minHeight))
		c.fill(c.Bounds(), paragraph(styled.Normal, words)(m.size.X, lang))
		return c, nil
	}
	if m.notice.words != nil {
		c.put(1, 0, say(styled.Warn, m.notice.words, lang).Cut(m.size.X-1))
	} else {
		c.put(0, 0, statusLine(m.view, m.size.X))
	}
	if l.help {
		c.put(1, m.size.Y-1, helpLine(m.offeredKeys(), m.size.X-1, lang))
	}
	home := l.console.Union(l.prompt)
	if m.cover != nil {
		c.outline(home)
		m.cover.draw(c, home, lang)
		return c, nil
	}

	c.outline(l.lesson, home, l.keys, l.mechanism)
	if !l.lesson.Empty() {
		m.lesson.draw(c, l.lesson, m.view)
	}
	row, column := m.promptRow(l.prompt.Dx())
	c.fill(l.prompt, []styled.Line{row})
	if !l.console.Empty() {
		m.drawConsole(c, l.console, row.Width())
	}
	if !l.keys.Empty() {
		m.keys.draw(c, l.keys, m.view, l.keys.Min.Y != l.lesson.Max.Y+1 || l.lesson.Empty())
	}
	switch {
	case l.mechanism.Empty():
	case m.keys.chosen:
		m.keys.drawStory(c, l.mechanism, lang)
	default:
		m.mechanism.draw(c, l.mechanism, m.view)
	}
	return c, tea.NewCursor(min(l.prompt.Min.X+column, l.prompt.Max.X-1), l.prompt.Min.Y)
}

func (m *model) drawConsole(c canvas, box image.Rectangle, promptWidth int) {
	lang := m.view.Lang
	rows, below := m.console.window(box.Size(), lang)
	foot := m.prompt.menu.rows(box.Size())
	if foot == nil && m.runner.slow() {
		foot = m.runner.progress(box.Dx(), lang)
	}
	if more := (&pager{below: below}).more(lang); below > 0 && foot == nil {
		// Where the eye is when the text runs out: beside the prompt, or else on the last row.
		if x := box.Max.X - more.Width(); box.Min.X+promptWidth+2 <= x {
			c.put(x, box.Max.Y, more)
		} else {
			last := &rows[len(rows)-1]
			*last = join(" ", last.Fit(box.Dx()-more.Width()-1), more)
		}
	}
	rows = append(rows, foot...)
	c.fill(box, rows[max(len(rows)-box.Dy(), 0):])
	if m.layout.lesson.Empty() { // else that border says what to do next
		c.label(box, box.Min.Y-1, say(styled.Strong, text.UIConsole, lang))
	}
}

// promptRow is the prompt, with what could follow the line in a fainter ink.
func (m *model) promptRow(width int) (row styled.Line, cursor int) {
	lang := m.view.Lang
	if m.prompt.search != nil {
		return m.prompt.search.row(width, lang)
	}
	sign := ""
	if m.view.DB != 0 {
		sign = "[" + text.N(m.view.DB).In(lang) + "]"
	}
	if m.view.InTransaction {
		sign += "(TX)"
	}
	row, cursor = m.prompt.row(styled.Of(styled.Current, sign+"> "), width)
	switch typed := m.prompt.Value(); {
	case typed != "":
		row = row.Add(styled.Dim, m.session.Hint(typed))
	case m.offer() != "":
		row = row.Add(styled.Dim, text.Plain(m.offer()).In(lang))
		if hint := say(styled.Good, text.UIEnterRuns, lang); row.Width()+3+hint.Width() <= width {
			row = join("   ", row, hint)
		}
	}
	return row, cursor
}
