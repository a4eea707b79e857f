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
	Leading  int // so many arguments at the start
	Step     int // if not 0, they go on to the end: every argument, or every second
	Trailing int // or stop so many short of it, as before a timeout

	Count     int // if not 0, the argument in this place, from 1, says how many more follow it
	CountStep int // as Step, for those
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
	case rest == "[key ...] timeout":
		k.Step, k.Trailing = 1, 1
	case rest == "value [key value ...]":
		k.Step = 2
	case strings.HasPrefix(rest, "numkeys key value"):
		k.Count, k.CountStep = 1, 2
	case slices.Contains(words, "numkeys"):
		k.Count, k.CountStep = 1+slices.Index(words, "numkeys"), 1
	}
	return k
}

// Fits says whether args have as many keys as their count says.
func (k Keys) Fits(args []string) bool {
	if k.Count == 0 || k.Count > len(args) {
		return k.Count == 0
	}
	n, err := strconv.Atoi(args[k.Count-1])
	return err == nil && n >= 0 && n <= (len(args)-k.Count)/k.CountStep
}

// In returns the keys among args, which follow the command's name. It may share their memory.
func (k Keys) In(args []string) []string {
	leading := min(k.Leading, len(args))
	keys := args[:leading:leading]
	switch {
	case k.Step == 1:
		return args[:max(len(args)-k.Trailing, 0)]
	case k.Step > 1:
		for i := leading + k.Step - 1; i < len(args); i += k.Step {
			keys = append(keys, args[i])
		}
	case k.Count > 0 && k.Count <= len(args):
		n, _ := strconv.Atoi(args[k.Count-1])
		for i := k.Count; i < len(args) && n > 0; i, n = i+k.CountStep, n-1 {
			keys = append(keys, args[i])
		}
	}
	return keys
}
