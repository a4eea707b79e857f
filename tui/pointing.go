package tui

import (
	"image"
	"regexp"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"keyfall/internal/front/prompt"
	"keyfall/internal/repl"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// bareCommand is a colon command with nothing but flags, all of which are keyfall's own words.
var bareCommand = regexp.MustCompile(`^:[a-z]+( --[a-z]+)*$`)

// A placedLine is a line of the last frame, with the cell at which it starts.
type placedLine struct {
	at   image.Point
	line styled.Line
}

// spanAt is the span that was drawn at a cell, and the byte of its text that is there.
func (c canvas) spanAt(at image.Point) (span styled.Span, offset int) {
	for _, placed := range slices.Backward(*c.placed) { // A later line may cover an earlier one.
		column := at.X - placed.at.X
		if at.Y != placed.at.Y || column < 0 {
			continue
		}
		for _, span := range placed.line {
			width := styled.Width(span.Text)
			if column < width {
				return span, len(styled.Head(span.Text, column))
			}
			column -= width
		}
	}
	return styled.Span{}, 0
}

// lineAt is the command, or the answer, that is written at a cell, or empty.
func (m *model) lineAt(at image.Point) string {
	if m.runner.busy() || at.In(m.layout.prompt) {
		return ""
	}
	if letter := m.choiceAt(at); letter != "" {
		return letter
	}
	span, offset := m.canvas.spanAt(at)
	return prompt.CommandAt(m.session, span, offset)
}

// choiceAt is the letter of the question's choice that is written in a cell's row, or empty. It
// reads the rows as the tutor's questionRows lays them out.
func (m *model) choiceAt(at image.Point) string {
	box := m.layout.caption
	if !at.In(box) || m.cover != nil {
		return ""
	}
	for y := at.Y; y >= box.Min.Y; y-- {
		start, _ := m.canvas.spanAt(image.Pt(box.Min.X, y))
		letter, _, _ := strings.Cut(start.Text, ") ")
		if start.Role == styled.Strong && m.isChoice(letter) {
			return letter
		}
		if !strings.HasPrefix(start.Text, " ") { // A choice's later rows are indented.
			break
		}
	}
	return ""
}

func (m *model) isChoice(line string) bool {
	return line != "" && slices.Contains(m.view.OfferedLines(repl.Onward), line)
}

// putAtPrompt has a command wait for Enter. The command may be a stranger's, so it counts as
// pasted if it has an argument of its own.
func (m *model) putAtPrompt(command string) {
	if !m.prompt.empty() && m.prompt.text() != m.pointedAt {
		m.showNotice(text.UIPromptInUse)
		return
	}
	m.prompt.take()
	m.paste(prompt.Paste{Rest: command})
	if bareCommand.MatchString(command) || m.isChoice(command) {
		m.prompt.source = prompt.Typed
	}
	m.pointedAt = command
}

// typeOverPointed drops a clicked command when a new word is begun, since a click may have been meant
// only to focus the window. A space or an editing key goes on with the command.
func (m *model) typeOverPointed(key tea.KeyPressMsg) {
	if strings.TrimSpace(key.Text) != "" && m.pointedAt != "" && m.prompt.text() == m.pointedAt {
		m.prompt.take()
	}
	m.pointedAt = ""
}

// pagesAt is 1 on a count of the rows below, -1 on a count of those above, and 0 anywhere else.
func (c canvas) pagesAt(at image.Point) int {
	span, _ := c.spanAt(at)
	switch {
	case strings.HasPrefix(span.Text, "↓ ") && span.Role == styled.Warn:
		return 1
	case strings.HasPrefix(span.Text, "↑ ") && span.Role == styled.Dim:
		return -1
	}
	return 0
}

// turnPageAt scrolls the panel whose count was clicked. The caption has its count in the border above it.
func (m *model) turnPageAt(at image.Point) {
	by := m.canvas.pagesAt(at)
	switch l := m.layout; {
	case m.cover != nil:
		m.cover.move(by * l.console.Dy())
	case at.Y == l.caption.Min.Y-1:
		m.caption.scroll(by * l.caption.Dy())
	case at.Y == l.story.Max.Y:
		m.keys.pager.scroll(by * l.story.Dy())
	case by > 0:
		m.console.scroll(max(l.console.Dy()-1, 1))
	}
}
