package snapshot

import (
	"cmp"

	"keyfall/engine"
	"keyfall/internal/redis/dump"
	"keyfall/internal/redis/rdb"
)

// A builder takes one key after another.
type builder struct {
	snapshot Snapshot
	sampler
	key      Key          // the key that is being read, which is used again for the next
	asString engine.Sizer // that key's value, if it is a string and there is a log
}

func newBuilder(o Options) builder {
	return builder{snapshot: Snapshot{Slot: o.Slot, Memory: new(dump.Memory)}, sampler: newSampler(o)}
}

// add takes the key. fieldsEnd is when the last field of a hash dies, or 0 if some field has no TTL.
func (b *builder) add(name []byte, fieldsEnd int64) {
	s, k := &b.snapshot, &b.key
	k.End = max(k.Deadline, fieldsEnd)
	if k.Deadline != 0 && fieldsEnd != 0 {
		k.End = min(k.Deadline, fieldsEnd)
	}
	s.Size.Add(&k.Size)
	s.HasIdle = s.HasIdle || k.Idle >= 0
	s.HasCounters = s.HasCounters || k.Counter >= 0
	counts := &s.Counts[k.DB%engine.Databases]
	counts.Keys++
	if k.Deadline != 0 {
		counts.WithTTL++
	}
	if b.Changed != nil && k.Type == "string" {
		s.strings.count++
		s.strings.size.Add(&k.Size)
		s.strings.inEngine += engine.Room(b.asString.Usage(len(name), k.Deadline != 0), k.Deadline != 0)
	}
	k.group = b.Finder.Of(name, k.Type)
	k.group.Tallies[b.Slot].Add(name, &k.Size, k.End != 0)
	if b.Each != nil {
		b.Each(s.At, name, k)
	}
	b.offer(name, k)
}

func (b *builder) sizeString(text []byte) {
	b.asString = engine.NewSizer("string")
	b.asString.Add(text, nil, 0, false)
}

func (b *builder) done() *Snapshot {
	s := b.snapshot // The copy lets the builder's memory go.
	s.Keys, s.Choice = b.finish()
	return &s
}

// OfDump reads a dump.
func OfDump(source dump.Source, o Options) (*Snapshot, error) {
	v := &visitor{builder: newBuilder(o), fileTime: source.At}
	v.Take = v.take
	header, err := source.Visit(o.Meter, v)
	if err != nil {
		return nil, err
	}
	s := v.done()
	s.Header = &header
	s.At = cmp.Or(header.At, source.At)
	s.Memory = v.Memory(header)
	s.Tables = s.Memory.Tables()
	s.Used = cmp.Or(header.UsedMem, s.Memory.Keys+s.Memory.AllTables())
	s.NotData = s.Memory.NotData()
	s.Unexplained = s.Memory.Unexplained()
	return s, nil
}

// A visitor gives a builder the keys of a dump.
type visitor struct {
	dump.Sizes
	builder
	fileTime int64

	changed, packs bool
	lastField      int64 // the latest deadline of the key's fields
	oneStays       bool  // Some element has no deadline.
}

// Begin implements rdb.Visitor.
func (v *visitor) Begin(header *rdb.Header, k *rdb.Key) {
	v.Sizes.Begin(header, k)
	v.snapshot.At = cmp.Or(header.At, v.fileTime)
	v.changed = v.Changed != nil && v.Changed(k.Name)
	v.packs = v.changed || v.Changed != nil && k.Type == "hash" // Only its fields tell whether they expire.
	v.lastField = 0
	v.oneStays = false
	v.key.Type = k.Type
	v.key.Value.reset()
}

// Element implements rdb.Visitor.
func (v *visitor) Element(e *rdb.Element) {
	v.Sizes.Element(e)
	v.lastField = max(v.lastField, e.Deadline)
	v.oneStays = v.oneStays || e.Deadline == 0
	if v.Changed != nil && v.key.Type == "string" {
		v.sizeString(e.Text)
	}
	if v.packs {
		v.key.Value.addDumped(v.key.Type, e)
	}
}

func (v *visitor) take(_ *rdb.Header, from *rdb.Key, size dump.Size) error {
	k := &v.key
	k.DB = from.DB
	k.Size = size
	k.Deadline = from.Deadline
	k.Idle = from.Idle
	k.Counter = from.Counter
	k.Entries = int(from.Count)
	k.Freeing = freeingOf(v.Shape(from, size)).withPending(from.Groups.Pending)
	if !v.changed && !k.Value.TimedFields {
		k.Value.reset()
	}
	if v.oneStays {
		v.lastField = 0
	}
	v.add(from.Name, v.lastField)
	return nil
}

// OfEngine reads the present keys, and changes nothing. unexplained is the part of the engine's overhead
// that maxmemory may not have counted on the server that it was opened from.
func OfEngine(e *engine.Engine, unexplained int64, o Options) (*Snapshot, error) {
	state := e.State()
	b := newBuilder(o)
	b.snapshot.At = state.Now
	counter := o.Meter.Count(int64(state.Keys))
	read := 0
	for db := range engine.Databases {
		for info := range e.All(db) {
			b.addStored(e, db, info, state.Config.Policy.Rule())
			if err := counter.Step(read); err != nil {
				return nil, err
			}
			read++
		}
	}
	s := b.done()
	s.Tables = e.DumpTables()
	s.Used = state.Used
	s.NotData = state.Overhead
	s.Unexplained = unexplained
	return s, nil
}

func (b *builder) addStored(e *engine.Engine, db int, info engine.KeyInfo, rule engine.Rule) {
	name := []byte(info.Name)
	b.key = Key{
		Name:     Name{DB: db},
		Type:     info.Type,
		Size:     dump.Size{Bytes: info.Size, Unreported: info.Size - info.Usage()},
		Deadline: info.Deadline,
		Freeing:  freeingOf(info.Shape()),
		Idle:     -1,
		Counter:  -1,
	}
	switch {
	case info.Misread:
	case rule == engine.ByCounter:
		b.key.Counter = info.Counter
	default:
		b.key.Idle = info.Idle / 1000
	}
	if b.Changed != nil && info.Type == "string" && !info.Opaque {
		b.sizeString([]byte(e.Value(db, info.Name, 1)[0].Text))
	}
	if b.Changed != nil && (b.Changed(name) || info.TimedFields > 0) {
		for _, element := range e.Value(db, info.Name, info.Len) {
			b.key.Value.add([]byte(element.Text), []byte(element.Value), element.Deadline)
		}
	}
	b.add(name, e.LastFieldDeadline(db, info.Name))
}
