package lua

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

// This file reads, walks and changes tables, with the charges for what gopher-lua really does.

// length is #table. gopher-lua would walk back over all the items that were ever removed.
func (m *machine) length(l *lua.LState, table *lua.LTable) int {
	high, ok := m.gaps[table]
	if !ok {
		length := table.Len()
		m.work(l, (arraySlots(table)-length)/8)
		return length
	}
	for high < math.MaxInt32 && item(table, high) != lua.LNil {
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
		m.lookUp(l, key)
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
	m.lookUp(l, key)
	isNew := table.RawGet(key) == lua.LNil
	if isNew && value == lua.LNil && key != lua.LNil {
		return
	}
	index, inArray := arrayIndex(key)
	switch {
	case inArray:
		m.take(l, slotBytes*max(index-arraySlots(table), 0)) // gopher-lua fills the array up to it.
	case isNew && key.Type() == lua.LTString && !hasRoomForFields(table):
		m.take(l, firstFieldBytes)
	case isNew:
		m.take(l, fieldBytes)
	}
	if inArray && (value == lua.LNil || isNew && index > 1 && item(table, index-1) == lua.LNil) {
		m.noteGap(table, index)
	}
	if isNew && isReply(value) {
		m.take(l, tableBytes)
	}
	if number, ok := value.(lua.LNumber); ok {
		value = number // This copies it out of a block of 32 numbers, which it would keep alive.
	}
	l.RawSet(table, key, value)
}

// arrayIndex says whether gopher-lua keeps a key in a table's array, and not among its fields.
func arrayIndex(key lua.LValue) (index int, inArray bool) {
	number, _ := key.(lua.LNumber)
	if number < 1 || number >= lua.LNumber(lua.MaxArrayIndex) || number != lua.LNumber(int(number)) {
		return 0, false
	}
	return int(number), true
}

func (m *machine) noteGap(table *lua.LTable, index int) {
	if m.gaps == nil {
		m.gaps = map[*lua.LTable]int{}
	}
	m.gaps[table] = max(m.gaps[table], index)
}

// after is next(table, key). gopher-lua never forgets a deleted key, and tries each on its way.
func (m *machine) after(l *lua.LState, table *lua.LTable, key lua.LValue) (next, value lua.LValue) {
	next, value = table.Next(key)
	m.work(l, 2)
	m.lookUp(l, key)
	m.lookUp(l, next)
	slots, fields, bytes := passedOver(table, key, next)
	m.work(l, slots/8+fields/2+bytes/bytesPerHashStep)
	return next, value
}

// isReply says whether a value is a table such as {ok = 'OK'}, which was made at little charge.
func isReply(value lua.LValue) bool {
	table, ok := value.(*lua.LTable)
	if !ok {
		return false
	}
	has := func(tag string) bool { return table.RawGetString(tag) != lua.LNil }
	return has("ok") || has("err") || has("double")
}
