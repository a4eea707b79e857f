package help

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/redis/syntax"
	"keyfall/internal/repl/colon"
	"keyfall/internal/teach/scenes"
)

// Completion is what the word at the end of a line could become.
type Completion struct {
	Start int      // Each word replaces line[Start:].
	Words []string // The words are quoted as needed, and safe to print.
	More  bool     // There are more choices than Words lists.

	common string
}

// Common is what Tab may put in place of line[Start:]: the longest start that all choices share.
// If that start adds nothing, Common is what was typed.
func (c Completion) Common() string { return c.common }

// Complete lists the choices for a line, given up to the cursor. It changes nothing.
func Complete(line string, keys Keyspace) Completion {
	t, ok := readPartial(line)
	if !ok {
		return Completion{Start: len(line)}
	}
	c := Completion{Start: t.start, common: line[t.start:]}
	names, unlisted := choices(t, keys)
	if len(names) == 0 {
		return c
	}
	for _, name := range names {
		c.Words = append(c.Words, rediscli.Word(name))
	}
	c.More = len(unlisted) > 0
	if len(names) == 1 && !c.More {
		c.common = c.Words[0]
		return c
	}
	shared := sharedStart(append(names, unlisted...))
	if utf8.RuneCountInString(shared) > utf8.RuneCountInString(t.word) && len(shared) <= maxFollowedBytes {
		c.common = rediscli.Word(shared)
		if c.common != shared {
			c.common = strings.TrimSuffix(c.common, `"`) // The word goes on, so its quote stays open.
		}
	}
	return c
}

// sharedStart is the longest prefix of all the names that does not cut a character in two.
func sharedStart(names []string) string {
	first, last := slices.Min(names), slices.Max(names)
	n := 0
	for n < len(first) && first[n] == last[n] {
		n++
	}
	for 0 < n && n < len(first) && !utf8.RuneStart(first[n]) {
		n--
	}
	return first[:n]
}

// choices lists what the word could become. If some are left out, unlisted has enough of them to
// tell what they all share.
func choices(t partialLine, keys Keyspace) (names, unlisted []string) {
	here, ok := placeAfter(t.before)
	if !ok {
		return nil, nil
	}
	if here.client != "" {
		keys.DB = keys.Clients[here.client]
	}
	keywords, value := here.next()
	switch {
	case here.completes == colon.Clients:
		names = startingWith(slices.Sorted(maps.Keys(keys.Clients)), t.word)
		names = slices.DeleteFunc(names, func(name string) bool { return slices.Contains(here.unfit, name) })
		if len(names) > maxOfferedKeys {
			unlisted = names[maxOfferedKeys:]
			names = slices.Clip(names[:maxOfferedKeys])
		}
	case here.completes == colon.Patterns:
		names = slices.DeleteFunc(keys.patterns(t.word), func(pattern string) bool { return slices.Contains(here.unfit, pattern) })
	case here.completes == colon.KeysAndGone:
		names, unlisted = keys.starting(t.word, true)
		if t.word != "" { // With nothing typed, the key that has just gone is the likeliest choice.
			names = append(keys.patterns(t.word), names...)
		}
	case here.completes == colon.Lessons:
		names = startingWith(keys.Lessons, t.word)
	case here.completes == colon.Demos && t.word != "": // All the scenes would bury the few demos.
		names = startingWith(scenes.IDs(), t.word)
	case here.completes == colon.Topics:
		names = helpChoices(here.words[1:], t.word)
	case value == commandValue:
		names = t.commands()
	case syntax.IsKey(value), value == "pattern":
		names, unlisted = keys.starting(t.word, false)
	default:
		names = startingWith(values(here, value), t.word)
	}
	keywords = slices.DeleteFunc(startingWith(keywords, t.word), func(k string) bool { return slices.Contains(names, k) })
	return append(keywords, names...), unlisted
}

// helpChoices offers the fields of INFO only where no other page fits, since they would crowd the list.
func helpChoices(words []string, prefix string) []string {
	names := startingWith(topicsAfter(words), prefix)
	if len(names) == 0 && len(words) == 0 {
		return startingWith(fieldNames(), prefix)
	}
	return names
}

// topicsAfter lists the words that help takes after these: any topic, and then a subcommand.
func topicsAfter(words []string) []string {
	if len(words) == 0 {
		return mainNames()
	}
	family, known := redisPlace(words)
	_, whole := slices.BinarySearchFunc(redisCommands, strings.ToUpper(words[0]), byName)
	if !known || whole || len(words) > 1 {
		return nil
	}
	subcommands, _ := family.form.Next()
	return subcommands
}

// values lists all that a named value can be, if that is known.
func values(here place, value string) []string {
	switch {
	case value == "policy":
		return policyNames()
	case value == "parameter":
		return engine.Settings()
	case value == "section":
		return infoSections()
	case value == "type":
		return []string{"string", "list", "set", "hash", "zset"}
	case value == "value" && setsPolicy(here.words):
		return policyNames()
	}
	return nil
}

// setsPolicy says that the words are a CONFIG command whose last word is maxmemory-policy.
func setsPolicy(words []string) bool {
	return strings.EqualFold(words[0], "CONFIG") && strings.EqualFold(words[len(words)-1], "maxmemory-policy")
}

func byName(c engine.Command, name string) int { return strings.Compare(c.Name, name) }
