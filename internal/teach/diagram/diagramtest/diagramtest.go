// Package diagramtest has what the tests of all the pictures share. A Server runs a short script and
// records its pictures, a Sheet collects them for a golden file, and CheckBox holds them to their box.
package diagramtest

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"

	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

const start = 1_767_225_600_000

// Languages are those in which every picture is checked.
var Languages = []text.Lang{text.English, text.Chinese}

// A Server is an engine, and what the engine has reported since the last call of Watch.
type Server struct {
	*engine.Engine
	Removed   []engine.Removed
	Cycle     *engine.Cycle // the latest
	Recorders []diagram.Recorder

	newRecorders []func(*engine.Engine) diagram.Recorder
	client       engine.Client
	errors       []string // the replies that were errors
}

// NewServer returns a server with no keys, whose events go to a recorder of each kind.
func NewServer(seed uint64, newRecorders ...func(*engine.Engine) diagram.Recorder) *Server {
	s := &Server{Engine: engine.New(seed, start), newRecorders: newRecorders}
	s.Watch()
	s.Listen(s.hear)
	return s
}

func (s *Server) hear(event engine.Event) {
	for _, recorder := range s.Recorders {
		recorder.Hear(s.Engine, event)
	}
	switch event := event.(type) {
	case engine.Removed:
		s.Removed = append(s.Removed, event)
	case engine.Cycle:
		s.Cycle = &event
	}
}

// Watch forgets the events so far.
func (s *Server) Watch() {
	s.Removed = nil
	s.Recorders = nil
	for _, newRecorder := range s.newRecorders {
		s.Recorders = append(s.Recorders, newRecorder(s.Engine))
	}
}

// Run runs one command.
func (s *Server) Run(args ...string) engine.Reply {
	reply := s.Do(&s.client, args)
	if printed := rediscli.Format(reply); strings.HasPrefix(printed, "(error)") {
		s.errors = append(s.errors, printed)
	}
	return reply
}

// Play runs a script on a new server, and fails the test if a command is refused.
//
// Semicolons set the commands apart. "+2s" lets time pass. "20x ..." repeats a command with {i}
// counting, and "20x1s ..." does so once a second. "watch" calls Watch, and "full" sets maxmemory
// to what is in use.
func Play(t *testing.T, script string, newRecorders ...func(*engine.Engine) diagram.Recorder) *Server {
	t.Helper()
	s := NewServer(1, newRecorders...)
	for line := range strings.SplitSeq(script, ";") {
		words, err := rediscli.Split(line)
		if err != nil {
			t.Fatal(err)
		}
		s.playLine(words)
	}
	if len(s.errors) > 0 {
		t.Fatal(s.errors)
	}
	return s
}

func (s *Server) playLine(words []string) {
	count, pause, _ := strings.Cut(words[0], "x")
	times, err := strconv.Atoi(count)
	switch {
	case words[0] == "watch":
		s.Watch()
	case words[0] == "full":
		s.Run("CONFIG", "SET", "maxmemory", strconv.FormatInt(s.State().Used, 10))
	case words[0][0] == '+':
		s.wait(words[0])
	case err != nil:
		s.Run(words...)
	default:
		command := strings.Join(words[1:], " ")
		for i := range times {
			s.Run(strings.Fields(strings.ReplaceAll(command, "{i}", strconv.Itoa(i+1)))...)
			s.wait(pause)
		}
	}
}

func (s *Server) wait(duration string) {
	d, _ := time.ParseDuration(duration)
	s.Advance(d.Milliseconds())
}

// Diagrams are the pictures of all the recorders.
func (s *Server) Diagrams() []diagram.Diagram {
	var all []diagram.Diagram
	for _, recorder := range s.Recorders {
		all = append(all, recorder.Diagrams(s.Engine)...)
	}
	return all
}

// Last is the last of the Diagrams.
func (s *Server) Last() diagram.Diagram {
	all := s.Diagrams()
	return all[len(all)-1]
}

// InspectAll describes those of the named keys that are in database 0.
func (s *Server) InspectAll(names ...string) []engine.KeyInfo {
	var keys []engine.KeyInfo
	for _, name := range names {
		if k, stored := s.Inspect(0, name); stored {
			keys = append(keys, k)
		}
	}
	return keys
}

// Because lists the removals that had a cause.
func (s *Server) Because(cause engine.Cause) []engine.Removed {
	var removed []engine.Removed
	for _, r := range s.Removed {
		if r.Cause == cause {
			removed = append(removed, r)
		}
	}
	return removed
}

// A Sheet collects pictures for a golden file.
type Sheet struct{ strings.Builder }

// Add writes a picture under a heading.
func (s *Sheet) Add(lines []styled.Line, format string, args ...any) {
	fmt.Fprintf(s, "=== "+format+"\n", args...)
	for _, line := range lines {
		fmt.Fprintln(s, line)
	}
}

// AnyName draws names that are hard to show: empty, long, wide, or with bytes that must be escaped.
var AnyName = rapid.OneOf(
	rapid.StringMatching(`[a-c0-9]{0,2}`),
	rapid.StringOfN(rapid.RuneFrom([]rune("a 用户é\u0301\u202e\x1b\n\"*😀")), 0, 80, -1),
	rapid.Map(rapid.SliceOfN(rapid.Byte(), 0, 6), func(b []byte) string { return string(b) }),
)

// CheckBox fails the test if a picture leaves its box, or is not safe to print.
func CheckBox(t *rapid.T, lines []styled.Line, width, height int) {
	t.Helper()
	if len(lines) > height {
		t.Fatalf("%d rows in a box of %d", len(lines), height)
	}
	for _, line := range lines {
		if line.Width() > width {
			t.Fatalf("%q is wider than %d", line, width)
		}
		s := line.String()
		unprintable := strings.ContainsFunc(s, func(r rune) bool { return !unicode.IsGraphic(r) })
		if unprintable || !utf8.ValidString(s) {
			t.Fatalf("%q is not safe to print", s)
		}
	}
}
