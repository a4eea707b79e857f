package latency

import (
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/sim/thread"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// The requests behind the blocks: the pile of them all, and the way of one.

// waiting is how many requests wait in each cell.
func (f *frame) waiting() []int {
	counts := make([]int, f.width)
	for _, b := range f.placed {
		for at := b.from; at < b.to; at++ {
			since := b.Behind + b.Cost()*engine.Cost(at-b.from+1)/engine.Cost(b.to-b.from)
			counts[at] = b.WaitingAt(since, f.Rate)
		}
	}
	return counts
}

// pile is drawn only under traffic.
func (f *frame) pile() *piece {
	if f.Rate == 0 {
		return new(piece)
	}
	const mostRows, leastTop = 5, 12 // A request or two must not look like a pile.
	counts := f.waiting()
	top := max(slices.Max(counts), leastTop)
	if f.earlier != nil { // A cure must not look like the trouble.
		top = max(top, f.earlier.WaitingAt(f.earlier.Cost(), f.Rate))
	}
	figure := f.Say(styled.Good, text.LaneNobody)
	if slices.Max(counts) == 0 && f.main.LongestWait(f.Rate) >= thread.Noticeable {
		figure = f.Say(styled.Good, text.LaneHardlyAny)
	}
	if peak := slices.Max(counts[:min(f.revealed, f.width)]); peak > 0 {
		figure = diagram.FirstFit(figureWidth, f.Say(styled.Warn, text.LaneRequests.With(text.N(peak))), f.Say(styled.Warn, text.N(peak)))
	}
	draw := func(rows int) (lines []styled.Line) {
		for row := rows - 1; row >= 0; row-- {
			cells := make([]styled.Span, len(counts))
			for i, count := range counts {
				cells[i] = styled.Span{Text: chart.Column(chart.ScaleUp(chart.Share(count, top), rows*chart.Eighths), row), Role: styled.Warn}
			}
			if row > 0 {
				lines = append(lines, f.row(nil, f.reveal(cells), nil))
			} else {
				lines = append(lines, f.row(text.LaneWaiting, f.reveal(cells), figure))
			}
		}
		return lines
	}
	return &piece{most: min(diagram.DivideUp(mostRows*slices.Max(counts)+1, top), mostRows), draw: draw}
}

// oneGet follows a request that arrives just as the main block begins, or as those that it waited for do.
func (f *frame) oneGet() styled.Line {
	b := f.mainPlace()
	wait := b.LongestWait(f.Rate)
	from, to := b.from, b.to
	if b.Turns > 1 {
		to = min(from+max(f.cells(wait), 1), f.width)
	}
	for _, next := range f.placed {
		if next.from == to && next.Behind > 0 && next.Turns == 1 {
			to = next.to
			wait += next.Cost()
		}
	}
	line := styled.Spaces(from)
	if wait < thread.Noticeable {
		words := diagram.FirstFit(f.Width-labelWidth-from-2, f.Plain(text.LaneAtOnce), f.Plain(text.LaneAtOnceOnly))
		return f.row(text.LaneGet, slices.Concat(line, styled.Of(styled.Good, "✓ "), words), nil)
	}
	arrow := styled.Of(styled.Warn, "├"+strings.Repeat("─", max(min(to, f.revealed)-from-2, 0)))
	if !f.hasReached(to) {
		return f.row(text.LaneGet, slices.Concat(line, arrow), nil)
	}
	return f.row(text.LaneGet, slices.Concat(line, f.arrowWithWords(from, to, wait)), nil)
}

// arrowWithWords has the words inside the arrow if they fit, and otherwise after it.
func (f *frame) arrowWithWords(from, to int, wait engine.Cost) styled.Line {
	shaft := func(cells int) styled.Line { return styled.Of(styled.Warn, strings.Repeat("─", max(cells, 0))) }
	tail, head := styled.Of(styled.Warn, "├"), styled.Of(styled.Warn, "→")
	choices := []styled.Line{
		f.Say(styled.Warn, text.LaneItsTurn.With(text.Cost(wait))),
		f.Say(styled.Warn, text.LaneArrives.With(text.Cost(wait))),
		f.Say(styled.Warn, text.LaneWaits.With(text.Cost(wait))),
	}
	inner := to - from - 2
	after := diagram.FirstFit(f.Width-labelWidth-max(to, from+2)-1, choices...)
	inside := diagram.FirstFit(inner-2, choices...)
	if inside == nil || after.Width() > inside.Width() {
		return slices.Concat(tail, shaft(inner), head, styled.Spaces(1), after)
	}
	spare := inner - inside.Width() - 2
	return slices.Concat(tail, shaft(spare/2), styled.Spaces(1), inside, styled.Spaces(1), shaft(spare-spare/2), head)
}
