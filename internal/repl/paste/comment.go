package paste

import (
	"regexp"
	"strings"

	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/redis/syntax"
)

// Quoted text is matched first, so that what it holds is left alone.
var quotedOrMarker = regexp.MustCompile(`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[\s\x{3000}\x{a0}]+(#|//)`)

// CutComment takes a trailing # or // comment off a line. A marker stays an argument where the
// command needs one, as in SORT's GET #, and so does a word such as #go where a value may stand.
func CutComment(line string) (command, comment string) {
	if !strings.Contains(line, " #") && !strings.Contains(line, "//") && !strings.ContainsAny(line, "\t\u3000\u00a0") {
		return line, ""
	}
	var soFar partialCommand
	read := 0
	for _, at := range quotedOrMarker.FindAllStringSubmatchIndex(line, -1) {
		if at[2] < 0 {
			continue
		}
		words, err := rediscli.Split(line[read:at[0]])
		if err != nil {
			break
		}
		soFar.add(words)
		read = at[0]
		if soFar.endsAt(line[at[2]:]) {
			return line[:at[0]], line[at[2]:]
		}
	}
	return line, ""
}

// partialCommand follows the words of a command through its syntax.
type partialCommand struct {
	last  string // the latest word in capitals, with a space after it; empty before the first word
	form  syntax.Form
	known bool // The command is modelled, and its words have fitted.
}

func (s *partialCommand) add(words []string) {
	if len(words) == 0 {
		return
	}
	args := words
	if s.last == "" {
		var command engine.Command
		command, s.known = engine.FindCommand(words)
		if s.known {
			s.form = syntax.Parse(command.Syntax)
			args = words[len(strings.Fields(command.Name)):]
		}
	}
	for _, arg := range args {
		if s.known {
			s.form, s.known = s.form.After(arg)
		}
	}
	s.last = strings.ToUpper(words[len(words)-1]) + " "
}

// endsAt says whether rest, which starts with a marker, is a comment.
func (s *partialCommand) endsAt(rest string) bool {
	afterHash, isHash := strings.CutPrefix(rest, "#")
	spaced := strings.TrimSpace(afterHash) != afterHash
	if !s.known {
		return !isHash || spaced && s.last != "GET "
	}
	_, value := s.form.Next()
	return s.form.Complete() && (!isHash || spaced || value == "")
}
