package server

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/syntax"
)

// An entry is a command as COMMAND lists it: CONFIG is one, and holds CONFIG GET.
type entry struct {
	engine.Command
	subcommands []entry
}

func allEntries() []entry {
	all := engine.Commands()
	for _, own := range ownCommands {
		all = append(all, own.Command)
	}
	slices.SortFunc(all, func(a, b engine.Command) int { return strings.Compare(a.Name, b.Name) })
	var entries []entry
	for _, c := range all {
		family, _, isSub := strings.Cut(c.Name, " ")
		if !isSub {
			entries = append(entries, entry{Command: c})
			continue
		}
		if len(entries) == 0 || entries[len(entries)-1].Name != family {
			entries = append(entries, entry{Command: engine.Command{Name: family, Group: c.Group, Arity: -2}})
		}
		last := &entries[len(entries)-1]
		last.subcommands = append(last.subcommands, entry{Command: c})
	}
	return entries
}

// wireName is "config|get" for CONFIG GET.
func wireName(name string) string { return strings.ReplaceAll(strings.ToLower(name), " ", "|") }

// named returns the entries with these names, or all of them if there are none. An unknown name
// gets an entry with no Name.
func named(names []string) []entry {
	all := allEntries()
	if len(names) == 0 {
		return all
	}
	byName := map[string]entry{}
	for _, e := range all {
		for _, e := range append([]entry{e}, e.subcommands...) {
			byName[wireName(e.Name)] = e
		}
	}
	chosen := make([]entry, len(names))
	for i, name := range names {
		chosen[i] = byName[strings.ToLower(name)]
	}
	return chosen
}

var tooManyNames = engine.Error("ERR keyfall's limit on names in one COMMAND is " + strconv.Itoa(maxCommandNames))

func countCommands(*client, []string) engine.Reply { return engine.Integer(len(allEntries())) }

func describeCommands(_ *client, names []string) engine.Reply {
	if len(names) > maxCommandNames {
		return tooManyNames
	}
	return describe(named(names))
}

// describe leaves empty what only ACLs and clusters use: categories, tips and key specifications.
func describe(entries []entry) engine.Reply {
	items := make([]engine.Reply, len(entries))
	for i, e := range entries {
		if e.Name == "" {
			continue
		}
		first, last, step := keyPositions(e.Command)
		flags := set()
		if e.Writes {
			flags = set(engine.Status("write"))
		} else if first > 0 && e.Group != "transaction" {
			flags = set(engine.Status("readonly"))
		}
		items[i] = engine.Array(engine.Bulk(wireName(e.Name)), engine.Integer(e.Arity), flags, engine.Integer(first), engine.Integer(last), engine.Integer(step),
			set(), set(), set(), describe(e.subcommands))
	}
	return engine.Array(items...)
}

// keyPositions counts from the command's name. last is -1 if the keys run to the end.
func keyPositions(c engine.Command) (first, last, step int) {
	keys, first := syntax.KeysOf(c.Syntax), len(strings.Fields(c.Name))
	switch {
	case keys.Leading == 0:
		return 0, 0, 0
	case keys.Step > 0:
		return first, -1, keys.Step
	}
	return first, first + keys.Leading - 1, 1
}

func documentCommands(_ *client, names []string) engine.Reply {
	if len(names) > maxCommandNames {
		return tooManyNames
	}
	return document(named(names))
}

// redisGroups holds the groups of the command table that Redis calls something else.
var redisGroups = map[string]string{
	"expiry": "generic", "key": "generic", "keyspace": "generic", "sort": "generic",
	"field expiry": "hash", "sorted set": "sorted-set", "transaction": "transactions",
}

func document(entries []entry) engine.Reply {
	var items []engine.Reply
	for _, e := range entries {
		if e.Name == "" {
			continue
		}
		doc := []engine.Reply{engine.Bulk("summary"), engine.Bulk(e.Summary), engine.Bulk("group"), engine.Bulk(cmp.Or(redisGroups[e.Group], e.Group))}
		if e.Syntax != "" {
			doc = append(doc, engine.Bulk("arguments"), arguments(syntax.Parse(e.Syntax).Arguments()))
		}
		if e.subcommands != nil {
			doc = append(doc, engine.Bulk("subcommands"), document(e.subcommands))
		}
		items = append(items, engine.Bulk(wireName(e.Name)), dictionary(doc...))
	}
	return dictionary(items...)
}

func arguments(all []syntax.Argument) engine.Reply {
	items := make([]engine.Reply, len(all))
	for i, a := range all {
		doc := []engine.Reply{engine.Bulk("name"), engine.Bulk(strings.ToLower(a.Name)), engine.Bulk("type"), engine.Bulk(a.Type)}
		if a.Type == "pure-token" {
			doc = append(doc, engine.Bulk("token"), engine.Bulk(a.Name))
		}
		var flags []engine.Reply
		if a.Optional {
			flags = append(flags, engine.Status("optional"))
		}
		if a.Repeats {
			flags = append(flags, engine.Status("multiple"))
		}
		if flags != nil {
			doc = append(doc, engine.Bulk("flags"), set(flags...))
		}
		if a.Inside != nil {
			doc = append(doc, engine.Bulk("arguments"), arguments(a.Inside))
		}
		items[i] = dictionary(doc...)
	}
	return engine.Array(items...)
}
