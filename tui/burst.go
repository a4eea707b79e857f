package tui

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"keyfall/internal/front/prompt"
)

// A gatherer holds keys back while they come in a burst, which may be a paste. Keys that it holds
// do not reach the model, so nothing is drawn for them.
type gatherer struct {
	timer *time.Timer // sends a pauseMsg
	held  burstMsg
	until time.Time
}

type pauseMsg struct{}

// A burstMsg is keys that came together.
type burstMsg struct {
	keys []tea.KeyPressMsg
	text []byte  // what they spell
	next tea.Msg // the input that ended the burst, if a pause did not
}

func newGatherer(send func(tea.Msg)) *gatherer {
	g := &gatherer{timer: time.AfterFunc(time.Hour, func() { send(pauseMsg{}) })}
	g.timer.Stop()
	return g
}

// filter sees each message before the model does.
func (g *gatherer) filter(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		text := spelling(msg)
		if text == "" {
			return g.release(msg)
		}
		g.held.keys, g.held.text = append(g.held.keys, msg), append(g.held.text, text...)
		pause := prompt.Pause(len(g.held.text))
		g.until = time.Now().Add(pause)
		g.timer.Reset(pause)
		return nil
	case tea.PasteMsg, tea.MouseClickMsg:
		return g.release(msg)
	case pauseMsg:
		if time.Now().Before(g.until) { // a key has overtaken it
			return nil
		}
		return g.release(nil)
	}
	return msg
}

func (g *gatherer) release(next tea.Msg) tea.Msg {
	if g.held.keys == nil {
		return next
	}
	burst := g.held
	burst.next, g.held = next, burstMsg{}
	return burst
}

// spelling is the text that a key stands for in a paste, if any.
func spelling(key tea.KeyPressMsg) string {
	if key.Text != "" {
		return key.Text
	}
	return map[string]string{"tab": "\t", "enter": "\r", "ctrl+j": "\n"}[key.String()]
}

// takeBurst pastes what was pasted, and presses the other keys.
func (m *model) takeBurst(b burstMsg) {
	paste, pressed := prompt.Unbracketed(string(b.text))
	if !paste.Empty() {
		m.paste(paste)
	}
	first, bytes := len(b.keys), 0
	for i, key := range slices.Backward(b.keys) {
		bytes += len(spelling(key))
		if bytes > len(pressed) {
			break
		}
		first = i
	}
	for _, key := range b.keys[first:] {
		m.press(key) // only control keys give a command
	}
}
