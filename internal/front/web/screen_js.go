package main

import (
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// screen writes to the page's terminal.
type screen struct{}

func (screen) Write(p []byte) (int, error) {
	host.Call("draw", arrayOf(pinClusters(p)))
	return len(p), nil
}

// pinClusters holds each emoji, and each cluster of several characters, to the cells that keyfall
// gave it. The page's terminal has an older table of widths, and a difference would shift the row.
func pinClusters(output []byte) (pinned []byte) {
	const longestPlain = 3 // A character of more bytes is an emoji, or another late addition.
	var state byte
	for len(output) > 0 {
		piece, width, length, next := ansi.DecodeSequence(output, state, nil)
		if width > 0 && (len(piece) > longestPlain || utf8.RuneCount(piece) > 1) {
			pinned = append(pinned, ansi.EraseCharacter(width)+ansi.SaveCursor...)
			pinned = append(pinned, piece...)
			pinned = append(pinned, ansi.RestoreCursor+ansi.CursorForward(width)...)
		} else {
			pinned = append(pinned, piece...)
		}
		output = output[length:]
		state = next
	}
	return pinned
}
