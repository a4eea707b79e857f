package tui

import (
	"io"

	tea "charm.land/bubbletea/v2"

	"keyfall/internal/front/terminal"
	"keyfall/internal/text"
)

// continuedMsg says that the program was stopped from outside, and goes on.
type continuedMsg struct{}

// suspend is Ctrl-Z. Bubble Tea's own waits for ever if no shell resumes the program.
func (m *model) suspend() tea.Cmd {
	if m.job == nil || !terminal.CanSuspend() {
		m.tell(text.CannotSuspend)
		return nil
	}
	return lendTerminal(m.job.Suspend)
}

// lendTerminal gives the terminal back while meanwhile runs, then sets it up and draws it afresh.
func lendTerminal(meanwhile func()) tea.Cmd {
	return tea.Exec(errand(meanwhile), func(error) tea.Msg { return tea.ClearScreen() })
}

// An errand is a function in the form that tea.Exec takes.
type errand func()

func (e errand) Run() error {
	e()
	return nil
}

func (errand) SetStdin(io.Reader)  {}
func (errand) SetStdout(io.Writer) {}
func (errand) SetStderr(io.Writer) {}
