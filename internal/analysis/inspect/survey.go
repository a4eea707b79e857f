package inspect

import (
	"cmp"
	"slices"

	"keyfall/internal/analysis/snapshot"
	"keyfall/internal/redis/dump"
	"keyfall/internal/text/jsonbytes"
)

const maxBiggest = 10

// A BigKey is one of the biggest keys.
type BigKey struct {
	Key   jsonbytes.Text `json:"key"`
	DB    int            `json:"db"`
	Type  string         `json:"type"`
	Bytes int64          `json:"bytes"`
	// DeleteCost is in microseconds, by keyfall's model. It is nil for a type that has no price.
	DeleteCost *int64 `json:"delete_cost_us"`

	size    dump.Size
	freeing snapshot.Freeing
}

// A survey sees every key, where a sample would miss some. The sizes are settled only at the end, since
// they depend on the whole dump.
type survey struct {
	noTTL, dead, fieldTTL int
	withTTL               dump.Size
	biggest               []BigKey
	expiry                timeline
}

func (s *survey) add(now int64, name []byte, k *snapshot.Key) {
	if k.Deadline != 0 {
		s.withTTL.Add(&k.Size)
	} else if k.End != 0 {
		s.fieldTTL++
	}
	switch {
	case k.End == 0:
		s.noTTL++
	case k.IsDead(now):
		s.dead++
	default:
		s.expiry.add(k.End-now, &k.Size)
	}
	s.rank(name, k)
}

// rank keeps the biggest keys in order.
func (s *survey) rank(name []byte, k *snapshot.Key) {
	n := len(s.biggest)
	bytes := k.Size.Bytes - k.Size.Unreported
	if n == maxBiggest && bytes <= s.biggest[n-1].Bytes {
		return
	}
	at, _ := slices.BinarySearchFunc(s.biggest, bytes-1, func(b BigKey, bytes int64) int { return cmp.Compare(bytes, b.Bytes) })
	big := BigKey{Key: jsonbytes.Text(name), DB: k.DB, Type: k.Type, Bytes: bytes, size: k.Size, freeing: k.Freeing}
	if k.Freeing.Known {
		big.DeleteCost = new(k.Freeing.Cost.Microseconds())
	}
	s.biggest = slices.Insert(s.biggest, at, big)[:min(n+1, maxBiggest)]
}

// describeKeys fills in the part of the report that is about the keys as they are stored.
func (s *study) describeKeys() {
	keys, memory := s.keys, s.keys.Memory
	s.hasKeys = true
	s.header = keys.Header
	s.At = keys.At
	s.origin = keys.At
	s.used = keys.Used
	if keys.Header == nil || keys.Header.UsedMem != 0 {
		s.UsedMemory = keys.Used
	}
	s.NotData = keys.NotData
	s.Unexplained = keys.Unexplained
	s.Keys = keys.Count()
	s.Bytes = memory.Usage(keys.Size)
	s.NoTTL = s.survey.noTTL
	s.Dead = s.survey.dead
	s.FieldTTL = s.survey.fieldTTL
	s.withTTLBytes = memory.Freed(s.survey.withTTL)
	s.Biggest = append([]BigKey{}, s.survey.biggest...)
	for i := range s.Biggest {
		s.Biggest[i].Bytes = memory.Usage(s.Biggest[i].size)
	}
	slices.SortStableFunc(s.Biggest, func(a, b BigKey) int { return cmp.Compare(b.Bytes, a.Bytes) })
	s.Expiry = s.survey.expiry.spans(memory)
	s.dumpMasses = s.survey.expiry.massExpiries(keys)
	s.masses = s.storedMasses(nil)
}
