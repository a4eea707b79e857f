// Package backstop stops a Lua script by what it really takes: the process's memory and the real
// time. Lua's own limits are counted, and a count can miss something. The backstop also lets Ctrl-C
// through. A Watch follows the Lua scripts of one step, and a Cause says why the Watch stopped
// them.
//
// A Lua script that is stopped here would not stop at the same place again, so its step cannot be
// recorded.
package backstop

import (
	"context"
	"fmt"
	"runtime"
	"runtime/metrics"
	"time"
)

// The limits of one Lua script. docs/limits.md states them.
const (
	MaxBytes = 1 << 30
	MaxTime  = 30 * time.Second
)

const (
	// lookEvery spaces out the readings of the heap. A script that ends sooner causes none.
	lookEvery = time.Millisecond
	// grace lets a short script finish after Ctrl-C, so that :repeat stops between two commands
	// and keeps what it has done.
	grace = 100 * time.Millisecond
	// longestGap is the most that one wait between two looks counts for. The process may have
	// been suspended, or the machine asleep.
	longestGap = time.Second
)

// Cause is why a Lua script was stopped.
type Cause int

// The causes.
const (
	None Cause = iota
	Interrupted
	TookMemory
	TookTime
)

// Reply is the error that a client gets, and says what became of the script's writes.
func (c Cause) Reply(takenBack bool) string {
	why := "it was interrupted"
	switch c {
	case TookMemory:
		why = fmt.Sprintf("it took over %d bytes of real memory", MaxBytes)
	case TookTime:
		why = fmt.Sprintf("it ran for over %v", MaxTime)
	case None, Interrupted:
	}
	writes := "What it wrote stays."
	if takenBack {
		writes = "What it wrote was taken back."
	}
	return fmt.Sprintf("ERR keyfall stopped the script, since %s. %s", why, writes)
}

// Error implements error, for the engine, which takes nothing back.
func (c Cause) Error() string { return c.Reply(false) }

// Watch follows the Lua scripts of one step. Once a Watch has stopped a script, it stops any that
// follow.
type Watch struct {
	Context context.Context // Its end interrupts a Lua script. The Context may be nil.
	Off     bool            // The Watch stops nothing, as in a replay that must not fail.
	Cause   Cause

	script luaScript
}

// luaScript is what a Watch knows of the Lua script that is running.
type luaScript struct {
	lookedAt  time.Time
	ran       time.Duration
	heapLimit int64 // 0 until the heap is first read
	collectAt int64 // the size from which garbage is collected, to see how much is in use
}

// Check is an engine.Supervisor. The engine calls Check as a Lua script starts, with first set, and
// again as the script runs.
func (w *Watch) Check(first bool) error {
	if w.Off {
		return nil
	}
	if first {
		w.script = luaScript{lookedAt: time.Now()}
	}
	if w.Cause == None {
		w.Cause = w.look(time.Now(), heapBytes)
	}
	if w.Cause == None {
		return nil
	}
	return w.Cause
}

func (w *Watch) look(now time.Time, heap func() int64) Cause {
	s := &w.script
	gap := now.Sub(s.lookedAt)
	if gap < lookEvery {
		return None
	}
	s.lookedAt = now
	s.ran += min(gap, longestGap)
	switch {
	case s.ran > grace && w.Context != nil && w.Context.Err() != nil:
		return Interrupted
	case s.ran > MaxTime:
		return TookTime
	case s.overLimit(heap):
		return TookMemory
	}
	return None
}

// overLimit goes by the heap's growth, since the keys from before are not the Lua script's doing.
func (s *luaScript) overLimit(heap func() int64) bool {
	size := heap()
	if s.heapLimit == 0 {
		s.heapLimit = size + MaxBytes
		s.collectAt = s.heapLimit
	}
	if size <= s.collectAt {
		return false
	}
	runtime.GC()
	inUse := heap()
	s.collectAt = max(s.heapLimit, inUse+MaxBytes/8)
	return inUse > s.heapLimit
}

// heapBytes includes garbage that has not been collected yet.
func heapBytes() int64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}
