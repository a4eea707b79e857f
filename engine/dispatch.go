package engine

import (
	"fmt"
	"strings"
)

// Client is what Redis keeps for each connection. The zero value is a new one.
type Client struct {
	db          int
	transaction transaction
}

// DB is the database that the client has selected.
func (c *Client) DB() int { return c.db }

// A call is one command being run. args[0] is its name.
type call struct {
	*Engine
	client  *Client
	db      *database
	command *command
	args    []string
	largest *key // of the keys that the command wrote
}

// A refusal is the text of an error reply. Handlers panic with it through refuse, and run turns
// it into the reply, so that they read as the steps of the command and not as its checks.
// A handler refuses before it changes anything.
type refusal string

const (
	errSyntax     = "ERR syntax error"
	errWrongType  = "WRONGTYPE Operation against a key holding the wrong kind of value"
	errNotInteger = "ERR value is not an integer or out of range"
	errNoSuchKey  = "ERR no such key"
	errOOM        = "OOM command not allowed when used memory > 'maxmemory'."
)

func refuse(text string) { panic(refusal(text)) }

// Do runs one command for a client. args holds its name and arguments, and the engine may keep
// the strings. The clock stands still meanwhile.
func (e *Engine) Do(client *Client, args []string) Reply {
	c := &e.call
	*c = call{Engine: e, client: client, db: &e.dbs[client.db], args: args}
	reply := c.dispatch()
	*c = call{}
	return reply
}

func (c *call) dispatch() Reply {
	if problem := c.admit(); problem != "" {
		c.stats.Errors++
		return failure(c.abortTransaction(problem))
	}
	if c.client.transaction.open && c.command.flags&immediate == 0 {
		return c.enqueue()
	}
	before := c.used
	reply := c.run()
	if c.used > before && c.overLimit() {
		c.emit(func() Event { return c.overshot(c.used - before) })
	}
	return reply
}

// admit makes the checks that come before any command, in Redis's order, and evicts if memory
// is short. It returns the error, if there is one.
func (c *call) admit() string {
	if c.command = findCommand(c.args); c.command == nil {
		return c.unknownCommand()
	}
	if !c.command.accepts(len(c.args)) {
		return c.arityError()
	}
	if !c.makeRoom() && c.needsMemory() {
		c.emit(func() Event {
			return OutOfMemory{c.command.Name, c.config.Policy, c.used, c.config.MaxMemory, c.countKeys()}
		})
		return errOOM
	}
	return ""
}

func (c *call) run() (reply Reply) {
	defer func() {
		if problem := recover(); problem != nil {
			text, ok := problem.(refusal)
			if !ok {
				panic(problem)
			}
			c.stats.Errors++
			reply = failure(string(text))
		}
		c.stats.Commands++
	}()
	c.checkRoom()
	return c.command.handler(c)
}

func (c *call) overshot(grew int64) Overshot {
	event := Overshot{
		By: c.command.Name, Policy: c.config.Policy, Used: c.used, Limit: c.config.MaxMemory,
		Grew: grew, CanEvict: c.canEvict(),
	}
	if c.largest != nil {
		event.Key, event.Largest = c.largest.name, int64(c.largest.size)
	}
	return event
}

// headline is enough of the command to name it by: "SET page:9".
func (c *call) headline() []string {
	words := []string{c.command.Name}
	if after := c.command.words(); after < len(c.args) {
		words = append(words, c.args[after])
	}
	return words
}

// errorName is the command as Redis's errors spell it: "set", or "config|set".
func (c *call) errorName() string {
	return strings.ReplaceAll(strings.ToLower(c.command.Name), " ", "|")
}

func (c *call) arityError() string {
	return fmt.Sprintf("ERR wrong number of arguments for '%s' command", c.errorName())
}

func (c *call) unknownCommand() string {
	if len(c.args) == 0 {
		return "ERR unknown command ''"
	}
	name := c.args[0]
	if family := strings.ToUpper(name); isFamily(family) {
		if len(c.args) == 1 {
			return fmt.Sprintf("ERR wrong number of arguments for '%s' command", strings.ToLower(name))
		}
		c.emit(func() Event { return Unknown{NamedCommand, family + " " + c.args[1]} })
		return fmt.Sprintf("ERR unknown subcommand '%s'. Try %s HELP.", quoted(c.args[1], 128), family)
	}
	c.emit(func() Event { return Unknown{NamedCommand, name} })
	text := fmt.Sprintf("ERR unknown command '%s'", quoted(name, 128))
	if len(c.args) == 1 {
		return text
	}
	shown := ""
	for _, arg := range c.args[1:] {
		if len(shown) >= 128 {
			break
		}
		shown += "'" + quoted(arg, 128-len(shown)) + "' "
	}
	return text + ", with args beginning with: " + shown
}

// quoted is a user's word as an error reply repeats it: up to a NUL or n bytes, and on one line.
func quoted(word string, n int) string {
	word, _, _ = strings.Cut(word[:min(len(word), n)], "\x00")
	return strings.NewReplacer("\r", " ", "\n", " ").Replace(word)
}

// notModelled refuses something that real Redis would accept.
func (c *call) notModelled(what Named, name string) {
	c.emit(func() Event { return NotModelled{what, name} })
	refuse(fmt.Sprintf("ERR %s '%s' is real Redis, but is not modelled by keyfall", what, quoted(name, 128)))
}
