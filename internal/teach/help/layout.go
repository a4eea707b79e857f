package help

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// A tableRow is something to type, and what it is for.
type tableRow struct {
	name  string
	about text.Text
}

// table sets names beside what they are for, or above it where the column would be too narrow.
func table(rows []tableRow) text.Block {
	const widestName = 24
	const narrowestAbout = 18
	column := 0
	for _, row := range rows {
		if needs := ansi.StringWidth(row.name); needs <= widestName {
			column = max(column, needs+4)
		}
	}
	return func(width int, lang text.Lang) []styled.Line {
		column := column
		if column == 0 || width-column < narrowestAbout {
			column = 4
		}
		var lines []styled.Line
		for _, row := range rows {
			name := styled.Of(styled.Code, "  "+row.name)
			if name.Width()+2 > column {
				lines = append(lines, name.Wrap(width, 6)...)
				name = nil
			}
			for _, about := range styled.Of(styled.Normal, row.about.In(lang)).Wrap(width-column, 0) {
				lines = append(lines, append(name.Fit(column), about...))
				name = nil // Only the first row has the name.
			}
		}
		return lines
	}
}

// heading is a name and its syntax, broken between options where it can be.
func heading(name, syntax string) text.Block {
	return func(width int, _ text.Lang) []styled.Line {
		const hang = "   "
		var lines []styled.Line
		row := styled.Of(styled.Strong, name)
		breakable := strings.NewReplacer(" [", "\n [", "|", "\n|").Replace(" " + syntax)
		for piece := range strings.SplitSeq(breakable, "\n") {
			if row.Width()+len(piece) > width {
				lines = append(lines, row.Wrap(width, len(hang)+2)...)
				row = styled.Of(styled.Normal, hang)
			}
			row = row.Add(styled.Normal, piece)
		}
		return append(lines, row.Wrap(width, len(hang)+2)...)
	}
}

// prose indents the paragraphs of a text, and hangs the paragraphs that are items of a list.
func prose(words text.Text) text.Block {
	return func(width int, lang text.Lang) []styled.Line {
		var lines []styled.Line
		for part := range strings.SplitSeq(words.In(lang), "\n") {
			hang := len(text.Indent)
			if strings.HasPrefix(part, "- ") {
				hang += len("- ")
			} else if lines != nil {
				lines = append(lines, nil)
			}
			lines = append(lines, styled.Of(styled.Normal, string(text.Indent)+part).Wrap(width, hang)...)
		}
		return lines
	}
}

// footer ends a page with lines to try, and where to go on. Any part may be empty.
func footer(example []string, seeAlso, lesson string) text.Block {
	return func(width int, lang text.Lang) []styled.Line {
		widestLabel := max(ansi.StringWidth(text.HelpSeeAlso.In(lang)), ansi.StringWidth(text.HelpExample.In(lang)))
		column := len(text.Indent) + widestLabel + 2
		var lines []styled.Line
		add := func(label text.Text, commands ...string) {
			line := styled.Of(styled.Dim, string(text.Indent)+label.In(lang)).Fit(column)
			for i, command := range commands { // Each is a span of its own, since a click takes a span.
				if i > 0 {
					line = line.Add(styled.Dim, ", ")
				}
				line = line.Add(styled.Code, command)
			}
			lines = append(lines, line.Wrap(width, column+2)...)
		}
		var label text.Text = text.HelpExample
		for _, line := range example {
			add(label, line)
			label = text.Flush
		}
		var others []string
		for name := range strings.FieldsSeq(seeAlso) {
			others = append(others, "help "+name)
		}
		if others != nil {
			add(text.HelpSeeAlso, others...)
		}
		if lesson != "" {
			add(text.HelpLesson, ":lesson "+lesson)
		}
		return lines
	}
}
