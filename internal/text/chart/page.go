// Package chart has the parts that keyfall's pictures and reports are drawn with: bars, columns,
// percentages, names cut to fit, and a Page to set them on. Start at bars.go.
package chart

import (
	"cmp"
	"slices"
	"strings"

	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// A Page is a report that is being laid out from the top down, in one language. No line of a page
// is wider than the page.
type Page struct {
	Width int
	// ProseWidth keeps paragraphs narrower than a wide page. With 0 they take the whole width.
	ProseWidth int
	// SpareRows is how many rows the page's charts may grow by.
	SpareRows int
	Lang      text.Lang
	Lines     []styled.Line
}

// Words puts words into the page's language, to be a part of a row. It adds nothing to the page.
func (p *Page) Words(role styled.Role, words text.Text) styled.Line {
	return styled.Of(role, words.In(p.Lang))
}

// Row adds a row that has the parts side by side, and cuts it to fit. With no parts it is blank.
func (p *Page) Row(parts ...styled.Line) {
	p.Lines = append(p.Lines, slices.Concat(parts...).TrimRight().Cut(p.Width))
}

// Say adds a paragraph.
func (p *Page) Say(role styled.Role, words text.Text) { p.Wrap(p.Words(role, words), 0) }

// Warn adds a paragraph behind an exclamation mark, which stands out where there is no colour.
func (p *Page) Warn(words text.Text) {
	const mark = "! "
	p.Wrap(styled.Of(styled.Warn, mark+words.In(p.Lang)), len(mark))
}

// Wrap adds a paragraph whose rows after the first are indented.
func (p *Page) Wrap(paragraph styled.Line, indent int) {
	width := min(p.Width, cmp.Or(p.ProseWidth, p.Width))
	for _, line := range paragraph.Wrap(width, indent) {
		p.Row(line)
	}
}

// SideBySide sets two blocks next to each other. The right block starts at the given column.
func SideBySide(left, right []styled.Line, column int) []styled.Line {
	lines := make([]styled.Line, max(len(left), len(right)))
	copy(lines, left)
	for i := range lines {
		lines[i] = lines[i].Fit(column)
		if i < len(right) {
			lines[i] = append(lines[i], right[i]...)
		}
	}
	return lines
}

// Verbatim gives the lines of JSON or CSV as they are. A program reads them, so none is cut or wrapped.
func Verbatim(data string) []styled.Line {
	var lines []styled.Line
	for row := range strings.Lines(data) {
		lines = append(lines, styled.Of(styled.Normal, strings.TrimSuffix(row, "\n")))
	}
	return lines
}

// Rows adds rows that have been laid out elsewhere.
func (p *Page) Rows(rows []styled.Line) {
	for _, row := range rows {
		p.Row(row)
	}
}

// Section adds a blank row, unless the page is still empty.
func (p *Page) Section() {
	if len(p.Lines) > 0 {
		p.Row()
	}
}
