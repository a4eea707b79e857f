package inspect

import (
	"slices"
	"strings"

	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// Each layer has a fill of its own, so that it can be told from the others without colour.
var (
	layerMarks = []styled.Span{
		{Text: "█", Role: styled.Group1}, {Text: "▒", Role: styled.Group2}, {Text: "▓", Role: styled.Group3}, {Text: "░", Role: styled.Group4},
	}
	restMark = styled.Span{Text: "·", Role: styled.Dim}
)

func layerMark(i int) styled.Span {
	if i < len(layerMarks) {
		return layerMarks[i]
	}
	return restMark
}

const stackHeight = 10

// A stack is memory over time, with a layer for each of the largest groups.
type stack struct {
	*page
	layers  []*Group // The first is drawn on top.
	horizon int64
	top     float64 // the bytes at the top of the chart
	limit   int64   // 0 for none
}

// drawStacks sets two charts side by side if there is a --ttl, on one scale.
func (p *page) drawStacks(groups []*Group, horizon int64) {
	const leastWidth, mostWidth = 22, 100
	const gap = 2
	s := stack{page: p, layers: groups[:min(len(groups), len(layerMarks))], horizon: horizon}
	if p.options.limits != nil {
		s.limit = p.options.limits[0]
	}
	s.top = s.scale()
	axis := s.axis()
	room := min(p.Width-widest(axis), mostWidth)
	if p.Before == nil {
		p.Rows(chart.SideBySide(axis, s.draw(p.Ahead, max(room, 1)), widest(axis)))
		return
	}
	width := (room - gap) / 2
	if width < leastWidth {
		width = max(room, 1)
	}
	titled := func(title text.Text, a *Ahead) []styled.Line {
		return slices.Insert(s.draw(a, width), 0, p.figure(title).Cut(width))
	}
	axis = slices.Insert(axis, 0, nil)
	before := chart.SideBySide(axis, titled(text.WhatIfAsItIs, p.Before.Ahead), widest(axis))
	after := titled(text.WhatIfWith.With(p.options.ttls.words()), p.Ahead)
	if width < room {
		p.Rows(chart.SideBySide(before, after, widest(axis)+width+gap))
	} else {
		p.Rows(slices.Concat(before, chart.SideBySide(axis, after, widest(axis))))
	}
}

// scale leaves room above the limit, and puts the limit in the middle of a row.
func (s stack) scale() float64 {
	const looks = 100
	peak := 1.0
	for _, a := range s.outlooks() {
		for i := range int64(looks + 1) {
			peak = max(peak, a.outlook.At(s.horizon*i/looks).All)
		}
	}
	if s.limit == 0 {
		return peak
	}
	limit := float64(s.limit)
	wanted := min(max(peak, limit), 2*max(limit, float64(s.used)))
	row := max(min(int(limit/wanted*stackHeight-0.5), stackHeight-1), 0)
	return max(limit/(float64(row)+0.5)*stackHeight, wanted)
}

// limitRow counts from the bottom. It is -1 if there is no limit.
func (s stack) limitRow() int {
	if s.limit == 0 {
		return -1
	}
	return int(float64(s.limit) / s.top * stackHeight)
}

func (s stack) axis() []styled.Line {
	labels := make([]styled.Line, stackHeight)
	labels[0] = s.Words(styled.Dim, roughBytes(s.top))
	labels[stackHeight-1] = styled.Of(styled.Dim, "0")
	if s.limit > 0 {
		labels[stackHeight-1-s.limitRow()] = s.Words(styled.Warn, text.Bytes(s.limit))
	}
	width := widest(labels)
	for i, label := range labels {
		tick := "┤"
		if label == nil {
			tick = "│"
		}
		labels[i] = label.AlignRight(width).Add(styled.Dim, tick)
	}
	return append(labels, styled.Spaces(width).Add(styled.Dim, "└"))
}

func (s stack) draw(a *Ahead, width int) []styled.Line {
	rows := make([]styled.Line, stackHeight)
	for x := range width {
		for y, cell := range s.column(a, s.horizon*int64(x)/int64(max(width-1, 1))) {
			if y == s.limitRow() && cell.Text == " " {
				cell = styled.Span{Text: "─", Role: styled.Warn}
			}
			rows[stackHeight-1-y] = append(rows[stackHeight-1-y], cell)
		}
	}
	return append(rows, s.timeAxis(a, width))
}

// column has the cells from the bottom up. Each shows the layer that is at its middle.
func (s stack) column(a *Ahead, at int64) []styled.Span {
	cells := slices.Repeat([]styled.Span{{Text: " "}}, stackHeight)
	fill := func(bytes float64, mark styled.Span) {
		for y := range min(chart.Scale(bytes/s.top, stackHeight), stackHeight) {
			cells[y] = mark
		}
	}
	total := a.outlook.At(at).All
	below := total
	for i, g := range s.layers {
		fill(below, layerMark(i))
		below -= a.trendOf(g).At(at).All
	}
	fill(below, restMark)
	s.smoothTop(cells, total)
	if s.limit > 0 && total > float64(s.limit) {
		cells[s.limitRow()].Role = styled.Bad
	}
	return cells
}

// smoothTop ends a column to an eighth of a cell. Only the solid layer has such blocks.
func (s stack) smoothTop(cells []styled.Span, total float64) {
	eighths := chart.Scale(total/s.top, stackHeight*chart.Eighths)
	y := eighths / chart.Eighths
	if y < stackHeight && y > 0 && (cells[y] == layerMarks[0] || cells[y-1] == layerMarks[0]) {
		cells[y] = styled.Span{Text: chart.Column(eighths, y), Role: layerMarks[0].Role}
	}
}

// timeAxis marks each mass expiry with its time of day, where there is room.
func (s stack) timeAxis(a *Ahead, width int) styled.Line {
	end := styled.Join(1, styled.Of(styled.Dim, "─"), s.Words(styled.Dim, text.Span(s.horizon)))
	rule := func(cells int) styled.Line { return styled.Of(styled.Dim, strings.Repeat("─", max(cells, 0))) }
	var axis styled.Line
	for _, m := range a.Masses {
		x := chart.Scale(float64(m.In)/float64(s.horizon), width-1)
		mark := s.Words(styled.Warn, text.AheadMassMark.With(text.TimeOfDay(s.origin+m.In)))
		if x+mark.Width() > width-end.Width() {
			mark = styled.Of(styled.Warn, "!")
		}
		if m.In <= s.horizon && x >= axis.Width() && x < width-end.Width() {
			axis = slices.Concat(axis, rule(x-axis.Width()), mark)
		}
	}
	return slices.Concat(axis, rule(width-axis.Width()-end.Width()), end).Cut(width)
}
