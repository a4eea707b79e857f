// Package diagram draws the engine's mechanisms. Each picture is a pure function of events: it
// shows what they say, and never works out again what the engine would have done.
package diagram

import (
	"keyfall/internal/styled"
	"keyfall/internal/text"
)

// Mechanism is one of the things that the engine does out of sight.
type Mechanism int

// The mechanisms, in the order of the panel's tabs.
const (
	Expiry Mechanism = iota
	Eviction
	Sort
)

// Diagram is one run of a mechanism. Two are equal only if they are the same run.
type Diagram interface {
	Mechanism() Mechanism
	// Steps is at least 1. The last step is the whole result.
	Steps() int
	// Draw shows one step, in at most height rows of at most width columns.
	Draw(step, width, height int, lang text.Lang) []styled.Line
	// Print is all that the steps teach, as one text of bounded length.
	Print(width int, lang text.Lang) []styled.Line
}

// printRows is the most rows that Print gives to the body of one frame.
const printRows = 22

// A slide makes its frame only when it is shown, since most diagrams never are.
type slide func(pen) frame

// A show is a Diagram made of slides.
type show struct {
	mechanism Mechanism
	steps     []slide
	printed   []slide
}

func (s *show) Mechanism() Mechanism { return s.mechanism }

func (s *show) Steps() int { return len(s.steps) }

func (s *show) Draw(step, width, height int, lang text.Lang) []styled.Line {
	step = min(max(step, 0), len(s.steps)-1)
	return clip(s.steps[step](pen{lang}).draw(width, height), width, height)
}

func (s *show) Print(width int, lang text.Lang) []styled.Line {
	var lines []styled.Line
	for i, printed := range s.printed {
		if i > 0 {
			lines = append(lines, nil)
		}
		lines = append(lines, printed(pen{lang}).print(width)...)
	}
	return clip(lines, width, len(lines))
}
