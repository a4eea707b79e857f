package keylist

import (
	"cmp"
	"slices"
	"strings"

	"keyfall/engine"
)

// An Order is a way to list keys.
type Order int

// The orders.
const (
	Auto     Order = iota // ByPolicy when memory is short, and else ByTTL
	ByName                // byte by byte
	BySize                // the biggest first
	ByTTL                 // the soonest deadline first, then the keys with no TTL, oldest first
	ByPolicy              // the best victim first
)

var orderNames = [...]string{Auto: "auto", ByName: "name", BySize: "size", ByTTL: "ttl", ByPolicy: "policy"}

// OrderNamed takes a name in any letter case.
func OrderNamed(name string) (Order, bool) {
	at := slices.Index(orderNames[:], strings.ToLower(name))
	return Order(at), at >= 0
}

func (o Order) String() string { return orderNames[o] }

// Next goes round all the orders.
func (o Order) Next() Order { return (o + 1) % Order(len(orderNames)) }

// In is what the order comes to on a server. It is never Auto, nor ByPolicy if the policy ranks no keys.
func (o Order) In(s engine.State) Order {
	rule := s.Config.Policy.Rule()
	limit := s.Config.MaxMemory
	short := limit > 0 && (uint64(s.Used) >= limit-limit/4 || s.Stats.Evicted > 0)
	switch {
	case o != Auto && o != ByPolicy:
		return o
	case rule == engine.Never || rule == engine.ByChance || o == Auto && !short:
		return ByTTL
	}
	return ByPolicy
}

// Sort puts keys in the order.
func (o Order) Sort(keys []engine.KeyInfo, s engine.State) {
	o, policy := o.In(s), s.Config.Policy
	slices.SortFunc(keys, func(a, b engine.KeyInfo) int {
		var by int
		switch {
		case o == ByName:
			by = strings.Compare(a.Name, b.Name)
		case o == BySize:
			by = cmp.Compare(b.Size, a.Size)
		case o == ByTTL || policy.Rule() == engine.ByDeadline:
			by = cmp.Or(timedFirst(a, b), cmp.Compare(a.Deadline, b.Deadline))
		case policy.Volatile() && timedFirst(a, b) != 0:
			by = timedFirst(a, b)
		case policy.Rule() == engine.ByCounter:
			by = cmp.Compare(a.Counter, b.Counter)
		default:
			by = cmp.Compare(b.Idle, a.Idle)
		}
		return cmp.Or(by, cmp.Compare(a.Serial, b.Serial))
	})
}

// timedFirst puts a key with a TTL before a key without.
func timedFirst(a, b engine.KeyInfo) int { return cmp.Compare(min(b.Deadline, 1), min(a.Deadline, 1)) }
