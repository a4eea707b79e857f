package lab

import (
	"math"

	"keyfall/internal/analysis/replay"
	"keyfall/internal/analysis/trace"
	"keyfall/internal/host/work"
)

// The two caches that Redis's policies are measured against. Neither is in Redis.
const (
	exactLRU = "exact-lru"
	optimal  = "optimal"
)

// A rankFunc ranks a key after step i. The lowest rank is evicted first.
type rankFunc func(i int, deadline int64) int64

func byLastUse(i int, _ int64) int64 { return int64(i) }

// byNextRead is Belady's rule: the key that is read furthest in the future goes first. A key that
// will be overwritten, deleted or dead before its next read ranks lowest.
func byNextRead(t *trace.Traffic) rankFunc {
	const never = math.MaxInt32
	nextRead := make([]int32, len(t.Steps))
	retimed := make([]bool, len(t.Steps))
	type future struct {
		read    int32
		retimed bool
	}
	ahead := make([]future, len(t.Keys))
	for i := range ahead {
		ahead[i].read = never
	}
	for i := len(t.Steps) - 1; i >= 0; i-- {
		s := t.Steps[i]
		f := &ahead[s.Key]
		nextRead[i] = f.read
		retimed[i] = f.retimed
		switch s.Op {
		case trace.Read, trace.ReadOnly:
			*f = future{read: int32(i)}
		case trace.Touch:
		case trace.Retime:
			f.retimed = true
		case trace.Change:
			switch e := t.Edits[s.Edit]; {
			case e.Source != s.Key: // The value will be read under its new name.
				ahead[e.Source].read = min(ahead[e.Source].read, f.read)
				*f = future{read: never}
			case e.Creates:
				*f = future{read: never}
			}
		default:
			*f = future{read: never}
		}
	}
	return func(i int, deadline int64) int64 {
		if next := nextRead[i]; next != never && (deadline == 0 || retimed[i] || t.Steps[next].At <= deadline) {
			return -int64(next)
		}
		return -never
	}
}

// A reference is a cache that sees all its keys at once, stores every key that it is given, and
// frees a dead key on the instant.
type reference struct {
	*trace.Traffic
	replay.Counts
	rank       rankFunc
	stepSizes  []int // the size of the key at each step
	free       int   // bytes
	sizes      []int // the size of each key, or 0 if the key is not there
	byRank     queue
	byDeadline queue
}

func newReference(t *trace.Traffic, stepSizes []int, rank rankFunc, size cacheSize) *reference {
	n := len(t.Keys)
	return &reference{
		Traffic:    t,
		rank:       rank,
		stepSizes:  stepSizes,
		free:       size.bytes,
		sizes:      make([]int, n),
		byRank:     newQueue(n),
		byDeadline: newQueue(n),
	}
}

func (r *reference) run(progress *work.Counter) (replay.Counts, error) {
	start := r.CountsFrom()
	for i, s := range r.Steps {
		if err := progress.Step(i); err != nil {
			return replay.Counts{}, err
		}
		if i == len(r.Warm) {
			r.makeRoom(0)
			r.AtStart = r.Evictions
		}
		if i == start {
			r.Counts = replay.Counts{}
		}
		for r.byDeadline.Len() > 0 && r.byDeadline.entries[0].rank < s.At {
			r.Expired += r.Weight(r.byDeadline.entries[0].key)
			r.drop(r.byDeadline.entries[0].key)
		}
		if s.Op == trace.ReadAbsent {
			r.drop(s.Key)
		}
		there := r.holds(s.Key)
		if s.Op.Reads() {
			r.Read(there, r.Weight(s.Key))
		}
		c := r.Contents[s.Content]
		whole := trace.Holding{Size: r.stepSizes[i], Deadline: c.Deadline(s.At)}
		switch {
		case i < len(r.Warm): // All keys of a snapshot are there before any is evicted.
			r.put(i, s.Key, whole)
		case there && (s.Op.Reads() || s.Op == trace.Touch):
			r.byRank.set(s.Key, r.rank(i, r.byDeadline.rank(s.Key)))
		case s.Op == trace.Retime && there && c.Opaque: // The cache may have only a part of the value.
			valueBytes := r.held(s.Key).ValueBytes(r.Keys[s.Key].Name)
			r.store(i, s.Key, r.HoldingOf(s.Key, valueBytes, whole.Deadline))
		case s.Op == trace.Read, s.Op == trace.Store, s.Op == trace.Retime && there:
			r.store(i, s.Key, whole)
		case s.Op == trace.Change:
			r.change(i, s)
		case s.Op == trace.Remove:
			r.drop(s.Key)
		}
	}
	return r.Counts, nil
}

func (r *reference) holds(key int32) bool { return r.sizes[key] > 0 }

func (r *reference) held(key int32) trace.Holding {
	return trace.Holding{Size: r.sizes[key], Deadline: r.byDeadline.rank(key)}
}

func (r *reference) change(i int, s trace.Step) {
	e := r.Edits[s.Edit]
	had := r.held(e.Source)
	next := r.Edited(s, had)
	switch {
	case next.Size == 0:
	case e.NoAccess && next.Size <= had.Size:
		r.free += r.Weight(s.Key) * (had.Size - next.Size)
		r.sizes[s.Key] = next.Size
	case e.Moves:
		r.drop(e.Source)
		r.store(i, s.Key, next)
	default:
		r.store(i, s.Key, next)
	}
}

func (r *reference) store(i int, key int32, h trace.Holding) {
	r.drop(key)
	if !r.makeRoom(r.Weight(key) * h.Size) {
		r.Evictions += r.Weight(key) // A key larger than the cache is its own victim, as in Redis.
		return
	}
	r.put(i, key, h)
}

// makeRoom evicts until so many bytes are free, and says whether they are.
func (r *reference) makeRoom(bytes int) bool {
	for r.free < bytes && r.byRank.Len() > 0 {
		r.Evictions += r.Weight(r.byRank.entries[0].key)
		r.drop(r.byRank.entries[0].key)
	}
	return r.free >= bytes
}

func (r *reference) put(i int, key int32, h trace.Holding) {
	r.sizes[key] = h.Size
	r.free -= r.Weight(key) * h.Size
	if h.Deadline != 0 {
		r.byDeadline.set(key, h.Deadline)
	}
	r.byRank.set(key, r.rank(i, h.Deadline))
}

func (r *reference) drop(key int32) {
	r.free += r.Weight(key) * r.sizes[key]
	r.sizes[key] = 0
	r.byRank.remove(key)
	r.byDeadline.remove(key)
}
