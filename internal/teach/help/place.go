package help

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/redis/syntax"
	"keyfall/internal/repl/colon"
)

// A place is where some whole words lead in a command's syntax. Hints and completion both ask a
// place what may come next.
type place struct {
	form  syntax.Form // The form is what may follow.
	words []string    // The words of the innermost command, so far.

	completes colon.Choices // What the row of a colon command has Tab offer here.

	client string   // The client that :as has named.
	unfit  []string // These clients or patterns are not offered.
	extra  []string // These keywords may follow, beyond those of the form.
	hint   string   // The hint is set only where the form does not tell it all.
}

// next lists the keywords that may follow, and names the value that may follow.
func (p place) next() (keywords []string, value string) {
	keywords, value = p.form.Next()
	return append(keywords, p.extra...), value
}

func (p place) String() string { return cmp.Or(p.hint, p.form.String()) }

// commandValue is the name that a syntax gives to a whole Redis command, as in ":repeat count command".
const commandValue = "command"

var wantsCommand = syntax.Parse(commandValue)

// placeAfter follows words from the start of a line. It fails at a word that does not fit.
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

// redisPlace follows the words of a Redis command, its name first.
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
	form := syntax.Parse(strings.Join(subcommands, "|"))
	return place{form: form, words: words}, subcommands != nil && len(words) == 1
}

// follow follows the words through a written syntax, from the word at an index on.
func follow(written string, words []string, from int) (place, bool) {
	form := syntax.Parse(written)
	ok := true
	for at := from; ok && at < len(words); at++ {
		form, ok = form.After(words[at])
	}
	return place{form: form, words: words}, ok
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
	options := words[min(len(words), 3):] // The options of SET follow its key and its value.
	isComparison := func(word string) bool { return strings.HasPrefix(strings.ToUpper(word), "IF") }
	if c.Name != "SET" || slices.ContainsFunc(options, isComparison) {
		return c.Syntax
	}
	everyday, _, _ := strings.Cut(c.Syntax, " [IFEQ")
	return everyday
}
