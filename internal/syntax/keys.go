package syntax

import (
	"slices"
	"strconv"
	"strings"
)

// IsKey says whether a value of a syntax, such as destination, is the name of a key.
func IsKey(value string) bool {
	return slices.Contains([]string{"key", "source", "destination", "newkey"}, value)
}

// Keys says which of a command's arguments are keys. Those that an option brings, as in SORT's
// STORE, are left out.
type Keys struct {
	Leading int  // so many arguments at the start
	Step    int  // if not 0, they go on to the end: every argument, or every second
	Counted bool // numkeys comes after the leading ones, and then so many more
}

// KeysOf reads a syntax.
func KeysOf(syntax string) (k Keys) {
	words := strings.Fields(syntax)
	for k.Leading < len(words) && IsKey(words[k.Leading]) {
		k.Leading++
	}
	switch rest := strings.Join(words[k.Leading:], " "); {
	case rest == "[key ...]":
		k.Step = 1
	case rest == "value [key value ...]":
		k.Step = 2
	case strings.HasPrefix(rest, "numkeys "):
		k.Counted = true
	}
	return k
}

// In returns the keys among args, which follow the command's name. It may share their memory.
func (k Keys) In(args []string) []string {
	leading := min(k.Leading, len(args))
	keys, rest := args[:leading:leading], args[leading:]
	switch {
	case k.Step == 1:
		return args
	case k.Step > 1:
		for i := k.Step - 1; i < len(rest); i += k.Step {
			keys = append(keys, rest[i])
		}
	case k.Counted && len(rest) > 0:
		n, _ := strconv.Atoi(rest[0])
		return append(keys, rest[1:][:min(max(n, 0), len(rest)-1)]...)
	}
	return keys
}
