package lua

import (
	"errors"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// The limits of one run. docs/limits.md states them.
const (
	// MaxSource is the most bytes that may be compiled.
	MaxSource = 256 << 10

	maxSteps    = 50_000_000 // an instruction is one, and a library counts as many as it is worth
	maxMemory   = 256 << 20  // ever taken, since what is still in use cannot be counted
	maxCommands = 1_000_000
	maxNesting  = 1000 // of a reply, or of JSON
)

// About how many bytes gopher-lua takes for these.
const (
	tableBytes, closureBytes, threadBytes = 1024, 256, 64 << 10
	slotBytes, fieldBytes, stringBytes    = 48, 200, 16
)

// A meter counts the work of a script. It is a context.Context, because gopher-lua asks that
// whether it is done before each instruction.
type meter struct {
	steps, memory, commands int64
	stopped                 string // the error of the limit that was passed; pcall cannot undo it
	onLimit                 func(limit string, most int64) string
}

var closed = func() chan struct{} {
	c := make(chan struct{})
	close(c)
	return c
}()

func (m *meter) Done() <-chan struct{} {
	if m.steps++; m.steps > maxSteps {
		m.stop("steps in a script", maxSteps)
		return closed
	}
	return nil
}

func (m *meter) Err() error                  { return errors.New("stopped") }
func (m *meter) Deadline() (time.Time, bool) { return time.Time{}, false }
func (m *meter) Value(any) any               { return nil }

func (m *meter) stop(limit string, most int64) {
	if m.stopped == "" {
		m.stopped, m.steps = m.onLimit(limit, most), maxSteps
	}
}

func (m *meter) within(l *lua.LState, limit string, n, most int64) {
	if n > most {
		m.stop(limit, most)
		fail(l, "stopped")
	}
}

func (m *meter) work(l *lua.LState, steps int) {
	m.steps += int64(steps)
	m.within(l, "steps in a script", m.steps, maxSteps)
}

// read is the work of going through some bytes.
func (m *meter) read(l *lua.LState, bytes int) { m.work(l, 1+bytes/16) }

// take comes before the memory is taken.
func (m *meter) take(l *lua.LState, bytes int) {
	m.memory += int64(bytes)
	m.within(l, "bytes that a script takes", m.memory, maxMemory)
}

// clock is os.clock, which has no real time to tell.
func (m *meter) clock(l *lua.LState) int { return push(l, lua.LNumber(m.steps)/1e8) }
