package trace

import (
	"cmp"
	"slices"

	"keyfall/engine"
	"keyfall/internal/analysis/snapshot"
	"keyfall/internal/redis/dump"
	"keyfall/internal/text"
)

// A warm is a snapshot that was made as the trace began, with its keys as a replay stores them.
type warm struct {
	*snapshot.Snapshot
	Footprint
	keys   []*warmKey
	byName map[Key]*warmKey

	// surplus is how much more a string takes on the dump's server than in the engine, on average.
	surplus int
	// shift turns the times of the snapshot into those of the trace.
	shift int64
}

// A Footprint is the memory that the keys of a snapshot take.
type Footprint struct {
	data    int // the bytes that evicting all the keys gives back
	buckets int // the bytes of the tables that find the keys
	padding int // the bytes that the engine adds to data, since some servers' keys are smaller than any of its own
	drift   int // how much more the sample stands for than the keys take, by chance
	keys    int

	Buckets snapshot.Buckets
}

// ForKeys is the engine's limit, for so many bytes that are not overhead.
func (f Footprint) ForKeys(free int) int {
	if f.data == 0 {
		return free
	}
	// Redis keeps a table's buckets until about an eighth of its keys are left.
	keys := free - f.buckets
	if keys < f.data/8 {
		keys = int(float64(free) * float64(f.data) / float64(f.data+f.buckets))
	}
	share := float64(keys) / float64(f.data)
	return max(keys+int(share*float64(f.padding)+min(share, 1)*float64(f.drift)), 1)
}

// OnServer is what a key of so many bytes in the engine takes on its own server.
func (f Footprint) OnServer(bytes int) float64 {
	return float64(bytes) - float64(f.padding)/float64(max(f.keys, 1))
}

// BesideKeys is the rest of the server's memory, once the keys of the snapshot's sample are counted.
func (t *Traffic) BesideKeys() int { return t.Overhead + t.Footprint.buckets - t.Footprint.drift }

// A warmKey is a key of a snapshot.
type warmKey struct {
	*snapshot.Key
	Content
}

// newWarm gives each key its size, which only the whole dump tells.
func newWarm(s *snapshot.Snapshot) (*warm, error) {
	w := &warm{Snapshot: s, byName: map[Key]*warmKey{}}
	inTables := s.InTablesPerKey()
	w.Footprint = Footprint{
		data:    int(s.Memory.Freed(s.Size)) + inTables*s.Count(),
		buckets: max(int(s.TableBytes())-inTables*s.Count(), 0),
		keys:    s.Count(),
		Buckets: s.Buckets(),
	}
	w.drift = -w.data
	for k, weight := range s.All() {
		if k.DB >= engine.Databases || len(k.Name.Name) > maxNameBytes {
			return nil, text.ReplayPastLimits.With(text.N(engine.Databases), text.Bytes(maxNameBytes))
		}
		size := int(s.Memory.Freed(k.Size)) + inTables
		head := headSize(k.Name.Name, k.Deadline != 0)
		w.drift += weight * size
		w.padding += weight * max(head-size, 0)
		stored := &warmKey{Key: k, Content: Content{Length: max(size-head, 0), Opaque: true}}
		w.keys = append(w.keys, stored)
		w.byName[k.Name] = stored
	}
	w.surplus = s.StringSurplus()
	return w, nil
}

// deadTTL is what a key gets that was dead in the dump, since a TTL of 0 is none.
const deadTTL = 1

// startAt plays the trace as though it had followed the snapshot at once. A dump's time is cut to the
// second, so a trace that starts within that second starts with the dump.
func (w *warm) startAt(start int64) {
	const second = 1000
	made := min(max(start, w.At), w.At+second)
	w.shift = start - made
	for _, k := range w.keys {
		if k.Key.Deadline != 0 {
			k.TTL = min(max(k.Key.Deadline-made, deadTTL), engine.MaxTime)
		}
	}
}

// find returns nil for a key that is not in the sample, or if there is no snapshot.
func (w *warm) find(k Key) *warmKey {
	if w == nil {
		return nil
	}
	return w.byName[k]
}

// surplusPerKey is what to add to a key that the log makes, for it to be sized as on the dump's server.
func (w *warm) surplusPerKey() int {
	if w == nil {
		return 0
	}
	return w.surplus
}

// startWarm puts the keys of the snapshot before the trace.
func (r *reader) startWarm() {
	s, t := r.snapshot, &r.feed.Traffic
	if given := r.options.Overhead; given != nil {
		t.Overhead = *given
	} else {
		t.Overhead = max(int(s.Used)-s.data-s.buckets, 0)
		r.warmUnexplained = int(s.Unexplained)
	}
	r.Warm = s.Count()
	r.warmIdle = s.HasIdle
	r.warmCounters = s.HasCounters
	if s.Header != nil {
		r.warmWarnings = dump.Warnings(*s.Header)
	}
	var start int64
	if r.log == nil {
		start = t.Steps[0].At
		s.startAt(start)
		s.refillAsDumped(t)
	} else {
		start = r.log.start
	}

	// The longest idle come first, which is how exact LRU learns their order.
	slices.SortStableFunc(s.keys, func(a, b *warmKey) int { return cmp.Compare(b.Idle, a.Idle) })
	traced := t.Steps
	t.Steps = nil
	t.Warm = []engine.Use{}
	t.UsedMemory = s.data + s.buckets + t.Overhead
	t.Footprint = s.Footprint
	for _, k := range s.keys {
		t.Add(start, Store, r.id(k.Name), k.Content)
		t.Warm = append(t.Warm, k.Use())
	}
	t.Steps = slices.Insert(traced, 0, t.Steps...)
}

// refillAsDumped is for a list of keys, which shows no sizes. A miss stores the key as the dump had it.
func (w *warm) refillAsDumped(t *Traffic) {
	for i, step := range t.Steps {
		if k := w.byName[t.Keys[step.Key]]; k != nil {
			t.Steps[i].Content = t.contentID(k.Content)
		}
	}
}
