package terminal

import (
	"os"

	"golang.org/x/term"
)

// EnableEscapes makes a terminal ready for escape sequences, and says whether it takes them.
func EnableEscapes(f *os.File) bool {
	return os.Getenv("TERM") != "dumb" && term.IsTerminal(int(f.Fd())) && enableVirtualTerminal(f)
}
