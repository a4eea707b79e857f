// Package diagram has what all the pictures of Redis's mechanisms share. Each picture has a package
// of its own below this one, and a row in package tabs.
//
// A picture is a Diagram: some steps, each drawn with a Pen inside a Box, and each with a Scene for
// the rest of the screen. Most replay what happened. Their Recorder keeps the engine's events, and
// looks at the keys while an event is being raised. A live picture has one step, and is drawn from
// the engine as it stands. Neither kind changes the engine, or works out again what it would have done.
//
// Start at this file.
package diagram

import (
	"keyfall/engine"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// A Diagram pictures one run of a mechanism, in steps that can be played. Two diagrams are equal
// only if they are the same run.
type Diagram interface {
	// Tab is the id of the tab that shows the diagram.
	Tab() string
	// Steps is at least 1. The last step is the whole result.
	Steps() int
	// At is when the run ended, on the engine's clock.
	At() int64
	// Draw shows one step, and stays inside the box. A step that is out of range stands for the nearest.
	Draw(step int, box Box) []styled.Line
	// Scene is what the rest of the screen shows during a step.
	Scene(step int) Scene
	// Print is all that the steps teach, as one text of bounded length.
	Print(width int, lang text.Lang) []styled.Line
}

// A Box is the room that a picture has, and what the picture should know of the screen around it.
type Box struct {
	Width, Height int
	Lang          text.Lang
	Picked        *MarkedKey // the key that the learner has picked in the key panel, or nil
	Groups        Groups
	KeysHidden    bool // there is no key panel, so the picture carries the keys that it reads
}

// Narrow says whether the box is as narrow as a phone's.
func (b Box) Narrow() bool { return styled.IsNarrow(b.Width) }

// SentenceRows is how many rows a picture keeps for a sentence in a narrow box.
const SentenceRows = 2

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
