package backstop

import (
	"context"
	"runtime"
	"testing"
	"time"
)

// follow has a Watch look at a script once for each gap, while the heap gives these readings.
func follow(w *Watch, gaps []time.Duration, readings ...int64) (cause Cause) {
	now := time.Unix(0, 0)
	w.script = luaScript{lookedAt: now}
	heap := func() int64 {
		reading := readings[0]
		readings = readings[min(1, len(readings)-1):]
		return reading
	}
	for _, gap := range gaps {
		now = now.Add(gap)
		cause = max(cause, w.look(now, heap))
	}
	return cause
}

func seconds(n int) (gaps []time.Duration) {
	for range n {
		gaps = append(gaps, time.Second)
	}
	return gaps
}

func TestWhatStopsAScript(t *testing.T) {
	ended, end := context.WithCancel(t.Context())
	end()
	const keys = 5 * MaxBytes
	for name, c := range map[string]struct{ got, want Cause }{
		"memory that it holds":        {follow(new(Watch), seconds(2), keys, keys+MaxBytes+1), TookMemory},
		"garbage":                     {follow(new(Watch), seconds(2), keys, keys+MaxBytes+1, keys), None},
		"keys from before":            {follow(new(Watch), seconds(2), keys), None},
		"time":                        {follow(new(Watch), seconds(31), 1), TookTime},
		"a machine that slept":        {follow(new(Watch), []time.Duration{time.Hour, time.Second}, 1), None},
		"Ctrl-C":                      {follow(&Watch{Context: ended}, seconds(1), 1), Interrupted},
		"Ctrl-C, if it is soon ended": {follow(&Watch{Context: ended}, []time.Duration{grace}, 1), None},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %d, want %d", name, c.got, c.want)
		}
	}
}

func TestTheHeapIsReallyRead(t *testing.T) {
	const size = 64 << 20
	runtime.GC()
	before := heapBytes()
	held := make([]byte, size)
	if grown := heapBytes() - before; grown < size/2 || grown > 2*size {
		t.Errorf("it grew by %d", grown)
	}
	runtime.KeepAlive(held)
}
