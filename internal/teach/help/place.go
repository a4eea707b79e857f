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
