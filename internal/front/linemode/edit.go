package linemode

import (
	"keyfall/internal/front/prompt"
	"keyfall/internal/redis/kind"
	"keyfall/internal/teach/help"
	"keyfall/internal/text"
)

// An edit is the state of the typed line after a key.
type edit struct {
	line    string
	cursor  int       // in bytes
	search  text.Text // during Ctrl-R, what stands in place of the sign
	request request
	source  prompt.Source   // for runLine
	kind    kind.Kind       // for runLine
	choices help.Completion // for listChoices
	err     error           // for leave
}

// A request is what a key wants done besides showing the line.
type request int

const (
	showLine request = iota
	runLine
	refuseLine // it is too long to have been kept
	dropLine
	listChoices
	clearScreen
	suspend
	leave
)

// set gives the line, cut at the cursor.
func (e *edit) set(before, after string) { e.line, e.cursor = before+after, len(before) }
