package tui

import "keyfall/internal/text/styled"

// inDemo says that the lesson's panel holds a demo's caption.
func (m *model) inDemo() bool { return m.view.Lesson != nil && m.view.Lesson.Demo }

// invitationRows stand in for the empty prompt while Enter starts a demo, or goes on with one.
func (m *model) invitationRows(width int) []styled.Line {
	if m.prompt.Value() != "" || m.prompt.search != nil {
		return nil
	}
	return []styled.Line{m.sign().Add(styled.Good, " "+m.view.Invitation.In(m.view.Lang)).Cut(width)}
}
