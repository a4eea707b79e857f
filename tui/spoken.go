package tui

import (
	"image"
	"regexp"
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

// spokenTask is the last block of a task's caption, which says what is still to be done.
func (m *model) spokenTask() string {
	caption := m.view.Caption
	if caption == nil || !caption.Task {
		return ""
	}
	return spoken(caption.Body[len(caption.Body)-1](spokenWidth, m.view.Lang))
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

// spokenPanel is the words and the figures of the picture in sight, or else of the keys.
func (m *model) spokenPanel() string {
	box := m.layout.mechanism
	if box.Empty() || m.mechanism.vacant() {
		box = m.layout.keys
	}
	box.Min.X-- // The keys have their marks in the margin.
	var rows []styled.Line
	for _, placed := range *m.canvas.placed {
		if placed.at.In(box) {
			rows = append(rows, placed.line)
		}
	}
	return spoken(rows)
}

// drawn matches the bars and the lines of a chart, which a screen reader would spell out.
var drawn = regexp.MustCompile(`[─-◿]+|[!_·]{4,}`)

func spoken(rows []styled.Line) string {
	var words []string
	for _, row := range rows[:min(len(rows), spokenRows)] {
		if left := strings.Fields(drawn.ReplaceAllString(row.String(), " ")); len(left) > 0 {
			words = append(words, strings.Join(left, " "))
		}
	}
	return strings.Join(words, "\n")
}
