package inspect

import (
	"keyfall/internal/analysis/ahead"
	"keyfall/internal/analysis/groups"
	"keyfall/internal/analysis/snapshot"
	"keyfall/internal/analysis/trace"
	"keyfall/internal/text"
)

// A Change is a group in each of two dumps.
type Change struct {
	Earlier Amount `json:"earlier"`
	Later   Amount `json:"later"`

	leaks bool // The group grows without end.
}

// An Amount is a group's keys in one dump.
type Amount struct {
	Keys  int   `json:"keys"`
	Bytes int64 `json:"bytes"`
	NoTTL int   `json:"no_ttl_keys"`
}

func (c *Change) grownBytes() int64 { return c.Later.Bytes - c.Earlier.Bytes }

// isSteady says that the dumps are far enough apart to show growth, and show none.
func (r *Report) isSteady(g *Group) bool {
	const longEnough = 10 * minute
	return g.Change != nil && r.between >= longEnough && !g.leaks && g.grownBytes() <= g.Earlier.Bytes/1000
}

// pair has the two dumps in the order of their times.
func (s *study) pair() (earlier, later *snapshot.Snapshot) {
	if s.other.At > s.keys.At {
		return s.keys, s.other
	}
	return s.other, s.keys
}

// compareDumps gives each group its Change. Both dumps are sized as the report's own, so that a key which has
// not changed shows no growth.
func (s *study) compareDumps() {
	earlier, later := s.pair()
	s.between = later.At - earlier.At
	leaks := map[*groups.Group]bool{}
	for _, t := range ahead.OfDumps(earlier, later, ttlRules{}.of).Endless() {
		leaks[t.Group] = true
	}
	amount := func(t groups.Tally) Amount {
		return Amount{Keys: t.Keys, Bytes: s.keys.Memory.Usage(t.Size), NoTTL: t.NoTTL}
	}
	for _, g := range s.Groups {
		g.Change = &Change{Earlier: amount(g.of.Tallies[earlier.Slot]), Later: amount(g.of.Tallies[later.Slot]), leaks: leaks[g.of]}
	}
}

// manyKeys are enough to tell two servers apart by.
const manyKeys = 20

// differentServers is nil if the later dump can have come from the earlier one's server.
func differentServers(earlier, later *snapshot.Snapshot) *trace.Mismatch {
	const leastShare = 10
	var why text.Text
	due, stayed := survivors(earlier, later)
	switch fresh, older := newcomers(earlier, later); {
	case earlier.Header.Server != later.Header.Server:
		why = text.DumpsOfVersions.With(text.Plain(earlier.Header.Server), text.Plain(later.Header.Server))
	case due >= manyKeys && stayed*leastShare < due:
		why = text.DumpsShareNoKeys.With(text.N(due), text.N(stayed))
	case older >= manyKeys && older*leastShare > fresh:
		why = text.DumpHasOlderKeys.With(text.N(older))
	case earlier.Count() > 0 && later.Count() > 0 && !shareAGroup(earlier, later):
		why = text.DumpsShareNoGroup
	default:
		return vanishedGroup(earlier, later)
	}
	return &trace.Mismatch{Text: text.DumpsOfOtherServers.With(why), Sure: true}
}

// vanishedGroup is for two servers that have some names in common. Someone may also have deleted the group.
func vanishedGroup(earlier, later *snapshot.Snapshot) *trace.Mismatch {
	due := map[*groups.Group]int{}
	for k, weight := range earlier.All() {
		g := k.Group()
		if g.Tallies[later.Slot].Keys > 0 || k.IsDead(later.At+second) {
			continue
		}
		due[g] += weight
		if due[g] >= manyKeys {
			return &trace.Mismatch{Text: text.DumpLacksGroup.With(text.Key(g.Pattern))}
		}
	}
	return nil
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
		if k.Group().Tallies[later.Slot].Keys > 0 {
			return true
		}
	}
	return false
}
