package lab

import (
	"cmp"
	"slices"
	"sort"

	"keyfall/engine"
	"keyfall/internal/dump"
	"keyfall/internal/rdb"
	"keyfall/internal/text"
)

// A warmKey is one of a snapshot, as a string of about its size.
type warmKey struct {
	key
	content
	use engine.Use
}

// startWarm puts the keys of the snapshot before the trace, as if it had been made as that began.
func (p *policies) startWarm(b *bench, r *traceReader) error {
	keys, data, used, err := readSnapshot(b, p.snapshot)
	if err != nil {
		return err
	}
	if !p.flags.Changed("overhead") {
		p.overhead = max(used-data, 0)
	}
	if p.memories != nil && slices.Min(p.memories) <= p.overhead {
		return text.LabSnapshotNoRoom.With(text.Bytes(p.overhead))
	}
	// The longest idle come first, which is how exact LRU learns their order.
	slices.SortStableFunc(keys, func(a, b warmKey) int { return cmp.Compare(b.use.Idle, a.use.Idle) })
	t := &r.feed.traffic
	trace, named := t.steps, len(t.keys)
	t.steps, t.warm, t.usedMemory, r.Warm, r.warmUnrelated = nil, []engine.Use{}, data+p.overhead, len(keys), len(keys) > 0
	for _, k := range keys {
		id := r.id(k.key)
		t.add(trace[0].at, store, id, k.content)
		t.warm, r.warmUnrelated = append(t.warm, k.use), r.warmUnrelated && int(id) >= named
	}
	t.steps = append(t.steps, trace...)
	if r.log != nil {
		markAbsent(t)
	}
	return nil
}

// markAbsent has a read miss in any cache if neither the snapshot nor the log has stored its key yet.
func markAbsent(t *traffic) {
	stored := make([]bool, len(t.keys))
	for i := range t.steps {
		s := &t.steps[i]
		if stored[s.key] = stored[s.key] || s.op == store; !stored[s.key] && s.op.reads() {
			s.op = readAbsent
		}
	}
}

func readSnapshot(b *bench, name string) (keys []warmKey, data, used int, err error) {
	file, err := b.Open(name)
	if err != nil {
		return nil, 0, 0, err
	}
	defer file.Close()
	source, err := dump.Of(name, file)
	if err != nil {
		return nil, 0, 0, err
	}
	header, err := source.Visit(b.ctx, b.Progress, &dump.Sizes{Take: func(header *rdb.Header, k *rdb.Key, size dump.Size) error {
		usage := size.Bytes - size.Unreported
		data += int(engine.Room(usage, k.Deadline != 0))
		if len(keys) == maxKeys || data > maxData || k.DB >= engine.Databases || len(k.Name) > maxNameBytes || usage > maxSnapshotValue {
			return text.LabSnapshotTooLarge.With(text.Plain(name), text.N(maxKeys), text.Bytes(maxData))
		}
		one := warmKey{key{k.DB, string(k.Name)}, content{length: lengthFor(len(k.Name), k.Deadline != 0, usage)}, dump.UseOf(k)}
		if k.Deadline != 0 {
			one.ttl = min(max(k.Deadline-cmp.Or(header.At, source.At), 1), engine.MaxTime)
		}
		keys = append(keys, one)
		return nil
	}})
	return keys, data, int(header.UsedMem), err
}

// maxSnapshotValue leaves room, in the engine's largest string, for the allocator's rounding.
const maxSnapshotValue = 48 << 20

// lengthFor is the longest string that takes no more than so many bytes.
func lengthFor(name int, timed bool, usage int64) int {
	zeros := make([]byte, usage)
	return max(sort.Search(int(usage), func(length int) bool {
		sizer := engine.NewSizer("string")
		sizer.Add(zeros[:length], nil, 0, false)
		return sizer.Usage(name, timed) > usage
	})-1, 0)
}

func (r *replay) restore(s step, use engine.Use) error {
	k, c := r.keys[s.key], r.contents[s.content]
	stored := engine.Stored{Name: k.name, Type: "string", Use: use, Elements: []engine.Element{{Text: r.value(c.length)}}}
	if c.ttl != 0 {
		stored.Deadline = r.Now() + c.ttl
	}
	return r.Restore(k.db, stored)
}
