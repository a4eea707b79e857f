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
		engine.RunPart:    {Text: "#", Role: styled.Dim},
		engine.CallPart:   {Text: "▀", Role: styled.Dim},
		engine.AddPart:    {Text: "▟", Role: styled.Group3},
		engine.CopyPart:   {Text: "▙", Role: styled.Group3},
		engine.LuaPart:    {Text: "▄", Role: styled.Group2},
		engine.WalkPart:   {Text: "▛", Role: styled.Current},
		engine.LoadPart:   {Text: "░", Role: styled.Group1},
		engine.ByPart:     {Text: "▒", Role: styled.Current},
		engine.OrderPart:  {Text: "█", Role: styled.Pool},
		engine.GetPart:    {Text: "▚", Role: styled.Group4},
		engine.StorePart:  {Text: "▆", Role: styled.Group3},
		engine.SamplePart: {Text: "▒", Role: styled.Current},
		engine.DeletePart: {Text: "▇", Role: styled.Bad},
		engine.FreePart:   {Text: "▓", Role: styled.Bad},
		engine.SavePart:   {Text: "▜", Role: styled.Group1},
		engine.ForkPart:   {Text: "▐", Role: styled.Group2},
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
	var sum engine.Cost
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

func (f *frame) cost(length engine.Cost) styled.Line { return f.Plain(text.Cost(length)) }

func (f *frame) threadLane() styled.Line {
	cells := filled(idleSign, f.width)
	if f.showsServed() {
		cells = filled(servedSign, f.width)
	}
	for _, b := range f.placed {
		painted := f.paint(b.Parts, b.to-b.from)
		if b.Turns > 1 {
			painted = inTurns(b.to - b.from)
		}
		copy(cells[b.from:], painted)
	}
	return f.row(text.LaneThread, f.reveal(cells), f.cost(f.main.Cost()))
}

// showsServed says whether the lane has the traffic's requests between its blocks. A very short lane has none.
func (f *frame) showsServed() bool { return f.Rate > 0 && f.main.Length() >= thread.Noticeable }

// inTurns draws the turns of an eviction as a pattern, since each is far less than a cell.
func inTurns(cells int) []styled.Span {
	painted := filled(signs[engine.DeletePart], cells)
	for at := 2; at < cells; at += 3 {
		painted[at] = servedSign
	}
	return painted
}

func (f *frame) mainPlace() placed {
	at := slices.IndexFunc(f.placed, func(b placed) bool { return b.Start == f.main.Start })
	return f.placed[at]
}

// secondLane is drawn only if something was freed lazily.
func (f *frame) secondLane() []styled.Line {
	cells := filled(idleSign, f.width)
	var lazy engine.Cost
	free := 0
	for _, b := range f.placed {
		if b.LazyFree > 0 {
			from := min(max(b.to, free), f.width-1)
			free = from + max(f.cells(b.LazyFree), 1)
			copy(cells[from:], filled(signs[engine.FreePart], free-from))
			lazy += b.LazyFree
		}
	}
	if lazy == 0 {
		return nil
	}
	return []styled.Line{f.row(text.LaneSecond, f.reveal(cells), f.cost(lazy))}
}

// axis is only for several blocks. The length of one is in the title.
func (f *frame) axis() []styled.Line {
	if len(f.placed) == 1 {
		return nil
	}
	last := f.placed[len(f.placed)-1]
	end := f.Dim(text.Cost(last.End() - f.from))
	if more := f.Total(f.main.Task).Blocks - len(f.placed); more > 0 && f.isOneOfMany() && !f.Narrow() {
		end = f.Dim(text.LaneMoreBlocks.With(text.Cost(last.End()-f.from), text.N(more)))
	}
	rule := styled.Of(styled.Faint, strings.Repeat("─", max(last.to-margin-end.Width()-3, 0)))
	return []styled.Line{f.row(nil, slices.Concat(styled.Spaces(margin), styled.Join(1, styled.Of(styled.Dim, "0"), rule, end)), nil)}
}

// beside draws some parts under the main block, and on its scale. The block that they are of may be nil.
func (f *frame) beside(name text.Text, parts []engine.Part, block *thread.Block) styled.Line {
	from := f.mainPlace().from
	room := f.width - from
	cells := f.paint(parts, min(f.cells(total(parts)), room))
	if block != nil && block.Turns > 1 {
		cells = inTurns(len(cells))
	}
	if f.cells(total(parts)) > room {
		cells[room-1] = styled.Span{Text: "…", Role: styled.Dim}
	}
	lane := diagram.Extend(styled.Spaces(from), cells...)
	if block != nil {
		lane = styled.Join(1, lane, f.nameWithin(*block, f.width-lane.Width()-1))
	}
	return f.row(name, lane, f.cost(total(parts)))
}

// nameWithin has only the name of a command, if too little of the rest would fit.
func (f *frame) nameWithin(b thread.Block, width int) styled.Line {
	const worthCutting = 30
	whole := f.Dim(nameOf(b, b.Keys))
	if width >= worthCutting {
		return whole.Cut(width)
	}
	if b.Task != engine.CommandTask {
		return diagram.FirstFit(width, whole, f.Dim(text.TaskNames[b.Task]))
	}
	return diagram.FirstFit(width, whole, f.Dim(text.Command(b.Words[0])))
}

func (f *frame) noLimitLane() []styled.Line {
	if parts := withoutLimit(f.main); parts != nil {
		return []styled.Line{f.beside(text.LaneNoLimit, parts, nil)}
	}
	return nil
}

func (f *frame) otherLanes() (rows []styled.Line) {
	if f.later != nil {
		rows = append(rows, f.beside(text.LaneLater, f.later.Parts, f.later))
	}
	if f.earlier != nil {
		rows = append(rows, f.beside(text.LaneEarlier, f.earlier.Parts, f.earlier))
	}
	return rows
}
