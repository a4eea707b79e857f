package snapshot

import (
	"slices"

	"keyfall/engine"
)

// Freeing is what it would cost Redis to delete a key, by keyfall's model.
type Freeing struct {
	Cost   engine.Cost
	Known  bool // Nothing is known of how an array or a module's value is freed.
	Lazily bool // UNLINK would leave the work to a second thread.
}

var pricedTypes = []string{"string", "hash", "list", "set", "zset", "stream"}

func freeingOf(s engine.Shape) Freeing {
	if !slices.Contains(pricedTypes, s.Type) {
		return Freeing{}
	}
	return Freeing{Cost: s.CostToDelete(), Known: true, Lazily: s.CanBeFreedLazily()}
}

// withPending adds a stream's entries that nobody has acknowledged. Each is freed on its own, as a set's member is.
func (f Freeing) withPending(entries int64) Freeing {
	if entries == 0 {
		return f
	}
	members := freeingOf(engine.Shape{Type: "set", Len: int(entries), Large: true})
	f.Cost += members.Cost
	f.Lazily = f.Lazily || members.Lazily
	return f
}
