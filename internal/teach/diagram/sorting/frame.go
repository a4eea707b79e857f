package sorting

import (
	"slices"

	"keyfall/internal/teach/diagram"
	"keyfall/internal/text/styled"
)

// A frame is the words around the paths at one step, before they are fitted to a box.
type frame struct {
	title styled.Line
	// statuses are ways to say what stands at the right of the title, the fullest first.
	statuses []styled.Line
	// statusFirst has the title cut short, if that is the only way to show a status.
	statusFirst bool
	caption     styled.Line
	// notes follow the caption, and extras follow the notes, as far as there is room.
	notes, extras []styled.Line
}

// print sets the words around a body, with all the rows that they need.
func (f frame) print(width int, body []styled.Line) []styled.Line {
	lines := f.head(width, true)
	if f.title.Width() > width {
		lines = append(f.title.Wrap(width, diagram.Gap), lines[1:]...)
	}
	lines = append(lines, body...)
	for _, paragraph := range slices.Concat([]styled.Line{f.caption}, f.notes, f.extras) {
		lines = append(lines, paragraph.Wrap(width, 0)...)
	}
	return lines
}

// finish sets the caption under the lines, and then each note for which the box has the rows.
func (f frame) finish(lines []styled.Line, box diagram.Box) []styled.Line {
	lines = append(lines, f.caption.WrapInto(box.Width, 0, box.Height-len(lines))...)
	for _, note := range slices.Concat(f.notes, f.extras) {
		if wrapped := note.Wrap(box.Width, 0); len(lines)+len(wrapped) <= box.Height {
			lines = append(lines, wrapped...)
		}
	}
	return diagram.Clip(lines, box.Width, box.Height)
}

// head is the title and the status. In a tall box a fuller status may have a row of its own.
func (f frame) head(width int, tall bool) []styled.Line {
	beside := diagram.FirstFit(width-f.title.Width()-diagram.Gap, f.statuses...)
	if below := diagram.FirstFit(width, f.statuses...); tall && below.Width() > beside.Width() {
		return []styled.Line{f.title, below}
	}
	if f.statusFirst && beside.Width() == 0 {
		beside = diagram.FirstFit(width/2, f.statuses...)
		f.title = f.title.Cut(width - beside.Width() - min(beside.Width(), diagram.Gap))
	}
	return []styled.Line{styled.Spread(f.title, beside, diagram.Gap, width)}
}
