package engine

import (
	"strings"
)

var connectionCommands = []row{
	{
		name: "AUTH", arity: -2, flags: noScript | takesPassword, handler: authCommand,
		syntax:  "[username] password",
		summary: "Logs in. There is only the default user, who has no password.",
		example: "AUTH default secret",
	},
	{
		name: "HELLO", arity: -1, flags: noScript | takesPassword, handler: hello,
		syntax:  "[protover [AUTH username password] [SETNAME name]]",
		summary: "Chooses RESP2 or RESP3.",
		example: "HELLO 3",
	},
	{
		name: "QUIT", arity: -1, flags: immediate | noScript | whileSubscribed | whileWaiting, handler: quit,
		summary: "Closes the connection.",
		example: "QUIT",
	},
	{
		name: "RESET", arity: 1, flags: immediate | noScript | whileSubscribed, handler: reset,
		summary: "Makes the connection as new.",
		example: "RESET",
	},
	{
		name: "READONLY", arity: 1, flags: reads, handler: readOnly,
		summary: "Refused, as by any Redis outside a cluster.",
		example: "READONLY",
	},
	{
		name: "CLIENT ID", arity: 2, flags: noScript, handler: clientID,
		summary: "The number of this connection.",
		example: "CLIENT ID",
	},
	{
		name: "CLIENT SETNAME", arity: 3, flags: noScript, handler: setName,
		syntax:  "name",
		summary: "Names this connection.",
		example: "CLIENT SETNAME worker",
	},
	{
		name: "CLIENT GETNAME", arity: 2, flags: noScript, handler: getName,
		summary: "The name of this connection.",
		example: "CLIENT GETNAME",
	},
	{
		name: "CLIENT SETINFO", arity: 4, flags: noScript, handler: setInfo,
		syntax:  "LIB-NAME|LIB-VER value",
		summary: "Says which library the client uses.",
		example: "CLIENT SETINFO LIB-NAME mine",
	},
	{
		name: "CLIENT HELP", arity: 2, flags: reads, handler: familyHelp,
		summary: "Lists the subcommands of CLIENT that are modelled.",
		example: "CLIENT HELP",
	},
}

func hello(c *call) Reply {
	args := c.args[1:]
	resp3 := c.client.resp3
	name := c.client.givenName
	if len(args) > 0 {
		version, ok := parseInt(args[0])
		if !ok {
			refuse("ERR Protocol version is not an integer or out of range")
		}
		if version != 2 && version != 3 {
			refuse("NOPROTO unsupported protocol version")
		}
		resp3 = version == 3
		args = args[1:]
	}
	user := "default"
	for len(args) > 0 {
		switch option := upper(args[0]); {
		case option == "AUTH" && len(args) >= 3:
			user = args[1]
			args = args[3:]
		case option == "SETNAME" && len(args) >= 2:
			name = c.oneWord("Client names", args[1])
			args = args[2:]
		default:
			refuse("ERR Syntax error in HELLO option '" + args[0] + "'")
		}
	}
	logIn(user)
	c.client.resp3 = resp3
	c.client.givenName = name
	return dictionary(
		Bulk("server"), Bulk("redis"), Bulk("version"), Bulk("8.8.0"), Bulk("proto"), Integer(c.client.Protocol()),
		Bulk("id"), clientID(c), Bulk("mode"), Bulk("standalone"), Bulk("role"), Bulk("master"), Bulk("modules"), Array(),
	)
}

// authCommand answers as a Redis with no password set.
func authCommand(c *call) Reply {
	if len(c.args) > 3 {
		refuse(errSyntax)
	}
	if len(c.args) == 2 {
		refuse("ERR AUTH <password> called without any password configured for the default user. " +
			"Are you sure your configuration is correct?")
	}
	logIn(c.args[1])
	return okReply
}

func logIn(user string) {
	if user != "default" {
		refuse("WRONGPASS invalid username-password pair or user is disabled.")
	}
}

func quit(c *call) Reply {
	c.Release(c.client)
	return okReply
}

func reset(c *call) Reply {
	c.Release(c.client)
	c.client.db = 0
	c.client.resp3 = false
	c.client.givenName = ""
	return Status("RESET")
}

// readOnly is sent first by redis-cli --bigkeys, --memkeys and --hotkeys, which give up on any
// other error than this one.
func readOnly(*call) Reply {
	refuse("ERR This instance has cluster support disabled")
	return nilReply
}

func (e *Engine) idOf(client *Client) int64 {
	if client.ID == 0 {
		e.lastClient++
		client.ID = e.lastClient
	}
	return client.ID
}

func clientID(c *call) Reply { return Integer(c.idOf(c.client)) }

func getName(c *call) Reply {
	if c.client.givenName == "" {
		return nilReply
	}
	return Bulk(c.client.givenName)
}

func setName(c *call) Reply {
	c.client.givenName = c.oneWord("Client names", c.args[2])
	return okReply
}

func setInfo(c *call) Reply {
	switch option := c.args[2]; upper(option) {
	case "LIB-NAME":
		c.client.library = c.oneWord(option, c.args[3])
	case "LIB-VER":
		c.client.libraryVersion = c.oneWord(option, c.args[3])
	default:
		refuse("ERR Unrecognized option '" + option + "'")
	}
	return okReply
}

func (c *call) oneWord(what, text string) string {
	c.checkName(text)
	if strings.ContainsFunc(text, func(r rune) bool { return r < '!' || r > '~' }) {
		refuse("ERR " + what + " cannot contain spaces, newlines or special characters.")
	}
	return text
}

func familyHelp(c *call) Reply {
	family, _, _ := strings.Cut(c.command.Name, " ")
	lines := []Reply{Status(family + " <subcommand> [<arg> [value] [opt] ...]. Subcommands are:")}
	for _, one := range Commands() {
		if sub, ok := strings.CutPrefix(one.Name, family+" "); ok {
			lines = append(lines, Status(strings.TrimSpace(sub+" "+one.Syntax)), Status("    "+one.Summary))
		}
	}
	return Array(lines...)
}
