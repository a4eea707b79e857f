package engine

// Redis has 24 bits in each key for its use. LFU fills them with 16 bits of its clock and the
// 8 of the counter. Every other policy fills them with the LRU clock. A switch of policy converts
// nothing, so the new policy misreads each key until a use writes the bits again.

const (
	lruClockMax = 1<<24 - 1
	lfuClockMax = 1<<16 - 1
)

// misread says whether the rule would take k's bits for what they are not.
func (k *key) misread(rule Rule) bool {
	if rule == ByCounter {
		return !k.counted
	}
	return k.counted && (rule == ByIdleTime || rule == ByChange)
}

// stampAsCounter is what LFU makes of an LRU stamp. The minutes are nearly always thousands,
// so the counter decays to 0.
func (k *key) stampAsCounter(now int64) (counter uint8, minutes uint32) {
	return uint8(k.stamp), elapsed(k.stamp>>8, lfuClock(now), lfuClockMax)
}

// counterAsIdle is the seconds that LRU makes of an LFU counter: anything up to 194 days.
func (k *key) counterAsIdle(now int64) uint32 {
	return elapsed(k.stamp<<8|uint32(k.counter), lruClock(now), lruClockMax)
}

// elapsed is the time between two readings of a clock that wraps round after most. Like Redis,
// it counts one too few across the wrap.
func elapsed(then, now, most uint32) uint32 {
	then = then & most
	now = now & most
	if now >= then {
		return now - then
	}
	return most - then + now
}

// reportSwitch counts the keys that a change from the old policy leaves to be misread.
func (e *Engine) reportSwitch(old Policy) {
	counts := e.config.Policy.Rule() == ByCounter
	if e.listener == nil || counts == (old.Rule() == ByCounter) {
		return
	}
	event := PolicySwitched{Old: old, New: e.config.Policy}
	for i := range e.dbs {
		for k := range e.dbs[i].keys.all() {
			if k.counted != counts {
				event.Keys++
			}
		}
	}
	if event.Keys > 0 {
		e.listener(event)
	}
}
