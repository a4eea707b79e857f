package dump

import (
	"math"

	"keyfall/engine"
)

// Memory says where a server's used_memory was: in the keys, in the tables that find them, or elsewhere.
// The zero Memory takes each Size as it is.
type Memory struct {
	Used int64 // used_memory, or 0 if the dump does not say
	Keys int64 // the bytes of all keys

	Shareable int64 // the number of keys that may share a small number

	server server
	counts [engine.Databases]engine.Entries
	// absent has the shares of the Spare, of the Compressible and of all the rest that Used has no room for.
	absent struct{ spare, compressible, rest float64 }
}

func (m *Memory) count(db int, timed bool) {
	c := &m.counts[db%engine.Databases]
	c.Keys++
	if timed {
		c.WithTTL++
	}
}

// reconcile fits the sum of the keys' sizes into Used. The parts that are most in doubt give way first.
func (m *Memory) reconcile(sum Size) {
	m.Keys = sum.Bytes
	m.Shareable = sum.Shareable
	if m.Used == 0 {
		return
	}
	excess := sum.Bytes + m.AllTables() + m.server.emptyBytes - m.Used
	giveUp := func(most int64) (share float64) {
		taken := min(max(excess, 0), most)
		excess -= taken
		return float64(taken) / float64(max(most, 1))
	}
	m.absent.spare = giveUp(sum.Spare)
	m.absent.compressible = giveUp(sum.Compressible)
	// An empty server may be smaller than those that were measured, and that must not shrink a few small keys.
	excess -= m.server.emptyBytes / 2
	rest := sum.Bytes - sum.Spare - sum.Compressible
	m.absent.rest = min(giveUp(rest), 0.5)
	m.Keys = m.Freed(sum)
}

// Freed is the bytes that deleting keys of this size gives back.
func (m *Memory) Freed(s Size) int64 {
	bytes := float64(s.Bytes) - m.absent.spare*float64(s.Spare) - m.absent.compressible*float64(s.Compressible)
	return int64(math.Round(bytes * (1 - m.absent.rest)))
}

// Usage is about what MEMORY USAGE says of keys of this size.
func (m *Memory) Usage(s Size) int64 {
	s.Bytes -= s.Unreported
	return m.Freed(s)
}

// Tables is the hash tables that find the keys, as they were when the dump was made.
func (m *Memory) Tables() engine.Tables {
	return engine.NewTables(m.tableBytes, m.server.shrinking, m.counts)
}

func (m *Memory) tableBytes(db int, left, fitted engine.Entries) int64 {
	had := m.counts[db]
	return m.table(had.Keys, left.Keys, fitted.Keys) + m.table(had.WithTTL, left.WithTTL, fitted.WithTTL)
}

// table is the bytes of one table, which had grown for some entries, has some left, and was last
// fitted to a number in between.
func (m *Memory) table(had, left, fitted int64) int64 {
	if fitted == 0 {
		return 0
	}
	kind := m.server.keyTable
	bytes := kind.shrunk(had, fitted, m.server.sparse)
	switch kind {
	case bare: // A node goes only with its own key.
		return bytes + int64(float64(kind.nodes(kind.buckets(had), had))*float64(left)/float64(had))
	case bucketed:
		return bytes + kind.nodes(bytes, left)
	}
	return bytes // Each key's Size has its node.
}

// Buckets is the bytes of one table without its nodes, once it has grown to hold so many entries.
func (m *Memory) Buckets(entries int64) int64 { return m.server.keyTable.buckets(entries) }

// AllTables is the bytes of every database's tables.
func (m *Memory) AllTables() (bytes int64) {
	for db, c := range m.counts {
		bytes += m.tableBytes(db, c, c)
	}
	return bytes
}

// NotData is the part of Used that is neither the keys nor their tables.
func (m *Memory) NotData() int64 { return max(m.Used-m.Keys-m.AllTables(), 0) }

// Unexplained is the part of NotData that is more than a server needs for itself, if that is enough
// to change a forecast. It may be buffers, and maxmemory does not count those of replicas and the AOF.
func (m *Memory) Unexplained() int64 {
	const usual = 1 << 20 // for a few clients, scripts and statistics
	if more := m.NotData() - m.server.emptyBytes; more > max(usual, m.Used/20) {
		return more
	}
	return m.outgrownTables()
}

// outgrownTables is the memory that may be old tables, from which the server was still moving its keys.
// Eviction frees them as it goes. It is 0 if they would be too small to tell, or to matter.
func (m *Memory) outgrownTables() int64 {
	var all, largest int64
	for _, c := range m.counts {
		for _, entries := range []int64{c.Keys, c.WithTTL} {
			bytes := m.server.keyTable.outgrown(entries)
			all += bytes
			largest = max(largest, bytes)
		}
	}
	const smallest = 512 << 10
	more := m.NotData() - m.server.emptyBytes*2/3 // A server that has run few kinds of command is this small.
	if largest < max(smallest, m.Used/40) || more < largest {
		return 0
	}
	return min(more, all)
}
