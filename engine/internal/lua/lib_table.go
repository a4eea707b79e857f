package lua

import (
	"sort"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func (m *machine) tableLibrary() map[string]function {
	return map[string]function{
		"concat": m.join, "insert": m.insert, "remove": m.remove, "sort": m.sort, "maxn": m.highestIndex,
		"foreach": m.leftOut("table.foreach"), "foreachi": m.leftOut("table.foreachi"),
		"getn": func(l *lua.LState) int { return push(l, lua.LNumber(m.length(l, m.tableArg(l, 1)))) },
	}
}

func (m *machine) join(l *lua.LState) int {
	table := m.tableArg(l, 1)
	separator := ""
	if l.Get(2) != lua.LNil {
		separator = textArg(l, 2)
	}
	var parts []string
	for i, to := optionalInt(l, 3, 1), optionalInt(l, 4, m.length(l, table)); i <= to; i++ {
		text, ok := toText(item(table, i))
		if !ok {
			fail(l, "invalid value (%s) at index %d in table for 'concat'", item(table, i).Type(), i)
		}
		m.work(l, 2)
		m.take(l, len(text)+len(separator))
		parts = append(parts, text)
	}
	return push(l, lua.LString(strings.Join(parts, separator)))
}

func (m *machine) insert(l *lua.LState) int {
	table := m.ownTableArg(l, 1)
	end := m.length(l, table) + 1
	index := end
	if l.GetTop() == 3 {
		index = intArg(l, 2)
	} else if l.GetTop() != 2 {
		fail(l, "wrong number of arguments to 'insert'")
	}
	m.read(l, 4*max(end-index, 0))
	if index < end {
		m.take(l, slotBytes)
	}
	for i := end; i > max(index, 1); i-- {
		table.RawSetInt(i, item(table, i-1))
	}
	m.rawSet(l, table, lua.LNumber(index), l.Get(-1))
	return 0
}

func (m *machine) remove(l *lua.LState) int {
	table := m.ownTableArg(l, 1)
	last := m.length(l, table)
	index := optionalInt(l, 2, last)
	if index < 1 || index > last {
		return 0
	}
	removed := item(table, index)
	m.read(l, 4*(last-index))
	for i := index; i < last; i++ {
		table.RawSetInt(i, item(table, i+1))
	}
	m.rawSet(l, table, lua.LNumber(last), lua.LNil)
	return push(l, removed)
}

func (m *machine) sort(l *lua.LState) int {
	table := m.ownTableArg(l, 1)
	before := l.Get(2)
	length := m.length(l, table)
	m.take(l, stringBytes*length)
	items := make([]lua.LValue, length)
	for i := range items {
		items[i] = item(table, i+1)
	}
	sort.Slice(items, func(i, j int) bool {
		m.work(l, 2)
		if before == lua.LNil {
			m.order(l, items[i])
			return l.LessThan(items[i], items[j])
		}
		return lua.LVAsBool(m.callBack(l, before, items[i], items[j]))
	})
	for i, value := range items {
		table.RawSetInt(i+1, value)
	}
	return 0
}

func (m *machine) highestIndex(l *lua.LState) int {
	var highest lua.LNumber
	m.each(l, m.tableArg(l, 1), func(key, _ lua.LValue) {
		index, _ := key.(lua.LNumber)
		highest = max(highest, index)
	})
	return push(l, highest)
}

// each goes in the order of pairs. gopher-lua's ForEach has that of a Go map.
func (m *machine) each(l *lua.LState, table *lua.LTable, visit func(key, value lua.LValue)) {
	for key, value := m.after(l, table, lua.LNil); key != lua.LNil; key, value = m.after(l, table, key) {
		visit(key, value)
	}
}
