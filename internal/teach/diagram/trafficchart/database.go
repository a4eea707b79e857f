package trafficchart

import (
	"cmp"

	"keyfall/internal/sim/traffic"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// highestLimit is the highest that the database has, or had in any column. It is 0 if there is none.
func (f *trafficFrame) highestLimit() int64 { return int64(max(f.all.Limit, f.DBLimit)) }

// database has the queries that were answered below the limit's line, and those that were refused
// above it. The line stands for the limit that each column had at its own time.
func (f *trafficFrame) database() []styled.Line {
	figure := f.figure(text.PicPeak, text.PicPerSecond.With(text.N(f.last.Queries)), text.N(f.shown.PeakQueries), f.shown.PeakQueries > f.last.Queries)
	rows, highest := f.rows[databaseRows], f.highestLimit()
	if highest == 0 || rows < 2 {
		top := max(f.all.PeakQueries, f.quietLoad())
		return f.beside(text.PicTrafficDB, f.band(databaseRows, styled.Warn, func(c traffic.Figures) float64 { return chart.Share(c.PeakQueries, top) }), figure)
	}
	above := rows / 2
	below := rows - above
	mostOver := max(f.all.PeakRefused, f.all.PeakQueries-highest)
	over := f.bars(above, 8*above-2, styled.Bad, func(c traffic.Figures) float64 {
		// The scale goes by the column's own limit, so that raising the limit does not flatten an old overload.
		top := max(mostOver, cmp.Or(int64(c.Limit), highest)*int64(above)/int64(below))
		if c.Limit == 0 {
			return chart.Share(c.PeakQueries-highest, top)
		}
		return chart.Share(c.PeakRefused, top)
	})
	for row := range over {
		over[row] = f.againstLimit(over[row], row == above-1)
	}
	under := f.bars(below, 8*below, styled.Warn, func(c traffic.Figures) float64 {
		if c.Refused > 0 {
			return 1
		}
		return chart.Share(c.PeakQueries, cmp.Or(int64(c.Limit), highest))
	})
	return append(f.beside(text.PicTrafficLimit, over, f.limitFigure()), f.beside(text.PicTrafficDB, under, figure)...)
}

// limitFigure gives the present limit, and the requests that failed.
func (f *trafficFrame) limitFigure() styled.Line {
	limit := f.Dim(text.PicPerSecond.With(text.N(f.DBLimit)))
	if f.DBLimit == 0 {
		limit = f.Dim(text.PicNoLimitNow)
	}
	if f.shown.Failed == 0 {
		return limit
	}
	failed := f.Say(styled.Bad, text.TrafficFailed.With(text.N(f.shown.Failed)))
	if both := styled.Join(2, limit, failed); both.Width() < trafficFigureWidth {
		return both
	}
	return failed
}

// againstLimit colours a row of the bars above the line, and in the lowest row draws the line between
// them. A time without a limit has no line, and its load is not red.
func (f *trafficFrame) againstLimit(bars styled.Line, lowest bool) (line styled.Line) {
	for i, cell := range []rune(bars.Fit(f.width).String()) {
		limit := f.DBLimit
		if column := i / f.repeat; column < len(f.columns) {
			limit = f.columns[column].Limit
		}
		span := styled.Span{Text: string(cell), Role: styled.Bad}
		if limit == 0 {
			span.Role = styled.Warn
		} else if cell == ' ' && lowest {
			span = styled.Span{Text: "_", Role: styled.Dim}
		}
		if last := len(line) - 1; last >= 0 && line[last].Role == span.Role {
			line[last].Text += span.Text
		} else {
			line = append(line, span)
		}
	}
	return line
}
