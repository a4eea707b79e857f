// Package lua runs Redis's Lua scripts on gopher-lua. Compile makes a Script, and Run runs that
// against a Server, which is all that a script can reach. A script's work is counted, not timed, so
// the script always ends in the same way. A count can miss something, so the Server may also stop a
// script at any time.
//
// Start with this file, then machine.go and meter.go. rewrite.go corrects and meters the code before
// it is compiled. The libraries are written here, in lib_*.go, since gopher-lua's differ from
// Lua 5.1's and can take any amount of time and memory.
package lua

import (
	"crypto/sha1"
	"encoding/hex"
	"errors"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"
)

// Server is what a script can reach.
type Server interface {
	// Call runs a command, and charges the steps that its work is worth. A long command charges as
	// it goes, and may give up once charge says that the script has been stopped.
	Call(words []string, charge func(steps int64) (keepGoing bool)) Reply
	// MustStop is asked every so many steps. Its error ends the script, and is the reply.
	MustStop(first bool) error
	// NotModelled returns the error for a part of Redis that is left out.
	NotModelled(name string) string
	// LimitReached returns the error for a limit.
	LimitReached(limit string, most int64) string
	// RandomState is the state of math.random, which lasts from one script to the next.
	RandomState() *uint64
}

// Script is compiled code. It never changes, so servers can share it.
type Script struct {
	SHA  string
	code *lua.FunctionProto
}

// SHA is the name of a script with this source.
func SHA(source string) string {
	sum := sha1.Sum([]byte(source))
	return hex.EncodeToString(sum[:])
}

const chunkName = "user_script"

// Compile makes a Script of source. It passes over a first line that starts with #!.
func Compile(source string) (*Script, error) {
	body := source
	if strings.HasPrefix(body, "#!") {
		body = "--" + body
	}
	code, err := compile(body)
	if err != nil {
		return nil, err
	}
	return &Script{SHA(source), code}, nil
}

func compile(source string) (code *lua.FunctionProto, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%s:1: %v", chunkName, cause)
		}
	}()
	chunk, err := parse.Parse(strings.NewReader(source), chunkName)
	if bad, ok := errors.AsType[*parse.Error](err); ok {
		if bad.Pos.Line == parse.EOF {
			bad.Pos.Line = 1 + strings.Count(source, "\n")
			bad.Token = "<eof>"
		}
		return nil, fmt.Errorf("%s:%d: %s near '%s'", chunkName, bad.Pos.Line, bad.Message, bad.Token)
	} else if err != nil {
		return nil, err
	}
	r := &rewriter{scope: newScope(), constants: constantPages{pages: newTable(), mark: SHA(source)}}
	chunk = r.block(chunk)
	r.scope.checkNames()
	code, err = lua.Compile(chunk, chunkName)
	if bad, ok := errors.AsType[*lua.CompileError](err); ok {
		return nil, fmt.Errorf("%s:%d: %s", chunkName, bad.Line, bad.Message)
	} else if err != nil {
		return nil, err
	}
	r.constants.putInto(code)
	return code, nil
}

// CompileSteps is how many steps the compiling of some source is worth.
func CompileSteps(source string) int64 {
	const least, perByte = 1000, 100
	return least + perByte*int64(len(source))
}

// Usage is what a run was counted as taking, without the work of its commands.
type Usage struct{ Steps, Bytes int64 }

// Run runs the script to its end. If it fails, the reply is an error that names it and the line.
func (s *Script) Run(server Server, keys, args []string) (reply Reply, usage Usage) {
	m := machines.Get().(*machine)
	m.run = run{meter: meter{server: server, nextCheck: stepsPerCheck}}
	m.globals.RawSetString("KEYS", m.list(keys))
	m.globals.RawSetString("ARGV", m.list(args))
	m.line = 1
	m.main.Push(m.main.NewFunctionFromProto(s.code))
	failure := m.catch(m.main, func() {
		m.main.Call(0, 1)
		reply = m.reply(m.main, m.main.Get(-1), 0)
	})
	usage = Usage{Steps: m.steps - m.commandSteps, Bytes: m.memory}
	if failure != nil || m.stopped != "" { // The machine is dropped, since its stack cannot be trusted again.
		text := fmt.Sprintf("%s script: %s, on @%s:%d.", m.errorText(failure), s.SHA, chunkName, m.line)
		return Reply{Kind: Error, Text: text}, usage
	}
	if m.stacks != nil || stackSlots(m.main) > firstStackSlots {
		return reply, usage // The next script would not be charged for stacks that have grown already.
	}
	m.main.SetTop(0)
	m.run = run{}
	m.globals.RawSetString("KEYS", lua.LFalse)
	m.globals.RawSetString("ARGV", lua.LFalse)
	machines.Put(m)
	return reply, usage
}

func (m *machine) errorText(failure lua.LValue) string {
	if m.stopped != "" {
		return m.stopped
	}
	table, ok := failure.(*lua.LTable)
	if !ok {
		return "ERR " + oneLine.Replace(m.describe(failure))
	}
	if text, ok := table.RawGetString("err").(lua.LString); ok {
		return oneLine.Replace(string(text))
	}
	return "ERR unknown error"
}
