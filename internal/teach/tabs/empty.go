package tabs

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// About says what the tab is for, and how its settings stand. It fills the empty tab in a lesson,
// which has its own things to try.
func (t Tab) About(state engine.State, width int, lang text.Lang) []styled.Line {
	p := diagram.PenIn(lang)
	invitation := t.Invite(state)
	return slices.Concat(p.Plain(invitation.About).Wrap(width, 0), p.Dim(invitation.Settings).Wrap(width, 0))
}

// Idle fills the empty tab outside a lesson: About, and then some lines to try.
func (t Tab) Idle(state engine.State, width, height int, lang text.Lang) []styled.Line {
	lines := t.About(state, width, lang)
	label := diagram.PenIn(lang).Dim(text.PicTry)
	indent := label.Width() + 1 + diagram.Gap
	var try []styled.Line
	for _, command := range t.Invite(state).Try {
		try = append(try, styled.Join(1, label, styled.Of(styled.Code, command)).Wrap(width, indent)...)
		label = styled.Spaces(label.Width())
	}
	if len(lines)+len(try) < height {
		lines = append(lines, nil)
	}
	if len(lines)+len(try) <= height { // Half a recipe is of no use.
		lines = append(lines, try...)
	}
	return diagram.Clip(lines, width, height)
}
