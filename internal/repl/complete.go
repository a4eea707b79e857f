package repl

// Hint is the ghost text to show straight after the line, with any space that it needs in front.
func (s *Session) Hint(line string) string { return "" }

// Completion is what the word at the end of a line could become.
type Completion struct {
	Start int      // each word replaces line[Start:]
	Words []string // quoted as needed, and safe to print
	More  bool     // there are others beyond these
}

// Common is what Tab may put in place of line[Start:]: the longest start that all choices share.
func (c Completion) Common() string {
	if len(c.Words) == 1 {
		return c.Words[0]
	}
	return ""
}

// Complete lists the choices for a line, given up to the cursor. It changes nothing.
func (s *Session) Complete(line string) Completion { return Completion{Start: len(line)} }
