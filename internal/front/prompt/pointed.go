package prompt

import (
	"regexp"
	"slices"
	"strings"

	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl"
	"keyfall/internal/repl/colon"
	"keyfall/internal/text/styled"
)

var (
	// colonName is a colon command's name in a sentence. The colon of a key such as cart:keys is not one.
	colonName = regexp.MustCompile(`(?:^|[^\w:*}-])(:[a-z]+!?)`)
	// endsInCommand is a remark whose advice, after a colon, may be a Redis command.
	endsInCommand = regexp.MustCompile(`(?:: |：)([A-Z]{3,}(?: [!-~]*[\w*])*)$`)
	// nextWord ends before the stop or the comma of the sentence.
	nextWord = regexp.MustCompile(`^ ([!-~]*[\w*}])`)
	// figureOrFlag is an argument that completion cannot list.
	figureOrFlag = regexp.MustCompile(`^(\d|--)`)
)

// CommandAt is the command that the learner points at in some text on the screen, or empty.
// The offset is a byte of the span's text. A command that the screen has wrapped or cut comes whole.
func CommandAt(session *repl.Session, span styled.Span, offset int) string {
	whole, start := span.Origin()
	if span.Role == styled.Code && isAltered(whole) {
		return ""
	}
	if line := strings.TrimSpace(whole); span.Role == styled.Code && isOneCommand(line) {
		return line
	}
	offset += start
	for _, name := range colonName.FindAllStringSubmatchIndex(whole, -1) {
		from, to := name[2], name[3]
		if from > offset {
			break
		}
		command := withArguments(session, whole[from:to], whole[to:])
		if offset < from+len(command) {
			return command
		}
	}
	if advice := endsInCommand.FindStringSubmatchIndex(whole); advice != nil && offset >= advice[2] {
		if line := whole[advice[2]:advice[3]]; rediscli.IsCommand(line) {
			return line
		}
	}
	return ""
}

// isAltered says that a command was abridged or escaped before it reached the screen, and would not
// do what the real one does. An escape means the same only inside double quotes.
func isAltered(line string) bool {
	return strings.Contains(line, "…") || strings.Contains(line, `\x`) && !strings.Contains(line, `"`)
}

func isOneCommand(line string) bool {
	command, rest := colon.Of(line)
	if command.Name == "" {
		return rediscli.IsCommand(line)
	}
	return !strings.HasPrefix(rest, ":") || command.Max > 0
}

// withArguments adds to a colon command's name those of the following words that it can take.
// The result is empty if there is no such command.
func withArguments(session *repl.Session, name, following string) string {
	command, _ := colon.Of(name)
	if command.Name == "" {
		return ""
	}
	line := name
	for range command.Max {
		match := nextWord.FindStringSubmatch(following)
		if match == nil {
			break
		}
		longer, word := line+match[0], match[1]
		if !figureOrFlag.MatchString(word) && !slices.Contains(session.Complete(longer).Words, word) {
			break
		}
		line = longer
		following = following[len(match[0]):]
	}
	return line
}
