package help

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"keyfall/engine"
)

const (
	maxOfferedKeys = 50
	maxSpellings   = 16 // A prefix is tried in at most so many letter cases.
)

// Keyspace is where completion finds the names that the learner has made.
type Keyspace struct {
	Engine *engine.Engine
	DB     int
	Gone   []string // The keys that have just gone, the latest first.

	Clients map[string]int // The database of each client, by the client's name.
	Lessons []string       // The ids of the lessons of the course.
}

// starting lists the first stored keys with a prefix: as it is typed or, if there are none, in
// any letter case. For :why the keys that have just gone count too.
func (k Keyspace) starting(prefix string, gone bool) (names, unlisted []string) {
	for _, spelling := range k.spellings(prefix) {
		seen := 0
		for key := range k.Engine.KeysWithPrefix(k.DB, spelling) {
			seen++
			if seen > maxOfferedKeys || len(names) == maxOfferedKeys {
				unlisted = append(unlisted, key.Name, k.Engine.LastKeyWithPrefix(k.DB, spelling))
				break
			}
			if len(key.Name) > maxFollowedBytes {
				unlisted = append(unlisted, key.Name)
			} else {
				names = append(names, key.Name)
			}
		}
	}
	if gone {
		lately := slices.DeleteFunc(slices.Clone(k.Gone), func(name string) bool { return len(name) > maxFollowedBytes })
		names = append(startingWith(lately, prefix), names...)
	}
	return names, unlisted
}

// spellings finds the letter cases in which a prefix starts any key. The keys are in byte order,
// so it grows the prefix a character at a time and drops what leads nowhere.
func (k Keyspace) spellings(prefix string) []string {
	leadsNowhere := func(prefix string) bool {
		for range k.Engine.KeysWithPrefix(k.DB, prefix) {
			return false
		}
		return true
	}
	if !leadsNowhere(prefix) {
		return []string{prefix}
	}
	found := []string{""}
	for rest := prefix; rest != "" && len(found) > 0; {
		r, size := utf8.DecodeRuneInString(rest)
		var longer []string
		for _, start := range found {
			longer = append(longer, start+rest[:size])
			for other := unicode.SimpleFold(r); other != r; other = unicode.SimpleFold(other) {
				longer = append(longer, start+string(other))
			}
		}
		longer = slices.DeleteFunc(longer, leadsNowhere)
		found = longer[:min(len(longer), maxSpellings)]
		rest = rest[size:]
	}
	slices.Sort(found)
	return found
}
