package tui

import (
	"image"
	"slices"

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

// picker is the list of lessons. The review, if there is one, comes before the first.
type picker struct {
	lessons []tutor.Entry
	missed  int
	at      int // -1 is the review
	left    int // the lessons in the left column, as last drawn
	pager   pager
}

func newPicker(lessons []tutor.Entry) *picker {
	return &picker{lessons: lessons, missed: tutor.Missed(lessons), at: max(slices.IndexFunc(lessons, func(l tutor.Entry) bool { return l.Resume }), 0)}
}

func (p *picker) move(rows int) { p.at = clamp(p.at+rows, -min(p.missed, 1), len(p.lessons)-1) }

// cross goes to the other column.
func (p *picker) cross() {
	if p.at >= p.left {
		p.at = min(p.at-p.left, p.left-1)
	} else if p.left < len(p.lessons) {
		p.move(p.left)
	}
}

func (p *picker) accept() string {
	if p.at < 0 {
		return ":review"
	}
	return ":lesson " + rediscli.Word(p.lessons[p.at].ID)
}

func (p *picker) offeredKeys() []binding { return []binding{keyChoose, keyOpen, keyBack} }

func (p *picker) draw(c canvas, box image.Rectangle, lang text.Lang) {
	const markWidth, progressWidth = 2, 8
	chapters := tutor.Chapters(p.lessons, lang)
	left, whole := tutor.LeftColumn(chapters, box.Dx()), min(box.Dx(), 100)
	width := min(whole, 70)
	p.left = len(slices.Concat(chapters[:left]...))
	if left < len(chapters) {
		width = whole/2 - 1
	}
	var sides [2][]styled.Line
	add := func(side, index int, row styled.Line) {
		if index != p.at {
			sides[side] = append(sides[side], append(styled.Spaces(markWidth), row...))
			return
		}
		// The rows next to the choice stay in sight, one of which may be its chapter.
		p.pager.top = clamp(p.pager.top, len(sides[side])+2-box.Dy(), len(sides[side])-1)
		sides[side] = append(sides[side], styled.Of(badge, "> "+row.String()))
	}
	if p.missed > 0 {
		add(0, -1, say(styled.Warn, text.ReviewEntry.With(text.N(p.missed)), lang).Fit(width-markWidth))
	}
	index, done := 0, 0
	for i, chapter := range chapters {
		side := min(i/left, 1)
		sides[side] = append(sides[side], say(styled.Strong, chapter[0].Chapter, lang).Cut(width))
		for _, l := range chapter {
			add(side, index, slices.Concat(say(styled.Normal, l.Title, lang).Fit(width-markWidth-progressWidth), progress(l, lang).Fit(progressWidth)))
			index++
			if l.Done {
				done++
			}
		}
	}
	c.fill(box, p.pager.window(tutor.Beside(sides[0], sides[1], whole), box.Dy()))
	c.label(box, box.Min.Y-1, say(styled.Strong, text.UILessons, lang), say(styled.Dim, text.UILessonsDone.With(text.N(done), text.N(len(p.lessons))), lang))
	c.label(box, box.Max.Y, say(styled.Code, text.Plain(p.accept()), lang), p.pager.more(lang))
}

func progress(l tutor.Entry, lang text.Lang) styled.Line {
	switch {
	case l.Done:
		return styled.Of(styled.Good, " ✓ "+text.UIDone.In(lang))
	case l.Step > 0:
		return styled.Of(styled.Warn, " "+text.N(l.Step).In(lang)+"/"+text.N(l.Steps).In(lang))
	}
	return nil
}
