package trace

import (
	"cmp"
	"slices"

	"keyfall/engine"
	"keyfall/internal/redis/dump"
	"keyfall/internal/redis/rdb"
	"keyfall/internal/text"
)

// A snapshot is a dump that was made as the trace began.
type snapshot struct {
	keys   []*warmKey
	byName map[Key]*warmKey
	Footprint
	used        int // the server's used_memory
	unexplained int // the part of the memory that is not data which may be buffers

	// surplus is how much more a string takes on the dump's server than in the engine, on average.
	surplus int

	hasIdle, hasCounters bool
	warnings             []text.Text
}

// A footprint is the memory that the keys of a snapshot take.
type Footprint struct {
	data    int // which evicting them all gives back
	buckets int // of the tables that find them
	padding int // that the engine adds to data, since it has no keys as small as some servers do
}

// forKeys is the engine's limit, for so many bytes that are not overhead.
func (f Footprint) ForKeys(free int) int {
	if f.data == 0 {
		return free
	}
	// Redis keeps a table's buckets until about an eighth of its keys are left.
	keys := free - f.buckets
	if keys < f.data/8 {
		keys = int(float64(free) * float64(f.data) / float64(f.data+f.buckets))
	}
	return max(keys+int(float64(keys)*float64(f.padding)/float64(f.data)), 1)
}

// A warmKey is a key of a snapshot.
type warmKey struct {
	Key
	Content
	use      engine.Use
	typeName string
	entries  int // of a stream
	value    packedValue
}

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
	return new(r.snapshot), nil // a copy, so that the reader can go
}

// A snapshotReader takes each key's size from dump.Sizes, and keeps its value too.
type snapshotReader struct {
	dump.Sizes
	snapshot
	source dump.Source

	at       int64 // when the dump was made
	value    packedValue
	asString engine.Sizer

	sizes       []dump.Size // by key
	bytes       int64       // the least that they may add up to
	unpacked    int64       // the values as they are kept here, which may be far more if the server compressed them
	stringBytes int64       // that the engine would give the strings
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
	name, timed := string(k.Name), k.Deadline != 0
	r.sizes = append(r.sizes, size)
	r.bytes += size.Bytes - size.Spare - size.Compressible
	r.unpacked += int64(len(r.value.bytes))
	if len(r.keys) == MaxKeys || max(r.bytes, r.unpacked) > MaxData || k.DB >= engine.Databases || len(name) > maxNameBytes {
		return r.tooLarge()
	}
	one := &warmKey{
		Key:      Key{DB: k.DB, Name: name},
		Content:  Content{TTL: r.left(k.Deadline), Opaque: true},
		use:      dump.UseOf(k),
		typeName: k.Type,
		entries:  int(k.Count),
		value:    r.value,
	}
	r.keys = append(r.keys, one)
	r.byName[one.Key] = one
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

// linkBytes is what evicting a key frees in the tables, on average.
func (r *snapshotReader) linkBytes(memory *dump.Memory) int {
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
	link := r.linkBytes(memory)
	r.buckets = max(int(memory.AllTables())-link*len(r.keys), 0)
	strings, stringBytes := 0, 0
	for i, k := range r.keys {
		size := int(memory.Freed(r.sizes[i])) + link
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
	r.used, r.unexplained = int(memory.Used), int(memory.Unexplained())
}

// surplusPerKey is what to add to a key that the log makes, for it to be sized as on the dump's server.
func (s *snapshot) surplusPerKey() int {
	if s == nil {
		return 0
	}
	return s.surplus
}

// startWarm puts the keys of the snapshot before the trace.
func (r *reader) startWarm() {
	s, t := r.snapshot, &r.feed.Traffic
	if given := r.options.Overhead; given != nil {
		t.Overhead = *given
	} else {
		t.Overhead = max(s.used-s.data-s.buckets, 0)
		r.warmUnexplained = s.unexplained
	}
	r.Warm, r.warmWarnings = len(s.keys), s.warnings
	r.warmUnrelated = len(s.keys) > 0 && !slices.ContainsFunc(t.Steps, func(one Step) bool {
		return one.Op != Remove && s.byName[t.Keys[one.Key]] != nil
	})
	r.warmIdle, r.warmCounters = s.hasIdle, s.hasCounters
	start := t.Steps[0].At
	if r.log == nil {
		s.refillAsDumped(t)
	} else {
		start = r.log.start
	}

	// The longest idle come first, which is how exact LRU learns their order.
	slices.SortStableFunc(s.keys, func(a, b *warmKey) int { return cmp.Compare(b.use.Idle, a.use.Idle) })
	trace := t.Steps
	t.Steps = nil
	t.Warm = []engine.Use{}
	t.UsedMemory = s.data + s.buckets + t.Overhead
	t.Footprint = s.Footprint
	for _, k := range s.keys {
		t.Add(start, Store, r.id(k.Key), k.Content)
		t.Warm = append(t.Warm, k.use)
	}
	t.Steps = append(t.Steps, trace...)
}

// refillAsDumped is for a list of keys, which shows no sizes. A miss stores the key as the dump had it.
func (s *snapshot) refillAsDumped(t *Traffic) {
	for i, one := range t.Steps {
		if k := s.byName[t.Keys[one.Key]]; k != nil {
			t.Steps[i].Content = t.contentID(k.Content)
		}
	}
}
