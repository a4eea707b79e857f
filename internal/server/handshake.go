package server

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"keyfall/engine"
)

// An ownCommand is about the connection and not the keys, so the engine never sees it.
type ownCommand struct {
	engine.Command
	handler func(c *client, args []string) engine.Reply
}

var ownCommands []ownCommand

// The table is built in init because COMMAND refers back to it.
func init() {
	add := func(name string, arity int, syntax, summary string, handler func(*client, []string) engine.Reply) {
		ownCommands = append(ownCommands, ownCommand{
			engine.Command{Name: name, Group: "connection", Arity: arity, Syntax: syntax, Summary: summary}, handler,
		})
	}
	add("AUTH", -2, "[username] password", "Logs in. There is only the default user, who has no password.", auth)
	add("CLIENT GETNAME", 2, "", "The name of this connection.", clientName)
	add("CLIENT ID", 2, "", "The number of this connection.", clientID)
	add("CLIENT SETINFO", 4, "LIB-NAME|LIB-VER value", "Says which library the client uses.", setInfo)
	add("CLIENT SETNAME", 3, "name", "Names this connection, in keyfall's console too.", setName)
	add("COMMAND COUNT", 2, "", "How many commands there are.", countCommands)
	add("COMMAND DOCS", -2, "[name [name ...]]", "What commands do, and their arguments.", documentCommands)
	add("COMMAND INFO", -2, "[name [name ...]]", "The arity, flags and key positions of commands.", describeCommands)
	add("COMMAND", -1, "", "The arity, flags and key positions of every command.", describeCommands)
	add("HELLO", -1, "[protover [AUTH username password] [SETNAME name]]", "Chooses RESP2 or RESP3.", hello)
	add("QUIT", -1, "", "Closes the connection.", func(*client, []string) engine.Reply { return okReply })
	add("READONLY", 1, "", "Refused, as by any Redis outside a cluster.", readOnly)
	add("RESET", 1, "", "Makes the connection as new.", reset)
}

// findOwn returns nil for anything that is the engine's to answer, or to refuse.
func findOwn(words []string) *ownCommand {
	if len(words[0]) < len("AUTH") {
		return nil
	}
	for i := range ownCommands {
		own := &ownCommands[i]
		if own.Name[0] != words[0][0]&^0x20 {
			continue
		}
		name, sub, hasSub := strings.Cut(own.Name, " ")
		switch {
		case !strings.EqualFold(name, words[0]):
		case hasSub && len(words) > 1 && strings.EqualFold(sub, words[1]),
			!hasSub && (name != "COMMAND" || len(words) == 1):
			return own
		}
	}
	return nil
}

func (own *ownCommand) run(c *client, words []string) engine.Reply {
	if !own.Accepts(len(words)) {
		return engine.Error("ERR wrong number of arguments for '" + wireName(own.Name) + "' command")
	}
	return own.handler(c, words[1+strings.Count(own.Name, " "):])
}

func hello(c *client, args []string) engine.Reply {
	version, name := c.protocol, c.Name()
	if len(args) > 0 {
		n, err := strconv.Atoi(args[0])
		if err != nil || strconv.Itoa(n) != args[0] {
			return engine.Error("ERR Protocol version is not an integer or out of range")
		}
		if version, args = protocol(n), args[1:]; version != resp2 && version != resp3 {
			return engine.Error("NOPROTO unsupported protocol version")
		}
	}
	login := okReply
	for len(args) > 0 {
		switch option := strings.ToUpper(args[0]); {
		case option == "AUTH" && len(args) >= 3:
			login, args = auth(c, args[1:3]), args[3:]
		case option == "SETNAME" && len(args) >= 2:
			if name, args = args[1], args[2:]; !isWord(name) {
				return notWord("Client names")
			}
		default:
			return engine.Error("ERR Syntax error in HELLO option '" + args[0] + "'")
		}
	}
	if login.Type == engine.ErrorReply {
		return login
	}
	c.protocol = version
	c.Rename(name)
	return dictionary(
		engine.Bulk("server"), engine.Bulk("redis"), engine.Bulk("version"), engine.Bulk("8.8.0"), engine.Bulk("proto"), engine.Integer(int(version)),
		engine.Bulk("id"), engine.Integer(c.ID), engine.Bulk("mode"), engine.Bulk("standalone"), engine.Bulk("role"), engine.Bulk("master"),
		engine.Bulk("modules"), engine.Array(),
	)
}

// auth answers as a Redis with no password set.
func auth(_ *client, args []string) engine.Reply {
	switch {
	case len(args) > 2:
		return engine.Error("ERR syntax error")
	case len(args) == 1:
		return engine.Error("ERR AUTH <password> called without any password configured for the default user. " +
			"Are you sure your configuration is correct?")
	case args[0] != "default":
		return engine.Error("WRONGPASS invalid username-password pair or user is disabled.")
	}
	return okReply
}

func clientID(c *client, _ []string) engine.Reply { return engine.Integer(c.ID) }

func clientName(c *client, _ []string) engine.Reply {
	if c.Name() == "" {
		return engine.Reply{}
	}
	return engine.Bulk(c.Name())
}

func setName(c *client, args []string) engine.Reply {
	if !isWord(args[0]) {
		return notWord("Client names")
	}
	c.Rename(args[0])
	return okReply
}

// setInfo keeps nothing, since only CLIENT LIST and CLIENT INFO could show it.
func setInfo(_ *client, args []string) engine.Reply {
	if !slices.Contains([]string{"lib-name", "lib-ver"}, strings.ToLower(args[0])) {
		return engine.Error("ERR Unrecognized option '" + args[0] + "'")
	}
	if !isWord(args[1]) {
		return notWord(args[0])
	}
	return okReply
}

// readOnly is sent first by redis-cli --bigkeys, --memkeys and --hotkeys, which give up on any
// other error than this one.
func readOnly(*client, []string) engine.Reply {
	return engine.Error("ERR This instance has cluster support disabled")
}

func reset(c *client, _ []string) engine.Reply {
	c.protocol = resp2
	c.Reset()
	return engine.Status("RESET")
}

func isWord(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r < '!' || r > '~' })
}

func notWord(what string) engine.Reply {
	return engine.Error(fmt.Sprintf("ERR %s cannot contain spaces, newlines or special characters.", what))
}
