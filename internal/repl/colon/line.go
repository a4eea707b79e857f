package colon

import (
	"slices"
	"strings"
	"unicode"
)

// bareNames are the names that need no colon. An alias of one letter is too easily typed by mistake.
var bareNames = func() []string {
	var names []string
	for _, c := range All() {
		if c.Has(NeedsNoColon) {
			names = append(names, c.Name)
			names = append(names, c.Aliases...)
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return len(name) == 1 })
}()

// Cut splits a colon command into its name, in lower case, and the rest. A Chinese input
// method types a full-width colon, and a few commands need no colon at all.
func Cut(line string) (name, rest string, ok bool) {
	name = line
	if end := strings.IndexFunc(line, unicode.IsSpace); end >= 0 {
		name = line[:end]
		rest = strings.TrimLeftFunc(line[end:], unicode.IsSpace)
	}
	for _, colon := range []string{":", "："} {
		if bare, found := strings.CutPrefix(name, colon); found {
			return strings.ToLower(bare), rest, true
		}
	}
	for _, bare := range bareNames {
		if strings.EqualFold(name, bare) {
			return bare, rest, true
		}
	}
	return "", "", false
}

// Of returns the command that a line starts with, and the rest of the line. For any other line it
// returns the zero Command, which has no name and no trait.
func Of(line string) (c Command, rest string) {
	name, rest, isColon := Cut(line)
	if !isColon {
		return Command{}, ""
	}
	c, _ = Find(name)
	return c, rest
}
