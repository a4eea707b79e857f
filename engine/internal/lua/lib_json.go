package lua

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func (m *machine) jsonLibrary() map[string]function {
	library := map[string]function{
		"encode": func(l *lua.LState) int {
			var out strings.Builder
			m.encode(l, anyArg(l, 1), 1, func(text string) {
				m.take(l, 2*len(text))
				out.WriteString(text)
			})
			return push(l, lua.LString(out.String()))
		},
		"decode": func(l *lua.LState) int {
			text := textArg(l, 1)
			m.work(l, 50+len(text)/4)
			m.take(l, 2*len(text))
			in := json.NewDecoder(strings.NewReader(text))
			value := m.decode(l, in, 1)
			if _, err := in.Token(); !errors.Is(err, io.EOF) {
				fail(l, "Expected the end but found more at character %d", in.InputOffset())
			}
			return push(l, value)
		},
	}
	const leftOut = `new decode_array_with_array_mt decode_invalid_numbers decode_max_depth
		encode_invalid_numbers encode_keep_buffer encode_max_depth encode_number_precision encode_sparse_array`
	for name := range strings.FieldsSeq(leftOut) {
		library[name] = m.leftOut("cjson." + name)
	}
	return library
}

// jsonEscapes are cjson's, which leave other bytes as they are, UTF-8 or not.
var jsonEscapes = func() *strings.Replacer {
	pairs := []string{
		`"`, `\"`, `\`, `\\`, "/", `\/`,
		"\b", `\b`, "\t", `\t`, "\n", `\n`, "\f", `\f`, "\r", `\r`, "\x7f", `\u007f`,
	}
	for b := range rune(' ') {
		pairs = append(pairs, string(b), fmt.Sprintf(`\u%04x`, b))
	}
	return strings.NewReplacer(pairs...)
}()

func (m *machine) encode(l *lua.LState, value lua.LValue, depth int, write func(string)) {
	m.work(l, 4)
	switch v := value.(type) {
	case lua.LString:
		m.take(l, len(v))
		write(`"` + jsonEscapes.Replace(string(v)) + `"`)
	case lua.LNumber:
		if _, special := notFinite(float64(v)); special {
			fail(l, "Cannot serialise number: must not be NaN or Inf")
		}
		write(numberText(float64(v)))
	case lua.LBool:
		write(v.String())
	case *lua.LTable:
		if depth > maxNesting {
			fail(l, "Cannot serialise, excessive nesting (%d)", depth)
		}
		m.encodeTable(l, v, depth+1, write)
	default:
		if value != lua.LNil && value != m.null {
			fail(l, "Cannot serialise %s: type not supported", value.Type())
		}
		write("null")
	}
}

func (m *machine) encodeTable(l *lua.LState, table *lua.LTable, depth int, write func(string)) {
	count := 0
	highest := 0
	isArray := true
	m.each(l, table, func(key, _ lua.LValue) {
		index, _ := key.(lua.LNumber)
		count++
		highest = max(highest, int(index))
		isArray = isArray && index >= 1 && index == lua.LNumber(int(index))
	})
	if isArray && count > 0 {
		if highest > 10 && highest > 2*count {
			fail(l, "Cannot serialise table: excessively sparse array")
		}
		before := "["
		for i := 1; i <= highest; i++ {
			write(before)
			before = ","
			m.encode(l, item(table, i), depth, write)
		}
		write("]")
		return
	}
	write("{")
	before := ""
	m.each(l, table, func(key, value lua.LValue) {
		name, ok := toText(key)
		if !ok {
			fail(l, "Cannot serialise %s: table key must be a number or string", key.Type())
		}
		write(before + `"` + jsonEscapes.Replace(name) + `":`)
		m.encode(l, value, depth, write)
		before = ","
	})
	write("}")
}

// decode goes token by token, which keeps the order of an object's names.
func (m *machine) decode(l *lua.LState, in *json.Decoder, depth int) lua.LValue {
	next := func() json.Token {
		m.work(l, 20)
		token, err := in.Token()
		if err != nil {
			fail(l, "Expected value but found invalid token at character %d", in.InputOffset()+1)
		}
		return token
	}
	switch token := next().(type) {
	case string:
		return lua.LString(token)
	case float64:
		return lua.LNumber(token)
	case bool:
		return lua.LBool(token)
	case json.Delim:
		if depth > maxNesting {
			fail(l, "Found too many nested data structures (%d) at character %d", depth, in.InputOffset())
		}
		m.take(l, tableBytes)
		table := l.CreateTable(0, 1)
		for i := 1; in.More(); i++ {
			var key lua.LValue = lua.LNumber(i)
			if token == '{' {
				key = m.decode(l, in, depth+1)
			}
			m.rawSet(l, table, key, m.decode(l, in, depth+1))
		}
		next()
		return table
	}
	return m.null
}
