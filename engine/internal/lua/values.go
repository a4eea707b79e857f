package lua

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// This file converts between numbers and text, and reads the arguments of library functions.

const spaces = " \t\n\v\f\r"

func parseNumber(text string) (float64, bool) {
	const longest = 400
	if len(text) > longest || strings.Contains(text, "_") {
		return 0, false
	}
	text = strings.Trim(text, spaces)
	if strings.ContainsAny(text, "xX") && !strings.ContainsAny(text, "pP") {
		text += "p0"
	}
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil || errors.Is(err, strconv.ErrRange)
}

// numberText has Lua's 14 digits.
func numberText(n float64) string {
	if whole := int64(n); float64(whole) == n && -1e14 < n && n < 1e14 && (n != 0 || !math.Signbit(n)) {
		return strconv.FormatInt(whole, 10)
	}
	if special, ok := notFinite(n); ok {
		return special
	}
	return strconv.FormatFloat(n, 'g', 14, 64)
}

func notFinite(n float64) (string, bool) {
	switch {
	case math.IsNaN(n):
		return "-nan", true // That is how 0/0 prints on x86.
	case math.IsInf(n, 1):
		return "inf", true
	}
	return "-inf", math.IsInf(n, -1)
}

// truncate is C's cast on x86.
func truncate(n float64) int64 {
	if n >= math.MinInt64 && n < math.MaxInt64 {
		return int64(n)
	}
	return math.MinInt64
}

func toNumber(value lua.LValue) (float64, bool) {
	switch v := value.(type) {
	case lua.LNumber:
		return float64(v), true
	case lua.LString:
		return parseNumber(string(v))
	}
	return 0, false
}

func toText(value lua.LValue) (string, bool) {
	switch v := value.(type) {
	case lua.LString:
		return string(v), true
	case lua.LNumber:
		return numberText(float64(v)), true
	}
	return "", false
}

// describe is tostring, without asking the metatable.
func (m *machine) describe(value lua.LValue) string {
	if text, ok := toText(value); ok {
		return text
	} else if value.Type() == lua.LTNil || value.Type() == lua.LTBool {
		return value.String()
	} else if value == m.null {
		return "userdata: (nil)"
	}
	if m.names == nil {
		m.names = map[lua.LValue]int{}
	}
	if m.names[value] == 0 {
		m.names[value] = len(m.names) + 1
	}
	return fmt.Sprintf("%s: 0x%08x", value.Type(), m.names[value])
}

func badArgument(l *lua.LState, at int, problem string) {
	name := "?"
	if frame, ok := l.GetStack(0); ok {
		if _, err := l.GetInfo("n", frame, nil); err == nil && !strings.ContainsAny(frame.Name, "<( ") {
			name = frame.Name
		}
	}
	fail(l, "bad argument #%d to '%s' (%s)", at, name, problem)
}

func wrongType(l *lua.LState, at int, wanted string) {
	got := "no value"
	if at <= l.GetTop() {
		got = l.Get(at).Type().String()
	}
	badArgument(l, at, wanted+" expected, got "+got)
}

func anyArg(l *lua.LState, at int) lua.LValue {
	if at > l.GetTop() {
		badArgument(l, at, "value expected")
	}
	return l.Get(at)
}

func textArg(l *lua.LState, at int) string {
	text, ok := toText(l.Get(at))
	if !ok {
		wrongType(l, at, "string")
	}
	return text
}

func numberArg(l *lua.LState, at int) float64 {
	n, ok := toNumber(l.Get(at))
	if !ok {
		wrongType(l, at, "number")
	}
	return n
}

// intArg keeps to 32 bits, so that sums of them cannot overflow.
func intArg(l *lua.LState, at int) int {
	return int(min(max(truncate(numberArg(l, at)), math.MinInt32), math.MaxInt32))
}

func optionalInt(l *lua.LState, at, otherwise int) int {
	if l.Get(at) == lua.LNil {
		return otherwise
	}
	return intArg(l, at)
}

// tableArg is a table to read.
func (m *machine) tableArg(l *lua.LState, at int) *lua.LTable {
	table, ok := l.Get(at).(*lua.LTable)
	if !ok {
		wrongType(l, at, "table")
	}
	if table.Metatable != lua.LNil && m.readOnly[table] != nil {
		return m.readOnly[table]
	}
	return table
}

// ownTableArg is a table to change.
func (m *machine) ownTableArg(l *lua.LState, at int) *lua.LTable {
	table := m.tableArg(l, at)
	if table != l.Get(at) {
		l.Error(lua.LString(errReadOnly), 0)
	}
	return table
}

func sortedKeys[T any](all map[string]T) []string { return slices.Sorted(maps.Keys(all)) }
