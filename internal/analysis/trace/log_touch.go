package trace

import (
	"slices"
	"strings"
)

// Some commands use a key without asking for its value. With a dump that matters, since its keys come with
// their true idle times, and a key that only such commands use would be the first to go.

// noteTouches notes those uses, for the keys that are there.
func (l *logReader) noteTouches(c loggedCommand) {
	if l.snapshot == nil {
		return
	}
	for _, name := range touched(c) {
		if k := (Key{DB: c.db, Name: name}); !l.absent(k) {
			l.note(Touch, k, Content{})
		}
	}
}

func touched(c loggedCommand) []string {
	args := c.words[1:]
	switch {
	case len(args) == 0:
	case c.name == "TOUCH":
		return args
	case slices.Contains([]string{"XACK", "XPENDING", "XCLAIM", "XAUTOCLAIM"}, c.name):
		return args[:1]
	case c.name == "XREAD", c.name == "XREADGROUP": // After STREAMS come the keys, and then an ID for each.
		rest := args[1+slices.IndexFunc(args, func(word string) bool { return strings.EqualFold(word, "STREAMS") }):]
		return rest[:len(rest)/2]
	case strings.HasSuffix(c.name, "STORE"): // The first key is written.
		names := keyNames(c)
		return names[min(len(names), 1):]
	}
	return nil
}
