package engine

// What Redis remembers about the use of a key: when it was last used or, under LFU, roughly how
// often. It has room for only one of the two. shared_bits.go has what follows from that.

// lruClock counts whole seconds, so keys used in the same second look equally old.
func lruClock(now int64) uint32 { return uint32(now / 1000) }

// lfuClock counts whole minutes, so a counter decays when the minute changes, however busy its key.
func lfuClock(now int64) uint32 { return uint32(now / 60_000) }

// A new key's counter starts above zero, or it would be evicted before it had a chance.
const (
	lfuStart = 5
	lfuMax   = 255
)

func (k *key) setStamp(now int64) {
	k.counted = false
	k.stamp = lruClock(now)
}

func (k *key) setCounter(now int64, counter uint8) {
	k.counted = true
	k.stamp = lfuClock(now)
	k.counter = counter
}

// resetUse makes k look as a new key does.
func (c *call) resetUse(k *key) {
	k.usedAt = c.now
	k.usedBy = c.command.index
	if c.config.Policy.Rule() == ByCounter {
		k.setCounter(c.now, lfuStart)
	} else {
		k.setStamp(c.now)
	}
}

// access records one use of k. Under LFU it returns the counter as it was after decay.
func (c *call) access(k *key) (before uint8) {
	switch c.config.Policy.Rule() {
	case ByCounter:
		before = c.decayed(k)
		k.setCounter(c.now, before)
		if before < lfuMax && c.random.Int64N(c.config.lfuOdds(before)) == 0 {
			k.counter++
		}
	case ByChange: // Only a change counts under LRM.
	default:
		k.setStamp(c.now)
	}
	k.usedAt = c.now
	k.usedBy = c.command.index
	return before
}

// lfuOdds is n in "one access in n raises the counter". The higher the counter, the longer the
// odds, which is how 8 bits can tell a hundred accesses from a million.
func (c *Config) lfuOdds(counter uint8) int64 {
	return max(int64(counter)-lfuStart, 0)*int64(c.LFULogFactor) + 1
}

// decayed is what OBJECT FREQ replies: k's counter less one for each lfu-decay-time minutes
// since its last use.
func (e *Engine) decayed(k *key) uint8 {
	counter := k.counter
	minutes := lfuClock(e.now) - k.stamp
	if !k.counted {
		counter, minutes = k.stampAsCounter(e.now)
	}
	if e.config.LFUDecayTime == 0 {
		return counter
	}
	return uint8(max(int64(counter)-int64(minutes)/int64(e.config.LFUDecayTime), 0))
}

// idle is what OBJECT IDLETIME replies, in seconds.
func (e *Engine) idle(k *key) int64 {
	if k.counted {
		return int64(k.counterAsIdle(e.now))
	}
	return int64(lruClock(e.now) - k.stamp)
}
