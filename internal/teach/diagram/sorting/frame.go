package sorting

import (
	"slices"

	"keyfall/internal/teach/diagram"
	"keyfall/internal/text/styled"
)

// A frame is one step of a diagram, before it is fitted to a box.
type frame struct {
	title styled.Line
	// asides are ways to say what stands at the right of the title, the fullest first.
	asides []styled.Line
	// asideFirst has the title cut short if that is the only way to show the last of them.
	asideFirst bool
	// body draws the picture in at most so many rows, with the row at work among them.
	body    func(width, rows int) []styled.Line
	caption styled.Line
	// notes come before the body's last rows when room is short, and extras after them.
	notes, extras []styled.Line
}

func (f frame) print(width int) []styled.Line {
	lines := f.head(width, true)
	if f.title.Width() > width {
		lines = append(f.title.Wrap(width, diagram.Gap), lines[1:]...)
	}
	lines = append(lines, f.body(width, diagram.PrintRows)...)
	for _, paragraph := range slices.Concat([]styled.Line{f.caption}, f.notes, f.extras) {
		lines = append(lines, paragraph.Wrap(width, 0)...)
	}
	return lines
}

func (f frame) head(width int, tall bool) []styled.Line {
	beside := diagram.FirstFit(width-f.title.Width()-diagram.Gap, f.asides...)
	if below := diagram.FirstFit(width, f.asides...); tall && below.Width() > beside.Width() {
		return []styled.Line{f.title, below}
	}
	if f.asideFirst && beside.Width() == 0 {
		beside = diagram.FirstFit(width/2, f.asides...)
		f.title = f.title.Cut(width - beside.Width() - min(beside.Width(), diagram.Gap))
	}
	return []styled.Line{styled.Spread(f.title, beside, diagram.Gap, width)}
}
