package lua

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// A search matches one of Lua's patterns by backtracking, and counts each try.
type search struct {
	*meter
	l             *lua.LState
	text, pattern string
	anchored      bool

	start, end int // where the latest match is in the text
	captures   []capture
	depth      int
}

type capture struct{ start, end int }

// What a capture's end is while it has none, and if it is () which captures a place.
const stillOpen, placeOnly = -1, -2

func (s *search) cutAnchor() { s.pattern, s.anchored = strings.CutPrefix(s.pattern, "^") }

// next looks for the first match that starts at from or later.
func (s *search) next(from int) bool {
	for s.start = from; s.start <= len(s.text); s.start++ {
		s.captures = s.captures[:0]
		if s.match(s.start, s.pattern) {
			return true
		}
		if s.anchored {
			break
		}
	}
	return false
}

// results are the captures or, if there are none, the whole match.
func (s *search) results() (values []lua.LValue) {
	s.work(s.l, 4+2*len(s.captures))
	for _, c := range s.captures {
		switch c.end {
		case stillOpen:
			fail(s.l, "unfinished capture")
		case placeOnly:
			values = append(values, lua.LNumber(c.start+1))
		default:
			values = append(values, lua.LString(s.text[c.start:c.end]))
		}
	}
	if values == nil {
		return []lua.LValue{lua.LString(s.text[s.start:s.end])}
	}
	return values
}

// match says whether the rest of the pattern fits the text from at on, and sets s.end if so.
func (s *search) match(at int, pattern string) bool {
	const deepest = 5000
	s.depth++
	if s.depth > deepest {
		fail(s.l, "pattern too complex")
	}
	fits := s.matchFirstPart(at, pattern)
	s.depth--
	return fits
}

func (s *search) matchFirstPart(at int, pattern string) bool {
	s.work(s.l, 1)
	switch {
	case pattern == "":
		s.end = at
		return true
	case pattern == "$":
		return at == len(s.text) && s.match(at, "")
	case strings.HasPrefix(pattern, "()"):
		return s.open(capture{at, placeOnly}, pattern[2:])
	case pattern[0] == '(':
		return s.open(capture{at, stillOpen}, pattern[1:])
	case pattern[0] == ')':
		return s.close(at, pattern[1:])
	case strings.HasPrefix(pattern, "%b"):
		return s.balanced(at, pattern[2:])
	case strings.HasPrefix(pattern, "%f"):
		return s.frontier(at, pattern[2:])
	case len(pattern) > 1 && pattern[0] == '%' && isDigit(pattern[1]):
		return s.again(at, int(pattern[1])-'1', pattern[2:])
	}
	class, rest := s.cutClass(pattern)
	fits := func(at int) bool {
		s.read(s.l, 4*len(class))
		return at < len(s.text) && inClass(s.text[at], class)
	}
	least, most := at, at
	switch rest[:min(len(rest), 1)] {
	case "-":
		for ; !s.match(at, rest[1:]); at++ {
			if !fits(at) {
				return false
			}
		}
		return true
	case "?":
		return fits(at) && s.match(at+1, rest[1:]) || s.match(at, rest[1:])
	case "+":
		least++
	case "*":
	default:
		return fits(at) && s.match(at+1, rest)
	}
	for fits(most) {
		most++
	}
	for ; most >= least; most-- {
		if s.match(most, rest[1:]) {
			return true
		}
	}
	return false
}

func (s *search) open(c capture, rest string) bool {
	s.captures = append(s.captures, c)
	if len(s.captures) > 32 {
		fail(s.l, "too many captures")
	}
	if s.match(c.start, rest) {
		return true
	}
	s.captures = s.captures[:len(s.captures)-1]
	return false
}

func (s *search) close(at int, rest string) bool {
	i := len(s.captures) - 1
	for i >= 0 && s.captures[i].end != stillOpen {
		i--
	}
	if i < 0 {
		fail(s.l, "invalid pattern capture")
	}
	s.captures[i].end = at
	if s.match(at, rest) {
		return true
	}
	s.captures[i].end = stillOpen
	return false
}

// balanced is %b(), which takes brackets with all that is inside them.
func (s *search) balanced(at int, pattern string) bool {
	if len(pattern) < 2 {
		fail(s.l, "unbalanced pattern")
	}
	if !strings.HasPrefix(s.text[at:], pattern[:1]) {
		return false
	}
	for i, open := at+1, 1; i < len(s.text); i++ {
		s.work(s.l, 1)
		switch s.text[i] {
		case pattern[1]:
			open--
			if open == 0 {
				return s.match(i+1, pattern[2:])
			}
		case pattern[0]:
			open++
		}
	}
	return false
}

// frontier is %f[set], the place where the text enters the set.
func (s *search) frontier(at int, pattern string) bool {
	if !strings.HasPrefix(pattern, "[") {
		fail(s.l, "missing '[' after '%%f' in pattern")
	}
	class, rest := s.cutClass(pattern)
	var before, here byte
	if at > 0 {
		before = s.text[at-1]
	}
	if at < len(s.text) {
		here = s.text[at]
	}
	return !inClass(before, class) && inClass(here, class) && s.match(at, rest)
}

// again is %1, the text of an earlier capture.
func (s *search) again(at, index int, rest string) bool {
	if index < 0 || index >= len(s.captures) || s.captures[index].end < 0 {
		fail(s.l, "invalid capture index")
	}
	earlier := s.text[s.captures[index].start:s.captures[index].end]
	s.read(s.l, len(earlier))
	return strings.HasPrefix(s.text[at:], earlier) && s.match(at+len(earlier), rest)
}

// cutClass cuts off what stands for one byte: a, ., %d or [a-z].
func (s *search) cutClass(pattern string) (class, rest string) {
	end := 1
	switch pattern[0] {
	case '%':
		end = 2
		if len(pattern) < 2 {
			fail(s.l, "malformed pattern (ends with '%%')")
		}
	case '[':
		first := len(pattern) - len(strings.TrimPrefix(pattern[1:], "^"))
		for end = first; end < len(pattern) && (end == first || pattern[end] != ']'); end++ {
			if pattern[end] == '%' {
				end++
			}
		}
		end++
		if end > len(pattern) {
			fail(s.l, "malformed pattern (missing ']')")
		}
	}
	return pattern[:end], pattern[end:]
}

func inClass(b byte, class string) bool {
	switch class[0] {
	case '.':
		return true
	case '%':
		return inNamedClass(b, class[1])
	case '[':
		set, negated := strings.CutPrefix(class[1:len(class)-1], "^")
		return inSet(b, set) != negated
	}
	return b == class[0]
}

func inSet(b byte, set string) bool {
	for set != "" {
		fits := b == set[0]
		length := 1
		if set[0] == '%' && len(set) > 1 {
			fits = inNamedClass(b, set[1])
			length = 2
		} else if len(set) > 2 && set[1] == '-' {
			fits = set[0] <= b && b <= set[2]
			length = 3
		}
		if fits {
			return true
		}
		set = set[length:]
	}
	return false
}

var namedClasses = [256]string{
	'a': "a-zA-Z", 'c': "\x00-\x1f\x7f", 'd': "0-9", 'l': "a-z", 'p': "!-/:-@[-`{-~", 's': spaces,
	'u': "A-Z", 'w': "a-zA-Z0-9", 'x': "0-9a-fA-F", 'z': "\x00",
}

// inNamedClass takes a capital for the opposite, and any other byte for itself.
func inNamedClass(b, name byte) bool {
	if set := namedClasses[name|0x20]; set != "" {
		return inSet(b, set) == (name >= 'a')
	}
	return b == name
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }
