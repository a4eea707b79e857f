package tui

import (
	"image"
	"regexp"
	"slices"

	"keyfall/internal/front/prompt"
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

// takeCommandAt puts the command that is written at a cell at the prompt, and says whether there was one.
// The command waits for Enter. It may be a stranger's, so it counts as pasted if it has an argument of its own.
func (m *model) takeCommandAt(at image.Point) (found bool) {
	if m.runner.busy() || at.In(m.layout.prompt) {
		return false
	}
	span, offset := m.canvas.spanAt(at)
	command := prompt.CommandAt(m.session, span, offset)
	if command == "" {
		return false
	}
	if !m.prompt.empty() && m.prompt.text() != m.pointedAt {
		m.showNotice(text.UIPromptInUse)
		return true
	}
	m.prompt.take()
	m.paste(prompt.Paste{Rest: command})
	if bareCommand.MatchString(command) {
		m.prompt.source = prompt.Typed
	}
	m.pointedAt = command
	return true
}
