package plain

import (
	"fmt"
	"slices"
	"strings"

	"keyfall/internal/repl"
	"keyfall/internal/styled"
	"keyfall/internal/text"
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
func (s *lessonShown) news(view *repl.LessonView, afterLine bool, width int, lang text.Lang) []styled.Line {
	if view == nil {
		*s = lessonShown{}
		return nil
	}
	var lines []styled.Line
	changed := view.Revision != s.revision
	if step := fmt.Sprint(view.ID, " ", view.Step, " ", lang); step != s.step {
		*s, changed = lessonShown{step: step}, true
		title := styled.Of(styled.Dim, "── ").Add(styled.Strong, text.LineModeStep.With(view.Title, text.N(view.Step), text.N(view.Steps)).In(lang))
		lines = append([]styled.Line{nil}, title.Add(styled.Dim, " "+strings.Repeat("─", max(width-title.Width()-1, 0))).Wrap(width, 3)...)
		if view.Heading != nil {
			lines = append(lines, styled.Of(styled.Strong, view.Heading.In(lang)).Wrap(width, 0)...)
		}
	}
	if changed {
		s.revision = view.Revision
		lines = append(lines, layOut(s.unseen(view.Body, lang), width, lang)...)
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

// unseen is the body from its first block that differs from what was shown.
func (s *lessonShown) unseen(body []repl.Block, lang text.Lang) []repl.Block {
	blocks := make([]string, len(body))
	for i, block := range body {
		blocks[i] = fmt.Sprint(block(MaxWidth, lang))
	}
	same := 0
	for same < min(len(blocks), len(s.blocks)) && blocks[same] == s.blocks[same] {
		same++
	}
	s.blocks = blocks
	return slices.Clone(body[same:])
}
