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

// Keys says which of a command's arguments are keys. A key that an option brings, as in SORT's
// STORE, is left out.
type Keys struct {
	Leading  int // So many arguments at the start are keys.
	Step     int // If Step is not 0, the keys go on to the end: every argument, or every second.
	Trailing int // The keys stop so many arguments short of the end, as before a timeout.

	Count     int // If Count is not 0, the argument in that place, from 1, says how many keys follow.
	CountStep int // CountStep is the Step of the counted keys.
}

// KeysOf finds the places of the keys in a syntax.
func KeysOf(syntax string) (k Keys) {
	words := strings.Fields(syntax)
	for k.Leading < len(words) && IsKey(words[k.Leading]) {
		k.Leading++
	}
	switch rest := strings.Join(words[k.Leading:], " "); {
	case rest == "[key ...]":
		k.Step = 1
	case rest == "[key ...] timeout":
		k.Step = 1
		k.Trailing = 1
	case rest == "value [key value ...]":
		k.Step = 2
	case strings.HasPrefix(rest, "numkeys key value"):
		k.Count = 1
		k.CountStep = 2
	case slices.Contains(words, "numkeys"):
		k.Count = 1 + slices.Index(words, "numkeys")
		k.CountStep = 1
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

// In returns the keys among args, which follow the command's name. The result may share their memory.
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
