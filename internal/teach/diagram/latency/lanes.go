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

// The signs tell the parts apart where there is no colour. Looking at keys and deleting them have the
// colours that they have in every picture.
var (
	signs = map[engine.PartKind]styled.Span{
		engine.RunPart:    {Text: "▓", Role: styled.Dim},
		engine.LuaPart:    {Text: "░", Role: styled.Group2},
		engine.WalkPart:   {Text: "▒", Role: styled.Current},
		engine.LoadPart:   {Text: "░", Role: styled.Group1},
		engine.ByPart:     {Text: "▒", Role: styled.Current},
		engine.OrderPart:  {Text: "█", Role: styled.Pool},
		engine.GetPart:    {Text: "▚", Role: styled.Group4},
		engine.StorePart:  {Text: "▓", Role: styled.Good},
		engine.SamplePart: {Text: "▒", Role: styled.Current},
		engine.DeletePart: {Text: "█", Role: styled.Bad},
		engine.FreePart:   {Text: "▓", Role: styled.Bad},
		engine.SavePart:   {Text: "█", Role: styled.Group1},
		engine.ForkPart:   {Text: "█", Role: styled.Group2},
		engine.ReplyPart:  {Text: "▞", Role: styled.Group2},
	}
	servedSign = styled.Span{Text: "│", Role: styled.Good}
	idleSign   = styled.Span{Text: "·", Role: styled.Faint}
	sliverSign = styled.Span{Text: "▏", Role: styled.Strong}
)

func filled(sign styled.Span, cells int) []styled.Span {
	return slices.Repeat([]styled.Span{sign}, max(cells, 0))
}

// paint shares out so many cells among the parts.
func (f *frame) paint(parts []engine.Part, cells int) (painted []styled.Span) {
	whole := total(parts)
	if f.cells(whole) == 0 {
		return []styled.Span{sliverSign}
	}
	var sum engine.Duration
	for _, p := range parts {
		sum += p.Cost
		upTo := chart.Scale(chart.Share(int64(sum), int64(whole)), cells)
		painted = append(painted, filled(signs[p.Kind], upTo-len(painted))...)
	}
	return painted
}

// reveal makes a line of the cells that the step has reached.
func (f *frame) reveal(cells []styled.Span) styled.Line {
	return diagram.Extend(nil, cells[:min(len(cells), f.revealed)]...)
}

// hasReached says whether the step has come as far as a cell.
func (f *frame) hasReached(cell int) bool { return f.revealed >= min(cell, f.width) }

func (f *frame) cost(length engine.Duration) styled.Line { return f.Plain(text.Cost(length)) }

func (f *frame) threadLane() styled.Line {
	between := idleSign
	if f.Rate > 0 && f.main.Length() >= thread.Noticeable {
		between = servedSign
	}
	cells := filled(between, f.width)
	for _, b := range f.placed {
		copy(cells[b.from:], f.paint(b.Parts, b.to-b.from))
		for at := b.from; b.Turns > 1 && at < b.to; at++ {
			cells[at] = turnSign(at - b.from)
		}
	}
	return f.row(text.LaneThread, f.reveal(cells), f.cost(f.main.Cost()))
}

// turnSign draws the turns of an eviction as a pattern, since each is far less than a cell.
func turnSign(cell int) styled.Span {
	if cell%3 == 2 {
		return servedSign
	}
	return signs[engine.DeletePart]
}

// legend names the parts of the main block, each as near to its cells as there is room for.
func (f *frame) legend(rows int) []styled.Line {
	width := f.Width - labelWidth
	forms := []func(engine.Part) styled.Line{
		func(p engine.Part) styled.Line {
			return f.Plain(text.CostOfPart.With(text.WorkOf(p), text.Cost(p.Cost)))
		},
		func(p engine.Part) styled.Line { return f.Plain(text.WorkOf(p)) },
		func(p engine.Part) styled.Line { return f.Plain(text.WorkNames[p.Kind].Short) },
	}
	var lines []styled.Line
	for _, form := range forms {
		var entries []styled.Line
		for _, p := range f.namedParts() {
			entries = append(entries, styled.Join(1, styled.Line{signs[p.Kind]}, form(p)))
		}
		lines = diagram.Flow(width, entries...)
		if len(lines) <= rows {
			break
		}
	}
	for i, line := range lines {
		indent := min(f.mainPlace().from, width-line.Width())
		lines[i] = slices.Concat(styled.Spaces(labelWidth+indent), line)
	}
	return lines[:min(len(lines), rows)]
}

// namedParts leaves out what cannot be seen, either in the lane or in the row that has no LIMIT.
func (f *frame) namedParts() []engine.Part {
	if f.main.Lazy > f.main.Cost() {
		return nil
	}
	isUnseen := func(p engine.Part) bool {
		hasNoSign := f.main.Turns > 1 && p.Kind != engine.DeletePart
		return hasNoSign || p.Cost+p.Saved < f.main.Cost()/50
	}
	return slices.DeleteFunc(slices.Clone(f.main.Parts), isUnseen)
}

func (f *frame) mainPlace() placed {
	at := slices.IndexFunc(f.placed, func(b placed) bool { return b.Start == f.main.Start })
	return f.placed[at]
}

// secondLane is drawn only if something was freed lazily.
func (f *frame) secondLane() []styled.Line {
	cells := filled(idleSign, f.width)
	var lazy engine.Duration
	free := 0
	for _, b := range f.placed {
		if b.Lazy > 0 {
			from := min(max(b.to, free), f.width-1)
			free = from + max(f.cells(b.Lazy), 1)
			copy(cells[from:], filled(signs[engine.FreePart], free-from))
			lazy += b.Lazy
		}
	}
	if lazy == 0 {
		return nil
	}
	return []styled.Line{f.row(text.LaneSecond, f.reveal(cells), f.cost(lazy))}
}

// waiting is how many requests wait in each cell.
func (f *frame) waiting() []int {
	counts := make([]int, f.width)
	for _, b := range f.placed {
		for at := b.from; at < b.to; at++ {
			since := b.Behind + b.Cost()*engine.Duration(at-b.from+1)/engine.Duration(b.to-b.from)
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
	figure := f.Say(styled.Good, text.LaneNobody)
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
func (f *frame) arrowWithWords(from, to int, wait engine.Duration) styled.Line {
	shaft := func(cells int) styled.Line { return styled.Of(styled.Warn, strings.Repeat("─", max(cells, 0))) }
	tail, head := styled.Of(styled.Warn, "├"), styled.Of(styled.Warn, "→")
	choices := []styled.Line{
		f.Say(styled.Warn, text.LaneArrives.With(text.Cost(wait))), f.Say(styled.Warn, text.LaneWaits.With(text.Cost(wait))),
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

// axis is only for several blocks. The length of one is in the title.
func (f *frame) axis() []styled.Line {
	if len(f.placed) == 1 {
		return nil
	}
	last := f.placed[len(f.placed)-1]
	end := f.Dim(text.Cost(last.End() - f.from))
	rule := styled.Of(styled.Faint, strings.Repeat("─", max(last.to-margin-end.Width()-3, 0)))
	return []styled.Line{f.row(nil, slices.Concat(styled.Spaces(margin), styled.Join(1, styled.Of(styled.Dim, "0"), rule, end)), nil)}
}

// beside draws some parts under the main block, and on its scale. about may be nil.
func (f *frame) beside(name text.Text, parts []engine.Part, about text.Text) styled.Line {
	from := f.mainPlace().from
	room := f.width - from
	cells := f.paint(parts, min(f.cells(total(parts)), room))
	if f.cells(total(parts)) > room {
		cells[room-1] = styled.Span{Text: "…", Role: styled.Dim}
	}
	lane := diagram.Extend(styled.Spaces(from), cells...)
	if left := f.width - lane.Width() - 1; about != nil && left > 8 {
		lane = styled.Join(1, lane, f.Dim(about).Cut(left))
	}
	return f.row(name, lane, f.cost(total(parts)))
}

func (f *frame) noLimitLane() []styled.Line {
	if parts := withoutLimit(f.main); parts != nil {
		return []styled.Line{f.beside(text.LaneNoLimit, parts, nil)}
	}
	return nil
}

func (f *frame) otherLanes() (rows []styled.Line) {
	if f.later != nil {
		rows = append(rows, f.beside(text.LaneLater, f.later.Parts, nameOf(*f.later, f.later.Keys)))
	}
	if f.earlier != nil {
		rows = append(rows, f.beside(text.LaneEarlier, f.earlier.Parts, nameOf(*f.earlier, f.earlier.Keys)))
	}
	return rows
}
