package trafficchart

import (
	"cmp"

	"keyfall/internal/sim/traffic"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// highestLimit is the highest limit that the database has, or had in any column. It is 0 for no limit.
func (f *frame) highestLimit() int64 { return int64(max(f.all.Limit, f.DBLimit)) }

// database has the queries that were answered below the limit's line, and those that were refused
// above it. The line stands for the limit that each column had at its own time.
func (f *frame) database() []styled.Line {
	now := text.PicPerSecond.With(text.N(f.last.Queries))
	figure := f.figure(text.PicPeak, now, text.N(f.shown.PeakQueries), f.shown.PeakQueries > f.last.Queries)
	rows := f.rows[databaseRows]
	highest := f.highestLimit()
	if highest == 0 || rows < 2 {
		top := max(f.all.PeakQueries, f.quietLoad())
		load := func(c traffic.Figures) float64 { return chart.Share(c.PeakQueries, top) }
		return f.beside(text.PicTrafficDB, f.band(databaseRows, styled.Warn, load), figure)
	}
	above := rows / 2
	below := rows - above
	mostOver := max(f.all.PeakRefused, f.all.PeakQueries-highest)
	over := f.bars(above, chart.Eighths*above-2, styled.Bad, func(c traffic.Figures) float64 {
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
	under := f.bars(below, chart.Eighths*below, styled.Warn, func(c traffic.Figures) float64 {
		if c.Refused > 0 {
			return 1
		}
		return chart.Share(c.PeakQueries, cmp.Or(int64(c.Limit), highest))
	})
	return append(f.beside(text.PicTrafficLimit, over, f.limitFigure()), f.beside(text.PicTrafficDB, under, figure)...)
}

// limitFigure gives the present limit, and the requests that failed unless the summary has them.
func (f *frame) limitFigure() styled.Line {
	limit := f.Dim(text.PicPerSecond.With(text.N(f.DBLimit)))
	if f.DBLimit == 0 {
		limit = f.Dim(text.PicNoLimitNow)
	}
	if f.shown.Failed == 0 || f.Narrow() {
		return limit
	}
	failed := f.Say(styled.Bad, text.TrafficFailed.With(text.N(f.shown.Failed)))
	if both := styled.Join(2, limit, failed); both.Width() < figureWidth {
		return both
	}
	return failed
}

// againstLimit colours a row of the bars above the line, and in the lowest row draws the line between
// them. A time without a limit has no line, and its load is not red.
func (f *frame) againstLimit(bars styled.Line, lowest bool) (line styled.Line) {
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
		line = diagram.Extend(line, span)
	}
	return line
}
