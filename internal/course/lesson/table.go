package lesson

import (
	"regexp"
	"strings"

	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

const (
	columnGap = 2
	// maxLabel bounds a heading that a list repeats for every row.
	maxLabel = 24
)

// A table is rows of cells, of which the first holds the headings.
type table struct {
	rows  [][]styled.Line
	right []bool // Each column is either set to the right or not.
}

var (
	tableRule = regexp.MustCompile(`^\s*\|?\s*:?-+:?\s*(\|\s*:?-+:?\s*)*\|?$`)
	tableCell = regexp.MustCompile(`((?:\\.|[^|])*)\|`)
)

func startsTable(lines []string) bool {
	if len(lines) < 2 {
		return false
	}
	return strings.Contains(lines[0], "|") && strings.Contains(lines[1], "|") && tableRule.MatchString(lines[1])
}

// cells cuts a row at each bar that has no backslash before it. The outer bars are optional.
func cells(row string) []string {
	row = strings.TrimPrefix(strings.TrimSpace(row), "|")
	if !strings.HasSuffix(row, "|") || strings.HasSuffix(row, `\|`) {
		row += " |"
	}
	var all []string
	for _, found := range tableCell.FindAllStringSubmatch(row, -1) {
		all = append(all, strings.TrimSpace(strings.ReplaceAll(found[1], `\|`, "|")))
	}
	return all
}

// table reads the table that the lines start with. It returns nil if the lines start with no table.
func (r *reader) table(first int, lines []string) *table {
	if !startsTable(lines) {
		return nil
	}
	t := new(table)
	for i, line := range lines {
		if !strings.Contains(line, "|") {
			break
		}
		if i == 1 {
			for _, dashes := range cells(line) {
				t.right = append(t.right, strings.HasSuffix(dashes, ":") && !strings.HasPrefix(dashes, ":"))
			}
			continue
		}
		var row []styled.Line
		for _, cell := range cells(line) {
			row = append(row, r.paragraph(first+i, cell).Words)
		}
		if i > 0 && len(row) > len(t.rows[0]) {
			r.warn(first+i, text.LessonExtraCells)
		}
		t.rows = append(t.rows, row)
	}
	return t
}

// layOut sets the table in columns or, where those do not fit, as a list with an item for each row.
func (t *table) layOut(width int) []styled.Line {
	var widths []int
	for _, row := range t.rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], cell.Width())
		}
	}
	var lines []styled.Line
	for n, row := range t.rows {
		var line styled.Line
		for i, cell := range row {
			if n == 0 {
				cell = styled.Of(styled.Strong, cell.String())
			}
			if i < len(t.right) && t.right[i] {
				cell = cell.AlignRight(widths[i])
			}
			line = append(line, cell.Fit(widths[i]+columnGap)...)
		}
		line = line.TrimRight()
		if line.Width() > width {
			return t.asList().Rows(width)
		}
		lines = append(lines, line)
	}
	return lines
}

// asList names each cell after its column.
func (t *table) asList() Prose {
	var items Prose
	headings := t.rows[0]
	for _, row := range t.rows[min(1, len(t.rows)-1):] {
		var words styled.Line
		for i, cell := range row {
			if i > 0 {
				words = words.Add(styled.Dim, "; ")
			}
			if i < len(headings) && headings[i] != nil && len(t.rows) > 1 {
				words = words.Add(styled.Dim, headings[i].Cut(maxLabel).String()+": ")
			}
			words = append(words, cell...)
		}
		items = append(items, Paragraph{Bullet: "- ", Words: words})
	}
	return items
}

// words is the table on one line.
func (t *table) words() styled.Line { return styled.Of(styled.Normal, t.asList().String()) }
