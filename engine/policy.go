package engine

// Policy is a value of maxmemory-policy.
type Policy int

// The ten policies, in the order in which Redis lists them.
const (
	VolatileLRU Policy = iota
	VolatileLFU
	VolatileRandom
	VolatileTTL
	VolatileLRM
	AllKeysLRU
	AllKeysLFU
	AllKeysRandom
	AllKeysLRM
	NoEviction
)

// Rule is how a policy chooses among the keys that it may evict.
type Rule int

// The rules.
const (
	Never      Rule = iota // noeviction
	ByIdleTime             // LRU: the longest since it was used
	ByChange               // LRM: the longest since it was changed
	ByCounter              // LFU: the lowest counter
	ByDeadline             // the soonest to expire
	ByChance
)

var policies = [...]struct {
	name     string
	rule     Rule
	volatile bool
}{
	VolatileLRU:    {"volatile-lru", ByIdleTime, true},
	VolatileLFU:    {"volatile-lfu", ByCounter, true},
	VolatileRandom: {"volatile-random", ByChance, true},
	VolatileTTL:    {"volatile-ttl", ByDeadline, true},
	VolatileLRM:    {"volatile-lrm", ByChange, true},
	AllKeysLRU:     {"allkeys-lru", ByIdleTime, false},
	AllKeysLFU:     {"allkeys-lfu", ByCounter, false},
	AllKeysRandom:  {"allkeys-random", ByChance, false},
	AllKeysLRM:     {"allkeys-lrm", ByChange, false},
	NoEviction:     {"noeviction", Never, false},
}

// Policies lists all ten.
func Policies() []Policy {
	all := make([]Policy, len(policies))
	for i := range all {
		all[i] = Policy(i)
	}
	return all
}

// String is the policy's name in Redis.
func (p Policy) String() string { return policies[p].name }

// Rule says how the policy chooses.
func (p Policy) Rule() Rule { return policies[p].rule }

// Volatile says whether the policy spares the keys that have no TTL.
func (p Policy) Volatile() bool { return policies[p].volatile }
