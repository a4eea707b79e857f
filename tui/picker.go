package tui

import (
	"image"
	"slices"

	"keyfall/internal/styled"
	"keyfall/internal/text"
	"keyfall/internal/tutor"
)

// A cover takes the place of the panels until Esc, or until the learner types.
type cover interface {
	draw(c canvas, box image.Rectangle, lang text.Lang)
	move(rows int)
	// accept is the line that Enter runs, if any.
	accept() string
	offeredKeys() []binding
}

// picker is the list of lessons.
type picker struct {
	lessons []tutor.Entry
	at      int
	pager   pager
}

func newPicker(lessons []tutor.Entry) *picker {
	return &picker{lessons: lessons, at: max(slices.IndexFunc(lessons, func(l tutor.Entry) bool { return l.Resume }), 0)}
}

func (p *picker) move(rows int) { p.at = clamp(p.at+rows, 0, len(p.lessons)-1) }

func (p *picker) accept() string {
	if len(p.lessons) == 0 {
		return ""
	}
	return ":lesson " + p.lessons[p.at].ID
}

func (p *picker) offeredKeys() []binding { return []binding{keyChoose, keyOpen, keyBack} }

func (p *picker) draw(c canvas, box image.Rectangle, lang text.Lang) {
	idWidth, done := 0, 0
	for _, l := range p.lessons {
		if idWidth = max(idWidth, len(l.ID)+2); l.Done {
			done++
		}
	}
	const markWidth, progressWidth = 2, 9
	titleWidth := min(box.Dx()-markWidth-idWidth-progressWidth, 60)
	var rows []styled.Line
	for i, l := range p.lessons {
		if i == 0 || l.Chapter.In(lang) != p.lessons[i-1].Chapter.In(lang) {
			rows = append(rows, say(styled.Strong, l.Chapter, lang))
		}
		row := slices.Concat(styled.Of(styled.Code, l.ID).Fit(idWidth), say(styled.Normal, l.Title, lang).Fit(titleWidth), progress(l, lang).Fit(progressWidth))
		if i != p.at {
			rows = append(rows, append(styled.Of(styled.Normal, "  "), row...))
			continue
		}
		// The rows next to the choice stay in sight, one of which may be its chapter.
		p.pager.top = clamp(p.pager.top, len(rows)+2-box.Dy(), len(rows)-1)
		rows = append(rows, styled.Of(badge, "> "+row.String()))
	}
	c.fill(box, p.pager.window(rows, box.Dy()))
	c.label(box, box.Min.Y-1, say(styled.Strong, text.UILessons, lang), say(styled.Dim, text.UILessonsDone.With(text.N(done), text.N(len(p.lessons))), lang))
	c.label(box, box.Max.Y, nil, p.pager.more(lang))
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
