package engine

// Entries counts what is in a database's two hash tables.
type Entries struct{ Keys, WithTTL int64 }

// Shrinking says when a server gives back the room of a hash table that has become nearly empty.
type Shrinking int

// A table that has not shrunk keeps its memory, so more keys must be evicted in its place.
const (
	ShrinksAfterEviction Shrinking = iota // Redis before 7.4 does it in the background.
	ShrinksIfRoom                         // A later Redis needs room for the new table, so a full one never does it.
	ShrinksAtOnce                         // Valkey does it as the keys go.
)

// TableSize gives the bytes of a database's tables, with the keys that are left, and those that were
// left when the tables last had a chance to shrink.
type TableSize func(db int, left, fitted Entries) int64

// Tables are the hash tables that found a dump's keys on their own server. They do not grow again,
// since each new key counts its own share. The zero value takes no memory, and a copy is independent.
type Tables struct {
	size         TableSize
	shrinking    Shrinking
	left, fitted [Databases]Entries
}

// NewTables returns tables that have grown to hold those keys.
func NewTables(size TableSize, shrinking Shrinking, keys [Databases]Entries) Tables {
	return Tables{size: size, shrinking: shrinking, left: keys, fitted: keys}
}

// Bytes is the memory of a database's tables.
func (t *Tables) Bytes(db int) int64 {
	if t.size == nil {
		return 0
	}
	return t.size(db, t.left[db], t.fitted[db])
}

// Leave follows the removal of keys, and returns the bytes that this frees.
func (t *Tables) Leave(db int, left Entries) (freed int64) {
	before := t.Bytes(db)
	t.left[db].Keys = min(t.left[db].Keys, left.Keys)
	t.left[db].WithTTL = min(t.left[db].WithTTL, left.WithTTL)
	if t.shrinking == ShrinksAtOnce {
		t.fitted[db] = t.left[db]
	}
	return before - t.Bytes(db)
}

func (t *Tables) shrink(db int) (freed int64) {
	if t.fitted[db] == t.left[db] {
		return 0
	}
	before := t.Bytes(db)
	t.fitted[db] = t.left[db]
	return before - t.Bytes(db)
}

// EndEviction returns the bytes that are freed once eviction has stopped, whether or not it met the limit.
func (t *Tables) EndEviction() (freed int64) {
	if t.size == nil || t.shrinking != ShrinksAfterEviction {
		return 0
	}
	for db := range Databases {
		freed += t.shrink(db)
	}
	return freed
}

// ShrinkAtOnce makes the tables shrink as the keys go. A server's background work may come that early.
func (t *Tables) ShrinkAtOnce() { t.shrinking = ShrinksAtOnce }

// DumpTables returns a copy of the tables of the dump that the engine started from.
func (e *Engine) DumpTables() Tables { return e.dumpSizes.tables }

// measureTables follows the removal of keys.
func (e *Engine) measureTables(db *database) {
	t := &e.dumpSizes.tables
	if t.size == nil {
		return
	}
	left := Entries{Keys: int64(db.keys.len), WithTTL: int64(db.volatile.len)}
	e.used -= t.Leave(db.number, left)
	newTables := t.size(db.number, t.left[db.number], t.left[db.number])
	if e.config.MaxMemory == 0 || uint64(e.used+newTables) <= e.config.MaxMemory {
		e.used -= t.shrink(db.number)
	}
}

// renewTables is for a flush or a load. Those make new tables, however full the server is.
func (e *Engine) renewTables(db *database) {
	e.measureTables(db)
	e.used -= e.dumpSizes.tables.shrink(db.number)
}

// addTables counts tables in used_memory from now on.
func (e *Engine) addTables(tables Tables) {
	e.dumpSizes.tables = tables
	for i := range e.dbs {
		e.used += tables.Bytes(i)
		e.renewTables(&e.dbs[i])
	}
}
