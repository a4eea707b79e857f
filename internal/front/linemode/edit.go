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
	cursor  int       // The cursor counts bytes.
	search  text.Text // During Ctrl-R, these words stand in place of the sign.
	request request

	source  prompt.Source   // For runLine: how the line came.
	kind    kind.Kind       // For runLine: the kind of text that the line is part of.
	choices help.Completion // For listChoices: what Tab found.
	err     error           // For leave: why the input ended, if it failed.
}

// A request is what a key wants done besides showing the line.
type request int

const (
	showLine request = iota
	runLine
	refuseLine // The line was too long to keep.
	dropLine
	listChoices
	clearScreen
	suspend
	leave
)

// set replaces the line, and puts the cursor between its halves.
func (e *edit) set(before, after string) {
	e.line = before + after
	e.cursor = len(before)
}
