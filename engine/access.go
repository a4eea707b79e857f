package engine

// What Redis remembers about the use of a key: when it was last used, and roughly how often.

// lruClock counts whole seconds, so keys used in the same second look equally old.
// Like Redis's it wraps round, and differences between two readings stay right.
func lruClock(now int64) uint32 { return uint32(now / 1000) }

// A new key's counter starts above zero, or it would be evicted before it had a chance.
const (
	lfuStart = 5
	lfuMax   = 255
)

// resetUse makes k look as a new key does.
func (c *call) resetUse(k *key) {
	k.usedAt, k.usedBy = c.now, c.command.index
	k.stamp, k.counter = lruClock(c.now), lfuStart
}

// access records one use of k. Under LFU it returns the counter as it was after decay.
func (c *call) access(k *key) (before uint8) {
	rule := c.config.Policy.Rule()
	if rule == ByCounter {
		before = c.decayed(k)
		k.counter = before
		if before < lfuMax && c.random.Int64N(c.config.lfuOdds(before)) == 0 {
			k.counter++
		}
	}
	if rule != ByChange {
		k.stamp = lruClock(c.now)
	}
	k.usedAt, k.usedBy = c.now, c.command.index
	return before
}

// lfuOdds is n in "one access in n raises the counter". The higher the counter, the longer the
// odds, which is how 8 bits can tell a hundred accesses from a million.
func (c *Config) lfuOdds(counter uint8) int64 {
	return max(int64(counter)-lfuStart, 0)*int64(c.LFULogFactor) + 1
}

// decayed is k's counter less one for each lfu-decay-time minutes since its last use.
func (e *Engine) decayed(k *key) uint8 {
	if e.config.LFUDecayTime == 0 {
		return k.counter
	}
	const minute = 60_000
	periods := (e.now/minute - k.usedAt/minute) / int64(e.config.LFUDecayTime)
	return uint8(max(int64(k.counter)-periods, 0))
}

// idle is what OBJECT IDLETIME replies, in seconds.
func (e *Engine) idle(k *key) int64 { return int64(lruClock(e.now) - k.stamp) }
