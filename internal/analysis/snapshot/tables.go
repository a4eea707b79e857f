package snapshot

import (
	"keyfall/engine"
	"keyfall/internal/redis/dump"
)

// TableBytes is the memory of the tables that find the keys.
func (s *Snapshot) TableBytes() (bytes int64) {
	for db := range engine.Databases {
		bytes += s.Tables.Bytes(db)
	}
	return bytes
}

// Buckets tells how the tables of a server grow.
type Buckets struct {
	Counts [engine.Databases]engine.Entries // the keys that the tables have room for
	memory *dump.Memory                     // nil if each key's size has its own share of the tables
}

// Buckets are those of the snapshot's server.
func (s *Snapshot) Buckets() Buckets {
	if s.TableBytes() == 0 {
		return Buckets{}
	}
	return Buckets{s.Counts, s.Memory}
}

// Bytes is the size of a table that has grown to hold so many keys.
func (b Buckets) Bytes(entries int64) int64 {
	if b.memory == nil {
		return 0
	}
	return b.memory.Buckets(entries)
}

// Growth is how much the tables grow for so many keys in all, if the new keys go into the fullest database.
func (b Buckets) Growth(to engine.Entries) int64 {
	var all, fullest engine.Entries
	for _, c := range b.Counts {
		all = engine.Entries{Keys: all.Keys + c.Keys, WithTTL: all.WithTTL + c.WithTTL}
		if c.Keys > fullest.Keys {
			fullest = c
		}
	}
	grown := func(had, more int64) int64 { return max(b.Bytes(had+more)-b.Bytes(had), 0) }
	return grown(fullest.Keys, to.Keys-all.Keys) + grown(fullest.WithTTL, to.WithTTL-all.WithTTL)
}

// InTablesPerKey is what evicting a key frees in the tables, on average.
func (s *Snapshot) InTablesPerKey() int {
	tables := s.Tables
	var freedByHalf int64
	for db, c := range s.Counts {
		freedByHalf += tables.Leave(db, engine.Entries{Keys: (c.Keys + 1) / 2, WithTTL: (c.WithTTL + 1) / 2})
	}
	return 2 * int(freedByHalf) / max(s.Count(), 1)
}
