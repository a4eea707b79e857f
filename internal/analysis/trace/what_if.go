package trace

import (
	"maps"
	"slices"
)

// WithTTLs is the traffic as it would be if some keys had another TTL. Each stored key gets it at the start,
// as from EXPIRE, and each write sets it anew. ttlOf gives 0 for a key that stays as it is.
func (t *Traffic) WithTTLs(ttlOf func(name string) int64) *Traffic {
	changed := *t
	changed.Steps = make([]Step, 0, len(t.Steps))
	changed.Contents = slices.Clone(t.Contents)
	changed.contentIDs = maps.Clone(t.contentIDs)
	changed.Warm = slices.Clone(t.Warm)
	ttls := make([]int64, len(t.Keys))
	for id, k := range t.Keys {
		ttls[id] = ttlOf(k.Name)
	}
	for i, s := range t.Steps {
		c := t.Contents[s.Content]
		isDead := i < len(t.Warm) && c.TTL == deadTTL
		if ttls[s.Key] == 0 || isDead {
			changed.Steps = append(changed.Steps, s)
			continue
		}
		if i < len(t.Warm) {
			changed.Warm[i].Idle = 0 // EXPIRE counts as a use.
		}
		c.TTL = ttls[s.Key]
		s.Content = changed.contentID(c)
		if s.Expired { // With the new TTL the key may still be there.
			s.Op = ReadOnly
		}
		changed.Steps = append(changed.Steps, s)
		if s.Op == Change && !t.Edits[s.Edit].NoAccess {
			changed.Steps = append(changed.Steps, Step{At: s.At, Key: s.Key, Content: s.Content, Op: Retime})
		}
	}
	return &changed
}
