package linemode

import (
	"bufio"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"

	"keyfall/internal/front/console"
	"keyfall/internal/front/terminal"
	"keyfall/internal/text/styled"
)

// A screen is text that scrolls, and under it one live row for the prompt or the progress.
type screen struct {
	file   *os.File
	dumb   bool                   // The terminal takes no escape sequences.
	styles map[styled.Role]string // The SGR parameter of each role.

	mu     sync.Mutex
	out    *bufio.Writer
	live   styled.Line
	cursor int
}

// The styles are the terminal's own, so that they suit a light background as well as a dark one.
var (
	colours = map[styled.Role]string{
		styled.Dim:     "2",
		styled.Strong:  "1",
		styled.Current: "1",
		styled.Code:    "36",
		styled.Good:    "32",
		styled.Warn:    "33",
		styled.Bad:     "31",
		styled.Dead:    "33",
		styled.Pool:    "34",
		styled.Faint:   "2",
	}
	noColour = map[styled.Role]string{styled.Dim: "2", styled.Strong: "1", styled.Current: "1"}
)

func newScreen(file *os.File) *screen {
	s := &screen{file: file, out: bufio.NewWriter(file), styles: colours}
	s.dumb = !terminal.EnableEscapes(file)
	if s.dumb {
		s.styles = nil
	} else if os.Getenv("NO_COLOR") != "" {
		s.styles = noColour
	}
	return s
}

func (s *screen) width() int {
	const narrowest = 10
	if width, _, err := term.GetSize(int(s.file.Fd())); err == nil && width > 0 {
		return max(width, narrowest)
	}
	return console.DefaultWidth
}

// print adds lines in place of the live row.
func (s *screen) print(lines ...styled.Line) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, line := range lines {
		s.erase()
		s.write(line)
		_ = s.out.WriteByte('\n')
	}
}

// show replaces the live row, and puts the cursor in a column of it.
func (s *screen) show(row styled.Line, cursor int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !slices.Equal(row, s.live) || cursor != s.cursor {
		s.erase()
		s.write(row)
		s.put(strings.Repeat("\b", row.Width()-cursor))
		s.live = row
		s.cursor = cursor
	}
	_ = s.out.Flush()
}

func (s *screen) clear() { s.control(ansi.CursorHomePosition + ansi.EraseEntireScreen) }

// control sends an escape sequence, to a terminal that takes them.
func (s *screen) control(sequence string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.erase()
	if !s.dumb {
		s.put(sequence)
	}
	_ = s.out.Flush()
}

// flush returns the first error of any write so far.
func (s *screen) flush() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.out.Flush()
}

// erase takes the live row away.
func (s *screen) erase() {
	switch {
	case s.live == nil:
	case s.dumb:
		s.put("\r" + strings.Repeat(" ", s.live.Width()) + "\r")
	default:
		s.put("\r" + ansi.EraseScreenBelow)
	}
	s.live = nil
}

func (s *screen) write(line styled.Line) {
	for _, span := range line {
		if style := s.styles[span.Role]; style != "" && span.Text != "" {
			s.put("\x1b[" + style + "m" + span.Text + ansi.ResetStyle)
		} else {
			s.put(span.Text)
		}
	}
}

func (s *screen) put(text string) { _, _ = s.out.WriteString(text) }
