package lua

import (
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func (m *machine) baseLibrary() map[string]function {
	next := m.main.NewFunction(m.next)
	nextItem := m.main.NewFunction(m.nextItem)
	return map[string]function{
		"assert": func(l *lua.LState) int {
			if lua.LVIsFalse(anyArg(l, 1)) {
				fail(l, "%s", l.OptString(2, "assertion failed!"))
			}
			return l.GetTop()
		},
		"collectgarbage": func(l *lua.LState) int { return push(l, lua.LNumber(m.memory)/1024) },
		"error":          m.raise,
		"gcinfo":         func(l *lua.LState) int { return push(l, lua.LNumber(m.memory/1024)) },
		"getmetatable":   func(l *lua.LState) int { return push(l, l.GetMetatable(anyArg(l, 1))) },
		"ipairs":         func(l *lua.LState) int { return push(l, nextItem, m.tableArgAsGiven(l), lua.LNumber(0)) },
		"load":           m.leftOut("load"),
		"loadstring":     m.loadString,
		"next":           m.next,
		"pairs":          func(l *lua.LState) int { return push(l, next, m.tableArgAsGiven(l), lua.LNil) },
		"pcall":          m.pcall,
		"rawequal": func(l *lua.LState) int {
			m.compare(l, anyArg(l, 1), anyArg(l, 2))
			return push(l, lua.LBool(l.Get(1) == l.Get(2)))
		},
		"rawget": func(l *lua.LState) int {
			m.lookUp(l, l.Get(2))
			return push(l, m.tableArg(l, 1).RawGet(anyArg(l, 2)))
		},
		"rawset": func(l *lua.LState) int {
			m.rawSet(l, m.ownTableArg(l, 1), anyArg(l, 2), anyArg(l, 3))
			return push(l, l.Get(1))
		},
		"select":       m.selectValues,
		"setmetatable": m.setMetatable,
		"tonumber":     m.convertToNumber,
		"tostring": func(l *lua.LState) int {
			if handler := l.GetMetaField(anyArg(l, 1), "__tostring"); handler != lua.LNil {
				return push(l, m.callBack(l, handler, l.Get(1)))
			}
			m.take(l, 2*stringBytes)
			return push(l, lua.LString(m.describe(l.Get(1))))
		},
		"type":   func(l *lua.LState) int { return push(l, lua.LString(anyArg(l, 1).Type().String())) },
		"unpack": m.unpack,
		"xpcall": m.xpcall,
	}
}

func (m *machine) tableArgAsGiven(l *lua.LState) lua.LValue {
	m.tableArg(l, 1)
	return l.Get(1)
}

func (m *machine) next(l *lua.LState) int {
	key, value := m.after(l, m.tableArg(l, 1), l.Get(2))
	if key == lua.LNil {
		return push(l, key)
	}
	return push(l, key, value)
}

func (m *machine) nextItem(l *lua.LState) int {
	index := intArg(l, 2) + 1
	if value := item(m.tableArg(l, 1), index); value != lua.LNil {
		return push(l, lua.LNumber(index), value)
	}
	return 0
}

func (m *machine) raise(l *lua.LState) int {
	if text, ok := toText(l.Get(1)); ok {
		m.take(l, 2*len(text))
		if optionalInt(l, 2, 1) > 0 {
			fail(l, "%s", text)
		}
	}
	return throw(l, l.Get(1))
}

// throw raises a value as it is.
func throw(l *lua.LState, value lua.LValue) int {
	l.Error(value, 0)
	return 0
}

func (m *machine) loadString(l *lua.LState) int {
	const bytesPerByte = 200
	source := textArg(l, 1)
	m.checkLimit(l, "bytes in a script", int64(len(source)), MaxSource)
	m.work(l, int(CompileSteps(source)))
	m.take(l, 16*tableBytes+bytesPerByte*len(source))
	code, err := compile(source)
	if err != nil {
		return push(l, lua.LNil, lua.LString(err.Error()))
	}
	loaded := l.NewFunctionFromProto(code)
	loaded.Env = m.main.Env
	return push(l, loaded)
}

func (m *machine) selectValues(l *lua.LState) int {
	count := l.GetTop() - 1
	m.read(l, 4*count)
	if l.Get(1) == lua.LString("#") {
		return push(l, lua.LNumber(count))
	}
	from := intArg(l, 1)
	if from < 0 {
		from += count + 1
	}
	if from < 1 {
		badArgument(l, 1, "index out of range")
	}
	return max(count-from+1, 0)
}

func (m *machine) setMetatable(l *lua.LState) int {
	table := m.ownTableArg(l, 1)
	if kind := l.Get(2).Type(); kind != lua.LTNil && kind != lua.LTTable {
		badArgument(l, 2, "nil or table expected")
	} else if l.GetMetaField(table, "__metatable") != lua.LNil {
		fail(l, "cannot change a protected metatable")
	}
	table.Metatable = l.Get(2)
	return push(l, table)
}

func (m *machine) convertToNumber(l *lua.LState) int {
	base := optionalInt(l, 2, 10)
	if base < 2 || base > 36 {
		badArgument(l, 2, "base out of range")
	}
	if n, ok := toNumber(anyArg(l, 1)); base == 10 && ok {
		return push(l, lua.LNumber(n))
	} else if base == 10 {
		return push(l, lua.LNil)
	}
	m.read(l, len(textArg(l, 1)))
	digits := strings.Trim(textArg(l, 1), spaces)
	if base == 16 {
		digits = strings.TrimPrefix(strings.TrimPrefix(digits, "0x"), "0X")
	}
	if n, err := strconv.ParseUint(digits[:min(len(digits), 100)], base, 64); err == nil {
		return push(l, lua.LNumber(n))
	}
	return push(l, lua.LNil)
}

func (m *machine) unpack(l *lua.LState) int {
	table := m.tableArg(l, 1)
	from := optionalInt(l, 2, 1)
	to := optionalInt(l, 3, m.length(l, table))
	if to-from+1 >= maxValues {
		fail(l, "too many results to unpack")
	}
	for i := from; i <= to; i++ {
		m.work(l, 1)
		l.Push(item(table, i))
	}
	return max(to-from+1, 0)
}
