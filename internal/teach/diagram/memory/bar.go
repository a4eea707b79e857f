package memory

import (
	"slices"
	"strings"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// The parts that count against maxmemory grow from the left, and the others grow from the machine's limit
// at the right. So the gap between them is what the process has left, and it can be seen whether the keys
// will reach the line of maxmemory before they meet the holes.

var (
	maxMemoryLine = styled.Span{Text: "┃", Role: styled.Strong}
	machineLine   = styled.Span{Text: "┃", Role: styled.Bad}
)

// A stretch is a part of the bar, or its piece on one side of the line of maxmemory.
type stretch struct {
	part
	mustShow bool // The stretch gets a cell, however small it is.
	cells    int
}

// drawBar returns the row of the limits, and the bar under it.
func drawBar(pen diagram.Pen, m engine.Memory) []styled.Line {
	inside, outside := counted(m), append(uncounted(m), program(m))
	span := m.Machine
	if span == 0 {
		span = max(total(inside), m.MaxMemory) + total(outside)
	}
	span = max(span, m.Process(), 1)
	parts := slices.Concat(inside, []part{{sign: freeSign, bytes: span - m.Process(), slight: true}}, outside)
	hasLine := m.MaxMemory != 0 && m.MaxMemory <= span
	var end styled.Line
	if m.Machine != 0 {
		end = styled.Line{machineLine}
	}
	if !hasLine {
		cells := pen.Width - end.Width()
		whole, _ := cutAt(parts, span)
		shareOut(whole, span, cells)
		return []styled.Line{labelsWithoutLine(pen, m, cells, end), slices.Concat(paint(pen, whole), end)}
	}
	stretches, under := cutAt(parts, m.MaxMemory)
	shareOut(stretches, span, pen.Width-1-end.Width())
	left, right := paint(pen, stretches[:under]), paint(pen, stretches[under:])
	leftLabel, rightLabel := labels(pen, m, left.Width(), right.Width())
	line := styled.Line{maxMemoryLine}
	return []styled.Line{slices.Concat(leftLabel, line, rightLabel, end), slices.Concat(left, line, right, end)}
}

// cutAt cuts the parts at a number of bytes, and says how many stretches come before the cut.
func cutAt(parts []part, at int64) (stretches []stretch, before int) {
	for _, p := range parts {
		under, over := p, p
		under.bytes = min(max(at, 0), p.bytes)
		over.bytes -= under.bytes
		isUsed := !p.slight
		if under.bytes > 0 {
			stretches = append(stretches, stretch{part: under, mustShow: isUsed && under.bytes >= over.bytes})
			before++
		}
		if over.bytes > 0 {
			stretches = append(stretches, stretch{part: over, mustShow: isUsed && over.bytes > under.bytes})
		}
		at -= p.bytes
	}
	return stretches, before
}

// shareOut gives the stretches exactly so many cells. The widest makes up for the rounding.
func shareOut(stretches []stretch, span int64, cells int) {
	widest := &stretches[0]
	for i := range stretches {
		s := &stretches[i]
		s.cells = chart.Scale(chart.Share(s.bytes, span), max(cells, 0))
		if s.mustShow {
			s.cells = max(s.cells, 1)
		}
		if s.cells > widest.cells {
			widest = s
		}
	}
	for _, s := range stretches {
		cells -= s.cells
	}
	widest.cells = max(widest.cells+cells, 0)
}

// paint writes what the gap is into the gap, where there is room.
func paint(pen diagram.Pen, stretches []stretch) (line styled.Line) {
	free := pen.Dim(text.PartFree)
	for _, s := range stretches {
		if spare := s.cells - free.Width(); s.sign == freeSign && spare >= 4 {
			line = diagram.Extend(line, s.fill(spare/2), free[0], s.fill(spare-spare/2))
			continue
		}
		line = diagram.Extend(line, s.fill(s.cells))
	}
	return line
}

// labels stand at the left of the two lines. A label with no room there goes to the other side.
func labels(pen diagram.Pen, m engine.Memory, leftWidth, rightWidth int) (left, right styled.Line) {
	limit := text.Bytes(m.MaxMemory)
	short := pen.Plain(text.BarMaxMemory.With(limit))
	left = diagram.FirstFit(leftWidth-1, pen.Plain(text.BarCountsAgainst.With(limit)), short)
	if left == nil {
		pointed := styled.Of(styled.Dim, " ← ")
		right = machineLabel(pen, m, rightWidth-short.Width()-pointed.Width()-diagram.Gap)
		return styled.Spaces(leftWidth), styled.Spread(slices.Concat(pointed, short), right, 1, rightWidth)
	}
	right = machineLabel(pen, m, rightWidth-1)
	if right != nil || m.Machine == 0 {
		return ruled(left, leftWidth), right.AlignRight(rightWidth)
	}
	far := machineLabel(pen, m, leftWidth-short.Width()-2*diagram.Gap-1)
	return styled.Spread(far, short.Add(styled.Normal, " "), 1, leftWidth), styled.Spaces(rightWidth)
}

func labelsWithoutLine(pen diagram.Pen, m engine.Memory, width int, end styled.Line) styled.Line {
	about := pen.Dim(text.BarNoMaxMemory)
	if m.MaxMemory != 0 {
		about = pen.Say(styled.Warn, text.BarMaxMemoryOff.With(text.Bytes(m.MaxMemory)))
	}
	machine := machineLabel(pen, m, width-about.Width()-1)
	return slices.Concat(styled.Spread(about, machine, 1, width), end)
}

// machineLabel turns red near the limit, and ends with a space. It is nil if it has no room.
func machineLabel(pen diagram.Pen, m engine.Memory, width int) styled.Line {
	if m.Machine == 0 {
		return nil
	}
	role := styled.Normal
	if m.Process() > m.Machine-m.Machine/10 {
		role = machineLine.Role
	}
	say := func(words text.Text) styled.Line { return pen.Say(role, words).Add(styled.Normal, " ") }
	limit := text.Bytes(m.Machine)
	size := text.Bytes(m.Process())
	return diagram.FirstFit(width,
		say(text.BarProcessOf.With(size, limit)), say(text.BarProcessBrief.With(size, limit)), say(text.BarMachine.With(limit)))
}

// ruled leads a thin line up to a label, over all the cells that the label is about.
func ruled(label styled.Line, width int) styled.Line {
	label = label.Add(styled.Normal, " ")
	if width-label.Width() < 2 {
		return label.AlignRight(width)
	}
	return slices.Concat(styled.Of(styled.Dim, "├"+strings.Repeat("─", width-label.Width()-2)+" "), label)
}
