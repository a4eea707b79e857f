package linemode

import (
	"fmt"
	"slices"
	"strings"

	"keyfall/internal/course/tutor"
	"keyfall/internal/front/console"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// lessonShown is how much of a lesson's step is on the screen already.
type lessonShown struct {
	step     string // with its lesson and language
	revision int
	blocks   []string
	pointer  string // what it said to do next
}

// news lays out what has not been shown of the lesson yet. After a line, it reminds the learner
// of the command on offer, so that Enter never runs one that has scrolled away.
func (s *lessonShown) news(view *tutor.View, afterLine bool, width int, lang text.Lang) []styled.Line {
	if view == nil {
		*s = lessonShown{}
		return nil
	}
	var lines []styled.Line
	changed := view.Revision != s.revision
	if step := fmt.Sprint(view.ID, " ", view.Step, " ", lang); view.Talk {
		caption := fmt.Sprint(text.LayOut(view.Body, width, lang)) // which may stay for many lines
		changed = caption != s.step
		if changed {
			*s = lessonShown{step: caption}
		}
	} else if step != s.step {
		*s, changed = lessonShown{step: step}, true
		title := styled.Of(styled.Dim, "── ").Add(styled.Strong, text.LineModeStep.With(view.Title, text.N(view.Step), text.N(view.Steps)).In(lang))
		if rule := width - title.Width() - 1; rule > 0 {
			title = title.Add(styled.Dim, " "+strings.Repeat("─", rule))
		}
		lines = slices.Concat([]styled.Line{nil}, title.Wrap(width, 3), styled.Of(styled.Strong, view.Heading.In(lang)).Wrap(width, 0))
	}
	if changed {
		s.revision = view.Revision
		lines = append(append(lines, nil), text.LayOut(s.unseen(view.Body, lang), width, lang)...)
	}

	var pointer []styled.Line
	if view.Offer != "" {
		offer := styled.Of(styled.Dim, text.Sentences(text.LineModeOffer, text.Plain("")).In(lang))
		pointer = offer.Add(styled.Code, text.Plain(view.Offer).In(lang)).Wrap(width, 2)
	} else if view.Task {
		pointer = styled.Of(styled.Dim, view.Next.In(lang)).Add(styled.Code, "   :hint  :solution").Wrap(width, 0)
	} else if view.Next != nil {
		pointer = styled.Of(styled.Dim, view.Next.In(lang)).Wrap(width, 0)
	}
	if said := fmt.Sprint(pointer); said != s.pointer || len(lines) > 0 || afterLine && view.Offer != "" {
		s.pointer, lines = said, append(lines, pointer...)
	}
	return lines
}

// unseen is the body or, if all that has changed is the status of a task at its end, just that.
func (s *lessonShown) unseen(body []text.Block, lang text.Lang) []text.Block {
	was, last := s.blocks, len(body)-1
	s.blocks = nil
	for _, block := range body {
		s.blocks = append(s.blocks, fmt.Sprint(block(console.MaxWidth, lang)))
	}
	if last > 0 && len(was) == len(body) && slices.Equal(was[:last], s.blocks[:last]) && was[last] != s.blocks[last] {
		return body[last:]
	}
	return body
}
