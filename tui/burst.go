package tui

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"keyfall/internal/front/prompt"
)

// A burstFilter holds keys back while they come in a burst, which may be a paste. Held keys do not
// reach the model, so nothing is drawn for them.
type burstFilter struct {
	timer *time.Timer // The timer sends a pauseMsg.
	held  burstMsg
	until time.Time // The burst ends at this time, unless another key comes.
}

// A pauseMsg says that the keys have stopped coming.
type pauseMsg struct{}

// A burstMsg is keys that came together.
type burstMsg struct {
	keys []tea.KeyPressMsg
	text []byte  // The text that the keys spell.
	next tea.Msg // The input that ended the burst, or nil if a pause did.
}

func newBurstFilter(send func(tea.Msg)) *burstFilter {
	f := &burstFilter{timer: time.AfterFunc(time.Hour, func() { send(pauseMsg{}) })}
	f.timer.Stop()
	return f
}

// filter sees each message before the model does.
func (f *burstFilter) filter(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		text := spelling(msg)
		if text == "" {
			return f.release(msg)
		}
		f.held.keys = append(f.held.keys, msg)
		f.held.text = append(f.held.text, text...)
		pause := prompt.Pause(len(f.held.text))
		f.until = time.Now().Add(pause)
		f.timer.Reset(pause)
		return nil
	case tea.PasteMsg, tea.MouseClickMsg:
		return f.release(msg)
	case pauseMsg:
		if time.Now().Before(f.until) { // A key has overtaken the pause.
			return nil
		}
		return f.release(nil)
	}
	return msg
}

func (f *burstFilter) release(next tea.Msg) tea.Msg {
	if f.held.keys == nil {
		return next
	}
	burst := f.held
	burst.next = next
	f.held = burstMsg{}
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
	// The pressed keys are the last of the burst.
	first := len(b.keys)
	bytes := 0
	for i, key := range slices.Backward(b.keys) {
		bytes += len(spelling(key))
		if bytes > len(pressed) {
			break
		}
		first = i
	}
	for _, key := range b.keys[first:] {
		m.press(key) // Only control keys return a command, and a burst has none.
	}
}
