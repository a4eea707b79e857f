package lua

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func (m *machine) stringLibrary() map[string]function {
	edit := func(change func([]byte)) function {
		return func(l *lua.LState) int {
			m.take(l, stringBytes+2*len(textArg(l, 1)))
			bytes := []byte(textArg(l, 1))
			change(bytes)
			return push(l, lua.LString(bytes))
		}
	}
	switchCase := func(from byte) function {
		return edit(func(bytes []byte) {
			for i, b := range bytes {
				if from <= b && b < from+26 {
					bytes[i] ^= 'a' - 'A'
				}
			}
		})
	}
	return map[string]function{
		"lower": switchCase('A'), "upper": switchCase('a'), "reverse": edit(slices.Reverse[[]byte]),
		"find": m.find(true), "match": m.find(false), "gmatch": m.gmatch, "gfind": m.gmatch, "gsub": m.gsub,
		"byte": m.bytesOf, "char": m.fromBytes, "format": m.format, "dump": m.leftOut("string.dump"),
		"len": func(l *lua.LState) int { return push(l, lua.LNumber(len(textArg(l, 1)))) },
		"sub": func(l *lua.LState) int {
			return push(l, lua.LString(substring(textArg(l, 1), intArg(l, 2), optionalInt(l, 3, -1))))
		},
		"rep": func(l *lua.LState) int {
			text := textArg(l, 1)
			times := max(intArg(l, 2), 0)
			m.take(l, stringBytes+len(text)*times)
			return push(l, lua.LString(strings.Repeat(text, times)))
		},
	}
}

// position counts from 1, or back from the end if it is negative.
func position(text string, at int) int {
	if at < 0 {
		return max(at+len(text)+1, 0)
	}
	return at
}

func substring(text string, from, to int) string {
	from = max(position(text, from), 1)
	to = min(position(text, to), len(text))
	if from > to {
		return ""
	}
	return text[from-1 : to]
}

func (m *machine) bytesOf(l *lua.LState) int {
	from := optionalInt(l, 2, 1)
	bytes := substring(textArg(l, 1), from, optionalInt(l, 3, from))
	m.work(l, len(bytes))
	if len(bytes) >= maxValues {
		fail(l, "stack overflow (string slice too long)")
	}
	for i := range len(bytes) {
		l.Push(lua.LNumber(bytes[i]))
	}
	return len(bytes)
}

func (m *machine) fromBytes(l *lua.LState) int {
	bytes := make([]byte, l.GetTop())
	m.take(l, stringBytes+len(bytes))
	for i := range bytes {
		n := intArg(l, i+1)
		if n < 0 || n > 255 {
			badArgument(l, i+1, "invalid value")
		}
		bytes[i] = byte(n)
	}
	return push(l, lua.LString(bytes))
}

var (
	directive = regexp.MustCompile(`^%([-+ #0]{0,5})(\d{0,2})(\.\d{0,2})?((?s).?)`)
	asLiteral = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`)
)

func (m *machine) format(l *lua.LState) int {
	var out strings.Builder
	rest := textArg(l, 1)
	m.take(l, stringBytes+len(rest))
	for arg := 2; ; {
		at := strings.IndexByte(rest, '%')
		if at < 0 {
			return push(l, lua.LString(out.String()+rest))
		}
		m.work(l, 40)
		found := directive.FindStringSubmatch(rest[at:min(at+16, len(rest))])
		text := "%"
		if found[0] != "%%" {
			text = formatOne(l, arg, found[1], found[2], found[3], found[4])
			arg++
		}
		m.take(l, 2*len(text))
		out.WriteString(rest[:at] + text)
		rest = rest[at+len(found[0]):]
	}
}

// formatOne leaves to Go what it does as C does.
func formatOne(l *lua.LState, arg int, flags, width, precision, verb string) string {
	head := "%" + flags + width + precision
	pad := func(text string) string {
		n, _ := parseNumber(width)
		padding := strings.Repeat(" ", max(int(n)-len(text), 0))
		if strings.Contains(flags, "-") {
			return text + padding
		}
		return padding + text
	}
	switch verb {
	case "d", "i":
		return fmt.Sprintf(head+"d", truncate(numberArg(l, arg)))
	case "u", "o", "x", "X":
		return fmt.Sprintf(head+strings.Replace(verb, "u", "d", 1), uint64(truncate(numberArg(l, arg))))
	case "e", "E", "f", "g", "G":
		if special, ok := notFinite(numberArg(l, arg)); ok {
			return pad(special)
		} else if precision == "" {
			head += ".6"
		}
		return fmt.Sprintf(head+verb, numberArg(l, arg))
	case "c":
		return pad(string([]byte{byte(intArg(l, arg))}))
	case "q":
		return `"` + asLiteral.Replace(textArg(l, arg)) + `"`
	case "s":
		text := textArg(l, arg)
		if precision != "" {
			most, _ := parseNumber(strings.TrimPrefix(precision, "."))
			text = text[:min(len(text), int(most))]
		}
		return pad(text)
	}
	if verb != "" && isDigit(verb[0]) {
		fail(l, "invalid format (width or precision too long)")
	}
	fail(l, "invalid option '%%%s' to 'format'", verb)
	return ""
}
