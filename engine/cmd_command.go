package engine

import (
	"slices"
	"strings"

	"keyfall/internal/redis/syntax"
)

var catalogueCommands = []row{
	{
		name: "COMMAND", arity: -1, flags: reads, handler: describeCommands,
		summary: "The arity, flags and key positions of every command.",
		example: "COMMAND",
	},
	{
		name: "COMMAND COUNT", arity: 2, flags: reads, handler: countCommands,
		summary: "How many commands there are.",
		example: "COMMAND COUNT",
	},
	{
		name: "COMMAND DOCS", arity: -2, flags: reads, handler: documentCommands,
		syntax:  "[name [name ...]]",
		summary: "What commands do, and their arguments.",
		example: "COMMAND DOCS get",
	},
	{
		name: "COMMAND INFO", arity: -2, flags: reads, handler: describeCommands,
		syntax:  "[name [name ...]]",
		summary: "The arity, flags and key positions of commands.",
		example: "COMMAND INFO get",
	},
	{
		name: "COMMAND GETKEYS", arity: -3, flags: reads, handler: commandKeys,
		syntax:  "command [arg [arg ...]]",
		summary: "Says which words of a command are keys.",
		example: "COMMAND GETKEYS MSET a 1 b 2",
	},
}

// A catalogueEntry is a command as COMMAND lists it: CONFIG is one, and holds CONFIG GET.
type catalogueEntry struct {
	Command
	flags       flags
	redisGroup  string
	subcommands []catalogueEntry
}

func allEntries() []catalogueEntry {
	var entries []catalogueEntry
	for _, listed := range Commands() {
		c := commandsByName[listed.Name]
		entry := catalogueEntry{Command: listed, flags: c.flags, redisGroup: c.redisGroup}
		family, _, isSubcommand := strings.Cut(c.Name, " ")
		if !isSubcommand {
			entries = append(entries, entry)
			continue
		}
		if len(entries) == 0 || entries[len(entries)-1].Name != family {
			entries = append(entries, catalogueEntry{Command: Command{Name: family, Arity: -2}, redisGroup: c.redisGroup})
		}
		last := &entries[len(entries)-1]
		last.subcommands = append(last.subcommands, entry)
	}
	return entries
}

// wireName is "config|get" for CONFIG GET.
func wireName(name string) string { return strings.ReplaceAll(strings.ToLower(name), " ", "|") }

// entriesNamed returns the entries with these names, or all entries if there are no names. An unknown
// name gets an entry with no Name.
func entriesNamed(names []string) []catalogueEntry {
	all := allEntries()
	if len(names) == 0 {
		return all
	}
	byName := map[string]catalogueEntry{}
	for _, e := range all {
		for _, e := range append([]catalogueEntry{e}, e.subcommands...) {
			byName[wireName(e.Name)] = e
		}
	}
	chosen := make([]catalogueEntry, len(names))
	for i, name := range names {
		chosen[i] = byName[strings.ToLower(name)]
	}
	return chosen
}

func countCommands(*call) Reply { return Integer(len(allEntries())) }

// askedAbout is the entries that the command names.
func (c *call) askedAbout() []catalogueEntry {
	names := c.args[c.command.words:]
	c.checkLimit("names in one COMMAND", int64(len(names)), maxCommandNames)
	return entriesNamed(names)
}

func describeCommands(c *call) Reply { return describeEntries(c.askedAbout()) }
func documentCommands(c *call) Reply { return document(c.askedAbout()) }

func replySet(items ...Reply) Reply { return Reply{Type: SetReply, Items: items} }

func commandKeys(c *call) Reply {
	words := c.args[2:]
	about := findCommand(words)
	if about == nil && isListed(realCommands, upper(words[0])) {
		c.notModelled(NamedCommand, upper(words[0]))
	}
	if about == nil {
		refuse("ERR Invalid command specified")
	}
	places := syntax.KeysOf(about.Syntax)
	args := words[about.words:]
	if places == (syntax.Keys{}) {
		refuse("ERR The command has no key arguments")
	}
	if !about.Accepts(len(words)) {
		refuse("ERR Invalid number of arguments specified for command")
	}
	if !places.Fits(args) {
		if about.flags.has(runsScript) {
			return Array()
		}
		refuse("ERR Invalid arguments specified for command")
	}
	keys := places.In(args)
	if strings.Contains(about.Syntax, storeSyntax) {
		options := args[1:]
		at := slices.IndexFunc(options, isWord("STORE"))
		if at >= 0 && at+1 < len(options) {
			keys = append(keys, options[at+1])
		}
	}
	return bulks(keys)
}

// describeEntries leaves empty what only ACLs and clusters use: categories, tips and key specifications.
func describeEntries(entries []catalogueEntry) Reply {
	items := make([]Reply, len(entries))
	for i, e := range entries {
		if e.Name == "" {
			continue
		}
		first, last, step := keyPositions(e.Command)
		flags := replySet()
		if e.Writes && !e.flags.has(runsScript) {
			flags = replySet(Status("write"))
		} else if first > 0 && !e.flags.has(onlyNamesKeys) {
			flags = replySet(Status("readonly"))
		}
		items[i] = Array(Bulk(wireName(e.Name)), Integer(e.Arity), flags, Integer(first), Integer(last), Integer(step),
			replySet(), replySet(), replySet(), describeEntries(e.subcommands))
	}
	return Array(items...)
}

// keyPositions counts from the command's name. last is -1 if the keys run to the end.
func keyPositions(c Command) (first, last, step int) {
	keys := syntax.KeysOf(c.Syntax)
	first = len(strings.Fields(c.Name))
	switch {
	case keys.Leading == 0:
		return 0, 0, 0
	case keys.Step > 0:
		return first, -1 - keys.Trailing, keys.Step
	}
	return first, first + keys.Leading - 1, 1
}

func document(entries []catalogueEntry) Reply {
	var items []Reply
	for _, e := range entries {
		if e.Name == "" {
			continue
		}
		doc := []Reply{Bulk("summary"), Bulk(e.Summary), Bulk("group"), Bulk(e.redisGroup)}
		if e.Syntax != "" {
			doc = append(doc, Bulk("arguments"), arguments(syntax.Parse(e.Syntax).Arguments()))
		}
		if e.subcommands != nil {
			doc = append(doc, Bulk("subcommands"), document(e.subcommands))
		}
		items = append(items, Bulk(wireName(e.Name)), dictionary(doc...))
	}
	return dictionary(items...)
}

func arguments(all []syntax.Argument) Reply {
	items := make([]Reply, len(all))
	for i, a := range all {
		doc := []Reply{Bulk("name"), Bulk(strings.ToLower(a.Name)), Bulk("type"), Bulk(a.Type)}
		if a.Type == "pure-token" {
			doc = append(doc, Bulk("token"), Bulk(a.Name))
		}
		var flags []Reply
		if a.Optional {
			flags = append(flags, Status("optional"))
		}
		if a.Repeats {
			flags = append(flags, Status("multiple"))
		}
		if flags != nil {
			doc = append(doc, Bulk("flags"), replySet(flags...))
		}
		if a.Inside != nil {
			doc = append(doc, Bulk("arguments"), arguments(a.Inside))
		}
		items[i] = dictionary(doc...)
	}
	return Array(items...)
}
