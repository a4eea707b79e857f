package engine

import (
	"cmp"
	"slices"
	"strings"
)

// Command describes a command, for hints, completion, help and the reference.
type Command struct {
	Name    string // "SET", or "CONFIG GET"
	Group   string // a subject, such as "string" or "expiry"
	Arity   int    // the number of words with the name, or at least that many if negative
	Syntax  string // what follows the name. Arguments that name keys are key, source, destination or newkey
	Summary string
	Example string // one line, which runs on an empty server unless the command needs a key or a MULTI
	Writes  bool   // The command may change the keyspace.
}

// A row is all that the engine knows of one command. Each family's file, cmd_*.go, holds its rows
// and their handlers, and no other code asks for a command by its name.
type row struct {
	name    string
	arity   int
	flags   flags
	handler func(*call) Reply

	// event is the keyspace notification that follows a change to a value. If it is left out, the
	// event has the command's name in lower case, and the class of the command's group.
	event keyEvent

	syntax  string
	summary string
	example string
}

// flags say where a command may run, and how the rest of the engine treats it.
type flags uint32

const (
	writes          flags = 1 << iota // The command may change the keyspace.
	denyOOM                           // The command is refused when memory is full and nothing can be evicted.
	immediate                         // The command runs at once inside MULTI.
	noMulti                           // The command is refused inside MULTI.
	noScript                          // A Lua script may not call the command.
	whileSubscribed                   // A RESP2 subscriber may send the command.
	whileWaiting                      // A client may send the command while its blocking pop waits.
	runsQueue                         // The command runs the queued commands, and so ends the transaction.
	runsScript                        // The command runs a Lua script, whose own commands are checked in its place.
	publishes                         // The command changes no key, so it reaches a replica but not the AOF.
	walksKeys                         // The command meets keys that it does not name.
	onlyNamesKeys                     // The command neither reads nor writes the keys that it names.
	quietMiss                         // A missing key sends no keymiss notification.
	admin                             // MONITOR does not show the command.
	takesPassword                     // MONITOR and SLOWLOG hide the words that follow AUTH.
	takesSettings                     // The arguments are the names of settings, each with a value.
	usesNoKeys                        // The command is about the server or the connection, so a monitor may send it.

	reads flags = 0
	grows       = writes | denyOOM
)

func (f flags) has(flag flags) bool { return f&flag != 0 }

// A group is the rows on one subject, which the reference lists together.
type group struct {
	name      string
	redisName string     // what COMMAND DOCS calls the group
	class     eventClass // the class of the rows' keyspace notifications
	flags     flags      // the flags that all the rows have
	rows      []row
}

func groups() []group {
	return []group{
		{name: "blocking", redisName: "list", class: class('l'), rows: blockingCommands},
		{
			name: "connection", redisName: "connection", flags: usesNoKeys,
			rows: slices.Concat(connectionCommands, clientsCommands, catalogueCommands),
		},
		{name: "expiry", redisName: "generic", rows: expiryCommands},
		{name: "field expiry", redisName: "hash", class: class('h'), rows: fieldExpiryCommands},
		{name: "hash", redisName: "hash", class: class('h'), rows: hashCommands},
		{name: "key", redisName: "generic", rows: keyCommands},
		{name: "keyspace", redisName: "generic", rows: keyspaceCommands},
		{name: "list", redisName: "list", class: class('l'), rows: listCommands},
		{name: "pub/sub", redisName: "pubsub", flags: usesNoKeys, rows: pubSubCommands},
		{name: "scripting", redisName: "scripting", flags: usesNoKeys, rows: scriptCommands},
		{
			name: "server", redisName: "server", flags: usesNoKeys,
			rows: slices.Concat(serverCommands, diskCommands, roleCommands, monitorCommands, slowlogCommands),
		},
		{name: "set", redisName: "set", class: class('s'), rows: setCommands},
		{name: "sort", redisName: "generic", class: class('l'), rows: sortCommands},
		{name: "sorted set", redisName: "sorted-set", class: class('z'), rows: slices.Concat(sortedSetCommands, rangeCommands)},
		{
			name: "string", redisName: "string", class: class('$'),
			rows: slices.Concat(stringCommands, comparingCommands, counterCommands, substringCommands),
		},
		{name: "transaction", redisName: "transactions", flags: usesNoKeys, rows: transactionCommands},
	}
}

// A command is a row made ready for dispatch.
type command struct {
	Command
	flags      flags
	handler    func(*call) Reply
	event      keyEvent
	redisGroup string
	index      uint16 // the command's place in commands
	words      int    // the number of words in the name
	family     bool   // The name also starts other commands, as COMMAND starts COMMAND DOCS.
}

var (
	commands       []*command
	commandsByName = map[string]*command{}
	families       = map[string]bool{} // the commands that have subcommands
)

// The table is built in init because handlers such as EXEC refer back to it.
func init() {
	for _, g := range groups() {
		for _, r := range g.rows {
			register(g, r)
		}
	}
	for _, c := range commands {
		c.family = isFamily(c.Name)
	}
}

func register(g group, r row) {
	c := &command{
		Command: Command{
			Name:    r.name,
			Group:   g.name,
			Arity:   r.arity,
			Syntax:  r.syntax,
			Summary: r.summary,
			Example: r.example,
			Writes:  r.flags.has(writes),
		},
		flags:      r.flags | g.flags,
		handler:    r.handler,
		event:      cmp.Or(r.event, keyEvent{lower(r.name), g.class}),
		redisGroup: g.redisName,
		index:      uint16(len(commands)),
		words:      len(strings.Fields(r.name)),
	}
	commands = append(commands, c)
	// Clients write names in one case or the other, and then need no conversion.
	commandsByName[r.name] = c
	commandsByName[lower(r.name)] = c
	if family, _, ok := strings.Cut(r.name, " "); ok {
		families[family] = true
	}
}

// Commands lists the commands that the engine models, by name.
func Commands() []Command {
	all := make([]Command, len(commands))
	for i, c := range commands {
		all[i] = c.Command
	}
	slices.SortFunc(all, func(a, b Command) int { return strings.Compare(a.Name, b.Name) })
	return all
}

func isFamily(name string) bool { return families[name] }

func findCommand(args []string) *command {
	if len(args) == 0 {
		return nil
	}
	c := commandsByName[args[0]]
	if c == nil || c.family {
		name := upper(args[0])
		if isFamily(name) && len(args) > 1 {
			return commandsByName[name+" "+upper(args[1])]
		}
		c = commandsByName[name]
	}
	if c != nil && c.words > 1 {
		return nil // "CONFIG GET" as one word
	}
	return c
}

// FindCommand returns the modelled command that args start with, in any letter case.
func FindCommand(args []string) (Command, bool) {
	if c := findCommand(args); c != nil {
		return c.Command, true
	}
	return Command{}, false
}

// Accepts says whether the command takes so many words, its name included.
func (c Command) Accepts(words int) bool {
	return words == c.Arity || c.Arity < 0 && words >= -c.Arity
}
