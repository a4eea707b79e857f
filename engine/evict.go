package engine

import "math"

// eviction is what Redis keeps from one eviction to the next.
type eviction struct {
	pool   pool
	round  int64 // the count of evictions, to tell new pool entries from old ones
	nextDB int   // The random policies take the databases in turn.
	sample []*key
}

func (e *Engine) overLimit() bool {
	return e.config.MaxMemory != 0 && uint64(e.used) > e.config.MaxMemory
}

// makeRoom evicts until memory is within maxmemory, and says whether it got there. It runs
// before every command and not after, so a write can overshoot and the next command pays.
func (e *Engine) makeRoom() bool {
	if !e.overLimit() || e.role != primary {
		return true
	}
	// An eviction is itself news for replicas and subscribers. Redis leaves what that adds to the
	// buffers for the next command, or it might never end.
	blocks := e.bufferBlocks()
	stillOver := func() bool { return uint64(e.used-e.bufferBlocks()+blocks) > e.config.MaxMemory }
	e.beginBlock(EvictionTask)
	for stillOver() {
		if !e.evictOne() {
			break
		}
		e.cutLongEviction()
	}
	e.endBlock(e.now)
	e.used -= e.dumpSizes.tables.EndEviction()
	return !stillOver()
}

func (e *Engine) evictOne() bool {
	if !e.canEvict() {
		return false
	}
	e.markEviction()
	report := e.beginEviction()
	var db *database
	var victim *key
	if e.config.Policy.Rule() == ByChance {
		db, victim = e.drawVictim()
	} else {
		db, victim = e.chooseVictim(report)
	}
	e.compareWithExact(report, victim)
	e.stats.Evicted++
	e.payForDeletion()
	e.remove(db, victim, Removed{Cause: Evicted, Eviction: report})
	return true
}

// chooseVictim stands in for a search of all keys, which would be too slow: sample a few, offer
// them to the pool, and take the best that the pool has.
func (e *Engine) chooseVictim(report *Eviction) (*database, *key) {
	pool := &e.eviction.pool
	rule := e.config.Policy.Rule()
	e.eviction.round++
	for {
		for i := range e.dbs {
			db := &e.dbs[i]
			if e.evictable(db).len == 0 {
				continue
			}
			e.eviction.sample = e.evictable(db).sample(e.config.Samples, e.random, e.eviction.sample)
			e.addToPart(SamplePart, len(e.eviction.sample), times(len(e.eviction.sample), perKeySampled))
			for _, k := range e.eviction.sample {
				entry := e.newPoolEntry(rule, db, k)
				pool.offer(entry)
				e.reportSample(report, entry)
			}
		}
		e.reportPool(report)
		// The pool holds names, not keys, and some of them may have been deleted since.
		for pool.len > 0 {
			best := pool.takeBest()
			db := &e.dbs[best.db]
			if victim := e.evictable(db).find(best.name, best.hash); victim != nil {
				e.reportChoice(report, best, victim)
				return db, victim
			}
		}
	}
}

// drawVictim serves the random policies, which use neither a sample nor the pool.
func (e *Engine) drawVictim() (*database, *key) {
	for {
		e.eviction.nextDB = (e.eviction.nextDB + 1) % Databases
		if db := &e.dbs[e.eviction.nextDB]; e.evictable(db).len > 0 {
			return db, e.evictable(db).pick(e.random)
		}
	}
}

// score says how good a victim k would be. The highest goes first.
func (e *Engine) score(rule Rule, k *key) int64 {
	switch rule {
	case ByCounter:
		return lfuMax - int64(e.decayed(k))
	case ByDeadline:
		return math.MaxInt64 - k.deadline
	default:
		return e.idle(k) * 1000
	}
}

// evictable is the table that the policy takes its victims from.
func (e *Engine) evictable(db *database) *table {
	if e.config.Policy.Volatile() {
		return &db.volatile
	}
	return &db.keys
}

func (e *Engine) canEvict() bool {
	if e.config.Policy == NoEviction {
		return false
	}
	for i := range e.dbs {
		if e.evictable(&e.dbs[i]).len > 0 {
			return true
		}
	}
	return false
}
