package diagram

import (
	"slices"

	"keyfall/internal/styled"
	"keyfall/internal/text"
)

// A row is the cells of one row of a table.
type row []styled.Line

// A table lines up rows in columns, and scrolls to keep one of them in sight.
type table struct {
	pen
	heading row // a single cell stands over all the columns
	rows    []row
	room    []row // not shown, but the columns are wide enough for them, so steps do not jump
	right   []int // the columns that are aligned right
	focus   int   // the row to keep in sight
	marked  bool  // it is the row at work
	unheld  int   // rows that the event did not keep
}

const (
	markWidth = 2
	// narrowest is the width below which a column is not squeezed.
	narrowest = 8
	// longTable is the height from which "+N more" has a row of its own.
	longTable = 8
)

func (t table) naturalWidths() []int {
	all := slices.Concat(t.rows, t.room)
	if len(t.heading) > 1 {
		all = append(all, t.heading)
	}
	var widths []int
	for _, r := range all {
		for i, cell := range r {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], cell.Width())
		}
	}
	return widths
}

func totalWidth(widths []int) int {
	total := markWidth - gap
	for _, w := range widths {
		if w > 0 {
			total += w + gap
		}
	}
	return total
}

// width is what the table takes if nothing is cut.
func (t table) width() int { return totalWidth(t.naturalWidths()) }

func (t table) draw(width, height int) []styled.Line {
	if len(t.rows) == 0 {
		return nil
	}
	widths := t.naturalWidths()
	for totalWidth(widths) > width && slices.Max(widths) > narrowest {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
	var lines []styled.Line
	if len(t.heading) > 0 && height > 1 {
		heading := slices.Concat(styled.Spaces(markWidth), t.heading[0])
		if len(t.heading) > 1 {
			heading = t.line(t.heading, widths, false)
		}
		lines = append(lines, heading)
	}
	headed := len(lines) > 0
	shown := min(height-len(lines), len(t.rows))
	if height >= longTable && shown < len(t.rows)+t.unheld {
		shown = min(shown, height-len(lines)-1)
	}
	first := min(max(t.focus-shown/2, 0), len(t.rows)-shown)
	for i := first; i < first+shown; i++ {
		lines = append(lines, t.line(t.rows[i], widths, t.marked && i == t.focus))
	}

	hidden := len(t.rows) + t.unheld - shown
	if hidden == 0 || height == 1 {
		return lines
	}
	more := t.dim(text.PicMore.With(text.N(hidden)))
	if len(lines) < height {
		return append(lines, slices.Concat(styled.Spaces(markWidth), more))
	}
	// In a low box the count shares a row: the last if it has room, else the heading.
	at := len(lines) - 1
	if headed && lines[at].Width()+gap+more.Width() > width {
		at = 0
	}
	lines[at] = styled.Spread(lines[at], more, gap, min(width, max(totalWidth(widths), lines[at].Width())+gap+more.Width()))
	return lines
}

func (t table) line(r row, widths []int, marked bool) styled.Line {
	var cells []styled.Line
	for i, cell := range r {
		switch {
		case widths[i] == 0:
		case slices.Contains(t.right, i):
			cells = append(cells, cell.Cut(widths[i]).AlignRight(widths[i]))
		default:
			cells = append(cells, cell.Fit(widths[i]))
		}
	}
	mark := styled.Spaces(markWidth)
	if marked {
		mark = styled.Of(styled.Current, "> ")
	}
	return slices.Concat(mark, styled.Join(gap, cells...)).TrimRight()
}

// sideBySide sets two blocks next to each other, the second from column at.
func sideBySide(left, right []styled.Line, at int) []styled.Line {
	lines := make([]styled.Line, max(len(left), len(right)))
	copy(lines, left)
	for i := range lines {
		if lines[i] = lines[i].Fit(at); i < len(right) {
			lines[i] = append(lines[i], right[i]...)
		}
	}
	return lines
}
