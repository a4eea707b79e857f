// Package ahead estimates a server's memory in the time to come, group by group.
//
// It compares the keys at two moments: the start and the end of a log, or two dumps. It then assumes that
// what happened in between happens again and again. An Outlook has a Trend for each group.
// Start at ahead.go and trend.go. of_log.go and of_dumps.go make an Outlook.
package ahead

import (
	"math"
	"slices"

	"keyfall/engine"
	"keyfall/internal/analysis/snapshot"
)

// Lengths of time, in milliseconds.
const (
	Hour = 3_600_000
	// Horizon is how far ahead a limit is looked for.
	Horizon = 365 * 24 * Hour
)

// A sample that is shorter, or has fewer commands, shows chance and no rate.
const (
	LeastTime     = 5000
	LeastCommands = 1000
)

// An Outlook is memory over time. Its times count from the dump, or from the start of a log that has none.
type Outlook struct {
	Trends []*Trend
	Base   float64 // the memory that is in no group
	// Length is the time between the two moments. It is 0 if there is only one, and so no write is expected.
	Length int64

	buckets snapshot.Buckets
	times   []int64 // from 0 to the Horizon, each a little further than the one before
	totals  []Total
}

// Memory is so many bytes, of which Lasting never expire.
type Memory struct{ All, Lasting float64 }

// A Total is the memory of the whole server.
type Total struct {
	Memory
	tables float64 // the part of All by which the hash tables have grown
}

// measure ends the making of an Outlook.
func (o *Outlook) measure() *Outlook {
	const step = 1.05
	for t := 0.0; t < Horizon*step; t = max(t*step, 100) {
		o.times = append(o.times, min(int64(t), Horizon))
		o.totals = append(o.totals, o.At(min(int64(t), Horizon)))
	}
	return o
}

// At is the memory that the server would use with no limit.
func (o *Outlook) At(t int64) Total {
	total := Total{Memory: Memory{o.Base, o.Base}}
	var keys, withTTL float64
	for _, trend := range o.Trends {
		m := trend.At(t)
		total.All += m.All
		total.Lasting += m.Lasting
		keys += m.All * trend.keysPerByte
		withTTL += m.timed() * trend.keysPerByte
	}
	total.tables = float64(o.buckets.Growth(engine.Entries{Keys: int64(keys), WithTTL: int64(withTTL)}))
	total.All += total.tables
	return total
}

// FullIn is when memory passes a limit, or nil if that is beyond the Horizon.
func (o *Outlook) FullIn(limit int64) *int64 {
	tables := 0.0
	passes := func(m Total) bool { return m.All-m.tables+tables > float64(limit) }
	for at, m := range o.totals {
		if passes(m) {
			return new(o.narrow(at, passes))
		}
		// Redis doubles a table only if the new table fits beside the old one.
		if step := m.tables - tables; step < 0 || m.All+step <= float64(limit) {
			tables = m.tables
		}
	}
	return nil
}

// NoTTLFullIn is when the keys with no TTL pass a limit by themselves, so that a volatile policy has nothing to evict.
func (o *Outlook) NoTTLFullIn(limit int64) *int64 {
	passes := func(m Total) bool { return m.Lasting > float64(limit) }
	if at := slices.IndexFunc(o.totals, passes); at >= 0 {
		return new(o.narrow(at, passes))
	}
	return nil
}

// narrow finds when a test begins to pass, between one of the times and the one before it.
func (o *Outlook) narrow(at int, passes func(Total) bool) int64 {
	const closeEnough = 1000 // one part in so many
	before, after := o.times[max(at-1, 0)], o.times[at]
	for after-before > max(after/closeEnough, 1) {
		if middle := (before + after) / 2; passes(o.At(middle)) {
			after = middle
		} else {
			before = middle
		}
	}
	return after
}

// Endless has the groups that grow without end, the fastest first.
func (o *Outlook) Endless() []*Trend {
	endless := slices.DeleteFunc(slices.Clone(o.Trends), func(t *Trend) bool { return t.EndlessPerHour() <= 0 })
	slices.SortStableFunc(endless, func(a, b *Trend) int { return int(b.EndlessPerHour() - a.EndlessPerHour()) })
	return endless
}

// A Level is the size that memory settles at.
type Level struct {
	Bytes int64
	In    int64 // when memory has come near that size for good
	Peak  int64 // the most that it takes on the way
}

// Settles is nil if some group grows without end.
func (o *Outlook) Settles() *Level {
	const near = 0.02
	if len(o.Endless()) > 0 {
		return nil
	}
	last := max(o.totals[len(o.totals)-1].All, 0)
	level := &Level{Bytes: int64(last)}
	isNear := func(m Total) bool { return math.Abs(m.All-last) <= near*last }
	from := 0
	for i, m := range o.totals[:len(o.totals)-1] {
		level.Peak = max(level.Peak, int64(m.All))
		if !isNear(m) {
			from = i + 1
		}
	}
	level.In = o.narrow(from, isNear)
	return level
}
