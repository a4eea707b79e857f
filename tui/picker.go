package tui

import (
	"image"
	"slices"

	"keyfall/internal/course/lesson"
	"keyfall/internal/course/tutor"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// A cover takes the place of the panels until Esc, or until the learner types.
type cover interface {
	draw(c canvas, box image.Rectangle, lang text.Lang)
	move(rows int)
	// accept is the line that Enter runs, if any.
	accept() string
	offeredKeys() []binding
}

// A picker is the list of lessons, as a cover. The list is one column that scrolls, or two columns
// where those bring all of it into sight.
type picker struct {
	rows          []pickerRow
	sections      []tutor.Section
	done, lessons int
	chosen        int // The chosen row is never a heading.

	// These fields say how the list was last drawn, which the mouse and the keys go by.
	box         image.Rectangle
	columnWidth int
	split       int // The right column starts at this row. With one column, split is len(rows).
	pager       pager
}

// A pickerRow is a heading, the review, or a row of the course.
type pickerRow struct {
	runs   string    // This is the line that opens the row, and is empty for a heading.
	words  text.Text // A heading and the review have only words.
	course tutor.Row
}

func (r pickerRow) isHeading() bool { return r.runs == "" }

func (r pickerRow) title() text.Text {
	if r.words != nil {
		return r.words
	}
	return r.course.Title
}

// note is a lesson's length, its mark and its progress.
func (r pickerRow) note(lang text.Lang) string {
	if r.words != nil {
		return ""
	}
	minutes := text.LessonListMinutes.With(text.N(r.course.Minutes)).In(lang)
	if r.course.Marked {
		minutes += " " + lesson.ShortPathMark
	}
	return minutes + r.course.State(lang).String()
}

const (
	pointerWidth = len("> ")
	stateWidth   = 8 // This is room for " ✓ done" or " 12/100".
)

func newPicker(lessons []tutor.Entry) *picker {
	p := &picker{sections: tutor.Sections(lessons), lessons: len(lessons)}
	for _, l := range lessons {
		if l.Done {
			p.done++
		}
	}
	if missed := tutor.Missed(lessons); missed > 0 {
		p.rows = append(p.rows, pickerRow{runs: ":review", words: text.ReviewEntry.With(text.N(missed))})
	}
	_, resume := tutor.Resume(lessons)
	for _, section := range p.sections {
		p.rows = append(p.rows, pickerRow{words: section.Heading})
		for _, row := range section.Rows {
			if row.Name == resume {
				p.chosen = len(p.rows)
			}
			p.rows = append(p.rows, pickerRow{runs: ":lesson " + rediscli.Word(row.Name), course: row})
		}
	}
	p.split = len(p.rows)
	return p
}

func (p *picker) accept() string { return p.rows[p.chosen].runs }

func (p *picker) offeredKeys() []binding { return []binding{keyChoose, keyOpen, keyBack} }

// choose chooses a row or, in place of a heading, the row under the heading.
func (p *picker) choose(row int) {
	p.chosen = clamp(row, 0, len(p.rows)-1)
	if p.rows[p.chosen].isHeading() {
		p.chosen++
	}
}

// move goes down by so many rows, or up if the number is negative.
func (p *picker) move(rows int) {
	to := p.chosen + rows
	if rows < 0 && to > 0 && p.rows[to].isHeading() {
		to--
	}
	p.choose(to)
}

// moveAcross goes right for 1 and left for -1: to the other column, or else to another chapter.
func (p *picker) moveAcross(by int) {
	inLeft := p.chosen < p.split
	switch {
	case p.split == len(p.rows):
		p.turnChapter(by)
	case inLeft && by > 0:
		p.choose(p.chosen + p.split)
	case !inLeft && by < 0:
		p.choose(min(p.chosen-p.split, p.split-1))
	}
}

// turnChapter goes to the nearest start of a chapter, below for 1 and above for -1.
func (p *picker) turnChapter(by int) {
	for row := p.chosen + by; 0 < row && row < len(p.rows); row += by {
		if p.rows[row-1].isHeading() {
			p.chosen = row
			p.pager.top = row - 1
			return
		}
	}
}

// wheel scrolls the list, and takes the choice along. At the end of the list it moves the choice alone.
func (p *picker) wheel(by int) {
	if !p.pager.scroll(by * wheelRows) {
		p.move(by)
		return
	}
	// The choice stays off the first and the last row in sight, or draw would scroll back.
	first, last := p.pager.top+1, p.pager.top+p.box.Dy()-2
	p.move(clamp(p.chosen, first, last) - p.chosen)
}

// chooseAt chooses the row that is drawn at a cell, and says whether that row can be opened.
func (p *picker) chooseAt(at image.Point) bool {
	column := (at.X - p.box.Min.X) / max(p.columnWidth, 1)
	row := p.pager.top + at.Y - p.box.Min.Y
	end := p.split
	if column == 1 {
		row += p.split
		end = len(p.rows)
	}
	if !at.In(p.box) || column > 1 || row >= end || p.rows[row].isHeading() {
		return false
	}
	p.chosen = row
	return true
}

func (p *picker) draw(c canvas, box image.Rectangle, lang text.Lang) {
	table := p.arrange(box, lang)
	lines := make([]styled.Line, max(p.split, len(p.rows)-p.split))
	for row := range p.split {
		lines[row] = p.line(row, table, lang)
	}
	for i := range len(p.rows) - p.split {
		lines[i] = append(lines[i].Fit(p.columnWidth), p.line(p.split+i, table, lang)...)
	}
	// The rows next to the choice stay in sight, since the row above may be its heading.
	p.pager.top = clamp(p.pager.top, p.chosen+2-box.Dy(), p.chosen-1)
	c.fill(box, p.pager.window(lines, box.Dy()))

	tally := text.UILessonsDone.With(text.N(p.done), text.N(p.lessons))
	c.label(box, box.Min.Y-1, say(styled.Strong, text.UILessons, lang), say(styled.Dim, tally, lang))
	c.label(box, box.Max.Y, say(styled.Code, text.Plain(p.accept()), lang), c.more(p.pager, lang))
}

// arrange decides on one column or two, and returns the table that fits a column. The ids are the
// first to give way, since the bottom border shows the id of the choice.
func (p *picker) arrange(box image.Rectangle, lang text.Lang) tutor.Table {
	const around = pointerWidth + stateWidth
	table := tutor.NewTable(p.sections, lang)
	withoutIDs := table
	withoutIDs.Name = 0

	p.box = box
	p.split = len(p.rows)
	p.columnWidth = box.Dx()
	if half := box.Dx() / 2; len(p.rows) > box.Dy() && withoutIDs.Width()+around < half {
		p.split = p.evenSplit(box.Dy())
	}
	room := box.Dx() - around
	if p.split < len(p.rows) {
		p.columnWidth = box.Dx() / 2
		room = p.columnWidth - around - 1
	}
	if table.Width() > room {
		return withoutIDs.Within(room)
	}
	return table
}

// evenSplit returns the heading that parts the rows most evenly into two columns of at most that
// height, or len(p.rows) if no heading does.
func (p *picker) evenSplit(height int) int {
	best := len(p.rows)
	for row, r := range p.rows {
		if taller := max(row, len(p.rows)-row); r.isHeading() && taller <= height {
			best = row
			height = taller
		}
	}
	return best
}

func (p *picker) line(row int, table tutor.Table, lang text.Lang) styled.Line {
	r := p.rows[row]
	if r.isHeading() {
		return say(styled.Strong, r.words, lang).Cut(p.columnWidth - 1)
	}
	var line styled.Line
	if r.words != nil {
		line = say(styled.Warn, r.words, lang)
	} else {
		line = slices.Concat(table.Line(r.course), r.course.State(lang))
	}
	if row == p.chosen {
		return styled.Of(badge, "> "+line.Fit(max(line.Width(), table.Width()+stateWidth)).String())
	}
	return append(styled.Spaces(pointerWidth), line...)
}
