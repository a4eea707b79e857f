package lua

import (
	"errors"
	"math"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// The limits of one run. docs/limits.md states them.
const (
	// MaxSource is the most bytes that may be compiled.
	MaxSource = 256 << 10

	maxSteps    = 50_000_000 // An instruction is one step, and a library call is as many as it is worth.
	maxMemory   = 256 << 20  // all bytes ever taken, since what is still in use cannot be counted
	maxCommands = 1_000_000
	maxNesting  = 1000 // levels of a reply, or of JSON
)

// About how many bytes gopher-lua takes for these.
const (
	tableBytes      = 1024
	closureBytes    = 256
	threadBytes     = 64 << 10
	slotBytes       = 48
	fieldBytes      = 200
	stringBytes     = 16
	upvalueBytes    = 96
	stackSlotBytes  = 32   // a slot with its share of the frames
	firstFieldBytes = 2400 // the first field of a table that was made with no room for fields
)

// A meter counts the work of a script. It is a context.Context, because gopher-lua asks that
// whether it is done before each instruction.
type meter struct {
	server                  Server
	steps, memory, commands int64
	commandSteps            int64  // the part of the steps that the server charged
	stopped                 string // the error that ended the script; pcall cannot undo it

	nextCheck int64 // the step at which the limit is tested and the server asked
	checked   bool
}

// bytesPerHashStep is how much of a string is hashed, or tested for equality, in the time of a step.
const bytesPerHashStep = 128

// stepsPerCheck is few enough that no script takes much time or memory between two checks.
const stepsPerCheck = 128

var closed = func() chan struct{} {
	c := make(chan struct{})
	close(c)
	return c
}()

func (m *meter) Done() <-chan struct{} {
	m.steps++
	if m.steps >= m.nextCheck && m.mustStop() {
		return closed
	}
	return nil
}

// charge counts the work of a command.
func (m *meter) charge(steps int64) (keepGoing bool) {
	m.steps += steps
	m.commandSteps += steps
	return m.steps < m.nextCheck || !m.mustStop()
}

// mustStop asks the server before it tests the limit, so that a Ctrl-C is never lost to the limit.
func (m *meter) mustStop() bool {
	if m.stopped != "" {
		return true
	}
	if err := m.server.MustStop(!m.checked); err != nil {
		m.stopped = err.Error()
		m.nextCheck = math.MinInt64
		return true
	}
	if m.steps > maxSteps {
		m.stop("steps in a script", maxSteps)
		return true
	}
	m.checked = true
	m.nextCheck = min(m.steps+stepsPerCheck, maxSteps+1)
	return false
}

func (m *meter) Err() error                  { return errors.New("stopped") }
func (m *meter) Deadline() (time.Time, bool) { return time.Time{}, false }
func (m *meter) Value(any) any               { return nil }

func (m *meter) stop(limit string, most int64) {
	if m.stopped == "" {
		m.stopped = m.server.LimitReached(limit, most)
		m.nextCheck = math.MinInt64
	}
}

func (m *meter) checkLimit(l *lua.LState, limit string, n, most int64) {
	if n > most {
		m.stop(limit, most)
		fail(l, "stopped")
	}
}

// work counts steps, and stops the script if they are too many.
func (m *meter) work(l *lua.LState, steps int) {
	m.steps += int64(steps)
	if m.steps >= m.nextCheck && m.mustStop() {
		fail(l, "stopped")
	}
}

// read is the work of going through some bytes.
func (m *meter) read(l *lua.LState, bytes int) { m.work(l, 1+bytes/16) }

// lookUp is the work of hashing a key, or of testing it for equality. Both are quick for each byte.
func (m *meter) lookUp(l *lua.LState, key lua.LValue) {
	if text, ok := key.(lua.LString); ok {
		m.work(l, len(text)/bytesPerHashStep)
	}
}

// take counts memory, and is called before the memory is taken.
func (m *meter) take(l *lua.LState, bytes int) {
	m.memory += int64(bytes)
	m.checkLimit(l, "bytes that a script takes", m.memory, maxMemory)
}

// clock is os.clock, which has no real time to tell.
func (m *meter) clock(l *lua.LState) int { return push(l, lua.LNumber(m.steps)/1e8) }
