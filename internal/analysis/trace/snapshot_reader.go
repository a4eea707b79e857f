package trace

import (
	"cmp"

	"keyfall/engine"
	"keyfall/internal/redis/dump"
	"keyfall/internal/redis/rdb"
	"keyfall/internal/text"
)

func readSnapshot(options Options) (*snapshot, error) {
	file, err := options.Open(options.Snapshot)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	source, err := dump.Of(options.Snapshot, file)
	if err != nil {
		return nil, err
	}
	r := &snapshotReader{snapshot: snapshot{byName: map[Key]*warmKey{}}, source: source}
	r.Take = r.take
	header, err := source.Visit(options.Meter, r)
	if err != nil {
		return nil, err
	}
	r.settle(r.Memory(header))
	r.warnings = dump.Warnings(header)
	if r.data+r.padding > MaxData {
		return nil, r.tooLarge()
	}
	return new(r.snapshot), nil // The copy lets the reader's memory go.
}

// A snapshotReader takes each key's size from dump.Sizes, and keeps its value too.
type snapshotReader struct {
	dump.Sizes
	snapshot
	source dump.Source

	at       int64 // when the dump was made
	value    packedValue
	asString engine.Sizer

	sizes       []dump.Size // the size of each key
	bytes       int64       // the least that the sizes may add up to
	unpacked    int64       // the values as they are kept here, which may be far more if the server compressed them
	stringBytes int64       // the size that the engine would give the strings
}

// Begin implements rdb.Visitor.
func (r *snapshotReader) Begin(header *rdb.Header, k *rdb.Key) {
	r.Sizes.Begin(header, k)
	r.at = cmp.Or(header.At, r.source.At)
	r.value = packedValue{}
	r.asString = engine.NewSizer("string")
}

// Element implements rdb.Visitor.
func (r *snapshotReader) Element(e *rdb.Element) {
	r.Sizes.Element(e)
	r.asString.Add(e.Text, nil, 0, false)
	r.value.add(e, r.left(e.Deadline))
}

// left is the TTL that a deadline stood for when the dump was made.
func (r *snapshotReader) left(deadline int64) int64 {
	if deadline == 0 {
		return 0
	}
	return min(max(deadline-r.at, 1), engine.MaxTime)
}

func (r *snapshotReader) take(_ *rdb.Header, k *rdb.Key, size dump.Size) error {
	name := string(k.Name)
	timed := k.Deadline != 0
	r.sizes = append(r.sizes, size)
	r.bytes += size.Bytes - size.Spare - size.Compressible
	r.unpacked += int64(len(r.value.bytes))
	if len(r.keys) == MaxKeys || max(r.bytes, r.unpacked) > MaxData || k.DB >= engine.Databases || len(name) > maxNameBytes {
		return r.tooLarge()
	}
	warm := &warmKey{
		Key:      Key{DB: k.DB, Name: name},
		Content:  Content{TTL: r.left(k.Deadline), Opaque: true},
		use:      dump.UseOf(k),
		typeName: k.Type,
		entries:  int(k.Count),
		value:    r.value,
	}
	r.keys = append(r.keys, warm)
	r.byName[warm.Key] = warm
	r.hasIdle = r.hasIdle || k.Idle >= 0
	r.hasCounters = r.hasCounters || k.Counter >= 0
	if k.Type == "string" {
		r.stringBytes += engine.Room(r.asString.Usage(len(name), timed), timed)
	}
	return nil
}

func (r *snapshotReader) tooLarge() error {
	return text.LabSnapshotTooLarge.With(text.Plain(r.source.Name), text.N(MaxKeys), text.Bytes(MaxData))
}

// tableBytesPerKey is what evicting a key frees in the tables, on average.
func (r *snapshotReader) tableBytesPerKey(memory *dump.Memory) int {
	var keys, timed [engine.Databases]int64
	for _, k := range r.keys {
		keys[k.DB]++
		timed[k.DB] += min(k.TTL, 1)
	}
	tables := memory.Tables()
	var freedByHalf int64
	for db := range keys {
		freedByHalf += tables.Leave(db, engine.Entries{Keys: (keys[db] + 1) / 2, WithTTL: (timed[db] + 1) / 2})
	}
	return 2 * int(freedByHalf) / max(len(r.keys), 1)
}

// settle gives each key its size, which only the whole dump tells.
func (r *snapshotReader) settle(memory *dump.Memory) {
	inTables := r.tableBytesPerKey(memory)
	r.buckets = max(int(memory.AllTables())-inTables*len(r.keys), 0)
	strings, stringBytes := 0, 0
	for i, k := range r.keys {
		size := int(memory.Freed(r.sizes[i])) + inTables
		head := headSize(k.Name, k.TTL != 0)
		k.Length = max(size-head, 0)
		r.data += size
		r.padding += max(head-size, 0)
		if k.typeName == "string" {
			strings++
			stringBytes += size
		}
	}
	r.surplus = (stringBytes - int(r.stringBytes)) / max(strings, 1)
	r.used = int(memory.Used)
	r.unexplained = int(memory.Unexplained())
}
