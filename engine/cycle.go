package engine

// Periodic deletion. Lazy deletion alone would keep a dead key for ever if nobody asked for it,
// so hz times a second Redis walks a little further through the keys that have a TTL.

const (
	bucketsPerKey  = 20
	roundsPerCheck = 16 // Redis looks at the time once in so many rounds.
)

// expiry is what the periodic cycle keeps from one tick to the next.
type expiry struct {
	next    int64 // when the next cycle is due
	nextDB  int
	fieldDB int // the database whose turn it is with the reaper of hash fields

	nextBlock  int64 // the first tick that has no block yet; see turns.go
	unfinished tally // the start of the block of the next tick

	seen, dead []*key // scratch space for one round
}

func (c *Config) period() int64 { return int64(1000 / c.Hz) }

// roundKeys is how many keys a round sets out to look at.
func (c *Config) roundKeys() int { return 20 + 5*(c.Effort-1) }

// toleratedDead is the percentage of dead keys in a round at which the cycle is content.
func (c *Config) toleratedDead() int { return 10 - (c.Effort - 1) }

// budget is how many keys a cycle may delete. Redis allows a share of the tick in CPU time, and
// a deletion takes about a microsecond.
func (c *Config) budget() int { return 1_000_000 / c.Hz * (25 + 2*(c.Effort-1)) / 100 }

// cycle runs one tick's rounds, in each database that has keys with a TTL. It reports the
// databases in which it deleted something or, if asked, all of them.
func (e *Engine) cycle(reportAll bool) (outOfTime bool) {
	rounds := 0
	deleted := 0
	for range Databases {
		db := &e.dbs[e.expiry.nextDB]
		e.expiry.nextDB = (e.expiry.nextDB + 1) % Databases
		if db.volatile.len == 0 {
			continue
		}
		report := e.beginCycle(db, reportAll)
		e.addToPart(SamplePart, e.config.roundKeys(), e.config.costOfRound())
		stop := notStopped
		for stop == notStopped {
			seen, dead := e.round(db, report)
			rounds++
			deleted += dead
			if rounds%roundsPerCheck == 0 {
				e.cutLongCycle()
			}
			switch {
			case db.cursor == 0 || db.volatile.len == 0:
				stop = EndOfTable
			case seen > 0 && 100*dead/seen <= e.config.toleratedDead():
				stop = FewDead
			case rounds%roundsPerCheck == 0 && deleted >= e.config.budget():
				stop = OutOfTime
			}
		}
		e.endCycle(db, report, stop)
		if stop == OutOfTime {
			e.stats.TimeCapped++
			return true
		}
	}
	return false
}

// round moves the cursor over the next few keys, and deletes those that are dead.
func (e *Engine) round(db *database, report *Cycle) (seen, dead int) {
	x := &e.expiry
	x.seen, db.cursor = e.walk(db, db.cursor, x.seen)
	x.dead = x.dead[:0]
	for _, k := range x.seen {
		if e.now >= k.deadline {
			x.dead = append(x.dead, k)
		}
	}
	e.reportRound(db, report, x.seen, len(x.dead))
	for _, k := range x.dead {
		e.stats.Expired++
		e.stats.expiredActive++
		e.payForDeletion()
		e.remove(db, k, Removed{Cause: Periodic})
	}
	return len(x.seen), len(x.dead)
}

// walk takes whole buckets from cursor on, until it has a round's keys, has tried bucketsPerKey
// buckets for each of them, or is at the end of the table.
func (e *Engine) walk(db *database, cursor uint64, keys []*key) ([]*key, uint64) {
	want := e.config.roundKeys()
	keys = keys[:0]
	for range bucketsPerKey * want {
		keys, cursor = db.volatile.scan(cursor, keys)
		if cursor == 0 || len(keys) >= want {
			break
		}
	}
	return keys, cursor
}
