package eviction

import (
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// A markRow is a row of marks under the bars.
type markRow int

const (
	sampleRow markRow = iota
	poolRow
	noSampleRow
	chanceRow
	evictedRow
)

var rowLabels = [...]text.Message{
	sampleRow: text.PicSampleRow, poolRow: text.PicPoolRow, noSampleRow: text.PicSampleRow,
	chanceRow: text.PicChanceRow, evictedRow: text.PicEvictedRow,
}

const (
	goneCell     = "╎" // where a bar stood
	oldScoreCell = "░" // the height that the pool remembers
)

// tallest is the size of the tallest bar, or of an old score above it.
func (l *lineup) tallest() (size int64) {
	for _, m := range l.all() {
		size = max(size, l.size(m.Measure))
		if l.outdated(m) {
			size = max(size, l.size(m.entry.Measure))
		}
	}
	return size
}

// chart is the bars, with their names and marks.
func (pic picture) chart(lay layout) []styled.Line {
	bars := chooseBars(pic.members, lay.bars)
	safe := chooseBars(pic.spared, lay.safeBars)
	across := func(bars []*member, cell func(*member) styled.Line) (line styled.Line) {
		for _, m := range bars {
			line = appendMerged(line, cell(m).Fit(lay.slot))
		}
		return line
	}
	var lines []styled.Line
	add := func(label, left, right styled.Line) {
		line := slices.Concat(label.AlignRight(lay.gutter-1), styled.Spaces(1), diagram.Pad(left, lay.bars*lay.slot))
		if pic.safe > 0 {
			line = append(line.Add(styled.Dim, "│ "), right...)
		}
		lines = append(lines, line)
	}
	for row := lay.height - 1; row >= 0; row-- {
		cell := func(m *member) styled.Line { return pic.barCell(lay, m, row) }
		add(pic.axisLabel(lay, row), across(bars, cell), across(safe, cell))
	}
	if lay.named {
		add(nil, across(bars, pic.nameCell), across(safe, pic.nameCell))
	}
	safeLabels := []styled.Line{pic.Say(styled.Good, text.PicSpared.With(text.N(pic.safe))), nil}
	if pic.policy.Volatile() {
		safeLabels = slices.Insert(safeLabels, 0, pic.Say(styled.Good, text.PicSparedWhy))
	}
	for i := range pic.markRows() {
		if len(pic.rows) == 0 {
			add(nil, nil, styled.Join(diagram.Gap, safeLabels...))
			break
		}
		row := pic.rows[i]
		marks := across(bars, func(m *member) styled.Line { return pic.markCell(lay, m, row) })
		if row == noSampleRow {
			marks = pic.Dim(text.PicNoSample).Cut(lay.bars * lay.slot)
		}
		add(pic.Dim(rowLabels[row]), marks, safeLabels[i])
	}
	return lines
}

// appendMerged keeps a run of bars in one colour as one span.
func appendMerged(line, more styled.Line) styled.Line {
	for _, span := range more {
		if last := len(line) - 1; last >= 0 && (line[last].Role == span.Role || strings.TrimSpace(span.Text) == "") {
			line[last].Text += span.Text
		} else {
			line = append(line, span)
		}
	}
	return line
}

func (pic picture) axisLabel(lay layout, row int) styled.Line {
	switch row {
	case (lay.height - 1) / 2:
		return pic.Dim(terms[pic.rule].axis)
	case lay.height - 1:
		return styled.Of(styled.Dim, lay.topLabel)
	case 0:
		return styled.Of(styled.Dim, "0")
	}
	return nil
}

func (m *member) role() styled.Role {
	switch {
	case m.leaving:
		return diagram.Leaving.Sign().Role
	case m.best:
		return diagram.Best.Sign().Role
	case m.sampled:
		return diagram.Looked.Sign().Role
	case m.entry != nil:
		return diagram.Pooled.Sign().Role
	case m.picked:
		return diagram.Picked.Sign().Role
	case m.spared:
		return styled.Good
	}
	return styled.Faint
}

// eighths is the height of a bar, which is never 0.
func (pic picture) eighths(lay layout, measure int64) int {
	return max(chart.Scale(chart.Share(pic.size(measure), lay.top), chart.Eighths*lay.height), 1)
}

// barCell is the part of a bar in one row, counted from the bottom.
func (pic picture) barCell(lay layout, m *member, row int) styled.Line {
	height := pic.eighths(lay, m.Measure)
	if m.spared && pic.rule == engine.ByDeadline {
		height = chart.Eighths * lay.height // A key with no TTL has all the time in the world.
	}
	old := height
	if pic.outdated(m) {
		old = pic.eighths(lay, m.entry.Measure)
	}
	const half = chart.Eighths / 2
	floor := chart.Eighths * row
	fill := height - floor
	cell := styled.Span{Text: chart.Column(height, row), Role: m.role()}
	switch {
	case m.picked && row == min(diagram.DivideUp(height, chart.Eighths), lay.height-1):
		return styled.Line{diagram.Picked.Sign()}
	case old-floor >= half && fill < half && old-height >= half && row > 0:
		cell = styled.Span{Text: oldScoreCell, Role: styled.Pool}
	case m.gone && (fill >= half || row == 0):
		cell.Text = goneCell
	case m.gone:
		return nil
	case old <= floor && !m.sampled && !m.leaving && !m.best:
		cell.Role = styled.Faint // The pool does not know what the key has gained since it was scored.
	}
	if cell.Role == styled.Faint || cell.Role == styled.Good {
		cell.Role = pic.Groups.Tint(m.Key, cell.Role)
	}
	return styled.Of(cell.Role, strings.Repeat(cell.Text, max(lay.slot-1, 1)))
}

func (pic picture) nameCell(m *member) styled.Line {
	if m.role() == styled.Faint {
		return pic.shortName(styled.Dim, m.Key)
	}
	return pic.shortName(m.role(), m.Key)
}

// markCell is what stands under a bar in a row of marks. The best victim's sign takes the first
// place that is free.
func (pic picture) markCell(lay layout, m *member, row markRow) styled.Line {
	var mark diagram.Mark
	measure := m.Measure
	if row == poolRow && pic.outdated(m) {
		measure = m.entry.Measure
	}
	switch {
	case row == sampleRow && m.sampled:
		mark = diagram.Looked
	case row != sampleRow && m.leaving:
		mark = diagram.Leaving
	case m.best && (row != poolRow || m.sampled):
		mark = diagram.Best
	case row == poolRow && m.entry != nil:
		mark = diagram.Pooled
	default:
		return nil
	}
	sign := styled.Line{mark.Sign()}
	if lay.named {
		return styled.Join(1, sign, pic.Say(mark.Sign().Role, pic.figure(measure)))
	}
	return append(styled.Spaces((lay.slot-2)/2), sign...)
}
