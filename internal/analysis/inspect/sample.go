package inspect

import (
	"iter"
	"math/rand/v2"

	"keyfall/internal/redis/dump"
)

const (
	// maxSample is the most ordinary keys that a forecast runs on.
	maxSample = 300_000
	// A large key is too rare to be left to chance, since one of them may be half of the data.
	largeBytes = 64 << 10
	maxLarge   = 100_000
)

// A sampled key has all that eviction goes by.
type sampled struct {
	group    *Group
	size     dump.Size
	deadline int64
	end      int64  // the key's deadline, or that of its last field
	idle     uint32 // seconds
	counter  int16  // LFU's counter, or -1
	db       uint8
	dead     bool
}

// A sample has the large keys, and a uniform choice of the others.
type sample struct {
	large, ordinary []sampled
	offered         int // how many ordinary keys there have been
	random          *rand.Rand
}

// offer is reservoir sampling: each ordinary key has the same chance to be kept.
func (s *sample) offer(k sampled) {
	if k.size.Bytes >= largeBytes && len(s.large) < maxLarge {
		s.large = append(s.large, k)
		return
	}
	s.offered++
	if len(s.ordinary) < maxSample {
		s.ordinary = append(s.ordinary, k)
	} else if at := s.random.IntN(s.offered); at < maxSample {
		s.ordinary[at] = k
	}
}

// finish follows the groups that have been joined to others.
func (s *sample) finish() {
	for k := range s.all() {
		k.group = k.group.final()
	}
}

func (s *sample) len() int { return len(s.large) + len(s.ordinary) }

// at gives a key, and how many keys it stands for.
func (s *sample) at(i int) (k *sampled, weight float64) {
	if i < len(s.ordinary) {
		return &s.ordinary[i], float64(s.offered) / float64(len(s.ordinary))
	}
	return &s.large[i-len(s.ordinary)], 1
}

func (s *sample) all() iter.Seq2[*sampled, float64] {
	return func(yield func(*sampled, float64) bool) {
		for i := range s.len() {
			if !yield(s.at(i)) {
				return
			}
		}
	}
}

// has says whether any key passes the test.
func (s *sample) has(test func(*sampled) bool) bool {
	for k := range s.all() {
		if test(k) {
			return true
		}
	}
	return false
}
