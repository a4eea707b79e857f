package diagram

import "keyfall/internal/text/styled"

// DivideUp is how many groups of a size it takes to hold so many things.
func DivideUp(things, size int) int { return (things + size - 1) / max(size, 1) }

// Gap is the space between columns.
const Gap = 2

// Pad widens a line to width, and never cuts it.
func Pad(l styled.Line, width int) styled.Line { return l.Fit(max(width, l.Width())) }

// FirstFit is the first of the choices that is narrow enough, or nil.
func FirstFit(width int, choices ...styled.Line) styled.Line {
	for _, choice := range choices {
		if choice.Width() <= width {
			return choice
		}
	}
	return nil
}

// Flow sets entries side by side, and starts a new row where the next entry does not fit.
func Flow(width int, entries ...styled.Line) (rows []styled.Line) {
	for _, entry := range entries {
		if last := len(rows) - 1; last >= 0 && rows[last].Width()+Gap+entry.Width() <= width {
			rows[last] = styled.Join(Gap, rows[last], entry)
		} else {
			rows = append(rows, entry)
		}
	}
	return rows
}

// Recolour gives a whole line one colour.
func Recolour(l styled.Line, role styled.Role) styled.Line {
	if len(l) == 0 {
		return nil
	}
	return styled.Of(role, l.String())
}

// Extend appends spans to a line. It joins neighbours of one role, since a row can have a great many.
func Extend(line styled.Line, spans ...styled.Span) styled.Line {
	for _, span := range spans {
		if last := len(line) - 1; last >= 0 && line[last].Role == span.Role {
			line[last].Text += span.Text
		} else {
			line = append(line, span)
		}
	}
	return line
}

// Clip cuts a picture to its box. Every picture does so last.
func Clip(lines []styled.Line, width, height int) []styled.Line {
	lines = lines[:min(len(lines), max(height, 0))]
	for i, line := range lines {
		lines[i] = line.TrimRight().Cut(width)
	}
	return lines
}
