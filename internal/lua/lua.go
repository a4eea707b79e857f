// Package lua runs Redis's scripts on gopher-lua. A script reaches nothing but its Server, and its
// work is counted, not timed, so it always ends in the same way.
//
// rewrite.go mends and meters the code before it is compiled. The libraries are written here,
// since gopher-lua's differ from Lua 5.1's and can take any amount of time and memory.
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
	// Call runs a command, and says about how many elements it had to go through.
	Call(words []string) (reply Reply, work int)
	// NotModelled returns the error for a part of Redis that is left out.
	NotModelled(name string) string
	// LimitReached returns the error for a limit.
	LimitReached(limit string, most int64) string
	// Dice is the state of math.random, which lasts from one script to the next.
	Dice() *uint64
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

// Compile passes over a first line that starts with #!.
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
			bad.Pos.Line, bad.Token = 1+strings.Count(source, "\n"), "<eof>"
		}
		return nil, fmt.Errorf("%s:%d: %s near '%s'", chunkName, bad.Pos.Line, bad.Message, bad.Token)
	} else if err != nil {
		return nil, err
	}
	code, err = lua.Compile(new(rewriter).block(chunk), chunkName)
	if bad, ok := errors.AsType[*lua.CompileError](err); ok {
		err = fmt.Errorf("%s:%d: %s", chunkName, bad.Line, bad.Message)
	}
	return code, err
}

// Run runs the script to its end. If it fails, the reply is an error that names it and the line.
func (s *Script) Run(server Server, keys, args []string) (reply Reply) {
	m := machines.Get().(*machine)
	m.run = run{server: server, meter: meter{onLimit: server.LimitReached}}
	m.globals.RawSetString("KEYS", m.list(keys))
	m.globals.RawSetString("ARGV", m.list(args))
	m.line = 1
	m.main.Push(m.main.NewFunctionFromProto(s.code))
	failure := m.catch(m.main, func() {
		m.main.Call(0, 1)
		reply = m.reply(m.main, m.main.Get(-1), 0)
	})
	if failure != nil || m.stopped != "" { // the machine's stack is not to be trusted again
		return Reply{Kind: Error, Text: fmt.Sprintf("%s script: %s, on @%s:%d.", m.errorText(failure), s.SHA, chunkName, m.line)}
	}
	m.main.SetTop(0)
	m.run = run{}
	machines.Put(m)
	return reply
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
