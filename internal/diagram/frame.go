package diagram

import (
	"slices"

	"keyfall/internal/styled"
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
	// whole, if set, is the number of rows in which the body is complete, and worth the title.
	whole int
	scene Scene
}

const (
	// bodyFloor is how many rows a body keeps against the notes.
	bodyFloor = 3
	// tallBox is the height from which an aside may have a row of its own.
	tallBox = 12
)

// draw gives out the rows in order of need: the caption, the row at work, the title, and so on.
func (f frame) draw(width, height int) []styled.Line {
	left := height
	take := func(n int) int {
		n = max(min(n, left), 0)
		left -= n
		return n
	}
	takeWhole := func(paragraphs []styled.Line) (rows []styled.Line) {
		for _, paragraph := range paragraphs {
			if wrapped := paragraph.Wrap(width, 0); len(wrapped) <= left {
				rows = append(rows, wrapped[:take(len(wrapped))]...)
			}
		}
		return rows
	}
	head, caption := f.head(width, height >= tallBox), f.caption.Wrap(width, 0)
	wanted := len(f.body(width, height))

	captionRows, bodyRows := take(1), take(min(wanted, 1))
	if f.whole > 0 && f.whole+len(caption) <= height {
		bodyRows += take(min(f.whole+1, wanted, height-len(caption)) - bodyRows)
		captionRows += take(len(caption) - captionRows)
	}
	head = head[:take(len(head))]
	captionRows += take(len(caption) - captionRows)
	bodyRows += take(min(wanted, bodyFloor) - bodyRows)
	notes := takeWhole(f.notes)
	bodyRows += take(wanted - bodyRows)
	extras := takeWhole(f.extras)

	if 0 < captionRows && captionRows < len(caption) {
		caption[captionRows-1] = caption[captionRows-1].Add(styled.Dim, "…")
	}
	var body []styled.Line
	if bodyRows > 0 {
		body = f.body(width, bodyRows)
	}
	return slices.Concat(head, body, caption[:captionRows], notes, extras)
}

func (f frame) print(width int) []styled.Line {
	lines := f.head(width, true)
	if f.title.Width() > width {
		lines = append(f.title.Wrap(width, gap), lines[1:]...)
	}
	lines = append(lines, f.body(width, printRows)...)
	for _, paragraph := range slices.Concat([]styled.Line{f.caption}, f.notes, f.extras) {
		lines = append(lines, paragraph.Wrap(width, 0)...)
	}
	return lines
}

func (f frame) head(width int, tall bool) []styled.Line {
	beside := firstFit(width-f.title.Width()-gap, f.asides...)
	if below := firstFit(width, f.asides...); tall && below.Width() > beside.Width() {
		return []styled.Line{f.title, below}
	}
	if f.asideFirst && beside.Width() == 0 {
		beside = firstFit(width/2, f.asides...)
		f.title = f.title.Cut(width - beside.Width() - min(beside.Width(), gap))
	}
	return []styled.Line{styled.Spread(f.title, beside, gap, width)}
}
