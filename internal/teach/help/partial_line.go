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

// A partialLine is a line cut at the start of the word that is being typed, which may still be empty.
type partialLine struct {
	before []string // The whole words in front of the word.
	word   string   // The word, without its quotes.
	start  int      // The word starts at this byte of the line.
	open   bool     // The word's quote is not closed yet.
}

// readPartial cuts a line. It fails if the line is too long, or has a fault that more typing cannot mend.
func readPartial(line string) (partialLine, bool) {
	if len(line) > maxFollowedBytes {
		return partialLine{}, false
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
		return partialLine{}, false
	}
	if !open && (rest == "" || strings.Contains(spaces, rest[len(rest)-1:])) {
		return partialLine{before: words, start: len(line)}, true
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
	last := len(words) - 1
	return partialLine{before: words[:last], word: words[last], start: start, open: open}, true
}

// readPaths is readPartial for a colon command that takes a file. args is the end of the line.
func readPaths(line, name, args string) (partialLine, bool) {
	// A letter more joins the last word if the word is still being typed, and else starts another.
	longer, _, _ := files.Split(args + "x")
	words, last, err := files.Split(args)
	quote, open := errors.AsType[*rediscli.QuoteError](err)
	if open && !quote.Open {
		return partialLine{}, false
	}
	whole := append([]string{":" + name}, words...)
	if len(longer) > len(words) {
		return partialLine{before: whole, start: len(line)}, true
	}
	start := len(line) - len(args) + last
	return partialLine{before: whole[:len(words)], word: whole[len(words)], start: start, open: open}, true
}

// commands lists the names that may stand where a command is wanted, and start as word does.
func (t partialLine) commands() []string {
	if len(t.before) > 0 {
		return startingWith(commandNames, t.word)
	}
	if name, ok := strings.CutPrefix(t.word, "："); ok {
		return startingWith(colon.Names(), ":"+name)
	}
	return startingWith(slices.Concat(commandNames, colon.Names(), bareCommands()), t.word)
}
