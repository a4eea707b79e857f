package tui

import (
	"bytes"
	"context"
	"encoding/json"
	"image"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"keyfall/internal/repl"
)

// A Job is work on the session that the page asks for. It runs in turn with the learner's lines.
type Job struct {
	Name string // The name is shown while a slow job runs.
	Run  func(ctx context.Context, show func(repl.Result))
}

func (j Job) line() queuedLine { return queuedLine{text: j.Name, work: j.Run} }

// Page is how keyfall's own site and the interface speak to each other.
type Page struct {
	First      Job
	NoKeyboard bool // The page starts without a keyboard.
	// Connect is handed the way to work the interface.
	Connect func(Remote)
	// Settled is called whenever a line or a tick has left the session free.
	Settled func(afterLine bool)
	// Controls is given the page's buttons and a screen reader's words, as JSON, whenever they change.
	Controls func(encoded string)
}

// A Remote does to the interface what was done on the page. Places are cells.
type Remote struct{ program *tea.Program }

func (r Remote) do(act pageMsg) { r.program.Send(act) }

// Resize gives the screen another size.
func (r Remote) Resize(width, height int) {
	r.program.Send(tea.WindowSizeMsg{Width: min(width, maxSide), Height: min(height, maxSide)})
}

// Start runs a job when its turn comes.
func (r Remote) Start(job Job) { r.program.Send(job.line()) }

// SetNoKeyboard says whether the learner is without a keyboard.
func (r Remote) SetNoKeyboard(noKeyboard bool) { r.do(func(m *model) { m.noKeyboard = noKeyboard }) }

// Press presses a button of the controls.
func (r Remote) Press(id string) { r.do(func(m *model) { m.pressButton(id) }) }

// Tap taps a cell.
func (r Remote) Tap(at image.Point) { r.do(func(m *model) { m.tap(at) }) }

// Swipe scrolls what is at a cell by so many rows.
func (r Remote) Swipe(from image.Point, rows int) { r.do(func(m *model) { m.swipe(from, rows) }) }

// Type gives what the page's text field holds on each side of its cursor.
func (r Remote) Type(before, after string, pasted bool) {
	r.do(func(m *model) { m.typeInField(before, after, pasted) })
}

// Enter runs the line of the text field.
func (r Remote) Enter() { r.do((*model).enter) }

// RunInPage is how keyfall's own site opens the interface.
func RunInPage(session *repl.Session, page Page, options Options) error {
	return launch{Options: options, adapt: page.attach}.run(context.Background(), session)
}

// attach fits the interface to a browser, and connects the page to it.
func (p Page) attach(m *model, program *tea.Program) {
	m.inBrowser = true
	m.settled = p.Settled
	m.runner.inBrowser = true
	m.runner.wrap = func(ctx context.Context) context.Context {
		return &yielding{Context: ctx, since: time.Now()}
	}
	m.runner.add(measuringByCluster(program, p.First).line())
	m.noKeyboard = p.NoKeyboard
	var shown []byte
	m.showControls = func(c controls) {
		encoded, _ := json.Marshal(c) // The controls hold nothing that JSON cannot.
		if !bytes.Equal(encoded, shown) {
			shown = encoded
			p.Controls(string(encoded))
		}
	}
	p.Connect(Remote{program: program})
}

// measuringByCluster makes a job begin by saying that the page's terminal gives an emoji two cells,
// whatever its parts. If the terminal were asked, its answer could come after a link's emoji are drawn.
func measuringByCluster(program *tea.Program, job Job) Job {
	return Job{Name: job.Name, Run: func(ctx context.Context, show func(repl.Result)) {
		program.Send(tea.ModeReportMsg{Mode: ansi.ModeUnicodeCore, Value: ansi.ModePermanentlySet})
		job.Run(ctx, show)
	}}
}

// A yielding is a context that lets other goroutines run whenever long work asks whether to go on.
// A page has one thread, so otherwise the screen would stand still and Ctrl-C never arrive.
type yielding struct {
	context.Context
	since     time.Time // The work last yielded at this time.
	cancelled bool      // Err has already reported Ctrl-C.
}

func (y *yielding) Err() error {
	if time.Since(y.since) > 50*time.Millisecond {
		time.Sleep(5 * time.Millisecond)
		y.since = time.Now()
	}
	err := y.Context.Err()
	if err != nil && !y.cancelled {
		y.cancelled = true
		time.Sleep(100 * time.Millisecond) // A frame can then say so, before the work of ending.
	}
	return err
}
