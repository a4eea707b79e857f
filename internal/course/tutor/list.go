package tutor

import (
	"slices"

	"keyfall/internal/course/lesson"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// A Section is a heading in the list of lessons, and the rows under it. The UI's picker and the
// printed list are both made of sections.
type Section struct {
	Heading text.Text
	Rows    []Row
}

// A Row is something to open in the list: a lesson, or the short path.
type Row struct {
	Name    string // The name is what :lesson takes.
	Title   text.Text
	Minutes int
	Marked  bool // The row is a lesson of the short path.
	Done    bool

	// Progress is how far an unfinished row has come, in words, and is nil if it is not begun.
	// At and Of are the same in figures: a lesson's steps, or the short path's finished lessons.
	Progress text.Text
	At, Of   int
}

// Sections has the short path first, if the course has one, and then the chapters.
func Sections(entries []Entry) []Section {
	var sections []Section
	for i, e := range entries {
		if i == 0 || !sameWords(e.Chapter, entries[i-1].Chapter) {
			sections = append(sections, Section{Heading: e.Chapter})
		}
		chapter := &sections[len(sections)-1]
		chapter.Rows = append(chapter.Rows, lessonRow(e))
	}
	if path, exists := shortPathSection(sections); exists {
		return slices.Insert(sections, 0, path)
	}
	return sections
}

func sameWords(a, b text.Text) bool {
	return a.In(text.English) == b.In(text.English) && a.In(text.Chinese) == b.In(text.Chinese)
}

func lessonRow(e Entry) Row {
	row := Row{
		Name:    e.ID,
		Title:   e.Title,
		Minutes: e.Minutes,
		Marked:  e.OnShortPath,
		Done:    e.Done,
		At:      e.Step,
		Of:      e.Steps,
	}
	if e.Step > 0 && !e.Done {
		row.Progress = text.LessonListAt.With(text.N(e.Step), text.N(e.Steps))
	}
	return row
}

// shortPathSection sums up the marked lessons in one row, under the chapters that they come from.
func shortPathSection(chapters []Section) (section Section, exists bool) {
	path := Row{Name: lesson.ShortPath}
	var through []text.Text
	for _, chapter := range chapters {
		before := path.Of
		for _, row := range chapter.Rows {
			if !row.Marked {
				continue
			}
			path.Of++
			path.Minutes += row.Minutes
			if row.Done {
				path.At++
			}
		}
		if path.Of > before {
			through = append(through, chapter.Heading)
		}
	}
	path.Title = text.ShortPathTitle.With(text.N(path.Of), text.Plain(lesson.ShortPathMark))
	path.Done = path.At == path.Of
	if path.At > 0 && !path.Done {
		path.Progress = text.ShortPathProgress.With(text.N(path.At), text.N(path.Of))
	}
	heading := text.ShortPathHeading.With(text.List(through...))
	return Section{Heading: heading, Rows: []Row{path}}, path.Of > 0
}

// A Table lines up the names, titles and minutes of rows. Its fields are the widths of those columns.
type Table struct {
	Name    int // A width of 0 leaves the names out.
	Title   int
	minutes int
	lang    text.Lang
}

const (
	columnGap = 2
	markWidth = len(" " + lesson.ShortPathMark)
)

// NewTable makes each column as wide as its widest cell.
func NewTable(sections []Section, lang text.Lang) Table {
	t := Table{lang: lang}
	for _, section := range sections {
		for _, row := range section.Rows {
			t.Name = max(t.Name, t.nameOf(row).Width())
			t.Title = max(t.Title, t.titleOf(row).Width())
			t.minutes = max(t.minutes, t.minutesOf(row).Width())
		}
	}
	return t
}

func (t Table) nameOf(row Row) styled.Line {
	return styled.Of(styled.Code, text.Plain(row.Name).In(t.lang))
}

func (t Table) titleOf(row Row) styled.Line { return styled.Of(styled.Normal, row.Title.In(t.lang)) }

func (t Table) minutesOf(row Row) styled.Line {
	return styled.Of(styled.Dim, text.LessonListMinutes.With(text.N(row.Minutes)).In(t.lang))
}

// Width is the width of each of the table's lines.
func (t Table) Width() int {
	width := t.Title + columnGap + t.minutes + markWidth
	if t.Name > 0 {
		width += t.Name + columnGap
	}
	return width
}

// Within narrows the titles until the table fits a width, as far as a title can still be told.
func (t Table) Within(width int) Table {
	const leastTitle = 12
	excess := max(t.Width()-width, 0)
	t.Title = max(t.Title-excess, min(t.Title, leastTitle))
	return t
}

// Line draws a row, without its progress.
func (t Table) Line(row Row) styled.Line {
	line := styled.Join(columnGap, t.titleOf(row).Fit(t.Title), t.minutesOf(row).AlignRight(t.minutes))
	if t.Name > 0 {
		line = styled.Join(columnGap, t.nameOf(row).Fit(t.Name), line)
	}
	if row.Marked {
		return line.Add(styled.Strong, " "+lesson.ShortPathMark)
	}
	return append(line, styled.Spaces(markWidth)...)
}

// List lays out the course as text. opener and reviewer are the commands that open a lesson and
// the review. Unless the list is for a screen, every indented line is a lesson, for a program to read.
func List(entries []Entry, opener, reviewer string, screen bool) []text.Block {
	sections := Sections(entries)
	next, name := Resume(entries)
	foot := listFoot(next, name, opener, sections[0].Rows[0])
	var blocks []text.Block
	if !screen && slices.ContainsFunc(entries, func(e Entry) bool { return e.OnShortPath }) {
		blocks = append(blocks, shortPathLine(sections[0], opener))
		sections = sections[1:]
		name = next.ID
	}
	blocks = append(blocks, listLines(sections, name), text.Paragraph(styled.Dim, text.Flush, foot))
	if missed := Missed(entries); missed > 0 {
		review := text.ReviewFoot.With(text.N(missed), text.Plain(reviewer))
		blocks = append(blocks, text.Paragraph(styled.Dim, text.Flush, review))
	}
	return blocks
}

// listFoot says how to go on. The foot is still in sight when the top of a long list is not, so it
// tells a newcomer of the short path, which is then the first row.
func listFoot(next Entry, name, opener string, first Row) text.Text {
	if next.ByShortPath && next.Step == 0 && first.At == 0 {
		return text.ShortPathFoot.With(text.N(first.Minutes), text.Plain(opener), text.Command(name))
	}
	foot := text.LessonListFoot.With(text.Plain(opener), text.Command(name))
	if progress := lessonRow(next).Progress; progress != nil {
		if next.ByShortPath {
			progress = text.Clauses(text.Plain(next.ID), progress)
		}
		return text.LessonListFootAt.With(foot, progress)
	}
	return foot
}

// shortPathLine is the short path as a heading, which a program will not take for a lesson.
func shortPathLine(path Section, opener string) text.Block {
	row := path.Rows[0]
	mark := text.Plain(lesson.ShortPathMark)
	words := text.ShortPathLine.With(mark, text.N(row.Minutes), text.Plain(opener), text.Command(row.Name))
	return func(_ int, lang text.Lang) []styled.Line {
		return []styled.Line{styled.Of(styled.Strong, words.In(lang))}
	}
}

// listLines has a line for each row, and points at the row with the given name. A narrow window cuts
// the titles, and then shortens the progress to figures. It never cuts a name.
func listLines(sections []Section, pointAt string) text.Block {
	return func(width int, lang text.Lang) []styled.Line {
		const pointerWidth = len("> ")
		table := NewTable(sections, lang)
		state := stateInWords
		if pointerWidth+table.Width()+widest(sections, state, lang) > width {
			state = Row.State
		}
		table = table.Within(width - pointerWidth - widest(sections, state, lang))
		var lines []styled.Line
		for _, section := range sections {
			lines = append(lines, styled.Of(styled.Strong, section.Heading.In(lang)).Cut(width))
			for _, row := range section.Rows {
				pointer := styled.Spaces(pointerWidth)
				if row.Name == pointAt {
					pointer = styled.Of(styled.Current, "> ")
				}
				lines = append(lines, slices.Concat(pointer, table.Line(row), state(row, lang)).TrimRight())
			}
		}
		return append(lines, nil)
	}
}

func widest(sections []Section, cell func(Row, text.Lang) styled.Line, lang text.Lang) (width int) {
	for _, section := range sections {
		for _, row := range section.Rows {
			width = max(width, cell(row, lang).Width())
		}
	}
	return width
}

func stateInWords(row Row, lang text.Lang) styled.Line {
	switch {
	case row.Done:
		return styled.Of(styled.Good, "  "+text.LessonListDone.In(lang))
	case row.Progress != nil:
		return styled.Of(styled.Dim, "  "+row.Progress.In(lang))
	}
	return nil
}

// State is how far the learner has come in the row, in a few columns.
func (row Row) State(lang text.Lang) styled.Line {
	switch {
	case row.Done:
		return styled.Of(styled.Good, " ✓ "+text.UIDone.In(lang))
	case row.Progress != nil:
		return styled.Of(styled.Warn, " "+text.N(row.At).In(lang)+"/"+text.N(row.Of).In(lang))
	}
	return nil
}
