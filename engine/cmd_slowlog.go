package engine

import (
	"fmt"
	"slices"
	"strings"
)

// SLOWLOG has only commands. The periodic cycle and eviction can hold the thread just as long, and
// leave nothing here.

var slowlogCommands = []row{
	{
		name: "SLOWLOG GET", arity: -2, flags: admin, handler: slowlogGet,
		syntax:  "[count]",
		summary: "The latest slow commands, each with its id, its time and its microseconds. Those are keyfall's model.",
		example: "SLOWLOG GET 5",
	},
	{
		name: "SLOWLOG LEN", arity: 2, flags: admin, handler: slowlogLen,
		summary: "Counts the entries of the slow log.",
		example: "SLOWLOG LEN",
	},
	{
		name: "SLOWLOG RESET", arity: 2, flags: admin, handler: slowlogReset,
		summary: "Empties the slow log.",
		example: "SLOWLOG RESET",
	},
}

// An entry keeps so many words of a command, and so many bytes of each.
const (
	maxLoggedWords = 32
	maxLoggedBytes = 128
)

type slowlog struct {
	entries []slowEntry // the oldest first; an entry never changes, so clones share them
	nextID  int64
}

type slowEntry struct {
	id, at        int64
	took          Cost
	words         []string
	address, name string
}

func slowlogGet(c *call) Reply {
	if len(c.args) > 3 {
		refuse(fmt.Sprintf("ERR unknown subcommand or wrong number of arguments for '%s'. Try SLOWLOG HELP.", c.args[1]))
	}
	count := int64(10)
	if len(c.args) == 3 {
		count = atLeast(-1, c.args[2], "ERR count should be greater than or equal to -1")
	}
	reply := Array()
	for _, entry := range slices.Backward(c.slowlog.entries) {
		if int64(len(reply.Items)) == count {
			break
		}
		reply.Items = append(reply.Items, Array(
			Integer(entry.id), Integer(entry.at/1000), Integer(entry.took.Microseconds()),
			bulks(entry.words), Bulk(entry.address), Bulk(entry.name),
		))
	}
	return reply
}

func slowlogLen(c *call) Reply { return Integer(len(c.slowlog.entries)) }

func slowlogReset(c *call) Reply {
	c.slowlog.entries = nil
	return okReply
}

// logIfSlow follows each command. An EXEC is never logged, though each of its commands may be.
func (c *call) logIfSlow(took Cost) (logged bool) {
	threshold := c.config.slowerThan
	if threshold < 0 || took.Microseconds() < threshold || c.command.flags.has(runsQueue) {
		return false
	}
	log := &c.slowlog
	entry := slowEntry{id: log.nextID, at: c.now, took: took, words: c.loggedWords()}
	if c.script == nil {
		entry.address = c.client.address()
		entry.name = c.client.givenName
	}
	log.nextID++
	log.entries = append(log.entries, entry)
	kept := min(int64(len(log.entries)), c.config.slowlogLen, maxSlowEntries)
	log.entries = log.entries[len(log.entries)-int(kept):]
	return true
}

// loggedWords copies the start of the command, so that an entry keeps no large value alive.
func (c *call) loggedWords() []string {
	words := make([]string, min(len(c.args), maxLoggedWords))
	for i := range words {
		switch word := c.args[i]; {
		case i == maxLoggedWords-1 && len(c.args) > maxLoggedWords:
			words[i] = fmt.Sprintf("... (%d more arguments)", len(c.args)-i)
		case c.mayBePassword(i):
			words[i] = redacted
		case len(word) > maxLoggedBytes:
			words[i] = fmt.Sprintf("%s... (%d more bytes)", word[:maxLoggedBytes], len(word)-maxLoggedBytes)
		default:
			words[i] = strings.Clone(word)
		}
	}
	return words
}
