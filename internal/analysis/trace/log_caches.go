package trace

import (
	"slices"
	"strings"

	"keyfall/internal/analysis/groups"
)

// A replay misses keys that the real server had, and the log cannot show what the application would
// have done then. But it shows what the application does when it misses another key of the same group.
// A cache stores the key again. A missed session is gone.

// afterReads counts what follows the reads of one group.
type afterReads struct {
	misses, refills int
	hits, rewrites  int
	// repeats are the hits after which a value of the same size is stored with a TTL. They were misses on a server
	// that had evicted the key, which a log does not show.
	repeats int
	ttls    TTLs // those of the refills
}

// isCache says that misses are followed by a write of that key. Many misses may be for things that do not exist.
func (h *afterReads) isCache(g *groups.Group) bool {
	const several = 3
	return !h.isSession(g) && (h.refills > 0 && h.refills >= min(h.misses, several) || h.repeats >= several)
}

// isSession goes by the name, or by a write after every read, since a new session is missed and then written too.
func (h *afterReads) isSession(g *groups.Group) bool {
	return strings.Contains(strings.ToLower(g.Pattern), "sess") || 10*h.rewrites > 9*h.hits
}

// followers gives, for each step, the next step of the same key if that comes within the refillWindow, or else 0.
func (t *Traffic) followers() []int32 {
	next := make([]int32, len(t.Steps))
	later := make([]int32, len(t.Keys))
	for i, s := range slices.Backward(t.Steps) {
		if j := later[s.Key]; j != 0 && t.Steps[j].At-s.At <= refillWindow {
			next[i] = j
		}
		later[s.Key] = int32(i)
	}
	return next
}

// refillOf gives the steps that store a key after read i, and what they store. It gives none if no refill follows.
func (t *Traffic) refillOf(i int, next []int32) (steps []int32, stored Content) {
	write := next[i]
	if write == 0 || !t.makesWhole(t.Steps[write]) {
		return nil, stored
	}
	stored = t.Contents[t.Steps[write].Content]
	if expire := next[write]; expire != 0 && t.Steps[expire].Op == Retime {
		stored.TTL = t.Contents[t.Steps[expire].Content].TTL
		return []int32{write, expire}, stored
	}
	return []int32{write}, stored
}

func (t *Traffic) afterReads(next []int32) map[*groups.Group]*afterReads {
	byGroup := map[*groups.Group]*afterReads{}
	for _, g := range t.Groups {
		if byGroup[g] == nil {
			byGroup[g] = new(afterReads)
		}
	}
	for i, s := range t.Steps {
		h := byGroup[t.Groups[s.Key]]
		weight := t.Weight(s.Key)
		switch {
		case s.Op == ReadAbsent || s.Probe:
			h.misses += weight
			if steps, stored := t.refillOf(i, next); steps != nil {
				h.refills += weight
				h.ttls.Add(stored.TTL)
			}
		case s.Op.Reads():
			h.hits += weight
			if next[i] != 0 && t.Steps[next[i]].Op.WritesValue() {
				h.rewrites += weight
			}
			if steps, stored := t.refillOf(i, next); steps != nil && stored.TTL > 0 && isAboutAsLong(stored, t.Contents[s.Content]) {
				h.repeats += weight
				h.ttls.Add(stored.TTL)
			}
		}
	}
	return byGroup
}

func isAboutAsLong(a, b Content) bool {
	const slack = 48 // A dump and a log size the same value a little differently.
	return max(a.Length-b.Length, b.Length-a.Length) <= slack
}

// refillOnlyCaches lets a miss store its key only in the groups that are caches.
func (t *Traffic) refillOnlyCaches(next []int32) {
	usualTTL := map[*groups.Group]int64{}
	t.Caches = map[*groups.Group]bool{}
	for g, h := range t.afterReads(next) {
		if h.isCache(g) {
			usualTTL[g] = h.ttls.Usual()
			t.Caches[g] = true
		} else if h.misses > 0 || h.isSession(g) {
			t.Caches[g] = false
		}
	}
	written := make([]bool, len(t.Keys))
	dumped := make([]bool, len(t.Keys))
	for _, s := range t.Steps[:len(t.Warm)] {
		dumped[s.Key] = true
	}
	dropped := make([]bool, len(t.Steps))
	for i := len(t.Warm); i < len(t.Steps); i++ {
		s := &t.Steps[i]
		g := t.Groups[s.Key]
		switch {
		case s.Op == Read && !dumped[s.Key] && !written[s.Key]: // A command that keyfall lacks has made the key.
			written[s.Key] = true
		case s.Op == Read && !t.Caches[g]:
			s.Op = ReadOnly
		case s.Op == Read && !written[s.Key]: // The dump has only what was left of the key's TTL.
			refill := t.Contents[s.Content]
			refill.TTL = usualTTL[g]
			s.Content = t.contentID(refill)
		case s.Expired && t.Caches[g]: // A cache that has refilled the key at another time may still have it.
			if steps, stored := t.refillOf(i, next); steps != nil {
				*s = Step{At: s.At, Key: s.Key, Content: t.contentID(stored), Op: Read}
				for _, step := range steps {
					dropped[step] = true
				}
			}
		case s.Op.WritesValue() || s.Op == Retime:
			written[s.Key] = true
		}
	}
	kept := t.Steps[:0]
	for i, s := range t.Steps {
		if !dropped[i] {
			kept = append(kept, s)
		}
	}
	t.Steps = kept
}
