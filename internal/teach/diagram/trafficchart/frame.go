package trafficchart

import (
	"slices"
	"strings"

	"keyfall/internal/sim/traffic"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// The parts of the chart, from the top.
const (
	titleRows = iota
	hitRows
	memoryRows
	waitingRows
	databaseRows
	axisRows
	markRows
	trafficParts
)

// trafficNeeds gives out the rows of a box, the most needed first.
var trafficNeeds = []int{
	databaseRows, hitRows, databaseRows, markRows, memoryRows, waitingRows, titleRows, hitRows, axisRows, databaseRows,
	markRows, databaseRows, hitRows, memoryRows, databaseRows, waitingRows, markRows, databaseRows, hitRows, memoryRows,
	databaseRows, waitingRows, databaseRows, hitRows,
}

const (
	trafficLabelWidth, trafficFigureWidth = 9, 21
	// A young chart is drawn this many times wider at most.
	widestSecond = 4
)

// A trafficFrame is the chart up to one moment, fitted to a box.
type trafficFrame struct {
	diagram.Pen
	*trafficChart
	rows    [trafficParts]int
	width   int   // of the bars
	from    int64 // the second at the left edge
	until   int64
	per     int64 // seconds in a column
	repeat  int   // cells in a column
	columns []traffic.Figures
	shown   traffic.Figures // of those
	all     traffic.Figures // of the columns still to come too, so that the scales hold still
	last    traffic.Figures // second
}

func (c *trafficChart) frame(p diagram.Pen, until int64) *trafficFrame {
	f := &trafficFrame{Pen: p, trafficChart: c, until: until}
	for _, part := range trafficNeeds[:min(max(p.Height, 0), len(trafficNeeds))] {
		f.rows[part]++
	}
	f.width = max(p.Width-trafficLabelWidth-trafficFigureWidth, p.Width/3, 1)
	width, end := int64(f.width), c.record.Seconds()
	f.per, f.repeat = max((c.seconds+width-1)/width, 1), int(min(max(width/max(c.seconds, 1), 1), widestSecond))
	// Columns start at multiples of their length, so that a bar keeps its shape as the chart moves on.
	f.from = max((end+f.per-1)/f.per-width/int64(f.repeat), 0) * f.per
	for at := f.from; at < until; at += f.per {
		f.columns = append(f.columns, c.record.Between(at, min(at+f.per, until)))
	}
	f.all, f.shown, f.last = c.record.Between(f.from, end), c.record.Between(f.from, until), c.record.Between(until-1, until)
	if until == end {
		if until == 0 {
			f.last = c.record.Total()
		}
		f.last.Waiting, f.last.Memory = c.waiting, c.state.Used
	}
	return f
}

func (f *trafficFrame) draw() []styled.Line {
	var lines []styled.Line
	if f.rows[titleRows] > 0 {
		lines = append(lines, f.title())
	}
	lines = slices.Concat(lines, f.hits(), f.memory(), f.waiters(), f.database())
	if f.rows[axisRows] > 0 {
		lines = append(lines, f.axis())
	}
	return append(lines, f.marks()...)
}

func (f *trafficFrame) title() styled.Line {
	title := f.Say(styled.Strong, text.PicTrafficTitle.With(text.N(f.Rate)))
	if !f.running {
		title = f.Say(styled.Warn, text.PicTrafficStopped)
	}
	var flags []string
	words := f.Words()
	for i := 0; i < len(words); i += 2 {
		if usual, _ := traffic.Defaults.Value(words[i]); words[i+1] != usual && words[i] != "--rate" {
			flags = append(flags, words[i][2:]+" "+words[i+1])
		}
	}
	// The cures come last, and are the last to go.
	for len(flags) > 0 && title.Width()+diagram.Gap+len(strings.Join(flags, ", ")) > f.Width {
		flags = flags[1:]
	}
	return styled.Spread(title, styled.Of(styled.Dim, strings.Join(flags, ", ")), diagram.Gap, f.Width)
}

// bars draws a share from 0 to 1 for each column. Anything above 0 can be seen, and so can anything
// short of 1. eighths is the height of a full bar.
func (f *trafficFrame) bars(rows, eighths int, role styled.Role, share func(traffic.Figures) float64) []styled.Line {
	lines := make([]styled.Line, rows)
	for row := range lines {
		var cells strings.Builder
		for _, column := range f.columns {
			s := min(share(column), 1)
			height := chart.Scale(s, eighths)
			if s > 0 {
				height = max(height, 1)
			}
			cells.WriteString(strings.Repeat(chart.Column(height, rows-1-row), f.repeat))
		}
		lines[row] = styled.Of(role, cells.String())
	}
	return lines
}

// band is bars that leave a gap below the band above.
func (f *trafficFrame) band(part int, role styled.Role, share func(traffic.Figures) float64) []styled.Line {
	return f.bars(f.rows[part], 8*f.rows[part]-2, role, share)
}

// beside puts a name and a figure next to the lowest row of some bars.
func (f *trafficFrame) beside(name text.Text, bars []styled.Line, figure styled.Line) []styled.Line {
	for row := range bars {
		var label, right styled.Line
		if row == len(bars)-1 {
			label, right = f.Dim(name), figure
		}
		bars[row] = slices.Concat(label.AlignRight(trafficLabelWidth-1), styled.Spaces(1), bars[row].Fit(f.width), styled.Spaces(1), right)
	}
	return bars
}

// figure gives the latest value, and with it a second one if that fits.
func (f *trafficFrame) figure(both text.Message, now, other text.Text, worthIt bool) styled.Line {
	if long := f.Plain(both.With(now, other)); worthIt && long.Width() < f.Width-trafficLabelWidth-f.width {
		return long
	}
	return f.Plain(now)
}

func (f *trafficFrame) hits() []styled.Line {
	lately := f.last
	if len(f.columns) > 0 {
		lately = f.record.Between(f.until-max(f.per, 3), f.until)
	}
	var figure styled.Line
	if lately.Requests > 0 {
		figure = f.figure(text.PicOldValues, chart.Percent(lately.HitRatio(), chart.TenthsAtEnds), text.N(f.shown.Stale), f.shown.Stale > 0)
	}
	return f.beside(text.PicTrafficHits, f.band(hitRows, styled.Good, traffic.Figures.HitRatio), figure)
}

func (f *trafficFrame) memory() []styled.Line {
	top := f.all.Memory
	limit := f.state.Config.MaxMemory
	if limit > 0 && limit < uint64(4*top) {
		top = max(top, int64(limit))
	}
	bars := f.band(memoryRows, styled.Pool, func(c traffic.Figures) float64 { return chart.Share(c.Memory, top) })
	return f.beside(text.PicTrafficMemory, bars, f.figure(text.PicTrafficOf, text.Bytes(f.last.Memory), text.Bytes(limit), limit > 0))
}

// quietLoad is the least that a scale ends at, so that a few queries do not look like many.
func (f *trafficFrame) quietLoad() int64 { return int64(f.record.LeastRate) / 4 }

func (f *trafficFrame) waiters() []styled.Line {
	top := max(f.all.Waiting, int(f.quietLoad()*f.record.LeastDBTime/1000), 10)
	bars := f.band(waitingRows, styled.Dim, func(c traffic.Figures) float64 { return chart.Share(c.Waiting, top) })
	figure := f.figure(text.PicPeak, text.N(f.last.Waiting), text.N(f.shown.Waiting), f.shown.Waiting > f.last.Waiting)
	if f.shown.Failed > 0 && f.highestLimit() == 0 {
		figure = f.Say(styled.Bad, text.TrafficFailed.With(text.N(f.shown.Failed)))
	}
	return f.beside(text.PicTrafficWaiting, bars, figure)
}

func (f *trafficFrame) clock(second int64) styled.Line {
	return f.Dim(text.Clock((f.record.Start-f.state.Start)/1000*1000 + second*1000))
}

func (f *trafficFrame) axis() styled.Line {
	left, right := f.clock(f.from), f.clock(f.until)
	line := slices.Concat(styled.Spaces(trafficLabelWidth), left)
	if between := len(f.columns)*f.repeat - left.Width() - right.Width() - 2; between > 0 {
		line = styled.Join(1, line, styled.Of(styled.Faint, strings.Repeat("─", between)), right)
	}
	return line
}
