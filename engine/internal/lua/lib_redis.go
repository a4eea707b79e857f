package lua

import (
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

var redisConstants = map[string]lua.LValue{
	"LOG_DEBUG": lua.LNumber(0), "LOG_VERBOSE": lua.LNumber(1), "LOG_NOTICE": lua.LNumber(2), "LOG_WARNING": lua.LNumber(3),
	"REDIS_VERSION": lua.LString("8.8.0"), "REDIS_VERSION_NUM": lua.LNumber(0x080800),
}

func (m *machine) redisLibrary() map[string]function {
	return map[string]function{
		"call": func(l *lua.LState) int {
			reply := m.command(l)
			if reply.Kind == Error {
				m.failAsRedis(l, reply.Text)
			}
			return push(l, m.value(l, reply))
		},
		"pcall":        func(l *lua.LState) int { return push(l, m.value(l, m.command(l))) },
		"status_reply": m.replyMaker(func(text string) Reply { return Reply{Kind: Status, Text: text} }),
		"error_reply": m.replyMaker(func(text string) Reply {
			text = strings.TrimPrefix(text, "-")
			if !strings.Contains(text, " ") {
				text = "ERR " + text
			}
			return Reply{Kind: Error, Text: text}
		}),
		"sha1hex": func(l *lua.LState) int {
			if l.GetTop() != 1 {
				m.failAsRedis(l, "ERR wrong number of arguments")
			}
			text, _ := toText(l.Get(1))
			m.read(l, 256+len(text))
			m.take(l, 4*stringBytes)
			return push(l, lua.LString(SHA(text)))
		},
		"log": m.log, "setresp": m.setProtocol,
		"replicate_commands": func(l *lua.LState) int { return push(l, lua.LTrue) },

		"set_repl": m.leftOut("redis.set_repl"), "acl_check_cmd": m.leftOut("redis.acl_check_cmd"),
		"breakpoint": m.leftOut("redis.breakpoint"), "debug": m.leftOut("redis.debug"),
	}
}

// failAsRedis raises an error reply, which has no line in front of it.
func (m *machine) failAsRedis(l *lua.LState, text string) int {
	return throw(l, m.value(l, Reply{Kind: Error, Text: text}))
}

func (m *machine) command(l *lua.LState) Reply {
	m.commands++
	m.checkLimit(l, "commands in a script", m.commands, maxCommands)
	words := make([]string, l.GetTop())
	if len(words) == 0 {
		return Reply{Kind: Error, Text: "ERR Please specify at least one argument for this redis lib call"}
	}
	for i := range words {
		switch arg := l.Get(i + 1).(type) {
		case lua.LString:
			words[i] = string(arg)
		case lua.LNumber:
			words[i] = argumentText(float64(arg))
		default:
			return Reply{Kind: Error, Text: "ERR Lua redis lib command arguments must be strings or integers"}
		}
		m.read(l, 32+len(words[i]))
	}
	const stepsPerCommand = 8
	reply := m.server.Call(words, m.charge)
	m.work(l, stepsPerCommand)
	return reply
}

// argumentText has all the digits that the number needs, where tostring has 14.
func argumentText(n float64) string {
	if special, ok := notFinite(n); ok {
		return special
	}
	if n == 0 {
		return "0"
	}
	if size := math.Abs(n); size >= 1e-6 && size < 1e21 {
		return strconv.FormatFloat(n, 'f', -1, 64)
	}
	return strings.Replace(strconv.FormatFloat(n, 'e', -1, 64), "e-0", "e-", 1)
}

func (m *machine) replyMaker(reply func(text string) Reply) function {
	return func(l *lua.LState) int {
		m.take(l, tableBytes)
		if text, ok := l.Get(1).(lua.LString); ok && l.GetTop() == 1 {
			m.take(l, len(text))
			return push(l, m.value(l, reply(string(text))))
		}
		return push(l, m.value(l, Reply{Kind: Error, Text: "ERR wrong number or type of arguments"}))
	}
}

// log checks its arguments. There is no log to write to.
func (m *machine) log(l *lua.LState) int {
	switch level, ok := toNumber(l.Get(1)); {
	case l.GetTop() < 2:
		m.failAsRedis(l, "ERR redis.log() requires two arguments or more.")
	case !ok:
		m.failAsRedis(l, "ERR First argument must be a number (log level).")
	case level < 0 || level > 3:
		m.failAsRedis(l, "ERR Invalid log level.")
	}
	return 0
}

func (m *machine) setProtocol(l *lua.LState) int {
	version, _ := toNumber(l.Get(1))
	if l.GetTop() != 1 {
		m.failAsRedis(l, "ERR redis.setresp() requires one argument.")
	}
	if version != 2 && version != 3 {
		m.failAsRedis(l, "ERR RESP version must be 2 or 3.")
	}
	m.resp3 = version == 3
	return 0
}
