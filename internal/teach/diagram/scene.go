package diagram

import (
	"slices"
	"time"

	"keyfall/engine"
	"keyfall/internal/text/styled"
)

// Scene is what the rest of the screen shows at one step of a picture.
type Scene struct {
	Past   *Snapshot     // the keys and the memory at that step; nil for the present
	Marked []MarkedKey   // the keys for the key panel to light up, and to scroll to the first of
	Hold   time.Duration // how long the step stays when it is played; 0 for the usual time
}

// MarkedKey is a key that a step is about.
type MarkedKey struct {
	DB   int
	Key  string
	Mark Mark
}

// A Mark is a sign with a colour. Each has one meaning in every picture and panel.
type Mark int

// The marks, by what each says of a key.
const (
	Looked  Mark = iota // Redis is looking at the key now: it is sampled, walked over or read
	Pooled              // the key waits in the eviction pool
	Leaving             // the key is being deleted or evicted
	Dead                // the key's TTL has run out, and it is still in memory
	Best                // an exact policy would have taken the key
	Picked              // the learner has picked the key in the key panel
)

var signs = [...]styled.Span{
	Looked:  {Text: "▲", Role: styled.Current},
	Pooled:  {Text: "•", Role: styled.Pool},
	Leaving: {Text: "x", Role: styled.Bad},
	Dead:    {Text: "o", Role: styled.Dead},
	Best:    {Text: "?", Role: styled.Strong},
	Picked:  {Text: "*", Role: styled.Code},
}

// Sign is the mark's character, which is one column wide, in the mark's colour.
func (m Mark) Sign() styled.Span { return signs[m] }

// SnapshotKeys is about the most keys that a Snapshot holds.
const SnapshotKeys = 200

// Snapshot is one database at a moment, with the server's state.
type Snapshot struct {
	engine.State
	DB     int
	Census engine.Census
	// Keys are in no order. Of a large database they are a fair sample, and the keys that were named.
	Keys []engine.KeyInfo
}

// TakeSnapshot looks at the engine, which may be in the middle of raising an event. The snapshot has
// the named keys, however large the database is.
func TakeSnapshot(e *engine.Engine, db int, named ...string) *Snapshot {
	s := &Snapshot{State: e.State(), DB: db, Census: e.Census(db), Keys: e.Survey(db, SnapshotKeys)}
	if len(s.Keys) == s.Census.Keys {
		return s
	}
	for _, name := range named {
		key, stored := e.Inspect(db, name)
		if stored && !slices.ContainsFunc(s.Keys, func(k engine.KeyInfo) bool { return k.Name == name }) {
			s.Keys = append(s.Keys, key)
		}
	}
	return s
}

// Before is the snapshot as it was before some keys were removed.
func (s *Snapshot) Before(removed ...engine.Removed) *Snapshot {
	past := *s
	past.Keys = slices.Clip(s.Keys)
	for _, r := range removed {
		past.Used += r.Last.Size
		past.State.Keys++
		if r.DB != s.DB {
			continue
		}
		past.Keys = append(past.Keys, r.Last)
		past.Census.Keys++
		if r.Last.Deadline != 0 {
			past.Census.WithTTL++
		}
		if r.Last.Dead {
			past.Census.Dead++
		}
	}
	return &past
}
