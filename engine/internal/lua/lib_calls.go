package lua

import lua "github.com/yuin/gopher-lua"

// protectedCall calls the first of l's arguments with those from the second up to last, and pushes
// true and the results, or else returns the failure. It uses another thread, since an error in
// gopher-lua cuts every closure of its thread from the locals that it shares.
func (m *machine) protectedCall(l *lua.LState, last int) (results int, failure lua.LValue) {
	defer m.nest(l)()
	var thread *lua.LState
	if n := len(m.spare); n > 0 {
		thread = m.spare[n-1]
		m.spare = m.spare[:n-1]
	} else {
		thread, _ = m.main.NewThread()
		m.watch(thread)
	}
	anyArg(l, 1)
	failure = m.catch(thread, func() {
		for i := 1; i <= last; i++ {
			thread.Push(l.Get(i))
		}
		thread.Call(last-1, lua.MultRet)
	})
	m.measureStack(l, thread)
	if failure != nil {
		m.work(l, 1000) // A failed thread is not used again, so the next pcall must make another.
		m.takeMessage(l, failure)
		return 0, failure
	}
	results = thread.GetTop()
	m.read(l, 4*(last+results))
	l.Push(lua.LTrue)
	thread.XMoveTo(l, results)
	m.spare = append(m.spare, thread)
	return 1 + results, nil
}

// takeMessage charges for an error that was caught. Whatever raised it may have copied a long string.
func (m *machine) takeMessage(l *lua.LState, failure lua.LValue) {
	if text, ok := failure.(lua.LString); ok {
		m.take(l, stringBytes+len(text))
	}
}

// pcall gives an error of Redis's as its text.
func (m *machine) pcall(l *lua.LState) int {
	results, failure := m.protectedCall(l, l.GetTop())
	if failure == nil {
		return results
	}
	if table, ok := failure.(*lua.LTable); ok && table.RawGetString("err").Type() == lua.LTString {
		failure = table.RawGetString("err")
	}
	return push(l, lua.LFalse, failure)
}

func (m *machine) xpcall(l *lua.LState) int {
	handler := anyArg(l, 2)
	results, failure := m.protectedCall(l, 1)
	if failure == nil {
		return results
	}
	return push(l, lua.LFalse, m.callBack(l, handler, failure))
}

// coroutineLibrary is gopher-lua's, with threads that count their steps.
func (m *machine) coroutineLibrary() map[string]function {
	lua.OpenCoroutine(m.main)
	theirs := m.main.CheckTable(-1)
	m.main.Pop(1)
	their := func(name string) function { return theirs.RawGetString(name).(*lua.LFunction).GFunction }
	create := func(l *lua.LState) int {
		m.take(l, threadBytes)
		their("create")(l)
		m.watch(l.CheckThread(-1))
		return 1
	}
	resume := func(l *lua.LState) int {
		defer m.nest(l)()
		if l.CheckThread(1).Parent != nil {
			return push(l, lua.LFalse, lua.LString("cannot resume non-suspended coroutine"))
		}
		if l.CheckThread(1).Dead {
			return push(l, lua.LFalse, lua.LString("cannot resume dead coroutine"))
		}
		m.read(l, 4*l.GetTop())
		thread := l.CheckThread(1)
		results := their("resume")(l)
		m.read(l, 4*results)
		m.measureStack(l, thread)
		if l.Get(-results) == lua.LFalse {
			m.takeMessage(l, l.Get(-1))
		}
		return results
	}
	wrap := func(l *lua.LState) int {
		create(l)
		thread := l.Get(-1)
		return push(l, l.NewFunction(func(l *lua.LState) int {
			l.Insert(thread, 1)
			results := resume(l)
			if l.Get(-results) == lua.LFalse {
				throw(l, l.Get(-1))
			}
			return results - 1
		}))
	}
	return map[string]function{
		"create":  create,
		"resume":  resume,
		"wrap":    wrap,
		"running": their("running"),
		"status":  their("status"),
		"yield":   their("yield"),
	}
}
