package trace

import (
	"slices"
	"strings"

	"keyfall/internal/redis/syntax"
)

// A long log is replayed on a sample of its keys. Its other commands are left out before the model sees them.

var countedKeys = syntax.KeysOf("numkeys key [key ...]")

// keyNames are the keys that a command names. For a command that the engine lacks, that is its first argument.
func keyNames(c loggedCommand) []string {
	args := c.words[1:]
	spec, known := commandsByName()[c.name]
	switch {
	case len(args) == 0, slices.Contains(writeNothing, c.name):
		return nil
	case c.name == "LMPOP", c.name == "ZMPOP":
		return countedKeys.In(args)
	case c.name == "BLMPOP", c.name == "BZMPOP":
		return countedKeys.In(args[1:])
	case c.name == "SORT" && len(args) > 2 && isStore(args[len(args)-2]):
		return []string{args[0], args[len(args)-1]}
	case known:
		return spec.keys.In(args)
	case isStreamWrite(c), mayResize(c.name), c.name == "GEOADD", slices.Contains(unmodelledReads, c.name):
		return args[:1]
	}
	return nil
}

func mayWrite(c loggedCommand) bool {
	if spec, known := commandsByName()[c.name]; known {
		return spec.Writes
	}
	return !slices.Contains(unmodelledReads, c.name)
}

// isPerKey says that a command does to each key what it would do to that key alone.
func isPerKey(c loggedCommand) bool {
	return !mayWrite(c) || c.name == "DEL" || c.name == "UNLINK" || strings.HasPrefix(c.name, "MSET")
}

// inSample says whether a command is about the sample. note leaves out the other keys of a command that is.
func (l *logReader) inSample(c loggedCommand) bool {
	if l.feed.choice.OneIn <= 1 {
		return true
	}
	names := keyNames(c)
	taken := 0
	for _, name := range names {
		if l.takes(Key{DB: c.db, Name: name}) {
			taken++
		}
	}
	if taken > 0 && taken < len(names) && !isPerKey(c) {
		l.Unsized++
		return false
	}
	return taken > 0 || len(names) == 0
}

func (l *logReader) takes(k Key) bool { return l.feed.choice.Weight(k) > 0 }

// dropUnsampled takes a key out of the model that came in with others, as in MSET, and says whether it has.
func (l *logReader) dropUnsampled(k Key) bool {
	if l.takes(k) {
		return false
	}
	l.model.Send(k.DB, "DEL", k.Name)
	return true
}
