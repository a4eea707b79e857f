package latency

import (
	"math"
	"slices"

	"keyfall/engine"
	"keyfall/internal/sim/thread"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

const (
	labelWidth  = 9 // the columns at the left of the lanes
	figureWidth = 9 // the columns at their right
	// margin is the cells of ordinary time before the first block, and after the last.
	margin = 3
	// The lane spans so many times the main block at most, or that block would be too small to see.
	widestSpan = 24
)

// A frame is the picture at one step, fitted to a box.
type frame struct {
	diagram.Pen
	*picture
	width    int         // the cells of a lane
	from     engine.Cost // the time of the first cell after the margin, from the start of the run
	cell     float64     // the nanoseconds in a cell
	placed   []placed
	revealed int // the cells that the step has reached
}

// A placed block has its cells in the lane.
type placed struct {
	thread.Block
	from, to int
}

func (p *picture) frame(pen diagram.Pen, step int) *frame {
	f := &frame{Pen: pen, picture: p, width: max(pen.Width-labelWidth-figureWidth, 2*margin+1)}
	blocks := p.inReach()
	f.from = blocks[0].Start
	span := p.span(blocks)
	f.cell = float64(span) / float64(f.width-2*margin)
	f.place(blocks)
	f.revealed = margin + diagram.DivideUp((f.width-margin)*(step+1), p.steps)
	return f
}

// inReach lists the blocks that are near enough to the main block to be drawn beside it.
func (p *picture) inReach() (blocks []thread.Block) {
	reach := widestSpan * p.main.Length()
	for _, b := range p.Blocks {
		if b.Start < p.main.Start-reach/4 {
			continue
		}
		if blocks == nil || b.Start <= p.main.Start || b.End() <= blocks[0].Start+reach {
			blocks = append(blocks, b)
		}
	}
	return blocks
}

// span is the time that the lane covers. All its rows have the same scale.
func (p *picture) span(blocks []thread.Block) engine.Cost {
	span := max(total(withoutLimit(p.main)), 1)
	for _, b := range blocks {
		span = max(span, b.End()+b.LazyFree-blocks[0].Start)
	}
	if span < thread.Noticeable {
		span *= 4 // What nobody notices must not fill the lane, as a stall does.
	}
	widest := widestSpan / 2 * span
	for _, other := range []*thread.Block{p.earlier, p.later} {
		if other != nil {
			withItsName := other.Cost() * 5 / 4
			span = max(span, min(withItsName, widest))
		}
	}
	return span
}

func (f *frame) cells(length engine.Cost) int { return int(math.Round(float64(length) / f.cell)) }

// place gives each block a cell at least. It leaves a cell between two, unless the second was already waiting.
func (f *frame) place(blocks []thread.Block) {
	free := margin
	for i, b := range blocks {
		if i > 0 && b.Behind == 0 {
			free++
		}
		from := max(margin+f.cells(b.Start-f.from), free)
		if b.Behind > 0 && i > 0 && b.Start == blocks[i-1].End() {
			from = free
		}
		free = from + max(f.cells(b.Cost()), 1)
		if free <= f.width || b.Start <= f.main.Start {
			f.placed = append(f.placed, placed{Block: b, from: min(from, f.width-1), to: min(free, f.width)})
		}
	}
}

// withoutLimit is the parts of a SORT as they would be with no LIMIT. It is nil if LIMIT saved nothing.
func withoutLimit(b thread.Block) (parts []engine.Part) {
	var saved engine.Cost
	for _, p := range b.Parts {
		saved += p.Saved
		p.Cost += p.Saved
		parts = append(parts, p)
	}
	if saved == 0 {
		return nil
	}
	return parts
}

func total(parts []engine.Part) engine.Cost { return engine.Block{Parts: parts}.Cost() }

// A piece is some rows of the picture, which gets as many of them as the box can spare.
type piece struct {
	most int
	draw func(rows int) []styled.Line
	rows int
}

func fixed(rows ...styled.Line) *piece {
	return &piece{most: len(rows), draw: func(n int) []styled.Line { return rows[:n] }}
}

func (f *frame) draw() []styled.Line {
	title := &piece{most: len(f.title(3)), draw: f.title}
	lane := fixed(f.threadLane())
	legend := &piece{most: len(f.legend(2)), draw: f.legend}
	second := fixed(f.secondLane()...)
	pile := f.pile()
	get := fixed(f.oneGet())
	noLimit := fixed(f.noLimitLane()...)
	others := fixed(f.otherLanes()...)
	axis := fixed(f.axis()...)
	sentence := f.sentenceRows()
	gaps := [3]*piece{fixed(nil), fixed(nil), fixed(nil)}

	// A piece gets one more row each time that it is named here, so the most needed comes first.
	needs := []*piece{
		lane, title, legend, second, pile, noLimit, get, others, sentence, sentence, pile, legend, title, others, axis,
		title, pile, gaps[1], gaps[0], pile, gaps[2], pile, pile,
	}
	room := f.Height
	for _, p := range needs {
		if p.rows < p.most && room > 0 {
			p.rows++
			room--
		}
	}
	var lines []styled.Line
	for _, p := range []*piece{title, gaps[0], lane, legend, second, pile, get, axis, gaps[1], noLimit, others, gaps[2], sentence} {
		if p.rows > 0 && (p != gaps[2] || noLimit.rows+others.rows > 0) {
			lines = append(lines, p.draw(p.rows)...)
		}
	}
	return lines
}

func (f *frame) sentenceRows() *piece {
	words := f.Plain(f.sentence())
	return &piece{
		most: len(words.Wrap(f.Width, 0)),
		draw: func(rows int) []styled.Line { return words.WrapInto(f.Width, 0, rows) },
	}
}

// row puts a name at the left of a lane, and a figure at its right.
func (f *frame) row(name text.Text, lane, figure styled.Line) styled.Line {
	var label styled.Line
	if name != nil {
		label = f.Dim(name)
	}
	row := slices.Concat(label.AlignRight(labelWidth-1), styled.Spaces(1), lane)
	return styled.Spread(row, figure, 0, f.Width)
}
