package snapshot

import (
	"maps"
	"math"
	"slices"

	"github.com/cespare/xxhash/v2"

	"keyfall/internal/analysis/groups"
)

// A Choice says which keys a sample has. It goes by their names, so a dump and a log agree on it.
type Choice struct {
	OneIn int // The sample takes one name in so many.
	// Exact has the keys that are too large, too hot or too rare to be left to chance.
	Exact map[Name]bool
}

// Weight is how many keys a name stands for, or 0 if the sample leaves it out. The zero Choice takes every key.
func (c Choice) Weight(name Name) int {
	switch {
	case c.OneIn <= 1 || c.Exact[name]:
		return 1
	case isOneIn(c.OneIn, xxhash.Sum64String(name.Name)):
		return c.OneIn
	}
	return 0
}

// isOneIn takes the lowest hashes, so a thinner sample is a part of a fuller one.
func isOneIn(n int, hash uint64) bool { return hash <= math.MaxUint64/uint64(n) }

const (
	// MostKeys is the sample that a forecast or a replay runs on.
	MostKeys = 300_000
	// LargeBytes is the size from which a key is exact, since one such key may be half of the data.
	LargeBytes = 64 << 10
	// MostKept is how many of the keys that a user wants to keep are exact.
	MostKept = 10_000

	mostLarge = 50_000 // With more large keys than this, a key must be larger to be exact.
	// The first keys of each group are exact, so that no small group is missed.
	mostPerGroup, mostOfGroups = 100, 20_000
	mostValueBytes             = 128 << 20
)

// A sampler keeps a sample while the keys go by, and thins it whenever it has grown too large.
type sampler struct {
	Options
	keys       []*Key
	thinAt     int // how many keys there may be before the next thinning
	largeBytes int64
	perGroup   int
	kept       int
	valueBytes int
}

func newSampler(o Options) sampler {
	o.Choice.OneIn = max(o.Choice.OneIn, 1)
	return sampler{Options: o, thinAt: o.MostKeys, largeBytes: LargeBytes, perGroup: mostPerGroup}
}

// offer copies the key if the sample takes it.
func (s *sampler) offer(name []byte, k *Key) {
	k.hash = xxhash.Sum64(name)
	k.pinned = s.pins(k.DB, name)
	if !s.isExact(k, k.group.Tallies[s.Slot].Keys) && !isOneIn(s.Choice.OneIn, k.hash) {
		return
	}
	taken := *k
	taken.Name.Name = string(name)
	taken.Value = k.Value.copyWithin(mostValueBytes - s.valueBytes)
	s.valueBytes += len(taken.Value.bytes)
	s.keys = append(s.keys, &taken)
	if len(s.keys) > s.thinAt {
		s.thin(s.MostKeys * 3 / 4)
	}
}

func (s *sampler) pins(db int, name []byte) bool {
	if s.Keep != nil && s.kept < MostKept && s.Keep.Match(string(name)) {
		s.kept++
		return true
	}
	return s.Choice.Exact != nil && s.Choice.Exact[Name{db, string(name)}]
}

// isExact takes the key's place among those of its group, from 1.
func (s *sampler) isExact(k *Key, place int) bool {
	return k.pinned || k.Size.Bytes >= s.largeBytes || place <= s.perGroup
}

// thin leaves about so many keys beside the exact ones.
func (s *sampler) thin(most int) {
	s.markExact()
	ordinary := s.countIf(func(k *Key) bool { return !k.exact && isOneIn(s.Choice.OneIn, k.hash) })
	if ordinary > most {
		s.Choice.OneIn = s.Choice.OneIn*ordinary/most + 1
	}
	s.keys = slices.DeleteFunc(s.keys, func(k *Key) bool { return !k.exact && !isOneIn(s.Choice.OneIn, k.hash) })
	s.valueBytes = 0
	for _, k := range s.keys {
		s.valueBytes += len(k.Value.bytes)
	}
	s.thinAt = max(len(s.keys)+s.MostKeys/2, s.MostKeys)
}

// markExact decides anew, since a key that seemed large or rare at first may be one of very many.
func (s *sampler) markExact() {
	for s.countIf(func(k *Key) bool { return k.Size.Bytes >= s.largeBytes }) > mostLarge {
		s.largeBytes *= 2
	}
	places := map[*groups.Group]int{}
	for _, k := range s.keys {
		k.group = k.Group()
		places[k.group] = 0
	}
	s.perGroup = min(s.perGroup, max(mostOfGroups/max(s.groupsOfMany(places), 1), 1))
	for _, k := range s.keys {
		places[k.group]++
		k.exact = s.isExact(k, places[k.group])
	}
}

// groupsOfMany leaves out the names that still wait for their group.
func (s *sampler) groupsOfMany(all map[*groups.Group]int) (count int) {
	for g := range all {
		if g.Tallies[s.Slot].Keys > 1 {
			count++
		}
	}
	return count
}

func (s *sampler) countIf(test func(*Key) bool) (count int) {
	for _, k := range s.keys {
		if test(k) {
			count++
		}
	}
	return count
}

// finish returns the sample in an order that does not depend on where the keys came from.
func (s *sampler) finish() ([]*Key, Choice) {
	s.thin(s.MostKeys)
	slices.SortFunc(s.keys, func(a, b *Key) int { return a.Compare(b.Name) })
	choice := Choice{OneIn: s.Choice.OneIn, Exact: map[Name]bool{}}
	maps.Copy(choice.Exact, s.Choice.Exact)
	for _, k := range s.keys {
		if k.exact {
			choice.Exact[k.Name] = true
		}
	}
	return s.keys, choice
}
