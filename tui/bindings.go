package tui

import (
	"slices"

	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// A binding is a key of the keyboard as the screen tells of it. What each key does is in input.go
// and navigation.go.
type binding struct {
	keys  string
	brief text.Message
}

var (
	keyHelp      = binding{"f1", text.UIKeyHelp}
	keyLessons   = binding{"f2", text.UIKeyLessons}
	keyComplete  = binding{"tab", text.UIKeyComplete}
	keyPause     = binding{"ctrl+t", text.UIKeyStopClock}
	keyResume    = binding{"ctrl+t", text.UIKeyResume}
	keyPanels    = binding{"ctrl+o", text.UIKeyPanel}
	keyZoom      = binding{"ctrl+x", text.UIKeyZoom}
	keySelect    = binding{"shift+↑↓", text.UIKeySelect}
	keyScroll    = binding{"pgup/pgdn", text.UIKeyScroll}
	keyFreeze    = binding{"space", text.UIKeyPause}
	keyPlay      = binding{"space", text.UIKeyPlay}
	keyReplay    = binding{"space", text.UIKeyReplay}
	keyStep      = binding{"shift+←→", text.UIKeyStep}
	keySkip      = binding{"esc", text.UIKeySkip}
	keyToCaption = binding{"enter", text.UIKeyToCaption}
	keyChoose    = binding{"↑↓", text.UIKeyChoose}
	keyOpen      = binding{"enter", text.UIKeyOpen}
	keyRun       = binding{"enter", text.UIKeyRun}
	keyOlder     = binding{"ctrl+r", text.UIKeyOlder}
	keyBack      = binding{"esc", text.UIKeyBack}
	keyQuit      = binding{"ctrl+d", text.UIKeyQuit}

	keyDeleteWord = binding{"alt+backspace", text.UIKeyDeleteWord}
	keyHistory    = binding{"↑↓", text.UIKeyHistory}
)

// offeredKeys are the bindings of most use now, the most useful first.
func (m *model) offeredKeys() []binding {
	keys := m.usualKeys()
	if !m.inBrowser {
		return keys
	}
	if m.cover == nil && !m.prompt.empty() {
		return inBrowser([]binding{keyHelp, keyComplete, keyDeleteWord, keyHistory})
	}
	// A browser has another key for the clock, so that key moves up to third place and stays in sight.
	const third = 2
	at := slices.IndexFunc(keys, func(b binding) bool { return b.keys == keyPause.keys })
	if at > third && keys[1] == keyLessons {
		keys = slices.Concat(keys[:third], keys[at:at+1], keys[third:at], keys[at+1:])
	}
	return inBrowser(keys)
}

// inBrowser leaves out the keys that make no sense in a page, and replaces the keys that a browser keeps.
func inBrowser(keys []binding) (kept []binding) {
	for _, b := range keys {
		switch b.keys {
		case keyQuit.keys:
			continue
		case "ctrl+z":
			b = binding{"alt+backspace", text.UIGuideWord}
		case keyPause.keys:
			b.keys = "f8"
		}
		kept = append(kept, b)
	}
	return kept
}

// usualKeys is offeredKeys for a terminal.
func (m *model) usualKeys() []binding {
	clock := keyPause
	if m.view.Paused {
		clock = keyResume
	}
	panelIsHidden := m.layout.keys.Empty() || m.layout.mechanism.Empty()
	answerHidesPanel := m.console.answer != nil && panelIsHidden && m.view.Caption == nil
	first := []binding{keyHelp, keyLessons}
	switch {
	case m.cover != nil:
		return m.cover.offeredKeys()
	case m.prompt.search != nil:
		return []binding{keyOlder, keyRun, keyBack}
	case m.keys.picked:
		return []binding{keyBack, keySelect, clock, keyZoom, keyHelp}
	case m.zoom == mechanismZoom && !m.layout.mechanism.Empty():
		keys := m.pictureKeys()
		if !m.mechanism.tab().underWay() {
			keys = append(keys, keyBack)
		}
		if m.captionHidden() {
			keys = append(keys, keyToCaption)
		}
		return append(keys, keyZoom, keyHelp)
	case m.zoom != noZoom || answerHidesPanel:
		return []binding{keyBack, keyScroll, keyZoom, keyHelp}
	case m.mechanism.tab().underWay() && !m.layout.mechanism.Empty():
		return slices.Concat([]binding{keyHelp}, m.pictureKeys(), []binding{keyZoom, keyLessons, keyQuit})
	case m.view.Caption != nil:
		return slices.Concat(first, m.pictureKeys(), []binding{keySelect, keyPanels, keyZoom, keyComplete, keyQuit})
	}
	return slices.Concat(first, m.pictureKeys(), []binding{keyZoom, keySelect, clock, keyQuit, keyComplete})
}

// pictureKeys are the bindings that work the picture in sight.
func (m *model) pictureKeys() (keys []binding) {
	t := m.mechanism.tab()
	if !t.hasSteps() || m.layout.mechanism.Empty() {
		return nil
	}
	switch {
	case !m.spacePlays():
	case t.phase == playing:
		keys = append(keys, keyFreeze)
	case t.step < t.last():
		keys = append(keys, keyPlay)
	default:
		keys = append(keys, keyReplay)
	}
	if t.underWay() {
		return append(keys, keyStep, keySkip)
	}
	return keys
}

// bindingsRow names as many of the bindings as fit in a row.
func (c canvas) bindingsRow(keys []binding, width int, lang text.Lang) styled.Line {
	if c.noKeyboard {
		return nil
	}
	var row styled.Line
	for _, b := range keys {
		longer := styled.Join(3, row, styled.Of(styled.Normal, b.keys).Add(styled.Dim, " "+b.brief.In(lang)))
		if longer.Width() <= width {
			row = longer
		}
	}
	return row
}
