package tui

import (
	"context"
	"image"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"keyfall/internal/front/history"
	"keyfall/internal/front/prompt"
	"keyfall/internal/front/terminal"
	"keyfall/internal/repl"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// model is the whole screen. While the runner is busy the model must not call the session, so the
// panels go on showing the view from before.
type model struct {
	session *repl.Session
	view    repl.View // The session's state at the last look.
	runner  runner
	ticker  ticker
	job     *terminal.Job // The job is nil if the terminal is not the program's own.

	inBrowser    bool
	noKeyboard   bool                 // There is no keyboard, as on a phone or in a recording.
	settled      func(afterLine bool) // If set, settled is called when a line or a tick has left the session free.
	showControls func(controls)       // If set, showControls is given the controls of each new frame.
	link         string               // The latest link that :share made.

	size      image.Point
	canvas    canvas
	layout    layout
	zoom      zoom
	cover     cover // A cover, if there is one, is drawn in place of the panels.
	notice    notice
	drag      drag
	pointedAt string // The command that a click last put at the prompt, which another click may replace.

	console   console
	welcome   *entry
	prompt    promptField
	keys      keyPanel
	mechanism mechanismPanel
	caption   captionPanel

	drawn *tea.View // The last frame is kept until something may have changed the screen.
}

func newModel(ctx context.Context, session *repl.Session, past *history.History) *model {
	m := &model{
		session:   session,
		view:      session.Look(0, 0),
		runner:    runner{ctx: ctx, session: session, history: past},
		ticker:    ticker{next: nextTick},
		canvas:    newCanvas(),
		welcome:   welcome(session),
		prompt:    newPromptField(past.Lines()),
		mechanism: newMechanismPanel(),
	}
	m.console.show([]*entry{m.welcome})
	for _, notice := range session.ProgressNotices() {
		m.console.add(&entry{prose: []text.Block{paragraph(styled.Warn, notice)}})
	}
	m.refresh()
	return m
}

func (m *model) Init() tea.Cmd {
	return tea.Batch(tea.RequestBackgroundColor, m.runner.start(), m.keepTicking())
}

// Update takes one message. Most messages end alike: the model looks at the session, the frame is
// drawn afresh, and any lines that are waiting start.
func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if !m.ticker.pending { // With no ticks, the session has not been following the real time.
		m.catchUp()
	}
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tickMsg:
		m.tick()
		return m, m.keepTicking()
	case tea.WindowSizeMsg:
		m.size = image.Pt(msg.Width, msg.Height)
		m.drag = drag{}
		m.canvas.Resize(msg.Width, msg.Height)
	case tea.BackgroundColorMsg:
		m.canvas.palette = newPalette(msg.IsDark())
	case tea.ModeReportMsg:
		// On this answer Bubble Tea has the terminal measure by cluster, and does so itself.
		if msg.Mode == ansi.ModeUnicodeCore && (msg.Value.IsSet() || msg.Value == ansi.ModeReset) {
			styled.MeasureBy(ansi.GraphemeWidth)
			m.canvas.Method = ansi.GraphemeWidth
		}
	case continuedMsg:
		cmd = lendTerminal(func() {})
	case tea.KeyPressMsg:
		cmd = m.press(msg)
	case tea.PasteMsg:
		m.paste(prompt.Bracketed(msg.Content))
	case burstMsg:
		m.takeBurst(msg)
		if msg.next != nil {
			m.refresh()
			return m.Update(msg.next)
		}
	case tea.MouseMsg:
		cmd = m.handleMouse(msg)
	case pageMsg:
		msg(m)
	case *outcome:
		m.finish(msg)
		if msg.quit {
			return m, tea.Quit
		}
		if msg.link != "" {
			cmd = tea.SetClipboard(msg.link)
		}
	case queuedLine:
		m.cover = nil
		m.queue(msg)
	}
	m.refresh()
	m.drawn = nil
	return m, tea.Batch(cmd, m.runner.start(), m.keepTicking())
}

// refresh looks at the session if it is free, and shares out the window.
func (m *model) refresh() {
	if !m.runner.busy() {
		was := m.view
		m.view = m.keys.look(m.session, m.size.Y)
		m.followCaption()
		m.mechanism.follow(was, m.view, m.session)
		m.mechanism.look(m.session)
	}
	m.layout = m.arrange()
	if !m.layout.console.Empty() {
		m.console.viewport = viewport{size: m.layout.console.Size(), lang: m.view.Lang}
	}
}
