package lab

import (
	"math"

	"keyfall/internal/analysis/trace"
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
	counts
	rank       rankFunc
	weights    []int32 // the size of the key at each step
	free       int     // bytes
	sizes      []int32 // the size of each key, or 0 if the key is not there
	byRank     queue
	byDeadline queue
}

func newReference(t *trace.Traffic, weights []int32, rank rankFunc, size cacheSize) *reference {
	n := len(t.Keys)
	return &reference{
		Traffic:    t,
		rank:       rank,
		weights:    weights,
		free:       size.bytes,
		sizes:      make([]int32, n),
		byRank:     newQueue(n),
		byDeadline: newQueue(n),
	}
}

func (r *reference) run(b *bench) (counts, error) {
	start := r.CountsFrom()
	for i, s := range r.Steps {
		if err := b.progress.Step(i); err != nil {
			return counts{}, err
		}
		if i == len(r.Warm) {
			r.makeRoom(0)
			r.AtStart = r.Evictions
		}
		if i == start {
			r.counts = counts{}
		}
		for r.byDeadline.Len() > 0 && r.byDeadline.entries[0].rank < s.At {
			r.drop(r.byDeadline.entries[0].key)
			r.Expired++
		}
		if s.Op == trace.ReadAbsent {
			r.drop(s.Key)
		}
		there := r.holds(s.Key)
		if s.Op.Reads() {
			r.count(there)
		}
		c := r.Contents[s.Content]
		whole := trace.Holding{Size: int(r.weights[i]), Deadline: c.Deadline(s.At)}
		switch {
		case i < len(r.Warm): // All keys of a snapshot are there before any is evicted.
			r.put(i, s.Key, whole)
		case s.Op.Reads() && there:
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
	return r.counts, nil
}

func (r *reference) holds(key int32) bool { return r.sizes[key] > 0 }

func (r *reference) held(key int32) trace.Holding {
	return trace.Holding{Size: int(r.sizes[key]), Deadline: r.byDeadline.rank(key)}
}

func (r *reference) change(i int, s trace.Step) {
	e := r.Edits[s.Edit]
	had := r.held(e.Source)
	next := r.Edited(s, had)
	switch {
	case next.Size == 0:
	case e.NoAccess && next.Size <= had.Size:
		r.free += had.Size - next.Size
		r.sizes[s.Key] = int32(next.Size)
	case e.Moves:
		r.drop(e.Source)
		r.store(i, s.Key, next)
	default:
		r.store(i, s.Key, next)
	}
}

func (r *reference) store(i int, key int32, h trace.Holding) {
	r.drop(key)
	if !r.makeRoom(h.Size) {
		r.Evictions++ // A key larger than the cache is its own victim, as in Redis.
		return
	}
	r.put(i, key, h)
}

// makeRoom evicts until so many bytes are free, and says whether they are.
func (r *reference) makeRoom(bytes int) bool {
	for r.free < bytes && r.byRank.Len() > 0 {
		r.Evictions++
		r.drop(r.byRank.entries[0].key)
	}
	return r.free >= bytes
}

func (r *reference) put(i int, key int32, h trace.Holding) {
	r.sizes[key] = int32(h.Size)
	r.free -= h.Size
	if h.Deadline != 0 {
		r.byDeadline.set(key, h.Deadline)
	}
	r.byRank.set(key, r.rank(i, h.Deadline))
}

func (r *reference) drop(key int32) {
	r.free += int(r.sizes[key])
	r.sizes[key] = 0
	r.byRank.remove(key)
	r.byDeadline.remove(key)
}
