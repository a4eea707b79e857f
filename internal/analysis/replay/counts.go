package replay

import (
	"math"

	"keyfall/engine"
	"keyfall/internal/analysis/groups"
)

// Counts are what one cache made of the traffic after the warm-up. Of a sample, they are scaled to the whole.
type Counts struct {
	Hits      int `json:"hits"`
	Misses    int `json:"misses"`
	Evictions int `json:"evictions"`
	Expired   int `json:"expired"`
	OOMErrors int `json:"oom_errors"`
	AtStart   int `json:"evictions_at_start,omitempty"` // the Evictions that made a snapshot fit
	OverLimit int `json:"over_limit,omitempty"`         // bytes of a snapshot that stay, though no write came to be refused
	Loss
	// KeptAtRisk says that the policy evicts, and may take a kept key, though chance may have spared them all.
	KeptAtRisk bool `json:"kept_at_risk,omitempty"`
}

// A Loss is the evictions of keys that may not be a cache's.
type Loss struct {
	NoTTL int `json:"evicted_no_ttl,omitempty"`
	Kept  int `json:"evicted_kept,omitempty"` // keys that the user wants to keep
}

// Add counts the eviction of so many keys.
func (l *Loss) Add(keys int, timed, kept bool) {
	if !timed {
		l.NoTTL += keys
	}
	if kept {
		l.Kept += keys
	}
}

// Stuck says that the cache ran out of keys that it may evict.
func (c Counts) Stuck() bool { return c.OOMErrors > 0 || c.OverLimit > 0 }

// Harm orders policies before any hit ratio does. To lose a kept key is the worst.
func (c Counts) Harm() int {
	switch {
	case c.Kept > 0:
		return 3
	case c.Stuck():
		return 2
	case c.KeptAtRisk:
		return 1
	}
	return 0
}

// Read counts so many hits or misses.
func (c *Counts) Read(hit bool, times int) {
	if hit {
		c.Hits += times
	} else {
		c.Misses += times
	}
}

func (c *Counts) remove(cause engine.Cause, keys int) {
	switch cause {
	case engine.Evicted:
		c.Evictions += keys
	case engine.Lazy, engine.Periodic:
		c.Expired += keys
	}
}

// HitRatio is to six decimals, and 0 if nothing was read.
func (c Counts) HitRatio() float64 {
	return math.Round(1e6*float64(c.Hits)/float64(max(c.Hits+c.Misses, 1))) / 1e6
}

// OfGroup is what became of one group's keys.
type OfGroup struct {
	Counts
	Keys int // the keys that the cache held at the start, and each that it stored anew
}

// An Outcome is the end of a replay.
type Outcome struct {
	Counts
	// Groups is nil unless the traffic is sorted into groups.
	Groups map[*groups.Group]*OfGroup
	// FullIn is how long it took until the first key was evicted or the first write refused. OOMIn is the same
	// for the first refused write. Each is nil if that never came.
	FullIn, OOMIn *int64
}
