package cli

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// paceCollector sets how far the heap may grow past the data, anew after each collection. Go's
// fixed 100% collects too often while the keyspace is small, and wastes too much once it is large.
func paceCollector() {
	const roomyHeap, leastPercent, mostPercent = 160 << 20, 50, 400
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	percent := 100*roomyHeap/max(int64(live[0].Value.Uint64()), 1) - 100
	debug.SetGCPercent(int(min(max(percent, leastPercent), mostPercent)))
	runtime.AddCleanup(new([32]byte), func(struct{}) { paceCollector() }, struct{}{})
}
