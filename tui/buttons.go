package tui

import (
	"slices"

	"keyfall/internal/repl"
	"keyfall/internal/text"
)

// A button is one thing that can be done without a keyboard.
type button struct {
	ID    string `json:"id"` // A heading of the list has no id.
	Label string `json:"label"`
	Says  string `json:"says,omitempty"` // A screen reader says this in place of the label.
	Note  string `json:"note,omitempty"` // The note stands beside the label.
	Main  bool   `json:"main,omitempty"`
	Waits bool   `json:"waits,omitempty"` // The button does nothing until long work is over.

	press func()
}

// typeID is the button that the page handles itself, since only a tap may open a phone's keyboard.
const typeID = "type"

// pressButton ignores a button that is no longer there, since the page's copy may be a frame behind.
func (m *model) pressButton(id string) {
	m.dismiss()
	for _, b := range slices.Concat(m.offerButtons(), m.toolButtons(), m.lessonButtons()) {
		if b.ID == id && b.press != nil {
			b.press()
			return
		}
	}
}

func (m *model) newButton(id string, label text.Text, press func()) button {
	return button{ID: id, Label: label.In(m.view.Lang), press: press}
}

// lineButton is a button for a line, which runs as if a key stood for it.
func (m *model) lineButton(line string, label text.Text) button {
	b := m.newButton(line, label, func() {
		if !m.runner.busy() { // The offers of a busy screen are those from before.
			m.cover = nil
			m.queue(queuedLine{text: line, quiet: true})
		}
	})
	b.Waits = m.runner.slow()
	return b
}

// enterButton is the button for Enter.
func (m *model) enterButton(label text.Text, line string) button {
	b := m.newButton("enter", label, func() {
		if !m.runner.busy() {
			m.enter()
		}
	})
	b.Main = true
	if line != "" {
		b.Says = text.SaysRun.With(text.Plain(line)).In(m.view.Lang)
	}
	return b
}

// offerButtons are the activity's offers, unless something stands in front of the activity.
func (m *model) offerButtons() []button {
	switch {
	case m.runner.slow():
		return []button{m.newButton("stop", text.ButtonStop, m.interrupt)}
	case m.cover != nil:
		return []button{m.newButton("close", text.ButtonClose, func() { m.cover = nil })}
	case !m.prompt.empty():
		clearLine := m.newButton("clear", text.ButtonClear, m.dropLine)
		return []button{clearLine, m.enterButton(text.OfferRun, m.prompt.text())}
	case m.keys.picked || m.zoom != noZoom:
		return []button{m.newButton("close", text.ButtonClose, m.goBack)}
	}
	return m.buttonsFor(repl.Backward, repl.Onward, repl.TaskHelp, repl.Other)
}

// buttonsFor makes a button of each offer of some kinds, in the order of the kinds.
func (m *model) buttonsFor(kinds ...repl.OfferKind) (buttons []button) {
	for _, kind := range kinds {
		for _, offer := range m.view.Offers {
			if offer.Kind == kind {
				buttons = append(buttons, m.buttonFor(offer))
			}
		}
	}
	return buttons
}

func (m *model) buttonFor(offer repl.Offer) button {
	if offer.Line == "" {
		return m.enterButton(offer.Label, m.offer())
	}
	b := m.lineButton(offer.Line, offer.Label)
	b.Main = offer.Kind == repl.Onward
	return b
}

// toolButtons has those that come and go first, so that the others stay in their places.
func (m *model) toolButtons() []button {
	if m.cover != nil {
		return nil
	}
	lang := m.view.Lang
	saying := func(words text.Text, b button) button {
		b.Says = words.In(lang)
		return b
	}
	buttons := m.buttonsFor(repl.Exit)
	if m.mechanism.tab().hasSteps() && !m.layout.mechanism.Empty() {
		buttons = append(buttons,
			saying(text.SaysStepBack, m.newButton("step-back", text.Plain("‹"), func() { m.showMechanism().step(-1) })),
			saying(text.SaysStepForward, m.newButton("step", text.Plain("›"), func() { m.showMechanism().step(1) })))
	}
	typing := saying(text.SaysType, m.newButton(typeID, text.ButtonType, nil))
	typing.Main = m.view.Caption != nil && m.view.Caption.Task && m.prompt.empty()
	return append(buttons,
		saying(text.SaysPanel, m.newButton("panel", text.ButtonPanel, m.nextPanel)),
		m.lineButton(":lesson", text.ButtonLessons),
		m.lineButton(text.UIOtherLangCommand.In(lang), text.ButtonLanguage),
		typing)
}

// lessonButtons stand in for the picker, whose rows are too low for a finger.
func (m *model) lessonButtons() (buttons []button) {
	list, picking := m.cover.(*picker)
	if !picking {
		return nil
	}
	for i, row := range list.rows {
		b := m.lineButton(row.runs, row.title())
		b.Note = row.note(m.view.Lang)
		b.Main = i == list.chosen
		buttons = append(buttons, b)
	}
	return buttons
}
