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
