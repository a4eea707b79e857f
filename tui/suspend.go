package tui

import (
	"io"

	tea "charm.land/bubbletea/v2"

	"keyfall/internal/front/terminal"
	"keyfall/internal/text"
)

// continuedMsg says that the program was stopped from outside, and goes on.
type continuedMsg struct{}

// suspend is Ctrl-Z. Bubble Tea's own way to suspend waits for ever if no shell resumes the program.
func (m *model) suspend() tea.Cmd {
	if m.job == nil || !terminal.CanSuspend() {
		m.showNotice(text.CannotSuspend)
		return nil
	}
	return lendTerminal(m.job.Suspend)
}

// lendTerminal gives the terminal back while meanwhile runs, then sets it up and draws it afresh.
func lendTerminal(meanwhile func()) tea.Cmd {
	return tea.Exec(execFunc(meanwhile), func(error) tea.Msg { return tea.ClearScreen() })
}

// An execFunc is a function in the form that tea.Exec takes.
type execFunc func()

func (e execFunc) Run() error {
	e()
	return nil
}

func (execFunc) SetStdin(io.Reader)  {}
func (execFunc) SetStdout(io.Writer) {}
func (execFunc) SetStderr(io.Writer) {}
