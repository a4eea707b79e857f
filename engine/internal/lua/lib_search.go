package lua

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// This file has the functions of the string library that take a pattern.

func (m *machine) newSearch(l *lua.LState) *search {
	return &search{meter: &m.meter, l: l, text: textArg(l, 1), pattern: textArg(l, 2)}
}

// find is string.find, which gives the place first, or else string.match.
func (m *machine) find(givesPlace bool) function {
	return func(l *lua.LState) int {
		s := m.newSearch(l)
		from := min(max(position(s.text, optionalInt(l, 3, 1))-1, 0), len(s.text))
		m.read(l, len(s.pattern))
		if givesPlace && (lua.LVAsBool(l.Get(4)) || !strings.ContainsAny(s.pattern, "^$*+?.([%-")) {
			at := strings.Index(s.text[from:], s.pattern)
			if at < 0 {
				m.read(l, len(s.text)-from)
				return push(l, lua.LNil)
			}
			m.read(l, at)
			return push(l, lua.LNumber(from+at+1), lua.LNumber(from+at+len(s.pattern)))
		}
		s.cutAnchor()
		switch {
		case !s.next(from):
			return push(l, lua.LNil)
		case givesPlace && len(s.captures) == 0:
			return push(l, lua.LNumber(s.start+1), lua.LNumber(s.end))
		case givesPlace:
			return push(l, lua.LNumber(s.start+1), lua.LNumber(s.end)) + push(l, s.results()...)
		}
		return push(l, s.results()...)
	}
}

func (m *machine) gmatch(l *lua.LState) int {
	s := m.newSearch(l)
	from := 0
	m.take(l, 2*closureBytes)
	return push(l, l.NewFunction(func(l *lua.LState) int {
		s.l = l
		if !s.next(from) {
			return 0
		}
		from = max(s.end, s.start+1)
		return push(l, s.results()...)
	}))
}

func (m *machine) gsub(l *lua.LState) int {
	s := m.newSearch(l)
	s.cutAnchor()
	if _, ok := toText(l.Get(3)); !ok && l.Get(3).Type() != lua.LTTable && l.Get(3).Type() != lua.LTFunction {
		badArgument(l, 3, "string/function/table expected")
	}
	var out strings.Builder
	write := func(text string) {
		m.take(l, 2*len(text))
		out.WriteString(text)
	}
	count := 0
	copied := 0
	from := 0
	most := optionalInt(l, 4, len(s.text)+1)
	if s.anchored {
		most = min(most, 1)
	}
	for ; count < most && s.next(from); count++ {
		write(s.text[copied:s.start])
		m.replace(s, l.Get(3), write)
		copied = s.end
		from = max(s.end, s.start+1)
	}
	write(s.text[copied:])
	return push(l, lua.LString(out.String()), lua.LNumber(count))
}

func (m *machine) replace(s *search, with lua.LValue, write func(string)) {
	whole := s.text[s.start:s.end]
	results := s.results()
	template, isText := toText(with)
	if !isText {
		if with.Type() == lua.LTTable {
			with = s.l.GetTable(with, results[0])
		} else {
			with = m.callBack(s.l, with, results...)
		}
		if text, ok := toText(with); ok {
			whole = text
		} else if lua.LVAsBool(with) {
			fail(s.l, "invalid replacement value (a %s)", with.Type())
		}
		write(whole)
		return
	}
	for {
		before, after, found := strings.Cut(template, "%")
		write(before)
		if !found || after == "" {
			return
		}
		m.work(s.l, 1)
		switch {
		case after[0] == '0':
			write(whole)
		case !isDigit(after[0]):
			write(after[:1])
		case int(after[0]-'1') >= len(results):
			fail(s.l, "invalid capture index")
		default:
			write(m.describe(results[after[0]-'1']))
		}
		template = after[1:]
	}
}
