// Package diagram draws the engine's mechanisms. Each picture is a pure function of events: it
// shows what they say, and never works out again what the engine would have done.
package diagram

import (
	"keyfall/engine"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// Diagram is one run of a mechanism. Two are equal only if they are the same run.
type Diagram interface {
	// Tab is the id of the tab that shows the diagram.
	Tab() string
	// Steps is at least 1. The last step is the whole result.
	Steps() int
	// At is when the run ended, on the engine's clock.
	At() int64
	// Draw shows one step, and stays inside the box.
	Draw(step int, box Box) []styled.Line
	// Scene is what the rest of the screen shows meanwhile.
	Scene(step int) Scene
	// Print is all that the steps teach, as one text of bounded length.
	Print(width int, lang text.Lang) []styled.Line
}

// Box is the room that a picture has, and what it should know of the screen around it.
type Box struct {
	Width, Height int
	Lang          text.Lang
	Picked        *MarkedKey // in the key panel, if any
	Groups        Groups
	KeysHidden    bool // there is no key panel, so the picture carries the keys that it reads
}

// PrintRows is the most rows that Print gives to the body of one frame.
const PrintRows = 22

// TallBox is the height from which a picture has rows to spare for more words.
const TallBox = 12

// A Recorder gathers what a picture needs from the engine's events, as they happen.
type Recorder interface {
	// Hear takes in an event while the engine is raising it.
	Hear(e *engine.Engine, event engine.Event)
	// Diagrams pictures the events so far. Call it before the engine does anything else.
	Diagrams(e *engine.Engine) []Diagram
}

// An Invitation is what a tab says while it has no picture.
type Invitation struct {
	About    text.Text // what the tab is for
	Settings text.Text // how things stand now
	Try      []string  // lines that would bring a picture
}
