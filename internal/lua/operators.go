package lua

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// The globals that rewritten code calls. No script can have such a name.
const (
	opConcat  = "(concat)"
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
			m.take(l, slotBytes*l.CheckTable(1).MaxN())
			return 1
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

func (m *machine) concat(l *lua.LState) int {
	parts, bytes := make([]string, l.GetTop()), stringBytes
	for i := range parts {
		text, ok := toText(l.Get(i + 1))
		if !ok {
			return m.concatByTurns(l)
		}
		parts[i], bytes = text, bytes+len(text)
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
		odd, handler := left, l.GetMetaField(left, "__concat")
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
		return push(l, lua.LNumber(m.length(value)))
	default:
		return fail(l, "attempt to get length of a %s value", value.Type())
	}
}

// length is #table. gopher-lua would walk back over all the items that were ever removed.
func (m *machine) length(table *lua.LTable) int {
	high, ok := m.gaps[table]
	if !ok {
		return table.Len()
	}
	for item(table, high) != lua.LNil {
		high *= 2
	}
	low := 0
	for high-low > 1 {
		if middle := (low + high) / 2; item(table, middle) == lua.LNil {
			high = middle
		} else {
			low = middle
		}
	}
	return low
}

func item(table *lua.LTable, index int) lua.LValue {
	if 0 < index && index < lua.MaxArrayIndex {
		return table.RawGetInt(index)
	}
	return table.RawGet(lua.LNumber(index))
}

// set is object[key] = value.
func (m *machine) set(l *lua.LState, object, key, value lua.LValue) {
	for range 100 {
		table, isTable := object.(*lua.LTable)
		handler := l.GetMetaField(object, "__newindex")
		switch {
		case isTable && (handler == lua.LNil || table.RawGet(key) != lua.LNil):
			m.rawSet(l, table, key, value)
			return
		case handler == lua.LNil:
			fail(l, "attempt to index a %s value", object.Type())
		case handler.Type() == lua.LTFunction:
			m.callBack(l, handler, object, key, value)
			return
		}
		object = handler
	}
	fail(l, "loop in settable")
}

func (m *machine) rawSet(l *lua.LState, table *lua.LTable, key, value lua.LValue) {
	m.work(l, 2)
	number, isNumber := key.(lua.LNumber)
	index, isNew := int(number), table.RawGet(key) == lua.LNil
	switch {
	case isNew && value == lua.LNil && key != lua.LNil:
		return
	case !isNumber || lua.LNumber(index) != number || index < 1 || index >= lua.MaxArrayIndex:
		if isNew {
			m.take(l, fieldBytes)
		}
	case value == lua.LNil:
		m.noteGap(table, index)
	case isNew && index > 1 && item(table, index-1) == lua.LNil: // gopher-lua fills the array up to it
		m.take(l, slotBytes*max(index-m.gaps[table], 0))
		m.noteGap(table, index)
	case isNew:
		m.take(l, slotBytes)
	}
	l.RawSet(table, key, value)
}

func (m *machine) noteGap(table *lua.LTable, index int) {
	if m.gaps == nil {
		m.gaps = map[*lua.LTable]int{}
	}
	m.gaps[table] = max(m.gaps[table], index)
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
