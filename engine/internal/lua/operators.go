package lua

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// The globals that rewritten code calls. No script can have such a name.
const (
	opConcat  = "(concat)"
	opEqual   = "(equal)"
	opKey     = "(key)"
	opOrdered = "(ordered)"
	opTable   = "(table)"
	opValues  = "(values)"
	opAppend  = "(append)"
	opArg     = "(arg)"
	opLength  = "(length)"
	opMeasure = "(measure)"
	opNumber  = "(number)"
	opSet     = "(set)"
	opTake    = "(take)"
)

func (m *machine) operators() map[string]function {
	return map[string]function{
		opConcat: m.concat,
		opLength: m.lengthOf,
		opMeasure: func(l *lua.LState) int {
			m.take(l, slotBytes*arraySlots(l.CheckTable(1)))
			return 1
		},
		opAppend: func(l *lua.LState) int {
			table := l.CheckTable(1)
			from := l.CheckInt(2)
			for i := range l.GetTop() - 2 {
				m.rawSet(l, table, lua.LNumber(from+i), l.Get(3+i))
			}
			return push(l, table)
		},
		opArg: func(l *lua.LState) int {
			m.take(l, tableBytes+firstFieldBytes+slotBytes*arraySlots(l.CheckTable(1)))
			return 0
		},
		// The next four stand for one instruction, so they give back the steps that calling them took.
		opEqual: func(l *lua.LState) int {
			m.steps -= 3
			m.compare(l, l.Get(1), l.Get(2))
			return push(l, lua.LBool(l.Equal(l.Get(1), l.Get(2))))
		},
		opKey: func(l *lua.LState) int {
			m.steps -= 2
			m.lookUp(l, l.Get(1))
			return 1
		},
		opOrdered: func(l *lua.LState) int {
			m.steps -= 2
			m.order(l, l.Get(1))
			return 1
		},
		// gopher-lua's own {} would make room for 32 fields at the first.
		opTable: func(l *lua.LState) int {
			m.steps--
			return push(l, l.CreateTable(0, 1))
		},
		opValues: func(l *lua.LState) int {
			m.work(l, l.GetTop()/4)
			return l.GetTop()
		},
		opNumber: func(l *lua.LState) int {
			n, ok := toNumber(l.Get(1))
			if !ok {
				fail(l, "'for' limit must be a number")
			}
			return push(l, lua.LNumber(n))
		},
		opSet: func(l *lua.LState) int {
			m.set(l, l.Get(1), l.Get(2), l.Get(3))
			return 0
		},
		opTake: func(l *lua.LState) int {
			m.take(l, max(l.CheckInt(1), 0))
			return 0
		},
	}
}

// compare is the work of a == b. Strings of different lengths are not read.
func (m *machine) compare(l *lua.LState, a, b lua.LValue) {
	left, _ := a.(lua.LString)
	right, _ := b.(lua.LString)
	if len(left) == len(right) {
		m.lookUp(l, a)
	}
}

// order is the most work that a < b can be.
func (m *machine) order(l *lua.LState, a lua.LValue) {
	if text, ok := a.(lua.LString); ok {
		m.work(l, len(text)/16)
	}
}

func (m *machine) concat(l *lua.LState) int {
	parts := make([]string, l.GetTop())
	bytes := stringBytes
	for i := range parts {
		text, ok := toText(l.Get(i + 1))
		if !ok {
			return m.concatByTurns(l)
		}
		parts[i] = text
		bytes += len(text)
	}
	m.work(l, 2*len(parts))
	m.take(l, bytes)
	return push(l, lua.LString(strings.Join(parts, "")))
}

// concatByTurns goes from the right, and asks the metatables.
func (m *machine) concatByTurns(l *lua.LState) int {
	right := l.Get(-1)
	for i := l.GetTop() - 1; i > 0; i-- {
		left := l.Get(i)
		a, leftOK := toText(left)
		b, rightOK := toText(right)
		if leftOK && rightOK {
			m.take(l, len(a)+len(b))
			right = lua.LString(a + b)
			continue
		}
		odd := left
		handler := l.GetMetaField(left, "__concat")
		if leftOK {
			odd = right
		}
		if handler == lua.LNil {
			handler = l.GetMetaField(right, "__concat")
		}
		if handler == lua.LNil {
			fail(l, "attempt to concatenate a %s value", odd.Type())
		}
		right = m.callBack(l, handler, left, right)
	}
	return push(l, right)
}

func (m *machine) lengthOf(l *lua.LState) int {
	switch value := l.Get(1).(type) {
	case lua.LString:
		return push(l, lua.LNumber(len(value)))
	case *lua.LTable:
		return push(l, lua.LNumber(m.length(l, value)))
	default:
		return fail(l, "attempt to get length of a %s value", value.Type())
	}
}

// stringArithmetic is for the metatable of strings, so that '010' + 1 reads the number as Lua does.
func stringArithmetic() map[string]function {
	operand := func(l *lua.LState, at int) float64 {
		n, ok := toNumber(l.Get(at))
		if !ok {
			fail(l, "attempt to perform arithmetic on a %s value", l.Get(at).Type())
		}
		return n
	}
	binary := func(f func(a, b float64) float64) function {
		return func(l *lua.LState) int { return push(l, lua.LNumber(f(operand(l, 1), operand(l, 2)))) }
	}
	return map[string]function{
		"__add": binary(func(a, b float64) float64 { return a + b }),
		"__sub": binary(func(a, b float64) float64 { return a - b }),
		"__mul": binary(func(a, b float64) float64 { return a * b }),
		"__div": binary(func(a, b float64) float64 { return a / b }),
		"__mod": binary(func(a, b float64) float64 { return a - math.Floor(a/b)*b }),
		"__pow": binary(math.Pow),
		"__unm": func(l *lua.LState) int { return push(l, lua.LNumber(-operand(l, 1))) },
	}
}
