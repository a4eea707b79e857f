package help

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/host/files"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/redis/syntax"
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

// A place is what some whole words lead to.
type place struct {
	form  syntax.Form // what may follow
	words []string    // of the innermost command, so far

	completes colon.Choices // What the row of a colon command has Tab offer here.

	client string   // that :as has named
	extra  []string // keywords that may follow, beyond those of the form
	hint   string   // if the form does not tell it all
}

func (p place) next() (keywords []string, value string) {
	keywords, value = p.form.Next()
	return append(keywords, p.extra...), value
}

func (p place) String() string { return cmp.Or(p.hint, p.form.String()) }

const commandValue = "command"

var wantsCommand = syntax.Parse(commandValue)

// placeAfter follows words from the start of a line. It fails at one that does not fit.
func placeAfter(words []string) (place, bool) {
	if len(words) == 0 {
		return place{form: wantsCommand}, true
	}
	if isCount(words[0]) {
		return redisPlace(words[1:])
	}
	name, _, isColon := colon.Cut(words[0])
	if !isColon {
		return redisPlace(words)
	}
	c, known := colon.Find(name)
	if !known {
		return place{}, false
	}
	return colonPlace(c, words)
}

func isCount(word string) bool {
	_, err := strconv.ParseUint(word, 10, 64)
	return err == nil
}

func redisPlace(words []string) (place, bool) {
	if len(words) == 0 {
		return place{form: wantsCommand}, true
	}
	var subcommands []string
	for _, c := range redisCommands {
		name, sub, _ := strings.Cut(c.Name, " ")
		switch {
		case !strings.EqualFold(name, words[0]):
		case sub == "":
			return follow(everydayOptions(c, words), words, 1)
		case len(words) > 1 && strings.EqualFold(sub, words[1]):
			return follow(c.Syntax, words, 2)
		default:
			subcommands = append(subcommands, sub)
		}
	}
	return place{form: syntax.Parse(strings.Join(subcommands, "|")), words: words}, subcommands != nil && len(words) == 1
}

func follow(written string, words []string, from int) (place, bool) {
	form, ok := syntax.Parse(written), true
	for at := from; ok && at < len(words); at++ {
		form, ok = form.After(words[at])
	}
	return place{form: form, words: words}, ok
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

func containsFold(words []string, word string) bool {
	return slices.ContainsFunc(words, func(w string) bool { return strings.EqualFold(w, word) })
}

// startingWith keeps the names that start with prefix in any letter case.
func startingWith(names []string, prefix string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return len(name) < len(prefix) || !strings.EqualFold(name[:len(prefix)], prefix)
	})
}

// everydayOptions keeps SET's comparisons out of the way, until one of them is begun.
func everydayOptions(c engine.Command, words []string) string {
	begun := slices.ContainsFunc(words[min(3, len(words)):], func(word string) bool { return strings.HasPrefix(strings.ToUpper(word), "IF") })
	if everyday, _, _ := strings.Cut(c.Syntax, " [IFEQ"); c.Name == "SET" && !begun {
		return everyday
	}
	return c.Syntax
}
