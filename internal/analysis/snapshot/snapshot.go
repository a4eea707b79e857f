// Package snapshot reads the keys of a dump, or of an engine, into a bounded amount of memory. Every key
// is counted in its group. A sample of the keys is kept, for a forecast or a replay to run on.
//
// Start at snapshot.go. sample.go says which keys are kept, and sources.go reads them.
package snapshot

import (
	"cmp"
	"iter"
	"slices"

	"keyfall/engine"
	"keyfall/internal/analysis/groups"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/dump"
	"keyfall/internal/redis/glob"
	"keyfall/internal/redis/rdb"
	"keyfall/internal/text"
)

// A Name is a key's name in a database.
type Name struct {
	DB   int
	Name string
}

// A Key is all that expiry and eviction go by.
type Key struct {
	Name
	Type     string
	Size     dump.Size
	Deadline int64
	// End is when the key goes by itself, or 0 for never. A hash also goes with its last field.
	End     int64
	Idle    int64 // seconds, or -1
	Counter int   // LFU's counter, or -1
	Entries int   // a stream's entries
	Freeing Freeing
	Value   Value // empty unless a log changes the key, or its fields expire

	group  *groups.Group
	hash   uint64
	pinned bool // The options ask for this key.
	exact  bool // The key stands for itself alone.
}

// Group is the key's group. It is final once the Finder has finished.
func (k *Key) Group() *groups.Group { return k.group.Final() }

// IsDead says that the key has expired by a time.
func (k *Key) IsDead(now int64) bool { return k.End != 0 && k.End < now }

// Use is what is known of the key's use.
func (k *Key) Use() engine.Use { return dump.UseOf(&rdb.Key{Idle: k.Idle, Counter: k.Counter}) }

// Patterns are globs that a user has given.
type Patterns []string

// Add takes a pattern from a flag.
func (p *Patterns) Add(pattern string) error {
	const most = 100
	if pattern == "" || len(pattern) > glob.MaxPatternBytes || len(*p) == most {
		return text.FlagBadPattern.With(text.N(most), text.Bytes(glob.MaxPatternBytes))
	}
	*p = append(*p, pattern)
	return nil
}

// Match says whether a name fits any of the patterns.
func (p Patterns) Match(name string) bool {
	return slices.ContainsFunc(p, func(pattern string) bool { return glob.Match(pattern, name) })
}

// Options say how to read the keys.
type Options struct {
	Meter  work.Meter
	Finder *groups.Finder
	Slot   int // which of each group's tallies counts these keys

	Choice   Choice   // the most keys that the sample may take
	MostKeys int      // how many keys the sample has room for, beside those that are exact
	Keep     Patterns // keys that must not be left to chance
	// Changed says whether a log may change a key's value, which is then kept. It is nil without a log.
	Changed func(name []byte) bool
	// Each sees every key, at the moment of the snapshot. The key is good until Each returns, and its name is apart.
	Each func(at int64, name []byte, k *Key)
}

// A Snapshot is the keys of a server at one moment.
type Snapshot struct {
	Header *rdb.Header // nil for an engine
	At     int64
	Slot   int // as in the Options

	Used        int64 // used_memory or, if a dump does not give that, the keys and their tables
	NotData     int64 // the part of Used that is neither keys nor their tables
	Unexplained int64 // the part of NotData that may be buffers
	Memory      *dump.Memory
	Tables      engine.Tables

	Size   dump.Size // all keys together
	Counts [engine.Databases]engine.Entries

	HasIdle, HasCounters bool

	// Keys is the sample, by name. Choice tells of any name whether the sample would have it.
	Keys   []*Key
	Choice Choice

	strings stringSizes
}

// stringSizes adds up the strings of a dump, as its server sized them and as the engine would.
type stringSizes struct {
	count    int
	size     dump.Size
	inEngine int64
}

// StringSurplus is how much more a string takes on the dump's server than in the engine, on average.
// It is known only if the Options had a log.
func (s *Snapshot) StringSurplus() int {
	if s.strings.count == 0 {
		return 0
	}
	return s.InTablesPerKey() + int(s.Memory.Freed(s.strings.size)-s.strings.inEngine)/s.strings.count
}

// Count is the number of all keys.
func (s *Snapshot) Count() (keys int) {
	for _, c := range s.Counts {
		keys += int(c.Keys)
	}
	return keys
}

// Weight is how many keys a key of the sample stands for.
func (s *Snapshot) Weight(k *Key) int {
	if k.exact {
		return 1
	}
	return s.Choice.OneIn
}

// All yields the keys of the sample, each with its Weight.
func (s *Snapshot) All() iter.Seq2[*Key, int] { return s.Thinned(s.Choice.OneIn) }

// Thinned is All for a sample of only one name in so many, which must be no fewer than the Choice has.
// Two snapshots can then be compared on the same names.
func (s *Snapshot) Thinned(oneIn int) iter.Seq2[*Key, int] {
	return func(yield func(*Key, int) bool) {
		for _, k := range s.Keys {
			weight := oneIn
			if k.exact {
				weight = 1
			}
			if isOneIn(weight, k.hash) && !yield(k, weight) {
				return
			}
		}
	}
}

// Find returns a key of the sample, or nil.
func (s *Snapshot) Find(name Name) *Key {
	at, found := slices.BinarySearchFunc(s.Keys, name, func(k *Key, name Name) int { return k.Compare(name) })
	if !found {
		return nil
	}
	return s.Keys[at]
}

// Lacks says that the server surely had no such key. Of a name that the sample leaves out, nothing is known.
func (s *Snapshot) Lacks(name Name) bool { return s.Find(name) == nil && s.Choice.Weight(name) > 0 }

// Compare orders names by their database, and then as text.
func (n Name) Compare(other Name) int {
	return cmp.Or(n.DB-other.DB, cmp.Compare(n.Name, other.Name))
}
