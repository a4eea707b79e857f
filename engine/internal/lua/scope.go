package lua

import lua "github.com/yuin/gopher-lua"

// A scope is what the rewriter has seen in one function. It knows names, but not which block each
// belongs to, which is enough for a count.
type scope struct {
	used, declared, methods map[string]bool
	constants               map[lua.LValue]bool
	usesDots                bool
	lastParameter           string
}

func newScope() *scope {
	return &scope{
		used:      map[string]bool{},
		declared:  map[string]bool{},
		methods:   map[string]bool{},
		constants: map[lua.LValue]bool{},
	}
}

func (s *scope) declare(names ...string) {
	for _, name := range names {
		s.declared[name] = true
	}
}

func (s *scope) useMethod(name string) { s.methods[name] = true }

// outsideNames are the function's upvalues and globals, in no order.
func (s *scope) outsideNames() (names []string) {
	for name := range s.used {
		if !s.declared[name] || name == "arg" { // Whether arg is made at all depends on this.
			names = append(names, name)
		}
	}
	return names
}

// maxNames bounds the constants that cannot move to a page. Redis has only a few dozen globals.
const maxNames = 1000

func (s *scope) checkNames() {
	if len(s.outsideNames())+len(s.methods) > maxNames {
		panic("function has too many names of globals and methods")
	}
}
