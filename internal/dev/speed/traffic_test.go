//go:build unix

package speed

import (
	"runtime"
	"strings"
	"testing"
	"time"

	"keyfall/internal/repl"
)

// afterLines runs lines at a prompt, and returns the seconds that they took and the heap that they left.
func afterLines(b *testing.B, lines string) (seconds, heap float64) {
	session := repl.New(repl.Options{Start: func() int64 { return 1_767_225_600_000 }})
	runtime.GC()
	start := time.Now()
	for line := range strings.Lines(lines) {
		session.Run(b.Context(), line, func(r repl.Result) {
			if r.Problem != nil {
				b.Fatal(r.Problem)
			}
		})
	}
	seconds = time.Since(start).Seconds()
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	runtime.KeepAlive(session)
	return seconds, float64(memory.HeapAlloc)
}

func BenchmarkAnHourOfTraffic(b *testing.B) {
	const lab = ":lab policies --policy allkeys-lru --rate 1000 --warmup 0 --requests 3600000 "
	for name, c := range map[string]struct{ ours, theirs string }{
		"healthy": {":traffic start --rate 1000\n:skip 1h", lab + "--keys 1000 --capacity 1000 --ttl 60s"},
		"evicting": {
			"CONFIG SET maxmemory 160kb maxmemory-policy allkeys-lru\n:traffic start --rate 1000 --keys 10000 --ttl off\n:skip 1h",
			lab + "--keys 10000 --capacity 1000",
		},
	} {
		b.Run(name, func(b *testing.B) {
			compare(b, "time/lab", c.ours, c.theirs, func(lines string) float64 {
				seconds, _ := afterLines(b, lines)
				return seconds
			})
		})
	}
}

func BenchmarkMemoryOfLongTraffic(b *testing.B) {
	compare(b, "heap/tenth", "10h", "1h", func(length string) float64 {
		_, heap := afterLines(b, ":traffic start --rate 100\n:skip "+length)
		return heap
	})
}
