package tui

import (
	"slices"

	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// say is some words as one line, in one role.
func say(role styled.Role, words text.Text, lang text.Lang) styled.Line {
	return styled.Of(role, words.In(lang))
}

// paragraph is some words as a block, which wraps them to any width.
func paragraph(role styled.Role, words text.Text) text.Block {
	return func(width int, lang text.Lang) []styled.Line { return say(role, words, lang).Wrap(width, 0) }
}

// A labelled is a row of two columns: a label, and the words that follow the label.
type labelled struct{ label, words styled.Line }

// flow fills rows with items, and breaks only an item that is wider than a row.
func flow(items []styled.Line, width int) []styled.Line {
	var rows []styled.Line
	for _, row := range diagram.Flow(width, items...) {
		rows = append(rows, row.Wrap(width, 0)...)
	}
	return rows
}

// columns lines up what follows each label.
func columns(pairs []labelled, width int) []styled.Line {
	indent := 0
	for _, pair := range pairs {
		indent = max(indent, pair.label.Width()+2)
	}
	var rows []styled.Line
	for _, pair := range pairs {
		row := slices.Concat(pair.label.Fit(indent), pair.words)
		rows = append(rows, row.Wrap(width, indent)...)
	}
	return rows
}

func clamp(n, least, most int) int { return max(min(n, most), least) }
