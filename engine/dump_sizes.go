package engine

// The keys of a dump keep the sizes that they had on their own server, which may be an older Redis
// or have other settings for its encodings. Keys that are made later are sized as in size.go.

// DumpSize is the memory that a key took on the server that it came from.
type DumpSize struct {
	Used  int64 // the key's share of used_memory
	Usage int64 // what MEMORY USAGE said of the key
}

// dumpSizes is empty unless SetDumpSizes was called. A clone shares its slice, which never changes.
type dumpSizes struct {
	byID     []resized
	replaced map[uint32]bool // the ids of keys that were given a whole new value
	tables   Tables
	added    int64 // the bytes beyond the model, which keyfall's limit on data does not count
}

// A resized key has these bytes more than the model says. They may be negative.
type resized struct {
	modelled    int32 // the key's usage by the model when it was loaded
	used, usage int32
}

// SetDumpSizes takes a size for each key, in the order in which Restore added them to a new engine.
// The tables count in used_memory from now on, and shrink as keys go.
func (e *Engine) SetDumpSizes(sizes []DumpSize, tables Tables) {
	before := e.used
	e.dumpSizes = dumpSizes{byID: make([]resized, len(sizes))}
	for i := range e.dbs {
		for k := range e.dbs[i].keys.all() {
			e.resize(&e.dbs[i], k, sizes[k.id-1])
		}
	}
	e.addTables(tables)
	e.dumpSizes.added = max(e.used-before, 0)
	e.call.largest = nil
	e.stats.peakMemory = e.used
}

func (e *Engine) resize(db *database, k *key, size DumpSize) {
	if value, isOpaque := k.items.(*opaque); isOpaque { // This way it keeps its size under a new name.
		value.size = max(value.size+size.Usage-k.usage(), 0)
	}
	e.dumpSizes.byID[k.id-1] = resized{
		modelled: int32(k.usage()),
		used:     int32(size.Used - k.usedMemory()),
		usage:    int32(size.Usage - k.usage()),
	}
	e.measure(db, k)
}

// inherit carries over the size of the next key that a blank engine loads from another.
func (d *dumpSizes) inherit(from *dumpSizes, k *key) {
	if from.byID != nil {
		d.byID = append(d.byID, from.entry(k))
	}
}

func (d *dumpSizes) entry(k *key) resized {
	if int(k.id) > len(d.byID) || d.replaced[k.id] {
		return resized{}
	}
	return d.byID[k.id-1]
}

// forget drops the size of a key that gets a whole new value, since the dump told only of the old
// value.
func (d *dumpSizes) forget(k *key) {
	if int(k.id) > len(d.byID) {
		return
	}
	if d.replaced == nil {
		d.replaced = map[uint32]bool{}
	}
	d.replaced[k.id] = true
}

// extra is what a key has more than the model says. It shrinks with the key, and does not grow with it.
func (d *dumpSizes) extra(k *key) (used, usage int64) {
	r := d.entry(k)
	if r.modelled == 0 {
		return 0, 0
	}
	loaded := int64(r.modelled)
	left := min(k.usage(), loaded)
	return int64(r.used) * left / loaded, int64(r.usage) * left / loaded
}

// inheritTables ends a load from another engine.
func (e *Engine) inheritTables(from *dumpSizes) {
	e.dumpSizes.added = from.added
	e.addTables(from.tables)
}
