package terminal

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableVirtualTerminal fails on a legacy console, which would print the sequences as text.
func enableVirtualTerminal(f *os.File) bool {
	const wanted = windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING
	console := windows.Handle(f.Fd())
	var mode uint32
	return windows.GetConsoleMode(console, &mode) == nil && windows.SetConsoleMode(console, mode|wanted) == nil
}
