package replay

import (
	"keyfall/engine"
	"keyfall/internal/analysis/snapshot"
	"keyfall/internal/analysis/trace"
)

// A table is one of the two hash tables of a database. It has room for the dump's keys, and doubles when new
// keys have filled it. With millions of keys, that one step can be most of what was free.
type table struct {
	entries int64
	bytes   int64
}

// countInTables follows a change of what the cache holds of a key, and returns by how much the tables grow.
func (r *Replay) countInTables(id int32, before, after trace.Holding) (grown int64) {
	tables := &r.ledger.tables[r.Keys[id].DB]
	weight := int64(r.Weight(id))
	one := func(yes bool) int64 {
		if yes {
			return weight
		}
		return 0
	}
	grown = r.grow(&tables[0], one(after.Size > 0)-one(before.Size > 0))
	return grown + r.grow(&tables[1], one(after.Deadline != 0)-one(before.Deadline != 0))
}

// grow puts off a doubling for which there is no room, as Redis does until the table is very crowded.
func (r *Replay) grow(t *table, entries int64) (grown int64) {
	const mostCrowded = 1.618
	t.entries += entries
	wanted := r.Footprint.Buckets.Bytes(t.entries)
	if wanted <= t.bytes {
		return 0
	}
	limit := int64(r.setup.Size.Bytes)
	isCrowded := r.Footprint.Buckets.Bytes(int64(float64(t.entries)/mostCrowded)) > t.bytes
	if limit > 0 && !isCrowded && r.State().Used+wanted > limit {
		return 0
	}
	grown = wanted - t.bytes
	t.bytes = wanted
	return grown
}

// tablesOf has the tables of each database as the dump had them, and none of the keys yet.
func tablesOf(b snapshot.Buckets) (tables [engine.Databases][2]table) {
	for db, c := range b.Counts {
		tables[db] = [2]table{{bytes: b.Bytes(c.Keys)}, {bytes: b.Bytes(c.WithTTL)}}
	}
	return tables
}
