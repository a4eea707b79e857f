package lua

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	lua "github.com/yuin/gopher-lua"
)

// A machine is an interpreter with its libraries. A script can change none of those, so any
// machine serves any script, and machines are used again.
type machine struct {
	run
	main     *lua.LState
	spare    []*lua.LState // threads for pcall
	globals  *lua.LTable
	readOnly map[*lua.LTable]*lua.LTable // the real table behind each stand-in
	null     *lua.LUserData
}

// run is what a machine knows of the script that it is running.
type run struct {
	meter
	resp3 bool
	line  int // the line where the latest error was raised
	depth int // how deeply calls from a library back into Lua are nested
	// gaps has the highest index of each array that has had a gap.
	gaps   map[*lua.LTable]int
	stacks map[*lua.LState]int // the slots that each thread has been charged for
	names  map[lua.LValue]int  // numbers that stand in for addresses, which would vary
}

const (
	maxCalls       = 20_000
	maxThreadCalls = 2000
	maxDepth       = 200
	maxValues      = 8000 // values on their way into a function or out of it

	firstStackSlots = 256
	stackGrowth     = 8192
)

var machines = sync.Pool{New: func() any { return newMachine() }}

func init() { lua.MaxArrayIndex = 1 << 22 }

// A function is a Go function that Lua can call.
type function = lua.LGFunction

func newMachine() *machine {
	l := lua.NewState(lua.Options{
		SkipOpenLibs:        true,
		MinimizeStackMemory: true,
		CallStackSize:       maxCalls,
		RegistrySize:        firstStackSlots,
		RegistryGrowStep:    stackGrowth,
		RegistryMaxSize:     1 << 18,
	})
	l.Options.CallStackSize = maxThreadCalls // The threads that l makes have the smaller limit.
	m := &machine{
		main:     l,
		globals:  l.NewTable(),
		readOnly: map[*lua.LTable]*lua.LTable{},
		null:     l.NewUserData(),
	}
	m.watch(l)
	m.addFunctions(m.globals, m.baseLibrary())
	m.addLibrary("bit", m.bitLibrary(), nil)
	m.addLibrary("cjson", m.jsonLibrary(), map[string]lua.LValue{"null": m.null})
	m.addLibrary("coroutine", m.coroutineLibrary(), nil)
	m.addLibrary("math", m.mathLibrary(), mathConstants)
	m.addLibrary("os", map[string]function{"clock": m.clock}, nil)
	m.addLibrary("redis", m.redisLibrary(), redisConstants)
	m.addLibrary("string", m.stringLibrary(), nil)
	m.addLibrary("table", m.tableLibrary(), nil)

	ofStrings := l.NewTable()
	m.addFunctions(ofStrings, stringArithmetic())
	ofStrings.RawSetString("__index", m.globals.RawGetString("string"))
	ofStrings.RawSetString("__metatable", m.protect(ofStrings))
	l.SetMetatable(lua.LString(""), ofStrings)

	l.SetMetatable(m.globals, l.SetFuncs(l.NewTable(), map[string]function{"__index": m.missingGlobal}))
	l.Env = m.protect(m.globals)
	m.addFunctions(l.Env, m.operators()) // _G is another table, so a script cannot reach these.
	m.globals.RawSetString("_G", m.protect(m.globals))
	m.globals.RawSetString("_VERSION", lua.LString("Lua 5.1"))
	return m
}

func (m *machine) addLibrary(name string, functions map[string]function, constants map[string]lua.LValue) {
	library := m.main.NewTable()
	m.addFunctions(library, functions)
	for _, key := range sortedKeys(constants) {
		library.RawSetString(key, constants[key])
	}
	m.globals.RawSetString(name, m.protect(library))
}

// addFunctions adds the functions by name, since pairs goes in the order in which they were added.
func (m *machine) addFunctions(table *lua.LTable, functions map[string]function) {
	for _, key := range sortedKeys(functions) {
		table.RawSetString(key, m.main.NewFunction(functions[key]))
	}
}

const errReadOnly = "Attempt to modify a readonly table"

// protect returns an empty table that reads as real does.
func (m *machine) protect(real *lua.LTable) *lua.LTable {
	standIn := m.main.NewTable()
	meta := m.main.NewTable()
	meta.RawSetString("__index", real)
	meta.RawSetString("__newindex", m.main.NewFunction(func(l *lua.LState) int { return fail(l, errReadOnly) }))
	meta.RawSetString("__metatable", lua.LFalse)
	standIn.Metatable = meta
	m.readOnly[standIn] = real
	return standIn
}

func (m *machine) missingGlobal(l *lua.LState) int {
	name := m.describe(l.Get(2))
	if name == "cmsgpack" || name == "struct" {
		return m.leftOut(name)(l)
	}
	return fail(l, "Script attempted to access nonexistent global variable '%s'", name)
}

// leftOut stands in for a function that keyfall does not model.
func (m *machine) leftOut(name string) function {
	return func(l *lua.LState) int { return m.failAsRedis(l, m.server.NotModelled(name)) }
}

// watch has a thread count its steps, and note where it fails.
func (m *machine) watch(l *lua.LState) *lua.LState {
	l.SetContext(&m.meter)
	l.Panic = func(l *lua.LState) {
		m.noteLine(l)
		panic(&lua.ApiError{Object: l.Get(-1)})
	}
	return l
}

func (m *machine) noteLine(l *lua.LState) {
	for level := range 3 {
		if frame, ok := l.GetStack(level); ok {
			if _, err := l.GetInfo("l", frame, nil); err == nil && frame.CurrentLine > 0 {
				m.line = frame.CurrentLine
				return
			}
		}
	}
}

// fail raises an error that starts with the script's line. It returns only for the caller's sake.
func fail(l *lua.LState, format string, args ...any) int {
	if l.Where(1) == "" { // pcall called the library function itself.
		return throw(l, lua.LString(fmt.Sprintf(format, args...)))
	}
	l.RaiseError("%s", fmt.Sprintf(format, args...))
	return 0
}

// catch returns the value that work raised, or nil.
func (m *machine) catch(l *lua.LState, work func()) (failure lua.LValue) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *lua.ApiError:
			failure = inLuasWords(cause.Object)
		default: // gopher-lua has some errors only as panics.
			m.noteLine(l)
			failure = inLuasWords(lua.LString(fmt.Sprintf("%s:%d: %v", chunkName, m.line, cause)))
		}
	}()
	work()
	return nil
}

// rewordings put gopher-lua's errors into the words of Lua 5.1.
var rewordings = []struct {
	theirs *regexp.Regexp
	luas   string
}{
	{
		regexp.MustCompile(`cannot perform \w+ operation between (?:number and (\w+)|(\w+) and \w+)$`),
		"attempt to perform arithmetic on a $1$2 value",
	},
	{regexp.MustCompile(`(?s)attempt to index a non-table object\((\w+)\) with key .*`), "attempt to index a $1 value"},
	{regexp.MustCompile(`attempt to call a non-function object$`), "attempt to call a value that is no function"},
	{regexp.MustCompile(`(registry|lua callstack) overflow$`), "stack overflow"},
}

func inLuasWords(failure lua.LValue) lua.LValue {
	text, ok := failure.(lua.LString)
	if !ok || len(text) > 1000 {
		return failure
	}
	for _, r := range rewordings {
		text = lua.LString(r.theirs.ReplaceAllString(string(text), r.luas))
	}
	return text
}

// callBack calls a Lua function from a library, for one result.
func (m *machine) callBack(l *lua.LState, f lua.LValue, args ...lua.LValue) lua.LValue {
	defer m.nest(l)()
	l.Push(f)
	push(l, args...)
	l.Call(len(args), 1)
	result := l.Get(-1)
	l.Pop(1)
	return result
}

// nest keeps Go's own stack small.
func (m *machine) nest(l *lua.LState) (done func()) {
	m.work(l, 4)
	m.measureStack(l, l)
	if m.depth == maxDepth {
		fail(l, "C stack overflow")
	}
	m.depth++
	return func() { m.depth-- }
}

// measureStack charges for what a thread's stack has grown by. Each growth copied the stack.
func (m *machine) measureStack(l, thread *lua.LState) {
	slots := stackSlots(thread)
	if slots <= firstStackSlots || slots == m.stacks[thread] {
		return
	}
	if m.stacks == nil {
		m.stacks = map[*lua.LState]int{}
	}
	grown := slots - m.stacks[thread]
	m.stacks[thread] = slots
	m.take(l, stackSlotBytes*grown)
	m.read(l, (1+grown/stackGrowth)*slots)
}

func push(l *lua.LState, values ...lua.LValue) int {
	for _, value := range values {
		l.Push(value)
	}
	return len(values)
}

func (m *machine) list(texts []string) *lua.LTable {
	table := m.main.CreateTable(len(texts), 0)
	for i, text := range texts {
		table.RawSetInt(i+1, lua.LString(text))
	}
	return table
}

var oneLine = strings.NewReplacer("\r", " ", "\n", " ")
