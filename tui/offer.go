package tui

import (
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// offer is the command that Enter on an empty line runs, if any.
func (m *model) offer() string {
	if m.view.Caption == nil {
		return ""
	}
	return m.view.Caption.Offer
}

// offerRows say what Enter will do, in place of the empty prompt. A long command takes two rows.
func (m *model) offerRows(width int) []styled.Line {
	if m.view.Invitation != nil {
		return m.invitationRows(width)
	}
	if m.offer() == "" || m.runner.slow() || !m.prompt.empty() || m.prompt.search != nil {
		return nil
	}
	rows := inTwoRows(m.sign().Add(styled.Dim, text.Plain(m.offer()).In(m.view.Lang)), width)
	last := &rows[len(rows)-1]
	hinted := styled.Join(3, *last, say(styled.Code, text.UIEnterRuns, m.view.Lang))
	if hinted.Width() <= width && !m.noKeyboard {
		*last = hinted
	}
	return rows
}

// invitationRows stand in for the empty prompt while the view invites the learner to press Enter.
func (m *model) invitationRows(width int) []styled.Line {
	if !m.prompt.empty() || m.prompt.search != nil || m.noKeyboard {
		return nil
	}
	return inTwoRows(m.sign().Add(styled.Good, " "+m.view.Invitation.In(m.view.Lang)), width)
}

// inTwoRows wraps a line into the two rows that the prompt may have.
func inTwoRows(line styled.Line, width int) []styled.Line { return line.WrapInto(width, 2, 2) }
