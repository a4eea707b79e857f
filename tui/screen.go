package tui

import (
	"image"

	tea "charm.land/bubbletea/v2"

	"keyfall/internal/front/prompt"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// View draws the screen, unless the last frame still holds.
func (m *model) View() tea.View {
	if m.drawn == nil {
		cursor := m.draw()
		m.drag.mark(m.canvas)
		m.drawn = &tea.View{
			Content:   m.canvas.render(),
			Cursor:    cursor,
			AltScreen: true,
			MouseMode: tea.MouseModeCellMotion,
		}
		if m.showControls != nil {
			m.showControls(m.controls())
		}
	}
	return *m.drawn
}

// draw fills the canvas, and returns the cursor, or nil if the prompt is not in sight.
func (m *model) draw() *tea.Cursor {
	c := m.canvas
	c.noKeyboard = m.noKeyboard
	l := m.layout
	lang := m.view.Lang
	c.wipe()
	if tooSmall(m.size) {
		words := text.UITooSmall.With(text.N(m.size.X), text.N(m.size.Y), text.N(minWidth), text.N(minHeight))
		c.fill(c.Bounds(), paragraph(styled.Normal, words)(m.size.X, lang))
		return nil
	}
	if m.notice.words != nil {
		c.put(1, 0, say(styled.Warn, m.notice.words, lang).Cut(m.size.X-1))
	} else {
		c.put(0, 0, statusLine(m.view, m.scene().Past, m.size.X))
	}
	if l.bindingsRow {
		c.put(1, m.size.Y-1, c.bindingsRow(m.offeredKeys(), m.size.X-1, lang))
	}
	// The prompt shares a border with the console, or with the story that has taken the console's place.
	home := l.console.Union(l.prompt)
	story := l.story
	if l.console.Empty() {
		home = story.Union(l.prompt)
		story = image.Rectangle{}
	}
	if m.cover != nil {
		c.outline(home)
		m.cover.draw(c, home, lang)
		return nil
	}

	c.outline(l.caption, home, l.keysWithCounts(), story, l.mechanism)
	if !l.caption.Empty() {
		m.caption.draw(c, l.caption, m.view)
	}
	promptWidth, column := m.drawPrompt(c, l.prompt)
	if !l.console.Empty() {
		m.drawConsole(c, l.console, promptWidth)
	}
	if !l.keys.Empty() {
		underCaption := !l.caption.Empty() && l.keys.Min.Y == l.caption.Max.Y+1
		m.drawKeys(c, l.keys, m.scene(), !underCaption)
	}
	if !l.story.Empty() {
		m.keys.drawStory(c, l.story, lang)
	}
	if !l.mechanism.Empty() {
		m.drawMechanism(c, l.mechanism)
	}
	return tea.NewCursor(min(l.prompt.Min.X+column, l.prompt.Max.X-1), l.prompt.Min.Y)
}

func (m *model) drawConsole(c canvas, box image.Rectangle, promptWidth int) {
	lang := m.view.Lang
	rows, below := m.console.window()
	foot := m.prompt.menu.rows(box.Size())
	if foot == nil && m.runner.slow() {
		foot = m.runner.progress(box.Dx(), lang, m.noKeyboard)
	}
	if below > 0 && foot == nil {
		// The count goes where the eye is when the text runs out: beside the prompt, or else on the last row.
		more := c.moreBelow(below, lang)
		if x := box.Max.X - more.Width(); box.Min.X+promptWidth+2 <= x {
			c.put(x, box.Max.Y, more)
		} else {
			last := &rows[len(rows)-1]
			*last = styled.Join(1, last.Fit(box.Dx()-more.Width()-1), more)
		}
	}
	rows = append(rows, foot...)
	c.fill(box, rows[max(len(rows)-box.Dy(), 0):])
	if m.layout.caption.Empty() { // Under a caption, the border says what to do next.
		c.label(box, box.Min.Y-1, say(styled.Strong, text.UIConsole, lang))
	}
}

// drawPrompt shows the line with what could follow it in a fainter ink, and returns the
// width of the row and the cursor's column.
func (m *model) drawPrompt(c canvas, box image.Rectangle) (width, cursor int) {
	before, after := m.prompt.halves()
	hint := prompt.Hint(m.session, before+after)
	row, cursor := prompt.Row(m.sign(), before, after, hint, box.Dx())
	rows := []styled.Line{row}
	if offered := m.offerRows(box.Dx()); offered != nil {
		rows = offered
	} else if m.prompt.search != nil {
		rows[0], cursor = searchRow(m.prompt.search, box.Dx(), m.view.Lang)
	}
	c.fill(box, rows)
	return rows[0].Width(), cursor
}

func (m *model) sign() styled.Line { return styled.Of(styled.Strong, prompt.Sign("", m.view)) }
