package trace

import (
	"cmp"
	"slices"

	"keyfall/engine"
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

// A Footprint is the memory that the keys of a snapshot take.
type Footprint struct {
	data    int // the bytes that evicting all the keys gives back
	buckets int // the bytes of the tables that find the keys
	padding int // the bytes that the engine adds to data, since some servers' keys are smaller than any of its own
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
	return max(keys+int(float64(keys)*float64(f.padding)/float64(f.data)), 1)
}

// A warmKey is a key of a snapshot.
type warmKey struct {
	Key
	Content
	use      engine.Use
	typeName string
	entries  int // a stream's entries
	value    packedValue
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
	r.Warm = len(s.keys)
	r.warmWarnings = s.warnings
	r.warmUnrelated = len(s.keys) > 0 && !slices.ContainsFunc(t.Steps, func(step Step) bool {
		return step.Op != Remove && s.byName[t.Keys[step.Key]] != nil
	})
	r.warmIdle = s.hasIdle
	r.warmCounters = s.hasCounters
	start := t.Steps[0].At
	if r.log == nil {
		s.refillAsDumped(t)
	} else {
		start = r.log.start
	}

	// The longest idle come first, which is how exact LRU learns their order.
	slices.SortStableFunc(s.keys, func(a, b *warmKey) int { return cmp.Compare(b.use.Idle, a.use.Idle) })
	traced := t.Steps
	t.Steps = nil
	t.Warm = []engine.Use{}
	t.UsedMemory = s.data + s.buckets + t.Overhead
	t.Footprint = s.Footprint
	for _, k := range s.keys {
		t.Add(start, Store, r.id(k.Key), k.Content)
		t.Warm = append(t.Warm, k.use)
	}
	t.Steps = append(t.Steps, traced...)
}

// refillAsDumped is for a list of keys, which shows no sizes. A miss stores the key as the dump had it.
func (s *snapshot) refillAsDumped(t *Traffic) {
	for i, step := range t.Steps {
		if k := s.byName[t.Keys[step.Key]]; k != nil {
			t.Steps[i].Content = t.contentID(k.Content)
		}
	}
}
