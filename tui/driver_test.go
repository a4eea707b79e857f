package tui

import (
	"context"
	"fmt"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"keyfall/internal/dev/testenv/peer"
	"keyfall/internal/front/history"
	"keyfall/internal/repl"
	"keyfall/internal/text"
)

// A driver stands in for the terminal and for Bubble Tea's loop. Its clock moves only when told.
type driver struct {
	*model
	t    failer
	now  time.Time
	quit bool
}

// failer is what the tests of both testing and rapid can do.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func open(t failer, width, height int, lang text.Lang) *driver {
	return openWithHistory(t, width, height, lang, "")
}

func openWithHistory(t failer, width, height int, lang text.Lang, path string) *driver {
	d := &driver{t: t, now: time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)}
	session := repl.New(repl.Options{
		Seed:     1,
		Lang:     lang,
		Recorder: Record,
		Start:    func() int64 { return d.now.UnixMilli() },
		Wall:     func() time.Time { return d.now },
	})
	session.OfferDemo()
	d.model = newModel(context.Background(), session, history.Open(path))
	d.ticker.next = func() tea.Cmd { return nil } // The driver's wait delivers the ticks.
	d.send(tea.WindowSizeMsg{Width: width, Height: height})
	return d
}

// send delivers a message, and then all that comes of it.
func (d *driver) send(msg tea.Msg) {
	_, cmd := d.Update(msg)
	d.View()
	d.follow(cmd)
}

func (d *driver) follow(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	switch msg := cmd().(type) {
	case tea.BatchMsg:
		for _, part := range msg {
			d.follow(part)
		}
	case tea.QuitMsg:
		d.quit = true
	case *outcome:
		d.send(msg)
	}
}

func (d *driver) wait(span time.Duration) {
	for range span / tickTime {
		d.now = d.now.Add(tickTime)
		if d.ticker.pending {
			d.Update(tickMsg{})
		}
	}
}

// listen opens the port, as the program does before the first frame, and connects a client.
func (d *driver) listen() *repl.Connection {
	d.session.Listening(6380)
	d.send(tea.FocusMsg{})
	return d.session.Connect(new(peer.Peer))
}

var keyCodes = map[string]rune{
	"space": tea.KeySpace, "enter": tea.KeyEnter, "tab": tea.KeyTab, "esc": tea.KeyEscape,
	"backspace": tea.KeyBackspace, "delete": tea.KeyDelete,
	"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight,
	"home": tea.KeyHome, "end": tea.KeyEnd, "pgup": tea.KeyPgUp, "pgdown": tea.KeyPgDown,
	"f1": tea.KeyF1, "f2": tea.KeyF2, "f3": tea.KeyF3, "f4": tea.KeyF4, "f6": tea.KeyF6,
}

var keyModifiers = map[string]tea.KeyMod{"ctrl": tea.ModCtrl, "shift": tea.ModShift, "alt": tea.ModAlt}

func keyNamed(name string) tea.KeyPressMsg {
	var key tea.KeyPressMsg
	if mod, rest, ok := strings.Cut(name, "+"); ok {
		key.Mod = keyModifiers[mod]
		name = rest
	}
	key.Code = keyCodes[name]
	if key.Code == 0 {
		key.Code = rune(name[0])
	}
	return key
}

// hit presses the keys, which are named with spaces between.
func (d *driver) hit(names string) {
	for name := range strings.FieldsSeq(names) {
		d.send(keyNamed(name))
	}
}

func (d *driver) write(typed string) {
	for _, r := range typed {
		d.Update(tea.KeyPressMsg{Code: r, Text: string(r)})
	}
}

func (d *driver) run(lines ...string) {
	for _, typed := range lines {
		d.write(typed)
		d.hit("enter")
	}
}

func (d *driver) screen() string { return ansi.Strip(d.View().Content) }

func (d *driver) shows(wanted ...string) {
	d.t.Helper()
	for _, words := range wanted {
		if !strings.Contains(d.screen(), words) {
			d.t.Fatalf("%q is not on the screen:\n%s", words, d.screen())
		}
	}
}

func (d *driver) hides(words string) {
	d.t.Helper()
	if strings.Contains(d.screen(), words) {
		d.t.Fatalf("%q is on the screen:\n%s", words, d.screen())
	}
}

// holds checks the line at the prompt.
func (d *driver) holds(typed string) {
	d.t.Helper()
	if got := d.prompt.text(); got != typed {
		d.t.Fatalf("the prompt holds %q, want %q", got, typed)
	}
}

// find gives the cell at which some words start.
func (d *driver) find(words string) tea.Mouse {
	d.t.Helper()
	d.shows(words)
	before, _, _ := strings.Cut(d.screen(), words)
	inRow := before[strings.LastIndex(before, "\n")+1:]
	return tea.Mouse{X: ansi.StringWidth(inRow), Y: strings.Count(before, "\n"), Button: tea.MouseLeft}
}

// frame is the screen under a title, for a golden file.
func (d *driver) frame(title string) string {
	return fmt.Sprintf("=== %s %dx%d\n%s\n", title, d.size.X, d.size.Y, d.screen())
}

func (d *driver) clickAt(at tea.Mouse) {
	d.send(tea.MouseClickMsg(at))
	d.send(tea.MouseReleaseMsg(at))
}
