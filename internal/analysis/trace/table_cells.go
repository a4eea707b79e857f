package trace

import (
	"bufio"
	"encoding/csv"
	"errors"
	"slices"
	"strings"

	"keyfall/internal/redis/rediscli"
	"keyfall/internal/text"
)

// A separator cuts a row into cells.
type separator struct {
	mark   rune         // A space stands for any run of spaces and tabs.
	buffer bufio.Reader // Package csv would otherwise make a buffer for each row.
}

// separators lists first the marks that are least likely to stand inside a cell.
func separators() []*separator {
	return []*separator{{mark: '\t'}, {mark: ';'}, {mark: ','}, {mark: ' '}}
}

func (s *separator) cells(row string) (cells []string, err error) {
	switch quoted := strings.Contains(row, `"`); {
	case s.mark == ' ' && quoted:
		cells, err = rediscli.Split(row)
	case s.mark == ' ':
		cells = strings.Fields(row)
	case quoted:
		cells, err = s.readCSV(row, false)
		if errors.Is(err, csv.ErrBareQuote) {
			cells, err = s.readCSV(row, true)
		}
	default:
		cells = strings.Split(row, string(s.mark))
	}
	if err != nil {
		return nil, text.LabRowQuotes.With()
	}
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	return cells, nil
}

func (s *separator) readCSV(row string, lazyQuotes bool) ([]string, error) {
	s.buffer.Reset(strings.NewReader(strings.TrimRight(row, " ")))
	reader := csv.NewReader(&s.buffer)
	reader.Comma = s.mark
	reader.LazyQuotes = lazyQuotes
	reader.TrimLeadingSpace = s.mark != '\t'
	return reader.Read()
}

// grid cuts all rows. A row that cannot be cut has no cells.
func (s *separator) grid(rows []string) [][]string {
	grid := make([][]string, len(rows))
	for i, row := range rows {
		grid[i], _ = s.cells(row)
	}
	return grid
}

// usualWidth is the number of cells that most rows have. In a tie, the rows further down win.
func usualWidth(grid [][]string) (width int) {
	rows := map[int]int{}
	for _, cells := range grid {
		rows[len(cells)]++
		if rows[len(cells)] >= rows[width] {
			width = len(cells)
		}
	}
	return width
}

// separatorOf is the first separator that gives the rows columns, or nil.
func separatorOf(rows []string) *separator {
	for _, s := range separators() {
		if usualWidth(s.grid(rows)) > 1 {
			return s
		}
	}
	return nil
}

// isEmptyRow recognises a spreadsheet's ",,," and the rule under a header.
func isEmptyRow(row string) bool { return strings.Trim(row, " \t,;\"-=+|") == "" }

// showColumns numbers the cells of the first full row.
func showColumns(rows []string) text.Text {
	const mostShown = 20
	cells := []string{strings.TrimSpace(rows[0])}
	if s := separatorOf(rows); s != nil {
		grid := s.grid(rows)
		width := usualWidth(grid)
		at := slices.IndexFunc(grid, func(cells []string) bool { return len(cells) == width && cells[1] != "" })
		cells = grid[max(at, 0)]
	}
	var shown []text.Text
	for i, cell := range cells[:min(len(cells), mostShown)] {
		shown = append(shown, text.LabColumn.With(text.N(i+1), text.Key(cell)))
	}
	if len(cells) > mostShown {
		shown = append(shown, text.Plain("…"))
	}
	return text.List(shown...)
}
