package cli

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// paceCollector sets how far the heap may grow past the data, anew after each collection. Go's
// fixed 100% collects too often while the keyspace is small, and wastes too much once it is large.
func paceCollector() {
	const (
		roomyHeap    = 160 << 20 // The heap may grow to this size, within the two percentages.
		leastPercent = 50
		mostPercent  = 400
	)
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	percent := 100*roomyHeap/max(int64(live[0].Value.Uint64()), 1) - 100
	debug.SetGCPercent(int(min(max(percent, leastPercent), mostPercent)))
	// Nothing refers to the new array, so its cleanup runs after the next collection.
	runtime.AddCleanup(new([32]byte), func(struct{}) { paceCollector() }, struct{}{})
}
