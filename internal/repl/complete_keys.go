package repl

import (
	"slices"
	"unicode"
	"unicode/utf8"
)

const (
	maxOfferedKeys = 50
	maxSpellings   = 16 // of one prefix, in different letter cases
)

// keysStarting lists the first stored keys with a prefix: as it is typed or, if there are none, in
// any letter case. For :why the keys that have just gone count too.
func (s *Session) keysStarting(prefix string, gone bool) (names, unlisted []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	w := s.world
	for _, spelling := range w.spellings(prefix) {
		seen := 0
		for key := range w.engine.KeysWithPrefix(w.client.DB(), spelling) {
			if seen++; seen > maxOfferedKeys || len(names) == maxOfferedKeys {
				unlisted = append(unlisted, key.Name, w.engine.LastKeyWithPrefix(w.client.DB(), spelling))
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
		var lately []string
		for _, removed := range w.justGone("") {
			if len(removed.Key) <= maxFollowedBytes {
				lately = append(lately, removed.Key)
			}
		}
		names = append(startingWith(lately, prefix), names...)
	}
	return names, unlisted
}

// spellings finds the letter cases in which a prefix starts any key. The keys are in byte order,
// so it grows the prefix a character at a time and drops what leads nowhere.
func (w *world) spellings(prefix string) []string {
	leadsNowhere := func(prefix string) bool {
		for range w.engine.KeysWithPrefix(w.client.DB(), prefix) {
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
		found, rest = longer[:min(len(longer), maxSpellings)], rest[size:]
	}
	slices.Sort(found)
	return found
}
