package trafficchart

import (
	"slices"
	"strings"

	"keyfall/internal/sim/thread"
	"keyfall/internal/sim/traffic"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// The parts of the chart, from the top.
const (
	titleRows = iota
	summaryRows
	hitRows
	memoryRows
	stallRows
	waitingRows
	databaseRows
	axisRows
	markRows
	parts
)

// rowNeeds gives out the rows of a box, the most needed first.
var rowNeeds = []int{
	databaseRows, hitRows, stallRows, databaseRows, markRows, memoryRows, waitingRows, stallRows, titleRows, hitRows,
	axisRows, databaseRows, stallRows, stallRows, markRows, databaseRows, hitRows, memoryRows, databaseRows, waitingRows,
	markRows, databaseRows, hitRows, memoryRows, databaseRows, waitingRows, databaseRows, hitRows,
}

// narrowRowNeeds is rowNeeds for a narrow box, which has a summary.
var narrowRowNeeds = []int{
	databaseRows, hitRows, stallRows, databaseRows, summaryRows, markRows, waitingRows, stallRows, memoryRows, hitRows,
	titleRows, axisRows, stallRows, stallRows, databaseRows, markRows, summaryRows, databaseRows, hitRows, memoryRows,
	databaseRows, waitingRows, markRows, databaseRows,
}

const (
	labelWidth  = 9  // the columns at the left of the bars
	figureWidth = 21 // the columns at the right of the bars
	// narrowFigureWidth has room for the latest values alone. The summary has the other figures.
	narrowFigureWidth = 9
	// A young chart is drawn this many times wider at most.
	widestSecond = 4
)

// A frame is the chart up to one moment, fitted to a box.
type frame struct {
	diagram.Pen
	*timeline
	rows    [parts]int // how many rows each part has
	width   int        // the cells that the bars have
	from    int64      // the second at the left edge
	until   int64      // the second that the step has reached
	per     int64      // the seconds in a column
	repeat  int        // the cells in a column
	columns []traffic.Figures
	shown   traffic.Figures // the sum of the columns
	all     traffic.Figures // the sum with the columns still to come, so that the scales hold still
	last    traffic.Figures // the latest second
}

func (c *timeline) frame(p diagram.Pen, until int64) *frame {
	f := &frame{Pen: p, timeline: c, until: until}
	needs, figures := rowNeeds, figureWidth
	if p.Narrow() {
		needs, figures = narrowRowNeeds, narrowFigureWidth
	}
	if c.record.Total().LongestWait < thread.Slow {
		needs = withoutStallRows(needs)
	}
	for _, part := range needs[:min(max(p.Height, 0), len(needs))] {
		f.rows[part]++
	}
	f.width = max(p.Width-labelWidth-figures, p.Width/3, 1)
	width := int64(f.width)
	end := c.record.Seconds()
	f.per = max((c.seconds+width-1)/width, 1)
	f.repeat = int(min(max(width/max(c.seconds, 1), 1), widestSecond))
	// Columns start at multiples of their length, so that a bar keeps its shape as the chart moves on.
	f.from = max((end+f.per-1)/f.per-width/int64(f.repeat), 0) * f.per
	for at := f.from; at < until; at += f.per {
		f.columns = append(f.columns, c.record.Between(at, min(at+f.per, until)))
	}
	f.all = c.record.Between(f.from, end)
	f.shown = c.record.Between(f.from, until)
	f.last = c.record.Between(until-1, until)
	if until == end {
		if until == 0 {
			f.last = c.record.Total()
		}
		f.last.Waiting = c.waiting
		f.last.Memory = c.state.Used
	}
	return f
}

func (f *frame) draw() []styled.Line {
	var lines []styled.Line
	if f.rows[titleRows] > 0 {
		lines = append(lines, f.title())
	}
	lines = slices.Concat(lines, f.summary(), f.hits(), f.memory(), f.stalls(), f.waiters(), f.database())
	if f.rows[axisRows] > 0 {
		lines = append(lines, f.axis())
	}
	return append(lines, f.marks()...)
}

// title gives the rate, and the flags that differ from their defaults.
func (f *frame) title() styled.Line {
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

// summary has the figures for which a narrow box has no room beside the bars, the most telling first.
func (f *frame) summary() []styled.Line {
	var figures []styled.Line
	if f.shown.Failed > 0 {
		figures = append(figures, f.Say(styled.Bad, text.TrafficFailed.With(text.N(f.shown.Failed))))
	}
	if f.shown.Stale > 0 {
		figures = append(figures, f.Plain(text.PicOldValuesAlone.With(text.N(f.shown.Stale))))
	}
	if f.shown.PeakQueries > f.last.Queries {
		peak := text.PicPerSecond.With(text.N(f.shown.PeakQueries))
		figures = append(figures, f.Plain(text.PicPeakOf.With(text.PicTrafficDB, peak)))
	}
	if f.shown.Waiting > f.last.Waiting {
		figures = append(figures, f.Plain(text.PicPeakOf.With(text.PicTrafficWaiting, text.N(f.shown.Waiting))))
	}
	if limit := f.state.Config.MaxMemory; limit > 0 {
		figures = append(figures, f.Dim(text.BarMaxMemory.With(text.Bytes(limit))))
	}
	lines := make([]styled.Line, f.rows[summaryRows])
	copy(lines, diagram.Flow(f.Width, figures...))
	return lines
}

// bars draws a share from 0 to 1 for each column. Anything above 0 can be seen.
// eighths is the height of a full bar.
func (f *frame) bars(rows, eighths int, role styled.Role, share func(traffic.Figures) float64) []styled.Line {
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
func (f *frame) band(part int, role styled.Role, share func(traffic.Figures) float64) []styled.Line {
	return f.bars(f.rows[part], chart.Eighths*f.rows[part]-2, role, share)
}

// beside puts a name and a figure next to the lowest row of some bars.
func (f *frame) beside(name text.Text, bars []styled.Line, figure styled.Line) []styled.Line {
	for row := range bars {
		var label, right styled.Line
		if row == len(bars)-1 {
			label = f.Dim(name)
			right = figure
		}
		line := slices.Concat(label.AlignRight(labelWidth-1), styled.Spaces(1), bars[row].Fit(f.width))
		gap := min(f.Width-line.Width()-right.Width(), 1) // A figure would rather touch the bars than be cut.
		bars[row] = slices.Concat(line, styled.Spaces(gap), right)
	}
	return bars
}

// figure gives the latest value, and with it a second value if that is worth showing and fits.
func (f *frame) figure(both text.Message, now, other text.Text, worthIt bool) styled.Line {
	if long := f.Plain(both.With(now, other)); worthIt && !f.Narrow() && long.Width() < f.Width-labelWidth-f.width {
		return long
	}
	return f.Plain(now)
}

func (f *frame) hits() []styled.Line {
	lately := f.last
	if len(f.columns) > 0 {
		lately = f.record.Between(f.until-max(f.per, 3), f.until)
	}
	var figure styled.Line
	if lately.Requests > 0 {
		percent := chart.Percent(lately.HitRatio(), chart.TenthsAtEnds)
		figure = f.figure(text.PicOldValues, percent, text.N(f.shown.Stale), f.shown.Stale > 0)
	}
	return f.beside(text.PicTrafficHits, f.band(hitRows, styled.Good, traffic.Figures.HitRatio), figure)
}

func (f *frame) memory() []styled.Line {
	top := f.all.Memory
	limit := f.state.Config.MaxMemory
	if limit > 0 && limit < uint64(4*top) {
		top = max(top, int64(limit))
	}
	bars := f.band(memoryRows, styled.Pool, func(c traffic.Figures) float64 { return chart.Share(c.Memory, top) })
	figure := f.figure(text.PicTrafficOf, text.Bytes(f.last.Memory), text.Bytes(limit), limit > 0)
	return f.beside(text.PicTrafficMemory, bars, figure)
}

// quietLoad is the least that a scale ends at, so that a few queries do not look like many.
func (f *frame) quietLoad() int64 { return int64(f.record.LeastRate) / 4 }

func (f *frame) waiters() []styled.Line {
	top := max(f.all.Waiting, int(f.quietLoad()*f.record.LeastDBTime/1000), 10)
	bars := f.band(waitingRows, styled.Dim, func(c traffic.Figures) float64 { return chart.Share(c.Waiting, top) })
	figure := f.figure(text.PicPeak, text.N(f.last.Waiting), text.N(f.shown.Waiting), f.shown.Waiting > f.last.Waiting)
	if f.shown.Failed > 0 && f.highestLimit() == 0 && !f.Narrow() {
		figure = f.Say(styled.Bad, text.TrafficFailed.With(text.N(f.shown.Failed)))
	}
	if f.rows[stallRows] > 0 { // Two rows are then about waiting, and this one is not for Redis.
		return f.beside(text.LaneDBWait, bars, figure)
	}
	return f.beside(text.PicTrafficWaiting, bars, figure)
}

func (f *frame) clock(second int64) styled.Line {
	return f.Dim(text.Clock((f.record.Start-f.state.Start)/1000*1000 + second*1000))
}

func (f *frame) axis() styled.Line {
	left, right := f.clock(f.from), f.clock(f.until)
	line := slices.Concat(styled.Spaces(labelWidth), left)
	if between := len(f.columns)*f.repeat - left.Width() - right.Width() - 2; between > 0 {
		line = styled.Join(1, line, styled.Of(styled.Faint, strings.Repeat("─", between)), right)
	}
	return line
}
