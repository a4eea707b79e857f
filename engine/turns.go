package engine

// Redis deletes keys of its own accord in turns, and serves its clients between them. So a mass
// expiry or a burst of evictions is a row of blocks. Big keys make a turn long, since Redis
// looks at the time only now and then, and never in the middle of a key.

// evictionTurn is how long eviction goes on before the next command, with Redis's default tenacity.
const (
	evictionTurn = 500 * Microsecond
	keysPerCheck = 16 // Eviction looks at the time once in so many keys.
)

func (e *Engine) payForDeletion() {
	e.thread.keys++
	e.addToPart(DeletePart, 1, perKeyDeleted)
}

// cutBlock ends a turn, and begins the next.
func (e *Engine) cutBlock(at int64) {
	e.endBlock(at)
	e.beginBlock(e.thread.task)
	e.thread.isLaterTurn = true
}

// cutLongEviction ends a turn that has had its time.
func (e *Engine) cutLongEviction() {
	if e.thread.keys%keysPerCheck == 0 && e.blockCost() >= evictionTurn {
		e.cutBlock(e.now)
	}
}

// costOfRound is what a cycle costs in a database where it deletes nothing. The figure does not depend on
// the keys, so a skip can jump over such cycles and still come to the same sum.
func (c *Config) costOfRound() Cost { return times(c.roundKeys(), perKeyChecked) }

// The cycle's budget counts keys, where Redis counts time. With large values keyfall thus deletes in one
// tick what Redis would spread over several. The blocks are spread as Redis's would be, and so may lie
// ahead of the clock.

func (x *expiry) hasUnfinished() bool { return x.unfinished.isLaterTurn }

// beginCycleBlock takes up what the last tick left unfinished.
func (e *Engine) beginCycleBlock() {
	e.beginBlock(CycleTask)
	if x := &e.expiry; x.hasUnfinished() {
		e.thread.tally = x.unfinished
		x.unfinished = tally{}
		for _, part := range e.thread.parts {
			e.thread.began -= part.cost
		}
	}
}

// cutLongCycle ends a block that has had its share of a tick.
func (e *Engine) cutLongCycle() {
	if e.blockCost() >= times(e.config.budget(), perKeyDeleted) {
		at := max(e.now, e.expiry.nextBlock)
		e.cutBlock(at)
		e.expiry.nextBlock = at + e.config.period()
	}
}

// endCycleBlock keeps the rest of a cycle that ran out of time for the next tick, which goes on with it.
func (e *Engine) endCycleBlock(outOfTime bool) {
	if outOfTime {
		e.assignRest()
		e.thread.isLaterTurn = true
		e.expiry.unfinished = e.thread.tally
	} else {
		e.endBlock(max(e.now, e.expiry.nextBlock))
	}
}
