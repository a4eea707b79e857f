// Package diagram draws the engine's mechanisms. Each picture is a pure function of events: it
// shows what they say, and never works out again what the engine would have done.
package diagram

import (
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// Mechanism is one of the things that the engine does out of sight.
type Mechanism int

// The mechanisms, in the order of the panel's tabs.
const (
	Expiry Mechanism = iota
	Eviction
	Sort
	Traffic
	Replica
)

// Diagram is one run of a mechanism. Two are equal only if they are the same run.
type Diagram interface {
	Mechanism() Mechanism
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

// printRows is the most rows that Print gives to the body of one frame.
const printRows = 22
