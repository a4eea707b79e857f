package help

import (
	"errors"
	"slices"
	"strings"

	"keyfall/internal/host/files"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl/colon"
)

// maxFollowedBytes is the longest line that gets hints and completion, and the longest key offered.
const maxFollowedBytes = 8 << 10

// typing is a line cut at the start of the word that is being typed, which may still be empty.
type typing struct {
	before []string
	word   string // without its quotes
	start  int
	open   bool // its quote is not closed yet
}

func readTyping(line string) (typing, bool) {
	if len(line) > maxFollowedBytes {
		return typing{}, false
	}
	const spaces = " \t\r\n\v\f"
	rest := strings.TrimLeft(line, spaces)
	_, rest = rediscli.CutPrompt(rest)
	name, args, _ := colon.Cut(rest)
	if c, _ := colon.Find(name); c.Has(colon.TakesFile) && args != "" {
		return readPaths(line, name, args)
	}
	words, err := rediscli.Split(rest)
	quote, open := errors.AsType[*rediscli.QuoteError](err)
	if open && !quote.Open {
		return typing{}, false
	}
	if !open && (rest == "" || strings.Contains(spaces, rest[len(rest)-1:])) {
		return typing{before: words, start: len(line)}, true
	}
	// Spaces in quotes do not start a word. Without its last byte, a quoted word is open too.
	if !open {
		_, err = rediscli.Split(rest[:len(rest)-1])
	}
	unquoted := rest
	if quote, ok := errors.AsType[*rediscli.QuoteError](err); ok {
		unquoted = rest[:quote.At]
	}
	start := len(line) - len(rest) + strings.LastIndexAny(unquoted, spaces) + 1
	return typing{words[:len(words)-1], words[len(words)-1], start, open}, true
}

// readPaths is readTyping for a colon command that takes a file. args is the end of the line.
func readPaths(line, name, args string) (typing, bool) {
	// A letter more joins the last word if that is still being typed, and else starts the next.
	longer, _, _ := files.Split(args + "x")
	words, last, err := files.Split(args)
	quote, open := errors.AsType[*rediscli.QuoteError](err)
	if open && !quote.Open {
		return typing{}, false
	}
	whole := append([]string{":" + name}, words...)
	if len(longer) > len(words) {
		return typing{before: whole, start: len(line)}, true
	}
	return typing{whole[:len(words)], whole[len(words)], len(line) - len(args) + last, open}, true
}

// commands lists the names that may stand where a command is wanted, and start as word does.
func (t typing) commands() []string {
	if len(t.before) > 0 {
		return startingWith(commandNames, t.word)
	}
	if name, ok := strings.CutPrefix(t.word, "："); ok {
		return startingWith(colon.Names(), ":"+name)
	}
	return startingWith(slices.Concat(commandNames, colon.Names(), bareCommands()), t.word)
}
