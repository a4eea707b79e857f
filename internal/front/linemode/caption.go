package linemode

import (
	"fmt"
	"slices"
	"strings"

	"keyfall/internal/front/console"
	"keyfall/internal/repl"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// captionShown is how much of an activity's caption is on the screen already.
type captionShown struct {
	page     string // The page of the caption, with the language that it was shown in.
	revision int
	blocks   []string // The blocks of the body, as they were laid out.
	nextStep string   // What the caption said to do next.
}

// news lays out what has not been shown of the caption yet. After a line, it reminds the learner
// of what Enter does, so that Enter never runs a command that has scrolled away.
func (s *captionShown) news(view repl.View, afterLine bool, width int) []styled.Line {
	caption := view.Caption
	if caption == nil {
		return s.invitation(view, width)
	}
	var lines []styled.Line
	page := caption.Page + " " + view.Lang.String()
	newPage := page != s.page
	if newPage {
		*s = captionShown{page: page}
	}
	if newPage && !caption.InResult {
		lines = pageHead(caption, width, view.Lang)
	}
	if (newPage || caption.Revision != s.revision) && !caption.InResult {
		s.revision = caption.Revision
		lines = append(lines, nil)
		lines = append(lines, text.LayOut(s.unseen(caption.Body, view.Lang), width, view.Lang)...)
	}

	next := whatNext(view).Wrap(width, 2)
	said := fmt.Sprint(next)
	if said != s.nextStep || len(lines) > 0 || afterLine && caption.Offer != "" {
		s.nextStep = said
		lines = append(lines, next...)
	}
	return lines
}

// invitation says once what Enter would play on the learner's own keys.
func (s *captionShown) invitation(view repl.View, width int) []styled.Line {
	said := s.nextStep
	*s = captionShown{}
	if view.Invitation == nil {
		return nil
	}
	s.nextStep = view.Invitation.In(text.English)
	if s.nextStep == said {
		return nil
	}
	return styled.Of(styled.Good, view.Invitation.In(view.Lang)).Wrap(width, 0)
}

// pageHead is a rule with the title and the step, and under the rule the heading.
func pageHead(caption *repl.Caption, width int, lang text.Lang) []styled.Line {
	place := text.LineModeStep.With(caption.Title, text.N(caption.Step), text.N(caption.Steps))
	title := styled.Of(styled.Dim, "── ").Add(styled.Strong, place.In(lang))
	if rule := width - title.Width() - 1; rule > 0 {
		title = title.Add(styled.Dim, " "+strings.Repeat("─", rule))
	}
	heading := styled.Of(styled.Strong, caption.Heading.In(lang))
	return slices.Concat([]styled.Line{nil}, title.Wrap(width, 3), heading.Wrap(width, 0))
}

// whatNext says what to do next.
func whatNext(view repl.View) styled.Line {
	caption := view.Caption
	lang := view.Lang
	switch {
	case view.Invitation != nil:
		return styled.Of(styled.Good, view.Invitation.In(lang))
	case caption.Offer != "":
		offer := styled.Of(styled.Dim, text.Sentences(text.LineModeOffer, text.Plain("")).In(lang))
		offer = offer.Add(styled.Code, text.Plain(caption.Offer).In(lang))
		if !caption.StepsApart { // No head of a page tells the step.
			offer = offer.Add(styled.Dim, fmt.Sprintf("   %d/%d", caption.Step, caption.Steps))
		}
		return offer
	case caption.Task:
		commands := strings.Join(view.OfferedLines(repl.TaskHelp), "  ")
		return styled.Of(styled.Dim, caption.Next.In(lang)).Add(styled.Code, "   "+commands)
	}
	return styled.Of(styled.Dim, caption.Next.In(lang))
}

// unseen is the whole body, or only its last block if nothing else has changed. That block is
// the status of a task.
func (s *captionShown) unseen(body []text.Block, lang text.Lang) []text.Block {
	was := s.blocks
	last := len(body) - 1
	s.blocks = nil
	for _, block := range body {
		s.blocks = append(s.blocks, fmt.Sprint(block(console.MaxWidth, lang)))
	}
	if last > 0 && len(was) == len(body) && slices.Equal(was[:last], s.blocks[:last]) && was[last] != s.blocks[last] {
		return body[last:]
	}
	return body
}
