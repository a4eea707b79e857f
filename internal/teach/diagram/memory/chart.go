package memory

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// The chart has a sample in each column. Samples are taken when memory changes, so time runs unevenly.

const (
	leastChartRows = 3 // two rows of parts, and the marks
	mostPartRows   = 12
	// restColumns is how many samples wide any time is drawn in which nothing changed.
	restColumns = 4
)

// timeline lists the samples as they are drawn, up to the present. It is nil if nothing has changed.
func (p *picture) timeline() []engine.MemorySample {
	if len(p.History) < 2 {
		return nil
	}
	var timeline []engine.MemorySample
	var lastGap int64
	samples := withShortStart(p.History)
	for i, sample := range samples {
		timeline = append(timeline, sample)
		if i+1 == len(samples) {
			break
		}
		next := samples[i+1]
		if next.Began == engine.MarkStalled { // It has the last keys that came, which must not seem to come with the stall.
			sample.Memory = next.Memory
		}
		gap := next.At - sample.At
		if isRest := gap >= 1000 && gap > restColumns*lastGap; isRest || next.Began != "" && sample.Began == "" {
			timeline = append(timeline, rest(sample.Memory, sample.At)...)
		}
		lastGap = gap
	}
	timeline = append(timeline, rest(p.Memory, p.Now)...)
	if peakOf(timeline) == 0 {
		return nil
	}
	return timeline
}

// withShortStart keeps only a few samples of the first filling, once more has happened. That is
// seldom the story.
func withShortStart(samples []engine.MemorySample) []engine.MemorySample {
	const kept = 6
	filling := 1
	for filling < len(samples) && samples[filling].Began == "" && samples[filling].Living >= samples[filling-1].Living {
		filling++
	}
	if filling == len(samples) || filling <= kept {
		return samples
	}
	short := make([]engine.MemorySample, kept)
	for i := range short {
		short[i] = samples[i*(filling-1)/(kept-1)]
	}
	return append(short, samples[filling:]...)
}

func rest(m engine.Memory, at int64) []engine.MemorySample {
	return slices.Repeat([]engine.MemorySample{{Memory: m, At: at}}, restColumns)
}

func peakOf(timeline []engine.MemorySample) (peak int64) {
	for _, sample := range timeline {
		peak = max(peak, total(changing(sample.Memory)))
	}
	return peak
}

// drawChart takes at most so many rows: the parts, the marks and, if there is room, the times.
func (p *picture) drawChart(pen diagram.Pen, timeline []engine.MemorySample, rows int) []styled.Line {
	width := pen.Width - gutter
	if timeline == nil || rows < leastChartRows || width < 1 {
		return nil
	}
	under := []styled.Line{slices.Concat(pen.Dim(text.ChartTime).Fit(gutter), marks(pen, timeline, width))}
	if rows > 2*leastChartRows-1 && p.Now > timeline[0].At {
		under = append(under, slices.Concat(styled.Spaces(gutter), p.axis(pen, timeline[0].At, width)))
	}
	peak := peakOf(timeline)
	lines := make([]styled.Line, min(rows-len(under), mostPartRows))
	for row := range lines {
		lines[row] = styled.Spaces(gutter)
	}
	lines[0] = pen.Dim(text.Bytes(peak)).AlignRight(gutter - 1).Fit(gutter)
	lines[len(lines)-1] = styled.Of(styled.Dim, "0").AlignRight(gutter - 1).Fit(gutter)
	for x := range width {
		parts := changing(timeline[sampleAt(x, len(timeline), width)].Memory)
		for row := range lines {
			lines[row] = diagram.Extend(lines[row], cell(parts, len(lines)-1-row, len(lines), peak))
		}
	}
	return append(lines, under...)
}

// sampleAt is the sample that a column shows. The last column shows the last sample.
func sampleAt(column, samples, width int) int { return ((column+1)*samples - 1) / width }

// cell shows the part that fills most of one row of a column. Row 0 is the bottom.
func cell(parts []part, row, rows int, peak int64) styled.Span {
	var below, filled, most float64
	var largest part
	for _, p := range parts {
		above := below + chart.Share(p.bytes, peak)*float64(rows)
		inRow := max(min(above, float64(row+1))-max(below, float64(row)), 0)
		if inRow > most {
			most = inRow
			largest = p
		}
		filled += inRow
		below = above
	}
	// A solid block shows the height of the keys to an eighth of a row. The bottom row always has them,
	// or they would seem to be gone.
	keys := chart.Scale(chart.Share(parts[0].bytes, peak), rows*chart.Eighths)
	switch {
	case largest.sign == keysSign || row == 0 && keys > 0:
		return styled.Span{Text: chart.Column(keys, row), Role: keysSign.Role}
	case 3*filled < 1:
		return styled.Span{Text: " "}
	}
	return largest.sign
}

func (p *picture) axis(pen diagram.Pen, from int64, width int) styled.Line {
	start := pen.Dim(text.Clock(from - p.Start))
	uneven := diagram.FirstFit(width/2, pen.Dim(text.ChartIsUneven))
	middle := uneven.AlignRight((width+uneven.Width())/2 - start.Width())
	return styled.Spread(slices.Concat(start, middle), pen.Dim(text.ChartNow), 1, width)
}
