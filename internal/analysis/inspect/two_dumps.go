package inspect

import (
	"keyfall/internal/analysis/groups"
	"keyfall/internal/analysis/snapshot"
	"keyfall/internal/analysis/trace"
	"keyfall/internal/text"
)

// A Change is a group in each of two dumps.
type Change struct {
	Earlier Stock `json:"earlier"`
	Later   Stock `json:"later"`
}

// A Stock is a group's keys in one dump.
type Stock struct {
	Keys  int   `json:"keys"`
	Bytes int64 `json:"bytes"`
	NoTTL int   `json:"no_ttl_keys"`

	noTTLBytes int64
}

func (c *Change) grownBytes() int64 { return c.Later.Bytes - c.Earlier.Bytes }

// leaks says that the keys with no TTL have grown by more than a queue's ups and downs.
func (c *Change) leaks() bool {
	const leastKeys = 10
	grown := c.Later.noTTLBytes - c.Earlier.noTTLBytes
	return grown > 0 && (c.Later.NoTTL-c.Earlier.NoTTL >= leastKeys || grown > max(c.Earlier.noTTLBytes/10, snapshot.LargeBytes))
}

// pair has the two dumps in the order of their times.
func (s *study) pair() (earlier, later *snapshot.Snapshot) {
	if s.other.At > s.keys.At {
		return s.keys, s.other
	}
	return s.other, s.keys
}

// changeOf sizes both dumps as the report's own, so that a key which has not changed shows no growth.
func (s *study) changeOf(g *groups.Group) *Change {
	earlier, later := s.pair()
	s.between = later.At - earlier.At
	stock := func(t groups.Tally) Stock {
		return Stock{Keys: t.Keys, Bytes: s.keys.Memory.Usage(t.Size), NoTTL: t.NoTTL, noTTLBytes: s.keys.Memory.Usage(t.NoTTLSize)}
	}
	return &Change{stock(g.Tallies[earlier.Tally]), stock(g.Tallies[later.Tally])}
}

// differentServers is nil if the later dump can have come from the earlier one's server.
func differentServers(earlier, later *snapshot.Snapshot) *trace.Mismatch {
	const many, leastShare = 20, 10
	var why text.Text
	due, stayed := survivors(earlier, later)
	switch fresh, older := newcomers(earlier, later); {
	case earlier.Header.Server != later.Header.Server:
		why = text.DumpsOfVersions.With(text.Plain(earlier.Header.Server), text.Plain(later.Header.Server))
	case due >= many && stayed*leastShare < due:
		why = text.DumpsShareNoKeys.With(text.N(due), text.N(stayed))
	case older >= many && older*leastShare > fresh:
		why = text.DumpHasOlderKeys.With(text.N(older))
	case earlier.Count() > 0 && later.Count() > 0 && !shareAGroup(earlier, later):
		why = text.DumpsShareNoGroup
	default:
		return nil
	}
	return &trace.Mismatch{Text: text.DumpsOfOtherServers.With(why), Sure: true}
}

// survivors counts the earlier keys that no TTL has taken since, and those of them that are still there.
func survivors(earlier, later *snapshot.Snapshot) (due, stayed int) {
	for k, weight := range earlier.All() {
		if k.IsDead(later.At+second) || later.Choice.Weight(k.Name) == 0 {
			continue
		}
		due += weight
		if !later.Lacks(k.Name) {
			stayed += weight
		}
	}
	return due, stayed
}

// newcomers counts the keys that only the later dump has, and those of them that were last used before the earlier one.
func newcomers(earlier, later *snapshot.Snapshot) (fresh, older int) {
	for k, weight := range later.All() {
		if !earlier.Lacks(k.Name) {
			continue
		}
		fresh += weight
		if k.Size.Shareable == 0 && later.At-k.Idle*second < earlier.At-minute {
			older += weight
		}
	}
	return fresh, older
}

func shareAGroup(earlier, later *snapshot.Snapshot) bool {
	for k := range earlier.All() {
		if k.Group().Tallies[later.Tally].Keys > 0 {
			return true
		}
	}
	return false
}
