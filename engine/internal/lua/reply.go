package lua

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// Reply is a reply on its way into a script or out of it.
type Reply struct {
	Kind   Kind
	Text   string
	Int    int64
	Double float64 // the number of a Double that a script made
	Items  []Reply
}

// Kind is the type of a Reply.
type Kind uint8

// The kinds. A Map and Pairs hold keys and values by turns.
const (
	Nil Kind = iota
	Status
	Error
	Integer
	Bulk
	Double
	Verbatim
	Array
	Set
	Map
	Pairs
)

// value is a reply as the script sees it.
func (m *machine) value(l *lua.LState, r Reply) lua.LValue {
	m.work(l, 2)
	switch {
	case r.Kind == Nil && m.resp3:
		return lua.LNil
	case r.Kind == Nil:
		return lua.LFalse
	case r.Kind == Integer:
		return lua.LNumber(r.Int)
	case r.Kind == Status:
		return m.tagged(l, "ok", lua.LString(r.Text))
	case r.Kind == Error:
		return m.tagged(l, "err", lua.LString(r.Text))
	case m.resp3 && r.Kind != Bulk && r.Kind != Array:
		return m.resp3Value(l, r)
	case r.Kind == Bulk || r.Kind == Double || r.Kind == Verbatim:
		m.take(l, stringBytes+len(r.Text))
		return lua.LString(r.Text)
	}
	m.take(l, (4+len(r.Items))*slotBytes)
	table := l.CreateTable(len(r.Items), 0)
	for i, item := range r.Items {
		table.RawSetInt(i+1, m.value(l, item))
	}
	return table
}

func (m *machine) resp3Value(l *lua.LState, r Reply) lua.LValue {
	m.take(l, tableBytes+len(r.Text))
	table := l.CreateTable(0, 1)
	switch r.Kind {
	case Double:
		n, _ := parseNumber(r.Text)
		return m.tagged(l, "double", lua.LNumber(n))
	case Verbatim:
		table.RawSetString("format", lua.LString("txt"))
		table.RawSetString("string", lua.LString(r.Text))
		return m.tagged(l, "verbatim_string", table)
	case Set:
		for _, member := range r.Items {
			m.rawSet(l, table, m.value(l, member), lua.LTrue)
		}
		return m.tagged(l, "set", table)
	case Map:
		for pair := range slices.Chunk(r.Items, 2) {
			m.rawSet(l, table, m.value(l, pair[0]), m.value(l, pair[1]))
		}
		return m.tagged(l, "map", table)
	}
	for pair := range slices.Chunk(r.Items, 2) {
		table.Append(m.value(l, Reply{Kind: Array, Items: pair}))
	}
	return table
}

// tagged is a table such as {ok = 'OK'}. It counts for little, since most are dropped at once.
// A tagged table that is stored in a table is charged there.
func (m *machine) tagged(l *lua.LState, tag string, value lua.LValue) *lua.LTable {
	m.take(l, 2*slotBytes)
	table := l.CreateTable(0, 1)
	table.RawSetString(tag, value)
	return table
}

// reply is what the script returned.
func (m *machine) reply(l *lua.LState, value lua.LValue, depth int) Reply {
	const replyBytes = 200 // one reply, with the copies on its way out
	m.checkLimit(l, "levels in a script's reply", int64(depth), maxNesting)
	m.take(l, replyBytes)
	switch v := value.(type) {
	case lua.LString:
		m.take(l, len(v))
		return Reply{Kind: Bulk, Text: string(v)}
	case lua.LNumber:
		return Reply{Kind: Integer, Int: truncate(float64(v))}
	case lua.LBool:
		if v {
			return Reply{Kind: Integer, Int: 1}
		}
		if m.resp3 {
			return Reply{Kind: Integer}
		}
	case *lua.LTable:
		return m.tableReply(l, v, depth+1)
	}
	return Reply{}
}

var textForms = []struct {
	tag  string
	kind Kind
}{{"err", Error}, {"ok", Status}, {"big_number", Bulk}}

func (m *machine) tableReply(l *lua.LState, table *lua.LTable, depth int) Reply {
	for _, form := range textForms {
		if text, ok := table.RawGetString(form.tag).(lua.LString); ok {
			m.take(l, len(text))
			return Reply{Kind: form.kind, Text: oneLine.Replace(string(text))}
		}
	}
	if n, ok := table.RawGetString("double").(lua.LNumber); ok {
		return Reply{Kind: Double, Double: float64(n)}
	}
	if inner, ok := table.RawGetString("verbatim_string").(*lua.LTable); ok {
		if r := m.reply(l, inner.RawGetString("string"), depth); r.Kind == Bulk {
			return Reply{Kind: Verbatim, Text: r.Text}
		}
	}
	r := Reply{Kind: Array}
	add := func(value lua.LValue) { r.Items = append(r.Items, m.reply(l, value, depth)) }
	if inner, ok := table.RawGetString("map").(*lua.LTable); ok {
		r.Kind = Map
		m.each(l, inner, func(key, value lua.LValue) {
			add(key)
			add(value)
		})
	} else if inner, ok := table.RawGetString("set").(*lua.LTable); ok {
		r.Kind = Set
		m.each(l, inner, func(key, _ lua.LValue) { add(key) })
	} else {
		for i := 1; item(table, i) != lua.LNil; i++ {
			add(item(table, i))
		}
	}
	return r
}
