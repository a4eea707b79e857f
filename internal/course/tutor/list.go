package tutor

import (
	"slices"

	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// Chapters cuts the course where the chapter changes.
func Chapters(entries []Entry, lang text.Lang) (chapters [][]Entry) {
	for i, e := range entries {
		if i == 0 || e.Chapter.In(lang) != entries[i-1].Chapter.In(lang) {
			chapters = append(chapters, nil)
		}
		chapters[len(chapters)-1] = append(chapters[len(chapters)-1], e)
	}
	return chapters
}

// LeftColumn is how many of the chapters go on the left: all of them, unless the list is too long for
// a small window and there is width for two columns.
func LeftColumn(chapters [][]Entry, width int) int {
	const rows, twoColumns = 20, 76
	total := len(chapters) + len(slices.Concat(chapters...))
	if total <= rows || width < twoColumns {
		return len(chapters)
	}
	left, taken := 1, len(chapters[0])+1
	for ; left < len(chapters) && 2*taken+len(chapters[left])+1 < total; left++ {
		taken += len(chapters[left]) + 1
	}
	return left
}

// Beside sets two columns side by side.
func Beside(left, right []styled.Line, width int) []styled.Line {
	rows := slices.Concat(left, make([]styled.Line, max(len(right)-len(left), 0)))
	for i, row := range right {
		rows[i] = append(rows[i].Fit(width/2), row...)
	}
	return rows
}

// Missed is the number of questions that wait for review.
func Missed(entries []Entry) (missed int) {
	for _, e := range entries {
		missed += e.Missed
	}
	return missed
}

// List lays out the course. opener and reviewer are the commands that open a lesson and the review.
// Unless it is for a screen, it has one lesson a line, which a program can read.
func List(entries []Entry, opener, reviewer string, screen bool) []text.Block {
	resume := entries[slices.IndexFunc(entries, func(e Entry) bool { return e.Resume })]
	foot := text.Text(text.LessonListFoot.With(text.Plain(opener), text.Command(resume.ID)))
	if resume.Step > 0 && !resume.Done {
		foot = text.LessonListFootAt.With(foot, text.LessonListAt.With(text.N(resume.Step), text.N(resume.Steps)))
	}
	blocks := []text.Block{func(width int, lang text.Lang) []styled.Line {
		chapters := Chapters(entries, lang)
		left := LeftColumn(chapters, width)
		if !screen || left == len(chapters) {
			return append(oneColumn(chapters, width, lang), nil)
		}
		width = min(width, 100)
		return append(Beside(halfColumn(chapters[:left], width/2-1, lang), halfColumn(chapters[left:], width/2-1, lang), width), nil)
	}, text.Paragraph(styled.Dim, text.Flush, foot)}
	if missed := Missed(entries); missed > 0 {
		blocks = append(blocks, text.Paragraph(styled.Dim, text.Flush, text.ReviewFoot.With(text.N(missed), text.Plain(reviewer))))
	}
	return blocks
}

func oneColumn(chapters [][]Entry, width int, lang text.Lang) (rows []styled.Line) {
	ids, titles := 0, 0
	for _, e := range slices.Concat(chapters...) {
		ids, titles = max(ids, styled.Width(text.Plain(e.ID).In(lang))), max(titles, styled.Width(e.Title.In(lang)))
	}
	for _, chapter := range chapters {
		rows = append(rows, styled.Of(styled.Strong, chapter[0].Chapter.In(lang)))
		for _, e := range chapter {
			row := styled.Of(styled.Normal, "  ")
			if e.Resume {
				row = styled.Of(styled.Current, "> ")
			}
			row = row.Add(styled.Code, text.Plain(e.ID).In(lang)).Fit(ids+4).Add(styled.Normal, e.Title.In(lang))
			state := styled.Of(styled.Dim, "  "+text.LessonListAt.With(text.N(e.Step), text.N(e.Steps)).In(lang))
			if e.Done {
				state = styled.Of(styled.Good, "  "+text.LessonListDone.In(lang))
			}
			if e.Done || e.Step > 0 {
				row = append(row.Fit(min(ids+4+titles, width-state.Width())), state...)
			}
			rows = append(rows, row.Cut(width))
		}
	}
	return rows
}

// halfColumn has room only for a mark of progress.
func halfColumn(chapters [][]Entry, width int, lang text.Lang) (rows []styled.Line) {
	for _, chapter := range chapters {
		rows = append(rows, styled.Of(styled.Strong, chapter[0].Chapter.In(lang)).Cut(width))
		ids := 0
		for _, e := range chapter {
			ids = max(ids, styled.Width(text.Plain(e.ID).In(lang)))
		}
		for _, e := range chapter {
			mark := styled.Of(styled.Normal, "  ")
			switch {
			case e.Done:
				mark = styled.Of(styled.Good, "✓ ")
			case e.Resume:
				mark = styled.Of(styled.Current, "> ")
			case e.Step > 0:
				mark = styled.Of(styled.Warn, "… ")
			}
			rows = append(rows, mark.Add(styled.Code, text.Plain(e.ID).In(lang)).Fit(ids+3).Add(styled.Normal, e.Title.In(lang)).Cut(width))
		}
	}
	return rows
}
