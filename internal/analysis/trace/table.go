package trace

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"keyfall/internal/text"
)

// A KeyColumn is what --key-column asks for: a heading or a number from 1.
type KeyColumn struct {
	heading string
	number  int
}

// ParseKeyColumn reads the value of --key-column.
func ParseKeyColumn(word string) (KeyColumn, error) {
	word = strings.TrimSpace(word)
	switch n, err := strconv.Atoi(word); {
	case err == nil && n > 0:
		return KeyColumn{number: n}, nil
	case err == nil, word == "":
		return KeyColumn{}, text.LabBadKeyColumn.With(text.Key(word))
	}
	return KeyColumn{heading: word}, nil
}

// A table is a trace with columns, of which one holds the keys.
type table struct {
	*separator
	column, width int
	header        string
}

// key is the key in a row. It is empty for a row that has no key, such as a total.
func (t *table) key(row string) (string, error) {
	cells, err := t.cells(row)
	for len(cells) > t.width && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	switch {
	case err != nil || len(cells) <= t.column:
		return "", err
	// A separator inside a cell moves the cells after it, and between spaces so does an empty cell.
	case len(cells) > t.width, t.mark == ' ' && len(cells) < t.width:
		return "", text.LabRowWidth.With(text.N(len(cells)), text.N(t.width))
	}
	return cells[t.column], nil
}

// maxTitleRows is how many rows may stand above a header.
const maxTitleRows = 20

// findTable looks at the first rows of a trace, and says how many of them are above the keys. It
// returns no table for a list of keys.
func findTable(rows []string, want KeyColumn) (t *table, above int, err error) {
	if want.number > 0 {
		return tableByNumber(rows, want.number-1)
	}
	heading := cmp.Or(want.heading, "key")
	for _, s := range separators() {
		if s.mark == ' ' { // A lone heading comes first, since a title's words would pass for cells.
			if at := loneHeading(rows, heading); at >= 0 {
				return nil, at + 1, nil
			}
		}
		grid := s.grid(rows)
		if at := s.headerRow(grid, heading); at >= 0 {
			t = &table{
				separator: s,
				column:    columnHeaded(grid[at], heading),
				width:     len(grid[at]),
				header:    strings.TrimSpace(rows[at]),
			}
			return t, at + 1, nil
		}
	}
	if want.heading != "" {
		return nil, 0, text.LabNoSuchColumn.With(text.Key(want.heading), showColumns(rows))
	}
	return nil, 0, nil
}

func columnHeaded(cells []string, heading string) int {
	return slices.IndexFunc(cells, func(cell string) bool { return strings.EqualFold(cell, heading) })
}

// isFigure recognises a number, a date or a time, which a header does not hold.
var isFigure = regexp.MustCompile(`^\d[\d.,:/ TZ+-]*$`).MatchString

// headerRow is the row near the top that has the heading and fits the rows under it, or -1.
func (s *separator) headerRow(grid [][]string, heading string) int {
	var found []int
	for i, cells := range grid {
		if len(cells) > 1 && columnHeaded(cells, heading) >= 0 && !slices.ContainsFunc(cells, isFigure) {
			found = append(found, i)
		}
	}
	// The heading may be in a title too, or come again after many rows. If it is all over, it is part of keys.
	if len(found) > 2+len(grid)/50 {
		return -1
	}
	at := -1
	for _, i := range found {
		width := usualWidth(grid[i+1:])
		fits := width == len(grid[i]) || s.mark != ' ' && width != 1
		if i <= maxTitleRows && fits && (at < 0 || !slices.ContainsFunc(slices.Concat(grid[at:i]...), isFigure)) {
			at = i
		}
	}
	return at
}

// loneHeading is the row that heads a file of one column, or -1. A key may be called "key" too, so
// it must come only once, with nothing but titles above it.
func loneHeading(rows []string, heading string) int {
	is := func(row string) bool { return strings.EqualFold(strings.Trim(row, " \t\""), heading) }
	isKey := func(row string) bool { return !strings.ContainsFunc(strings.TrimSpace(row), isTitleMark) }
	at := slices.IndexFunc(rows, is)
	if at < 0 || at > maxTitleRows || slices.ContainsFunc(rows[:at], isKey) || slices.ContainsFunc(rows[at+1:], is) {
		return -1
	}
	return at
}

// isTitleMark counts Chinese, whose titles have no spaces.
func isTitleMark(r rune) bool { return r == ' ' || unicode.Is(unicode.Han, r) }

// tableByNumber is findTable for a column that was given by its place, counted from 0.
func tableByNumber(rows []string, column int) (t *table, above int, err error) {
	s := separatorOf(rows)
	if s == nil && column == 0 {
		return nil, loneHeading(rows, "key") + 1, nil
	}
	var grid [][]string
	if s != nil {
		grid = s.grid(rows)
	}
	t = &table{separator: s, column: column, width: usualWidth(grid)}
	if column >= t.width {
		return nil, 0, text.LabNoSuchColumn.With(text.N(column+1), showColumns(rows))
	}
	for at := range grid[:min(len(grid), maxTitleRows+1)] {
		if isHeader(grid, at) {
			t.header = strings.TrimSpace(rows[at])
			return t, at + 1, nil
		}
	}
	// What is above the first row of data is a title. A broken row is data, so that it gets its error.
	above = slices.IndexFunc(grid, func(cells []string) bool {
		return len(cells) == t.width || cells == nil ||
			s.mark != ' ' && len(cells) > 1 && slices.ContainsFunc(cells, isFigure)
	})
	return t, min(above, maxTitleRows), nil
}

// isHeader tells a header whose headings are not known: it has "key", or a word where the next
// rows have figures. No row above it is a row of data.
func isHeader(grid [][]string, at int) bool {
	row, below := grid[at], grid[at+1:]
	filled := slices.DeleteFunc(slices.Clone(row), func(cell string) bool { return cell == "" })
	if len(filled) < 2 || slices.ContainsFunc(row, isFigure) || len(below) == 0 {
		return false
	}
	if at > 0 && len(grid[at-1]) == len(row) && !slices.Contains(grid[at-1], "") && slices.ContainsFunc(grid[at-1], isFigure) {
		return false
	}
	figureUnder := slices.IndexFunc(below[0], isFigure)
	headedKey := columnHeaded(row, "key") >= 0 && columnHeaded(below[0], "key") < 0
	return headedKey || figureUnder >= 0 && figureUnder < len(row)
}
