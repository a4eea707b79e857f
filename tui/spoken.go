package tui

import (
	"image"
	"strings"

	"keyfall/internal/text/styled"
)

// What a screen reader is given. The width keeps a paragraph in one piece.
const (
	spokenWidth   = 500
	spokenRows    = 40
	spokenEntries = 3 // A lesson's answer and its remarks follow the reply, as entries of their own.
)

func (m *model) spokenCaption() string {
	caption := m.view.Caption
	if caption == nil {
		return ""
	}
	heading := say(styled.Strong, caption.Heading, m.view.Lang)
	return spoken(append([]styled.Line{heading}, m.caption.rows(m.view, spokenWidth)...))
}

// spokenReply is what came of the learner's latest lines. What time does meanwhile is left out,
// since that may never stop.
func (m *model) spokenReply() string {
	own := m.console.own
	var rows []styled.Line
	for _, e := range own[max(len(own)-spokenEntries, 0):] {
		rows = append(rows, e.layOut(viewport{size: image.Pt(spokenWidth, spokenRows), lang: m.view.Lang})...)
	}
	return spoken(rows)
}

func spoken(rows []styled.Line) string {
	var words []string
	for _, row := range rows[:min(len(rows), spokenRows)] {
		words = append(words, strings.Join(strings.Fields(row.String()), " "))
	}
	return strings.TrimSpace(strings.Join(words, "\n"))
}
