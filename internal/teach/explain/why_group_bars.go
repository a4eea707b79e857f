package explain

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// The widths of a group's bars.
const (
	shortestGroupBar = 4
	longestGroupBar  = 20
)

var goneLabels = map[engine.Cause]text.Message{
	engine.Lazy:           text.GroupLazy,
	engine.Periodic:       text.GroupPeriodic,
	engine.Evicted:        text.GroupEvicted,
	engine.DeadlineInPast: text.GroupPast,
	engine.Deleted:        text.GroupDeleted,
	engine.Emptied:        text.GroupEmptied,
	engine.Renamed:        text.GroupRenamed,
	engine.Flush:          text.GroupFlushed,
	engine.DroppedOnLoad:  text.GroupDroppedOnLoad,
	engine.LostInRestart:  text.GroupLostInRestart,
	engine.LostInFailover: text.GroupLostInFailover,
}

// A groupRow is the keys of a group that are in one state, or that went in one way.
type groupRow struct {
	label  text.Text
	role   styled.Role
	keys   int
	detail text.Text
}

func (g *Group) rows() []groupRow {
	left := text.GroupLeftBetween.With(text.Span(g.ShortestTTL), text.Span(g.LongestTTL))
	if g.ShortestTTL == g.LongestTTL {
		left = text.GroupLeft.With(text.Span(g.LongestTTL))
	}
	rows := []groupRow{
		{label: text.GroupNoTTL, role: styled.Normal, keys: g.NoTTL.Keys, detail: text.Bytes(g.NoTTL.Bytes)},
		{label: text.GroupTimed, role: styled.Good, keys: g.Timed.Keys, detail: text.Clauses(text.Bytes(g.Timed.Bytes), left)},
		{label: text.GroupDead, role: styled.Dead, keys: g.Dead.Keys, detail: text.Bytes(g.Dead.Bytes)},
	}
	for _, ending := range g.Gone {
		row := groupRow{label: text.GroupGone.With(goneLabels[ending.Cause]), role: styled.Dim, keys: ending.Keys, detail: text.Plain("")}
		if ending.Cause == engine.Evicted {
			row.role = styled.Bad
		}
		rows = append(rows, row)
	}
	return slices.DeleteFunc(rows, func(r groupRow) bool { return r.keys == 0 })
}

// Bars is a text.Block with a row for each state of the group's keys, and for each way that they
// went. A bar is that row's share of all the keys, stored and gone.
func (g *Group) Bars(width int, lang text.Lang) []styled.Line {
	pen := diagram.PenIn(lang)
	rows := g.rows()
	var labelWidth, countWidth, detailWidth int
	for _, row := range rows {
		labelWidth = max(labelWidth, pen.Plain(row.label).Width())
		countWidth = max(countWidth, pen.Plain(text.N(row.keys)).Width())
		detailWidth = max(detailWidth, pen.Plain(row.detail).Width())
	}
	const gaps = 4 * diagram.Gap // One gap is the indent, and three stand between the columns.
	free := width - gaps - labelWidth - countWidth - detailWidth
	detailsBelow := free < shortestGroupBar
	if detailsBelow {
		free += detailWidth
	}
	barWidth := min(max(free, shortestGroupBar), longestGroupBar)
	total := g.Stored() + g.GoneKeys()
	var lines []styled.Line
	for _, row := range rows {
		cells := styled.Join(diagram.Gap,
			pen.Plain(row.label).Fit(labelWidth),
			chart.Gauge(row.role, chart.Share(row.keys, total), barWidth),
			pen.Say(styled.Strong, text.N(row.keys)).AlignRight(countWidth))
		line := slices.Concat(styled.Spaces(diagram.Gap), cells)
		detail := pen.Plain(row.detail)
		if detailsBelow && detail.Width() > 0 {
			lines = append(lines, line.Wrap(width, 2*diagram.Gap)...)
			line = styled.Spaces(diagram.Gap)
		}
		line = styled.Join(diagram.Gap, line, detail).TrimRight()
		lines = append(lines, line.Wrap(width, 2*diagram.Gap)...)
	}
	return lines
}
